"""Counting the moves that a partner would not forgive, from what the mover could see."""

from collections import Counter

from games.brazillia.melds import SEVEN, TWOS
from games.brazillia.model import Phase, View
from games.brazillia.moves import Move, Take
from games.cards import Card, Cards
from games.melds import Lay, Throw

BURNS = "pays for a pile with a wild on a short meld"
SPOILS = "pays for a pile by lowering a bonus"
THROWS_BACK = "takes and throws back one card five times"
THROWS_A_TWO = "throws a 2"
FEEDS = "feeds a seventh card needlessly"
LEAST_TO_COUNT = {BURNS: 1, SPOILS: 1, THROWS_BACK: 5, THROWS_A_TWO: 1, FEEDS: 1}


class Habits:
    """Watches one side through one round."""

    def __init__(self) -> None:
        self.counts = Counter[str]()
        self._taken: Cards = ()
        self._thrown_back = Counter[Card]()

    @property
    def shown(self) -> list[str]:
        return [habit for habit, least in LEAST_TO_COUNT.items() if self.counts[habit] >= least]

    def watch(self, view: View, move: Move) -> None:
        holding, pile = view.holding, view.public.pile
        if not view.may_lay:
            self._taken = pile if isinstance(move, Take) else ()
        elif isinstance(move, Throw):
            self._thrown_back[move.card] += move.card in self._taken
            self.counts[THROWS_BACK] = max(self._thrown_back.values())
            self.counts[THROWS_A_TWO] += move.card in TWOS
            self.counts[FEEDS] += _feeds_needlessly(view, move.card)
        elif isinstance(move, Lay) and view.public.phase is Phase.OWES_LAY:
            goes_out = len(move.cards) == len(holding.hand)  # which is worth a wild
            for part in () if goes_out else move.by_meld:
                short = not holding.meld_of(part).is_seven
                self.counts[BURNS] += short and holding.spends_wild(part)
                self.counts[SPOILS] += holding.bonus_gain(part) < 0


def _feeds_needlessly(view: View, card: Card) -> bool:
    """Whether it makes the next player's seven, when another card, and no 2, would not."""
    theirs = view.public.melds[view.public.match.side_of(view.seat + 1)]
    sevenths = {card for meld in theirs if len(meld.cards) == SEVEN - 1 for card in meld.takes}
    return card in sevenths and bool(set(view.throwable) - sevenths - TWOS)
