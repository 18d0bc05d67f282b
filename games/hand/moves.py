"""Hand's moves, as they are logged, and its events."""

from dataclasses import dataclass
from typing import Literal

from games.cards import DECK, JOKER, Card
from games.game import Event, IllegalMove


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
class Threw(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Took(Event):
    """The seat took the previous discard. It is told only when that turn ends."""

    card: Card


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The seat's turn began with no stock, so the discards but the top one became the stock."""


@dataclass(frozen=True, slots=True)
class Finished(Event):
    multiplier: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    """The seat had the last turn of a round with no stock, and did not finish."""
