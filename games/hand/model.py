"""Hand's moves, events, state and views.

Nothing may betray that a player had a choice. So a card that is drawn or taken stays on the
stock or the pile until the turn ends: in between only `phase` changes, and only the mover sees it.
The others are told that a discard was taken only then.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.cards import DECK, JOKER, Card, Cards
from games.game import Event, IllegalMove
from games.hand.options import HandRules
from games.hand.scoring import Finish, Outcome
from games.hand.solver import finish_of
from games.match import Match

HandMatch = Match[HandRules, Outcome]
Phase = Literal[
    "dealt",  # the opener holds 15
    "offered",  # the discard may be taken instead of drawing
    "drawn",
    "taken",
    "last",  # the stock has run out for good: take to finish, or pass
    "idle",  # the round is over; in a view, also another seat's turn
]


@dataclass(frozen=True, slots=True)
class Move:
    kind: Literal["draw", "take", "throw", "finish", "take and finish", "pass"]
    card: Card | None = None

    def __str__(self) -> str:
        return self.kind if self.card is None else f"{self.kind} {self.card}"


DRAW, TAKE, PASS = Move("draw"), Move("take"), Move("pass")
FINISH, TAKE_AND_FINISH = Move("finish"), Move("take and finish")
THROW = {card: Move("throw", card) for card in (*DECK, JOKER)}

_BY_TEXT = {
    str(move).lower(): move for move in (DRAW, TAKE, PASS, FINISH, TAKE_AND_FINISH, *THROW.values())
}


def parse_move(text: str) -> Move:
    try:
        return _BY_TEXT[" ".join(text.lower().split())]
    except KeyError:
        raise IllegalMove("unreadable") from None


@dataclass(frozen=True, slots=True)
class Kept(Event):
    """The seat kept its new card, and is about to throw another. No other seat is told."""

    card: Card

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat


@dataclass(frozen=True, slots=True)
class Finished(Event):
    multiplier: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """The seat had the last turn of a round with no stock, and did not finish."""


class State(NamedTuple):
    """A tuple, because one is made every turn and a frozen dataclass is four times as slow."""

    match: HandMatch
    seed: bytes
    hands: tuple[Cards, ...]
    stock: Cards  # top first
    pile: Cards  # top last; each card was thrown by the seat after the one below it
    seat: int
    phase: Phase
    turns: int  # finished in this round
    reshuffles: int
    outcome: Outcome | None = None  # once the round is over

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.seat

    @property
    def new_card(self) -> Card | None:
        """The card that the mover has drawn or taken."""
        if self.phase == "drawn":
            return self.stock[0]
        return self.pile[-1] if self.phase == "taken" else None

    @property
    def first_discard(self) -> bool:
        return self.turns == 1

    def finish(self) -> Finish | None:
        """The mover's best finish: with the 15 held, or else by taking the discard."""
        hand, rules = self.hands[self.seat], self.match.rules
        if self.phase == "drawn":
            return finish_of((*hand, self.stock[0]), rules)
        if self.phase == "dealt":
            return finish_of(hand, rules)
        top = self.pile[-1]
        return finish_of((*hand, top), rules, None if self.first_discard else top)


@dataclass(frozen=True, slots=True)
class Public:
    """The table as it stood when the turn began. It does not change until the turn ends."""

    match: HandMatch
    turn: int | None
    turns: int  # finished in this round
    stock: int
    reshuffles: int
    pile: Cards  # the discards on show, top last
    discards: tuple[Cards, ...]  # the same, by the seat that threw them

    @property
    def first_discard(self) -> bool:
        return self.turns == 1


@dataclass(frozen=True, slots=True)
class View:
    public: Public
    seat: int
    cards: Cards  # sorted, `new` among them
    phase: Phase = "idle"
    new: Card | None = None
    finish: Finish | None = None  # on offer now

    @property
    def must_throw(self) -> bool:
        """Or finish: the seat holds 15 cards."""
        return self.phase in ("dealt", "drawn", "taken")

    @property
    def may_take(self) -> bool:
        """Whether the discard may be taken without finishing."""
        return self.phase == "offered" and self.public.first_discard

    @property
    def finishing_move(self) -> Move:
        return FINISH if self.must_throw else TAKE_AND_FINISH

    @property
    def declining_move(self) -> Move:
        """The move that leaves the discard where it is."""
        return PASS if self.phase == "last" else DRAW
