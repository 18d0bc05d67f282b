"""A game as it stands, and what each audience may know of it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.brazillia.lays import Holding, Melds
from games.brazillia.options import Rules
from games.brazillia.scoring import Sheet
from games.cards import Cards

TEAM_SEATS = 4
LUCKY_CUT = 22


class Phase(Enum):
    DRAW = auto()
    OWES_LAY = auto()  # took the pile where that is not free, and has not yet laid
    PLAY = auto()


@dataclass(frozen=True, slots=True)
class Round:
    """The public facts that hold from a deal to the round's end."""

    rules: Rules
    seats: int
    sides: int
    number: int  # from 1
    dealer: int
    cut: int | None  # under the lucky cut
    openings: tuple[int, ...]  # by side

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.seats, self.sides)


class State(NamedTuple):
    round: Round
    seed: bytes
    sheets: tuple[Sheet, ...]
    hands: tuple[Cards, ...]  # each sorted
    melds: tuple[Melds, ...]  # by side
    stacks_taken: tuple[int, ...]  # by side
    side_stacks: tuple[Cards, ...]
    stock: Cards  # top card first
    pile: Cards  # top card last
    turn: int | None
    phase: Phase
    idle_turns: int  # turns in a row with no draw and no lay, counting the one in play
    turns_played: int

    @property
    def totals(self) -> tuple[int, ...]:
        return self.sheets[-1].totals if self.sheets else (0,) * self.round.sides

    def opening_of(self, side: int) -> int:
        return 0 if self.melds[side] else self.round.openings[side]

    def holding(self, seat: int) -> Holding:
        side = self.round.side_of(seat)
        keep = 1 if self.round.rules.discard_last else 2
        return Holding(self.hands[seat], self.melds[side], self.opening_of(side), keep)


@dataclass(frozen=True, slots=True)
class Public:
    round: Round
    sheets: tuple[Sheet, ...]
    totals: tuple[int, ...]  # this and the next three go by side
    melds: tuple[Melds, ...]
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
    pile_refusal: str  # why the seat may not take the pile now; empty if it may

    @property
    def side(self) -> int:
        return self.public.round.side_of(self.seat)

    @property
    def may_take(self) -> bool:
        return not self.pile_refusal

    @property
    def may_lay(self) -> bool:
        return self.public.turn == self.seat and self.public.phase is not Phase.DRAW

    @property
    def may_throw(self) -> bool:
        holding = self.holding
        return (
            self.may_lay and self.public.phase is Phase.PLAY and len(holding.hand) >= holding.keep
        )
