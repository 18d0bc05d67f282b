"""Whether a lay is legal."""

from collections.abc import Iterable
from typing import NamedTuple

from games.brazillia.melds import NATURAL_TWO_BONUS, SEVEN, Meld, points_of, read_meld
from games.cards import Cards
from games.game import IllegalMove
from games.melds import Lay, Part, is_legal, joined, without

Melds = tuple[Meld, ...]


class Holding(NamedTuple):
    """All that bears on what one player may lay."""

    hand: Cards  # sorted
    melds: Melds  # the side's
    opening: int = 0  # the least that the next lay must be worth
    keep: int = 2  # the fewest cards from which a player can discard

    def taking(self, cards: Cards) -> "Holding":
        return Holding(tuple(sorted(self.hand + cards)), self.melds, self.opening, self.keep)

    def meld_of(self, part: Part) -> Meld:
        """The meld that a part makes, or what an addition turns its meld into."""
        if part.onto is None:
            return read_meld(part.cards)
        return self.melds[part.onto].plus(part.cards)

    def spends_wild(self, part: Part) -> bool:
        return self.meld_of(part).wild_card in part.cards

    def needs_wild(self, part: Part) -> bool:
        """Whether the part spends a wild, or turns a meld's natural 2 into one."""
        if part.onto is not None and self.melds[part.onto].wild is None:
            return self.meld_of(part).wild is not None
        return self.spends_wild(part)

    def bonus_gain(self, part: Part, natural_two: int = NATURAL_TWO_BONUS) -> int:
        before = 0 if part.onto is None else self.melds[part.onto].bonus_with(natural_two)
        return self.meld_of(part).bonus_with(natural_two) - before

    def placed(self, parts: Iterable[Part]) -> "Holding":
        """With these parts on the table, whether or not they make a legal lay."""
        hand, melds = self.hand, list(self.melds)
        for cards, onto, _ in parts:
            hand = without(hand, cards)
            if onto is None:
                melds.append(read_meld(cards))
            elif 0 <= onto < len(self.melds):
                melds[onto] = melds[onto].plus(cards)
            else:
                raise IllegalMove("no-such-meld")
        return Holding(hand, tuple(melds), 0, self.keep)

    def after(self, lay: Lay) -> "Holding":
        """Judge a lay as a whole, or raise IllegalMove."""
        if not lay.parts or not all(part.cards for part in lay.parts):
            raise IllegalMove("too-short")
        after = self.placed(lay.by_meld)
        if self.opening and (points := points_of(lay.cards)) < self.opening:
            raise IllegalMove("opening", number=points)
        if not after.hand:
            touched = [after.melds[part.onto] for part in lay.parts if part.onto is not None]
            if not any(meld.is_seven for meld in (*touched, *after.melds[len(self.melds) :])):
                raise IllegalMove("no-seven")
        elif len(after.hand) < self.keep and not any(
            len(meld.cards) + 1 >= SEVEN and after.hand[0] in meld.takes for meld in after.melds
        ):
            raise IllegalMove("stuck", after.hand)
        return after

    def allows(self, lay: Lay) -> bool:
        return is_legal(lay, self.after)

    def joined(self, parts: tuple[Part, ...], part: Part) -> tuple[Part, ...]:
        """Add a part that was chosen from `self.placed(parts)`."""
        return joined(parts, part, len(self.melds))
