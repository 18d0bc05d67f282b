"""Whether a lay is legal."""

from collections.abc import Iterable
from typing import NamedTuple

from games.cards import JOKER, Card, Cards
from games.game import IllegalMove
from games.hand51.melds import Meld, read_meld
from games.melds import HAND_SIZE, Lay, Part, is_legal, without

Melds = tuple[Meld, ...]


class Holding(NamedTuple):
    """All that bears on what one player may lay."""

    hand: Cards  # sorted
    melds: Melds = ()  # everybody's
    opening: int = 0  # the least that the next lay must be worth; 0 once opened
    # While a finish in this turn would be a hand: how many melds were down before the turn.
    older: int | None = None
    low_ace: int = 1
    take_to_add: bool = False
    taken: Card | None = None  # the discard, already in `hand`, which the next lay must use

    def taking(self, card: Card) -> "Holding":
        return self._replace(hand=tuple(sorted((*self.hand, card))), taken=card)

    def meld_of(self, part: Part) -> Meld:
        """Make the meld that a part is, or that an addition turns its meld into."""
        if part.onto is None:
            return read_meld(part.cards, part.joker)
        if not 0 <= part.onto < len(self.melds):
            raise IllegalMove("no-such-meld")
        return self.melds[part.onto].plus(part.cards, part.joker)

    def spends_wild(self, part: Part) -> bool:
        return JOKER in part.cards

    def wins_joker(self, part: Part) -> bool:
        return part.onto is not None and self.melds[part.onto].gives_joker_for(part.cards)

    def points(self, lay: Lay) -> int:
        """Count what a lay's new melds are worth as an opening."""
        new = [self.meld_of(part) for part in lay.parts if part.onto is None]
        return sum([meld.points(self.low_ace) for meld in new])

    def placed(self, parts: Iterable[Part]) -> "Holding":
        """Put parts on the table, legal lay or not. A joker that they win is not yet held."""
        holding = self
        for part in parts:
            if part.joker and JOKER not in part.cards:
                raise IllegalMove("no-meld", part.cards)
            hand, melds = without(holding.hand, part.cards), list(holding.melds)
            if part.onto is None:
                melds.append(holding.meld_of(part))
            else:
                melds[part.onto] = holding.meld_of(part)
            holding = holding._replace(hand=hand, melds=tuple(melds))
        return holding

    def after(self, lay: Lay) -> "Holding":
        """Judge a lay as a whole, or raise IllegalMove."""
        if not lay.parts or not all(part.cards for part in lay.parts):
            raise IllegalMove("too-short")
        parts = lay.by_meld
        touched = [part.onto for part in parts if part.onto is not None]
        if touched and self.opening:
            raise IllegalMove("open-first")
        if any(onto >= len(self.melds) for onto in touched):
            raise IllegalMove("no-such-meld")
        after = self.placed(parts)
        if self.taken and not any(map(self._uses_taken, parts)):
            raise IllegalMove("use-discard", (self.taken,))
        hand = after.hand + (JOKER,) * sum(map(self.wins_joker, parts))
        if not hand:
            raise IllegalMove("keep-one")
        if self.opening and len(lay.cards) < HAND_SIZE and self.points(lay) < self.opening:
            raise IllegalMove("opening", number=self.opening)
        spoilt = self.older is None or min(touched, default=self.older) < self.older
        return after._replace(
            hand=hand, opening=0, older=None if spoilt else self.older, taken=None
        )

    def allows(self, lay: Lay) -> bool:
        return is_legal(lay, self.after)

    def _uses_taken(self, part: Part) -> bool:
        if self.taken not in part.cards:
            return False
        if part.onto is None:
            return True
        for_joker = self.wins_joker(part) and self.taken in self.melds[part.onto].joker_price
        return self.take_to_add and not for_joker
