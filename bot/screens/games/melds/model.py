"""What the screens need to know of a game's melds, and of the hand that lays them.

A *part* is one new meld, or one addition to a meld. The game says which parts there are.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol, Self, TypeVar

from games.cards import Cards, Suit
from games.melds import Lay, Part


class Meld(Protocol):
    """A set or a run."""

    @property
    def cards(self) -> Cards:
        """The cards in order, a run's from low to high."""

    @property
    def suit(self) -> Suit | None:
        """A run's suit, or None for a set."""

    @property
    def wild(self) -> int | None:
        """The place of its wild card."""

    def rank_at(self, place: int) -> int:
        """Return the rank that the card in this place stands for."""


class Holding(Protocol):
    """A hand, and the melds that it may add to."""

    @property
    def hand(self) -> Cards: ...

    @property
    def melds(self) -> Sequence[Meld]: ...

    @property
    def opening(self) -> int:
        """The least that the next lay must be worth."""

    def meld_of(self, part: Part) -> Meld: ...

    def spends_wild(self, part: Part) -> bool: ...

    def placed(self, parts: Iterable[Part]) -> Self: ...

    def allows(self, lay: Lay) -> bool: ...


HoldingT = TypeVar("HoldingT", bound=Holding)
