"""Hand 51's own move and events, its state and its views."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games import melds
from games.cards import Card, Cards
from games.game import Event
from games.hand51.lays import Holding, Melds
from games.hand51.options import Rules
from games.hand51.scoring import Outcome
from games.match import Match
from games.melds import Draw, Lay, Throw

OPENING, RESHUFFLES = 51, 2

Hand51Match = Match[Rules, Outcome]
Phase = Literal[
    "first",  # the first seat holds 15, and only discards
    "draw",
    "drawn",
    "taken",
]


@dataclass(frozen=True, slots=True)
class Take:
    """Taking the discard, with the lay that uses it."""

    lay: Lay

    def __str__(self) -> str:
        return f"take and {self.lay}"


Move = Draw | Take | Lay | Throw


def parse_move(text: str) -> Move:
    match text.lower().split(maxsplit=2):
        case ["take", "and", rest] if isinstance(lay := melds.parse_move(rest), Lay):
            return Take(lay)
    return melds.parse_move(text)


@dataclass(frozen=True, slots=True)
class Opened(Event):
    points: int


@dataclass(frozen=True, slots=True)
class WonJoker(Event):
    """The seat took a joker out of a meld."""


class State(NamedTuple):
    match: Hand51Match
    seed: bytes
    hands: tuple[Cards, ...]  # each sorted
    stock: Cards  # top first
    turn: int | None
    openings: tuple[int, ...]  # what each seat opened with, or 0
    phase: Phase = "first"
    pile: Cards = ()  # top last
    melds: Melds = ()
    owners: tuple[int, ...] = ()  # the seat that began each meld
    older: int | None = None  # the mover's `Holding.older`, once it has laid
    turns: int = 0
    reshuffles: int = 0
    outcome: Outcome | None = None

    @property
    def opening(self) -> int:
        """What the next opening must be worth."""
        return max(OPENING, max(self.openings) + 1) if self.match.rules.saudi else OPENING

    def holding(self, seat: int) -> Holding:
        rules, opened = self.match.rules, self.openings[seat]
        older = len(self.melds) if not opened else self.older if seat == self.turn else None
        opening = 0 if opened else self.opening
        return Holding(
            self.hands[seat], self.melds, opening, older, rules.low_ace, rules.take_to_add
        )


@dataclass(frozen=True, slots=True)
class Public:
    match: Hand51Match
    turn: int | None
    phase: Phase
    melds: Melds
    owners: tuple[int, ...]
    openings: tuple[int, ...]
    opening: int
    hand_sizes: tuple[int, ...]
    stock: int
    reshuffles: int
    discard: Card | None  # None once taken: the card beneath is for players to remember

    @property
    def draw_ends_round(self) -> bool:
        return not self.stock and self.reshuffles == RESHUFFLES


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    holding: Holding

    @property
    def phase(self) -> Phase | None:
        """None in another seat's turn."""
        return self.public.phase if self.public.turn == self.seat else None

    @property
    def laying(self) -> Holding | None:
        """What the seat may lay from now, if it may: before drawing, the discard is part of it."""
        if self.phase == "draw":
            assert self.public.discard is not None
            return self.holding.taking(self.public.discard)
        return self.holding if self.phase in ("drawn", "taken") else None

    def move_of(self, lay: Lay) -> Take | Lay:
        """Make the move that puts down a lay from `laying`."""
        return Take(lay) if self.phase == "draw" else lay
