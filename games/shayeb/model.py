"""El-Shayeb's moves, events, state and views."""

from dataclasses import dataclass
from typing import NamedTuple

from games.cards import Card, Cards
from games.game import Event
from games.match import Match
from games.shayeb.options import Rules


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the card at a place in the giver's hand. Places run from 0, and are written from 1."""

    place: int

    def __str__(self) -> str:
        return f"draw {self.place + 1}"


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The pairs that a seat put down after the deal, and how many cards it kept."""

    pairs: Cards
    kept: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    giver: int
    place: int
    pair: Cards = ()  # the drawn card, then its mate
    mate_place: int | None = None  # told only with mixing off


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """The card just drawn, when it did not pair."""

    giver: int
    card: Card

    def seen_by(self, viewer: int | None) -> bool:
        return viewer in (self.seat, self.giver)


@dataclass(frozen=True, slots=True)
class Safe(Event):
    """A seat has no cards left."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished round."""

    shayeb: Card
    journey: tuple[int, ...]  # each seat that held the Shayeb, in order

    @property
    def loser(self) -> int:
        return self.journey[-1]


ShayebMatch = Match[Rules, Outcome]


class State(NamedTuple):
    """A named tuple, because one is made on every turn and a frozen dataclass is slower to make."""

    match: ShayebMatch
    seed: bytes
    shayeb: Card
    hands: tuple[Cards, ...]  # each in its true order
    down: Cards
    turn: int | None
    giver: int  # the seat that is drawn from
    turns: int
    journey: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Public:
    match: ShayebMatch
    shayeb: Card
    counts: tuple[int, ...]
    down: Cards
    turn: int | None
    giver: int

    @property
    def offered(self) -> int:
        """How many cards there are to draw from."""
        return self.counts[self.giver]


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    hand: Cards  # in its true order
