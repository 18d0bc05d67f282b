"""Brazillia's events, state and views."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.brazillia.lays import Holding, Melds
from games.brazillia.options import Rules
from games.brazillia.scoring import Sheet
from games.cards import Card, Cards
from games.game import Event
from games.match import Match
from games.melds import Gained

HAND_SIZE = SIDE_STACK_SIZE = 11
LUCKY_CUT = 22

BrazilliaMatch = Match[Rules, Sheet]


class Phase(Enum):
    DRAW = auto()
    OWES_LAY = auto()  # took the pile where that is not free, and has not yet laid
    PLAY = auto()


@dataclass(frozen=True, slots=True)
class TookSideStack(Event):
    """The seat emptied its hand, and a side stack became its new one."""


@dataclass(frozen=True, slots=True)
class TookPile(Gained):
    """The seat took the whole pile."""


def throwable(hand: Cards, barred: Card | None) -> Cards:
    """The hand without the barred card and its twin, unless it holds nothing else."""
    if barred is None:
        return hand
    return tuple([card for card in hand if card != barred]) or hand


class State(NamedTuple):
    match: BrazilliaMatch
    seed: bytes
    cut: int | None  # under the lucky cut
    openings: tuple[int, ...]  # by side, as the round began
    hands: tuple[Cards, ...]  # each sorted
    melds: tuple[Melds, ...]  # by side
    stacks_taken: tuple[int, ...]  # by side
    side_stacks: tuple[Cards, ...]
    stock: Cards  # top card first
    pile: Cards  # top card last
    turn: int | None
    phase: Phase
    idle_turns: int  # turns in a row with no draw and no lay, counting the one in play
    turns: int
    finisher: int | None = None
    barred: Card | None = None  # the lone card taken in this turn, which may not be thrown back

    def opening_of(self, side: int) -> int:
        return 0 if self.melds[side] else self.openings[side]

    def holding(self, seat: int) -> Holding:
        side = self.match.side_of(seat)
        keep = 1 if self.match.rules.discard_last else 2
        return Holding(self.hands[seat], self.melds[side], self.opening_of(side), keep)


@dataclass(frozen=True, slots=True)
class Public:
    match: BrazilliaMatch
    cut: int | None
    melds: tuple[Melds, ...]  # this and the next two go by side
    stacks_taken: tuple[int, ...]
    openings: tuple[int, ...]  # still to be made
    hand_sizes: tuple[int, ...]
    side_stacks: int
    stock: int
    pile: Cards
    turn: int | None
    phase: Phase


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    holding: Holding
    may_take: bool  # the pile, now
    barred: Card | None

    @property
    def side(self) -> int:
        return self.public.match.side_of(self.seat)

    @property
    def may_lay(self) -> bool:
        return self.public.turn == self.seat and self.public.phase is not Phase.DRAW

    @property
    def may_throw(self) -> bool:
        holding = self.holding
        return (
            self.may_lay and self.public.phase is Phase.PLAY and len(holding.hand) >= holding.keep
        )

    @property
    def throwable(self) -> Cards:
        """The cards to choose from, once the seat may throw."""
        return throwable(self.holding.hand, self.barred)
