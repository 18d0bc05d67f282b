"""What every game offers to the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from games.cards import Cards

Level = Literal["easy", "normal", "expert"]
RuleValue = bool | int | str


class IllegalMove(Exception):
    """A refused move. A screen puts `reason`, a short key such as `not-held`, into words."""

    def __init__(self, reason: str, cards: Cards = (), number: int = 0) -> None:
        super().__init__(reason, cards, number)
        self.reason, self.cards, self.number = reason, cards, number

    def __str__(self) -> str:
        return self.reason.replace("-", " ")


class HouseRules(BaseModel):
    """Each field is a bool or a Literal with a default; the lobby's menu is made from them."""

    model_config = ConfigDict(frozen=True, extra="forbid")


@dataclass(frozen=True, slots=True)
class Event:
    """Something that `seat` did, or that happened to it. Public unless `seen_by` says not."""

    seat: int

    def seen_by(self, viewer: int | None) -> bool:
        """`None` is the whole chat."""
        return True


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A seat's starting hand, in the order dealt."""

    cards: Cards

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat


Events = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """The public score so far. Tuples go by seat; partners have the same total."""

    totals: tuple[int, ...]
    round_winners: tuple[tuple[int, ...], ...]  # an entry for each finished round
    places: tuple[int, ...]  # 1 for the lead; level seats share a place
    feats: tuple[int, ...]  # the game's own statistic, such as the best finish
    over: bool

    @property
    def rounds(self) -> int:
        return len(self.round_winners)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)


def places_by_lowest(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(1 + sum(other < total for other in totals) for total in totals)


RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
PublicT = TypeVar("PublicT")
ViewT = TypeVar("ViewT")

# A computer gets its seat's view and the events of this round that the seat saw.
Computer = Callable[[ViewT, Events, Random], MoveT]


class Game(ABC, Generic[RulesT, StateT, MoveT, PublicT, ViewT]):
    """A game's rules, over immutable states.

    A game is stored as its seed, house rules and moves, so `str(move)`, `parse_move` and the
    use of the seed are a stored format: a later release must replay them alike.
    """

    name: str
    house_rules: type[RulesT]
    seats: range
    fill_to: int  # computers bring a table up to this size unless the host says otherwise
    team_seats: int | None = None  # at this size, even seats play against odd ones
    presets: Mapping[str, Mapping[str, RuleValue]] = MappingProxyType({})
    computers: Mapping[Level, Computer[ViewT, MoveT]]

    @abstractmethod
    def start(self, rules: RulesT, seats: int, seed: bytes) -> tuple[StateT, Events]:
        """Deal the first round."""

    @abstractmethod
    def deal(self, state: StateT) -> tuple[StateT, Events]:
        """Deal the next round, once a round is over and the game is not."""

    @abstractmethod
    def turn(self, state: StateT) -> int | None:
        """The seat to move, or None once the round is over."""

    @abstractmethod
    def turns_played(self, state: StateT) -> int:
        """Turns finished in the whole game. A turn may take several moves."""

    @abstractmethod
    def moves(self, state: StateT) -> Sequence[MoveT]:
        """Legal moves: at least one while a seat is to move, and not necessarily all."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT) -> tuple[StateT, Events]:
        """Play a move for the seat to move, or raise IllegalMove."""

    @abstractmethod
    def parse_move(self, text: str) -> MoveT:
        """The inverse of `str(move)`. Raises IllegalMove("unreadable")."""

    @abstractmethod
    def public(self, state: StateT) -> PublicT:
        """What the whole chat may know, the outcome of each finished round included."""

    @abstractmethod
    def view(self, state: StateT, seat: int) -> ViewT:
        """What one seat may know."""

    @abstractmethod
    def result(self, state: StateT) -> Result: ...

    @abstractmethod
    def caretaker(self, view: ViewT, events: Events, rng: Random) -> MoveT:
        """The move for someone whose time ran out: as little as is legal."""


AnyGame = Game[Any, Any, Any, Any, Any]
