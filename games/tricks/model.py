"""The moves, events and views of every trick game.

A round is some *calls* (bids, a contract, doubles), and then the play of the cards.
"""

from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from games.cards import DECK, Card, Cards
from games.game import Event
from games.match import AnyMatch

SEATS = 4
Length = Literal["full", "short"]


def partner_of(seat: int) -> int:
    return seat ^ 2


def seats_from(first: int, until: int | None = None) -> list[int]:
    """The seats in playing order from this one: all four, or those that come before `until`."""
    count = SEATS if until is None else (until - first) % SEATS
    return [(first + step) % SEATS for step in range(count)]


@dataclass(frozen=True, slots=True)
class Move:
    """A card or a call, such as `play 7H`, `bid 8`, `pass` or `double KH QS`."""

    kind: str
    word: str = ""
    cards: Cards = ()

    def __str__(self) -> str:
        return " ".join(filter(None, (self.kind, self.word, *map(str, self.cards))))


PASS = Move("pass")
PLAY = {card: Move("play", cards=(card,)) for card in DECK}


@dataclass(frozen=True, slots=True)
class Called(Event):
    move: Move
    secret: bool = False

    def seen_by(self, viewer: int | None) -> bool:
        return not self.secret or viewer == self.seat


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class TookTrick(Event):
    pass


class Trick(NamedTuple):
    leader: int
    cards: Cards  # in the order played
    winner: int  # so far, if it is not finished

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card with its owner."""
        return [*zip(seats_from(self.leader), self.cards, strict=False)]


class Calls(Protocol):
    """A game's own record of a round's calls, and of what they have settled."""

    @property
    def speaker(self) -> int | None:
        """The seat that is asked, or None once the calls are over."""


CallsT = TypeVar("CallsT", bound=Calls)
FaceUpT = TypeVar("FaceUpT")


@dataclass(frozen=True, slots=True)
class Public(Generic[CallsT, FaceUpT]):
    """What the whole chat sees. Older tricks are not here: remembering them is the skill."""

    match: AnyMatch
    turn: int | None  # None too while it is secret
    calls: CallsT  # without those that are still secret
    face_up: FaceUpT  # whatever else the game leaves on the table
    held: tuple[int, ...]  # how many cards, by seat
    won: tuple[int, ...]  # how many tricks, by seat
    trick: Trick | None  # the one in play, once it has been led
    last: tuple[Trick, ...]  # the one before it; or two, when the table has played the last itself


@dataclass(frozen=True, slots=True)
class View(Generic[CallsT, FaceUpT]):
    public: Public[CallsT, FaceUpT]
    seat: int
    cards: Cards  # suit by suit, weakest first
    moves: tuple[Move, ...]  # every legal move; none unless it is the seat's turn

    @property
    def playable(self) -> Cards:
        return tuple([move.cards[0] for move in self.moves if move.kind == "play"])


AnyView = View[Any, Any]
