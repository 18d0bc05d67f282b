"""What the chat, and each seat, may know."""

from dataclasses import dataclass

from games.cards import Card, Cards
from games.hand.finish import Finish
from games.hand.moves import DRAW, FINISH, PASS, TAKE_AND_FINISH, Move
from games.hand.options import HandRules
from games.hand.scoring import Outcome
from games.hand.state import Phase, State


@dataclass(frozen=True, slots=True)
class Public:
    """The table as it stood when the turn began. It does not change until the turn ends."""

    rules: HandRules
    round: int
    turn: int | None
    turns: int  # finished in this round
    stock: int
    reshuffles: int
    pile: Cards  # the discards on show, top last
    discards: tuple[Cards, ...]  # the same, by the seat that threw them
    totals: tuple[int, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def seats(self) -> int:
        return len(self.totals)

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


def public_of(state: State) -> Public:
    match, seats = state.match, len(state.hands)
    pile = state.pile if match.rules.discards == "all" else state.pile[-seats:]
    bottom_thrower = state.seat - len(pile)
    return Public(
        rules=match.rules,
        round=match.round,
        turn=None if state.phase == "idle" else state.seat,
        turns=state.turns,
        stock=len(state.stock),
        reshuffles=state.reshuffles,
        pile=pile,
        discards=tuple([pile[(seat - bottom_thrower) % seats :: seats] for seat in range(seats)]),
        totals=match.result.totals,
        outcomes=match.outcomes,
    )


def view_of(state: State, seat: int) -> View:
    public, hand = public_of(state), state.hands[seat]
    if seat != public.turn:
        return View(public, seat, tuple(sorted(hand)))
    new = state.new_card
    cards = tuple(sorted(hand if new is None else (*hand, new)))
    return View(public, seat, cards, state.phase, new, state.finish())
