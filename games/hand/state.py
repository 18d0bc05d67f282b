"""A game of Hand as the table holds it.

Nothing may betray that a player had a choice. So a card that is drawn or taken stays on the
stock or the pile until the turn ends: in between only `phase` changes, and only the mover sees it.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.cards import Card, Cards
from games.game import Result
from games.hand.finish import Finish, finish_of
from games.hand.options import HandRules
from games.hand.scoring import Outcome
from games.hand.tally import BIT

Phase = Literal[
    "dealt",  # the opener holds 15
    "offered",  # the discard may be taken instead of drawing
    "drawn",
    "taken",
    "last",  # the stock has run out for good: take to finish, or pass
    "idle",  # the round is over; in a view, also another seat's turn
]


@dataclass(frozen=True, slots=True)
class Match:
    """What changes only between rounds."""

    rules: HandRules
    seed: bytes
    round: int
    dealer: int
    earlier_turns: int  # played before this round
    outcomes: tuple[Outcome, ...]
    result: Result


class State(NamedTuple):
    """A tuple, because one is made every turn and a frozen dataclass is four times as slow."""

    match: Match
    hands: tuple[Cards, ...]
    tallies: tuple[int, ...]  # the same hands, as the solver reads them
    stock: Cards  # top first
    pile: Cards  # top last; each card was thrown by the seat after the one below it
    seat: int
    phase: Phase
    turns: int  # finished in this round
    reshuffles: int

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
        tally, rules = self.tallies[self.seat], self.match.rules
        if self.phase == "drawn":
            return finish_of(tally + BIT[self.stock[0]], rules)
        if self.phase == "dealt":
            return finish_of(tally, rules)
        top = self.pile[-1]
        return finish_of(tally + BIT[top], rules, None if self.first_discard else top)
