"""What happens in a round."""

from dataclasses import dataclass

from games.cards import Card, Cards
from games.game import Event


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """From the stock."""


@dataclass(frozen=True, slots=True)
class TookSideStack(Event):
    pass


@dataclass(frozen=True, slots=True)
class Received(Event):
    """The face-down cards that the seat has just drawn, or found in its side stack."""

    cards: Cards

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat


@dataclass(frozen=True, slots=True)
class TookPile(Event):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Laid(Event):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Threw(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Restocked(Event):
    """The seat's turn began with no stock, so a side stack became the stock."""
