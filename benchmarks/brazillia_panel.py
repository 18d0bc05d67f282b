"""How long Brazillia's panel takes to build for a hand of 70 cards that it has not seen before."""

from random import Random
from statistics import median
from time import process_time

from bot.model.draft import Draft, Gesture
from bot.screens.games.brazillia import PRESENTER
from bot.screens.games.melds.drafts import Page
from bot.screens.presenter import Stage
from bot.screens.words import words_in
from games.brazillia import GAME
from games.brazillia.lays import Holding
from games.brazillia.model import Phase, State
from games.brazillia.options import Rules
from games.brazillia.rules import TWO_DECKS
from games.brazillia.solver import smallest_parts
from games.match import Match

HANDS = 100


def crowded_table(rng: Random, melds: int, cards: int = 70) -> State:
    """Seat 0 has just taken a huge pile. With no melds, its side has yet to open with 75."""
    holding = Holding(TWO_DECKS, ())
    while len(holding.melds) < melds:
        new_melds = [part for part in smallest_parts(holding) if part.onto is None]
        holding = holding.placed((rng.choice(new_melds),))
    # Twelve melds and 70 cards are two more than the decks hold, so a few cards come twice.
    hand = rng.sample(holding.hand, min(cards, len(holding.hand)))
    hand += rng.sample([card for card in TWO_DECKS[::2] if hand.count(card) < 2], cards - len(hand))
    seed = rng.randbytes(32)
    state, _ = GAME.deal(Match.begin(GAME, Rules(), 2, seed, GAME.version), seed)
    return state._replace(
        openings=(75, 0),
        hands=(tuple(sorted(hand)), state.hands[1]),
        melds=(holding.melds, ()),
        turn=0,
        phase=Phase.OWES_LAY if rng.random() < 0.5 else Phase.PLAY,
    )


def measure() -> dict[str, float]:
    """Milliseconds of CPU, from the state to the finished panel."""
    rng = Random(70)
    stage = Stage(words_in("en"), ("🔴 Sara", "🔵 Omar"), (Gesture(),) * 2, "m", "p", "a")
    PRESENTER.lesson(stage.words)  # the words are loaded once for the process
    figures = {}
    for name, melds, page in (
        ("twelve melds", 12, Page.MAIN),
        ("opening", 0, Page.MAIN),
        ("gathering", 0, Page.GATHER),
    ):
        times = []
        for _ in range(HANDS):
            state = crowded_table(rng, melds)
            started = process_time()
            PRESENTER.panel(stage, GAME.view(state, 0), (), Draft(mode=page), "suit")
            times.append(1000 * (process_time() - started))
        figures[f"70 cards, {name}: median ms"] = median(times)
        figures[f"70 cards, {name}: slowest ms"] = max(times)
    return figures


if __name__ == "__main__":
    for what, milliseconds in measure().items():
        print(f"{what:<40}{milliseconds:6.2f}")
