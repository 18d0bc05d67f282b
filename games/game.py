"""What every game offers to the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from games.cards import Cards
from games.match import AnyMatch, Match, Redeal, RoundScore, Sides, each_alone

Level = Literal["easy", "normal", "expert"]
Player = Literal[Level, "random"]  # in a simulation, `random` picks any offered move
Hold = Literal["hidden", "undoable"]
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


@dataclass(frozen=True, slots=True)
class ThrownIn(Event):
    """The seat's move threw the deal in. Of that deal's events, the next deal keeps only this."""


Events = tuple[Event, ...]


class RoundState(Protocol):
    """What the frame reads of a round's state, which is a named tuple. The rest is the game's."""

    @property
    def match(self) -> AnyMatch: ...

    @property
    def seed(self) -> bytes: ...

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the round is over."""

    @property
    def turns(self) -> int:
        """Turns finished since the deal. A turn may take several moves."""


class PublicState(Protocol):
    """What every game tells the whole chat, whatever else it tells."""

    @property
    def match(self) -> AnyMatch: ...

    @property
    def turn(self) -> int | None: ...


RulesT = TypeVar("RulesT", bound=HouseRules)
StateT = TypeVar("StateT", bound=RoundState)
MoveT = TypeVar("MoveT")
PublicT = TypeVar("PublicT", bound=PublicState)
ViewT = TypeVar("ViewT")

# A computer gets its seat's view and the events of this round that the seat saw. It is a plain
# function, so that it can be sent to another process along with them.
Computer = Callable[[ViewT, Events, Random], MoveT]


class Game(ABC, Generic[RulesT, StateT, MoveT, PublicT, ViewT]):
    """The rules of one round of a game, over immutable states, and how it is scored.

    A game is stored as its secrets, house rules and moves, and must always replay alike. So to
    change a rule, a score, a move's text or the use of the seed, raise `version` and keep the
    old way wherever `match.version` is lower.
    """

    name: str
    version: int = 1  # the latest version of the rules
    house_rules: type[RulesT]
    rules_since: Mapping[str, int] = MappingProxyType({})  # house rules that came with a version
    lowest_wins: bool
    fill_to: int  # computers bring a table up to this size unless the host says otherwise
    presets: Mapping[str, Mapping[str, RuleValue]] = MappingProxyType({})
    computers: Mapping[Level, Computer[ViewT, MoveT]]

    @abstractmethod
    def seat_counts(self, rules: RulesT) -> range:
        """The sizes of table that can play under these rules."""

    def rules_after(self, version: int) -> set[str]:
        """The house rules that this version of the rules does not have."""
        return {name for name, since in self.rules_since.items() if since > version}

    def sides(self, rules: RulesT, seats: int) -> Sides:
        """Who plays with whom, at a table of this size."""
        return each_alone(seats)

    def seats_for_teams(self, rules: RulesT) -> int | None:
        """The size of table that plays in teams under these rules, if any does."""
        counts = self.seat_counts(rules)
        return next((seats for seats in counts if len(self.sides(rules, seats)) < seats), None)

    def check_seats(self, rules: RulesT, seats: int) -> None:
        """Raise a ValueError that names the sizes, unless a table of this size can play."""
        counts = self.seat_counts(rules)
        if seats not in counts:
            sizes = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise ValueError(f"{self.name} seats {sizes}, not {seats}")

    @abstractmethod
    def deal(self, match: Match[RulesT, Any], seed: bytes) -> tuple[StateT, Events]:
        """Deal a round."""

    @abstractmethod
    def moves(self, state: StateT) -> Sequence[MoveT]:
        """Legal moves: at least one while a seat is to move, and not necessarily all."""

    @abstractmethod
    def apply(self, state: StateT, move: MoveT) -> tuple[StateT, Events]:
        """Play a move in a round that is not over, or raise IllegalMove."""

    @abstractmethod
    def parse_move(self, text: str) -> MoveT:
        """Read what `str(move)` wrote. Raises IllegalMove("unreadable")."""

    @abstractmethod
    def score(self, state: StateT) -> RoundScore[Any] | Redeal:
        """Score a round that has just ended, or have a deal that a move threw in dealt again."""

    @abstractmethod
    def is_over(self, match: Match[RulesT, Any]) -> bool:
        """Whether the rounds finished so far end the game."""

    @abstractmethod
    def feat(self, match: Match[RulesT, Any], side: int) -> int:
        """The game's own statistic for a side, such as its best finish."""

    def turn_is_secret(self, state: StateT) -> bool:
        """Whether the table must keep from everyone else whose move it awaits."""
        return False

    @abstractmethod
    def public(self, state: StateT) -> PublicT:
        """What the whole chat may know."""

    @abstractmethod
    def view(self, state: StateT, seat: int) -> ViewT:
        """What one seat may know."""

    def hold(self, move: MoveT, events: Events) -> Hold | None:
        """Say whether a move that leaves the turn open is kept from the others for now.

        They see it with the turn's next move that is not held. An undoable one can be taken back
        until then, so it must show its player nothing new.
        """
        return None

    def forced(self, view: ViewT) -> MoveT | None:
        """Give a turn's first move if the table should make it unasked. It must be a held one."""
        return None

    @abstractmethod
    def caretaker(self, view: ViewT, events: Events, rng: Random) -> MoveT:
        """Choose the move for someone whose time ran out: as little as is legal."""


AnyGame = Game[Any, Any, Any, Any, Any]
