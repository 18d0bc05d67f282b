"""The bonuses that melds not yet of seven can be expected to earn."""

from functools import lru_cache

from games.brazillia.lays import Melds
from games.brazillia.melds import CLEAN_BONUS, LONGEST, SEVEN, SEVEN_BONUS, Meld
from games.cards import Cards

Chances = tuple[float, ...]  # of getting each card of a suit, from its ace to its king

RANKS = 13
TWOS_PLACE = 1  # a run's places count from 0, the low ace

HELD = 0.96  # that a card now in the hand is there for the run
SECOND_COPY = 0.4  # how much less likely a card is once another run counts on it
NOT_BEGUN = 0.9  # for a run that is not on the table yet
SET_CARD = 0.75  # of a card's chance: runs compete for it


@lru_cache(maxsize=4096)
def run_prospects(
    runs: Melds, held: Cards, chances: Chances, wild: float, natural_two: int
) -> float:
    """Add up one suit's short runs, longest first, and then new runs of the cards left over.

    `wild` is the chance that a 2 will be there to fill one gap.
    """
    suit = _Suit(held, chances, wild, natural_two)
    short = sorted([run for run in runs if not run.is_seven], key=lambda run: -len(run.cards))
    begun = sum([suit.claim(run) for run in short])
    return begun + NOT_BEGUN * sum([suit.claim(None) for _ in range(1 if runs else 2)])


def set_prospects(length: int, has_wild: bool, chance: float, wild: float) -> float:
    """`chance` is the mean chance of getting a card of the set's rank."""
    each, missing = min(SET_CARD * chance, 0.9), max(SEVEN - length, 0)
    whole, nearly = each**missing, each ** max(missing - 1, 0)
    if has_wild:
        return SEVEN_BONUS * whole
    return (SEVEN_BONUS + CLEAN_BONUS) * whole + SEVEN_BONUS * wild * (nearly - whole)


class _Suit:
    """The cards of one suit that no run counts on yet."""

    def __init__(self, held: Cards, chances: Chances, wild: float, natural_two: int) -> None:
        self.held, self.chances = [0] * RANKS, list(chances)
        self.wild, self.natural_two = wild, natural_two
        for card in held:
            self.held[card.rank - 1] += 1

    def claim(self, run: Meld | None) -> float:
        """Give a run's expected bonus, and set aside the cards of its likeliest seven."""
        filled: list[int] = []
        starts, wild = range(LONGEST - SEVEN + 1), None
        if run:
            filled = [run.rank - 1 + at for at in range(len(run.cards)) if at != run.wild]
            starts = starts[max(filled[-1] - SEVEN + 1, 0) : filled[0] + 1]
            wild = run.wild_card
        may_turn_natural = run is not None and wild is not None and wild.suit == run.suit
        filled += [TWOS_PLACE] * may_turn_natural
        odds = [
            HELD if held else chance for held, chance in zip(self.held, self.chances, strict=True)
        ]
        odds.append(odds[0])  # the high ace
        for place in filled:
            odds[place] = 1

        bonus, clean, best, best_start = 0.0, 0.0, -1.0, 0
        for start in starts:
            whole, one_gap = 1.0, 0.0
            for chance in odds[start : start + SEVEN]:
                whole, one_gap = whole * chance, one_gap * chance + whole * (1 - chance)
            if whole + one_gap > best:
                best, best_start = whole + one_gap, start
            if wild is None or (may_turn_natural and start <= TWOS_PLACE):
                if start > starts[0]:
                    whole *= 1 - odds[start - 1]  # or it was counted at the start before
                clean += whole
                bonus += whole * (
                    SEVEN_BONUS + CLEAN_BONUS + self.natural_two * (start <= TWOS_PLACE)
                )
        for place in range(best_start, best_start + SEVEN):
            if place not in filled:
                self._set_aside(place % RANKS)
        return bonus + SEVEN_BONUS * max(best - clean, 0) * (self.wild if wild is None else 1)

    def _set_aside(self, place: int) -> None:
        if self.held[place]:
            self.held[place] -= 1
        else:
            self.chances[place] *= SECOND_COPY
