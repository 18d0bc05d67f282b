"""How a round of Hand is dealt and played."""

from dataclasses import replace
from functools import cache
from random import Random
from types import MappingProxyType

from games.cards import Card
from games.game import Dealt, Events, Game, IllegalMove
from games.hand import computers
from games.hand.expert import expert
from games.hand.model import (
    DRAW,
    FINISH,
    PASS,
    TAKE,
    TAKE_AND_FINISH,
    THROW,
    Finished,
    HandMatch,
    Kept,
    Move,
    Passed,
    Public,
    State,
    View,
    parse_move,
)
from games.hand.options import HandRules
from games.hand.scoring import Outcome, score_round
from games.hand.solver import finish_of
from games.match import RoundScore
from games.melds import Restocked, Threw, Took, deal_hand, reshuffled

# A round logs up to 230 throws, and all tables share these few.
_threw, _kept = cache(Threw), cache(Kept)


class Hand(Game[HandRules, State, Move, Public, View]):
    name = "hand"
    house_rules = HandRules
    lowest_wins = True
    fill_to = 2
    presets = MappingProxyType({"quick": {"rounds": 3}})
    computers = MappingProxyType(
        {"easy": computers.easy, "normal": computers.normal, "expert": expert}
    )

    def seat_counts(self, rules: HandRules) -> range:
        return range(2, 6)

    def deal(self, match: HandMatch, seed: bytes) -> tuple[State, Events]:
        hands, stock = deal_hand(match, seed)
        state = State(match, seed, hands, stock, (), match.first_seat, "dealt", 0, 0)
        return state, tuple(Dealt(seat, hand) for seat, hand in enumerate(hands))

    def moves(self, state: State) -> list[Move]:
        if state.phase == "idle":
            return []
        if state.phase in ("offered", "last"):
            legal = [TAKE_AND_FINISH] if state.finish() else []
            if state.first_discard:
                legal.append(TAKE)
            return [*legal, DRAW if state.phase == "offered" else PASS]
        held, new = set(state.hands[state.seat]), state.new_card
        if new is not None:
            held.add(new)
        legal = [*map(THROW.__getitem__, held)]
        if state.finish():
            legal.append(FINISH)
        return legal

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        if state.phase == "offered" or state.phase == "last":
            return _choose(state, move)
        if move.card is not None:
            return _throw(state, move.card)
        if move == FINISH:
            return _finish(state)
        raise IllegalMove("must-throw")

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def score(self, state: State) -> RoundScore[Outcome]:
        assert state.outcome is not None
        return score_round(state.match.rules, state.match.seats, state.outcome)

    def is_over(self, match: HandMatch) -> bool:
        return len(match.finished) == match.rules.rounds

    def feat(self, match: HandMatch, side: int) -> int:
        """The multiplier of the seat's best finish."""
        finishes = [each.outcome.finish for each in match.finished if side in each.winners]
        return max([finish.multiplier for finish in finishes if finish], default=0)

    def public(self, state: State) -> Public:
        match, seats = state.match, len(state.hands)
        pile = state.pile if match.rules.discards == "all" else state.pile[-seats:]
        bottom_thrower = state.seat - len(pile)
        return Public(
            match=match,
            turn=state.turn,
            turns=state.turns,
            stock=len(state.stock),
            reshuffles=state.reshuffles,
            pile=pile,
            discards=tuple(
                [pile[(seat - bottom_thrower) % seats :: seats] for seat in range(seats)]
            ),
        )

    def view(self, state: State, seat: int) -> View:
        public, hand = self.public(state), state.hands[seat]
        if seat != public.turn:
            return View(public, seat, tuple(sorted(hand)))
        new = state.new_card
        cards = tuple(sorted(hand if new is None else (*hand, new)))
        return View(public, seat, cards, state.phase, new, state.finish())

    def caretaker(self, view: View, events: Events, rng: Random) -> Move:
        return computers.caretaker(view)


def _choose(state: State, move: Move) -> tuple[State, Events]:
    """A move by a seat that holds 14 cards."""
    if move == TAKE_AND_FINISH:
        return _finish(state._replace(phase="taken"))
    if move == TAKE:
        if not state.first_discard:
            raise IllegalMove("take-to-finish")
        return state._replace(phase="taken"), ()
    if state.phase == "offered":
        if move != DRAW:
            raise IllegalMove("must-draw")
        return state._replace(phase="drawn"), ()
    if move != PASS:
        raise IllegalMove("no-stock")
    return _end_round(state._replace(turns=state.turns + 1), Outcome()), (Passed(state.seat),)


def _throw(state: State, card: Card) -> tuple[State, Events]:
    state, events = _discard(state, card)
    if state.stock:
        return state, events
    if state.reshuffles < state.match.rules.reshuffles:
        # Done before the seat chooses, since a later reshuffle would show that it had a choice.
        count, match = state.reshuffles + 1, state.match
        stock = reshuffled(state.pile, match, state.seed, count)
        state = state._replace(stock=stock, pile=state.pile[-1:], reshuffles=count)
        return state, (*events, Restocked(state.seat))
    # The seat gets this turn even with no finish, or a pause here would show that it had one.
    return state._replace(phase="last"), events


def _finish(state: State) -> tuple[State, Events]:
    finish, seat = state.finish(), state.seat
    if finish is None:
        raise IllegalMove("no-finish")
    feeder = (seat - 1) % state.match.seats if state.phase == "taken" else None
    outcome = Outcome(seat, finish, feeder)
    state, events = _discard(state, finish.discard)
    return _end_round(state, outcome), (*events, Finished(seat, finish.multiplier))


def _discard(state: State, card: Card) -> tuple[State, Events]:
    """Move the turn's cards, and begin the next seat's turn as though there were a stock."""
    match, seed, hands, stock, pile, seat, phase, turns, reshuffles, _ = state
    hand = list(hands[seat])
    events: Events = (_threw(seat, card),)
    if phase != "dealt":
        if phase == "drawn":
            new, stock = stock[0], stock[1:]
        else:
            new, pile = pile[-1], pile[:-1]
            events = (Took(seat, new), *events)
        if new != card:
            events = (_kept(seat, new), *events)
        hand.append(new)
    try:
        hand.remove(card)
    except ValueError:
        raise IllegalMove("not-held", (card,)) from None
    hands = (*hands[:seat], tuple(hand), *hands[seat + 1 :])
    seat = (seat + 1) % len(hands)
    # The table draws for a seat that has no other choice.
    may_take = turns == 0 or finish_of((*hands[seat], card), match.rules, card)
    phase = "offered" if may_take else "drawn"
    pile += (card,)
    return State(match, seed, hands, stock, pile, seat, phase, turns + 1, reshuffles), events


def _end_round(state: State, outcome: Outcome) -> State:
    hands = tuple([tuple(sorted(hand)) for hand in state.hands])
    return state._replace(outcome=replace(outcome, hands=hands), phase="idle")
