"""Dealing a round of Hand, and playing its turns."""

from dataclasses import replace
from functools import cache

from games.cards import DECK, JOKER, Card
from games.game import Dealt, Events, IllegalMove
from games.hand.finish import finish_of
from games.hand.moves import (
    DRAW,
    FINISH,
    PASS,
    TAKE,
    TAKE_AND_FINISH,
    THROW,
    Finished,
    Move,
    Passed,
    Reshuffled,
    Threw,
    Took,
)
from games.hand.scoring import Outcome, result_of, scored
from games.hand.state import Match, State
from games.hand.tally import BIT, HAND_SIZE, tally_of
from games.shuffle import shuffled

TWO_DECKS = tuple(sorted((*DECK, JOKER) * 2))

# A round logs up to 230 throws, and all tables share these few.
_threw = cache(Threw)


def deal(match: Match, seats: int) -> tuple[State, Events]:
    cards = tuple(shuffled(TWO_DECKS, match.seed, f"deal {match.round}"))
    opener, dealt = (match.dealer + 1) % seats, HAND_SIZE * seats + 1
    hands = tuple(cards[(seat - opener) % seats : dealt : seats] for seat in range(seats))
    state = State(
        match, hands, tuple(map(tally_of, hands)), cards[dealt:], (), opener, "dealt", 0, 0
    )
    return state, tuple(Dealt(seat, hand) for seat, hand in enumerate(hands))


def moves(state: State) -> list[Move]:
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


def apply(state: State, move: Move) -> tuple[State, Events]:
    if state.phase == "idle":
        raise IllegalMove("round-over")
    if state.phase == "offered" or state.phase == "last":
        return _choose(state, move)
    if move.card is not None:
        return _throw(state, move.card)
    if move == FINISH:
        return _finish(state)
    raise IllegalMove("must-throw")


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
    unscored = Outcome((0,) * len(state.hands))
    return _end_round(state._replace(turns=state.turns + 1), unscored), (Passed(state.seat),)


def _throw(state: State, card: Card) -> tuple[State, Events]:
    state, events = _discard(state, card)
    if state.stock:
        return state, events
    if state.reshuffles < state.match.rules.reshuffles:
        # Done before the seat chooses, since a later reshuffle would show that it had a choice.
        count, match = state.reshuffles + 1, state.match
        stock = shuffled(state.pile[:-1], match.seed, f"reshuffle {match.round} {count}")
        state = state._replace(stock=tuple(stock), pile=state.pile[-1:], reshuffles=count)
        return state, (*events, Reshuffled(state.seat))
    # The seat gets this turn even with no finish, or a pause here would show that it had one.
    return state._replace(phase="last"), events


def _finish(state: State) -> tuple[State, Events]:
    finish, seat = state.finish(), state.seat
    if finish is None:
        raise IllegalMove("no-finish")
    outcome = scored(state.match.rules, len(state.hands), seat, finish, state.phase == "taken")
    state, events = _discard(state, finish.discard)
    return _end_round(state, outcome), (*events, Finished(seat, finish.multiplier))


def _discard(state: State, card: Card) -> tuple[State, Events]:
    """Move the turn's cards, and begin the next seat's turn as though there were a stock."""
    match, hands, tallies, stock, pile, seat, phase, turns, reshuffles = state
    hand, tally = list(hands[seat]), tallies[seat]
    events: Events = (_threw(seat, card),)
    if phase != "dealt":
        if phase == "drawn":
            new, stock = stock[0], stock[1:]
        else:
            new, pile = pile[-1], pile[:-1]
            events = (Took(seat, new), *events)
        hand.append(new)
        tally += BIT[new]
    try:
        hand.remove(card)
    except ValueError:
        raise IllegalMove("not-held", (card,)) from None
    hands = (*hands[:seat], tuple(hand), *hands[seat + 1 :])
    tallies = (*tallies[:seat], tally - BIT[card], *tallies[seat + 1 :])
    seat = (seat + 1) % len(hands)
    # The table draws for a seat that has no other choice.
    may_take = turns == 0 or finish_of(tallies[seat] + BIT[card], match.rules, card)
    phase = "offered" if may_take else "drawn"
    pile += (card,)
    return State(match, hands, tallies, stock, pile, seat, phase, turns + 1, reshuffles), events


def _end_round(state: State, outcome: Outcome) -> State:
    outcomes = (*state.match.outcomes, outcome)
    result = result_of(state.match.rules, len(state.hands), outcomes)
    return state._replace(
        match=replace(state.match, outcomes=outcomes, result=result), phase="idle"
    )
