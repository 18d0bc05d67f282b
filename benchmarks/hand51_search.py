"""The CPU time of all Hand 51's offers for one panel: in play, and on the worst hands found."""

from collections.abc import Iterator
from random import Random
from time import process_time

from benchmarks.rig.rows import Row, p99, scaled, under
from games.cards import JOKER
from games.hand51 import GAME
from games.hand51.lays import Holding
from games.hand51.offers import offers
from games.hand51.search import shapes_in
from games.melds import WITH_JOKERS, without
from games.play import Play

MOST_MS = 10
OPENED_HAND = 10  # an opening takes five cards at least
MOST_MELDS = 20  # five seats' cards, less that hand


def _seconds(holding: Holding, tries: int = 1) -> float:
    def once() -> float:
        began = process_time()
        offers(holding)
        return process_time() - began

    return min(once() for _ in range(tries))


def _in_play(rounds: int, rng: Random) -> Iterator[Holding]:
    for number in range(rounds):
        play = Play.start(GAME, GAME.house_rules(), 2 + number % 4, rng.randbytes(32))
        while play.turn is not None:
            if holding := play.view(play.turn).laying:
                yield holding
            play = play.after(play.choice_of(GAME.computers["normal"], rng))


def _changed(holding: Holding, rng: Random) -> Holding:
    """Swap a card of the hand, or a meld of the table, for cards that are not in play."""
    hand, melds = list(holding.hand), list(holding.melds)
    of_table = not holding.opening and rng.random() < 0.7
    if not of_table:
        hand.pop(rng.randrange(len(hand)))
    elif len(melds) == MOST_MELDS or (melds and rng.random() < 0.5):
        melds.pop(rng.randrange(len(melds)))
    free = without(WITH_JOKERS, [*hand, *[card for meld in melds for card in meld.cards]])
    if not of_table:
        hand.append(rng.choice(free))
    elif shapes := shapes_in(free):
        melds.append(holding.meld_of(rng.choice(shapes).part))
    taken = rng.choice([None, rng.choice(hand), holding.taken if holding.taken in hand else None])
    return holding._replace(hand=tuple(sorted(hand)), melds=tuple(melds), taken=taken)


def _worst(size: int, opening: int, steps: int, rng: Random) -> float:
    """Climb from a hand with both jokers, keeping each change that makes the search slower."""
    hand = (*sorted(rng.sample(WITH_JOKERS[:-2], size - 2)), JOKER, JOKER)
    holding, slowest = Holding(hand, opening=opening, older=0, take_to_add=True), 0.0
    for _ in range(steps):
        other = _changed(holding, rng)
        if _seconds(other) > 0.97 * slowest and (seconds := _seconds(other, 2)) > 0.97 * slowest:
            holding, slowest = other, seconds
    return _seconds(holding, 5)


async def measure(scale: float) -> list[Row]:
    rng = Random(51)
    usual = [_seconds(holding) for holding in _in_play(scaled(200, scale, 4), rng)]
    rows = [under("Hand 51's offers in play: 99th percentile", p99(usual), MOST_MS)]
    for what, size, opening in (("before opening", 15, 51), ("after opening", OPENED_HAND, 0)):
        worst = max(_worst(size, opening, scaled(600, scale, 10), rng) for _ in range(3))
        rows.append(under(f"Hand 51's offers {what}: worst hand found", worst, MOST_MS))
    return rows
