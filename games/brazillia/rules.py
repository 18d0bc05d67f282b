"""A round of Brazillia, move by move."""

from functools import cache
from typing import TypeVar

from games.brazillia.events import Drew, Laid, Received, Restocked, Threw, TookPile, TookSideStack
from games.brazillia.lays import without
from games.brazillia.moves import DRAW, TAKE, THROWS, Draw, Lay, Move, Take, Throw
from games.brazillia.options import Rules
from games.brazillia.parts import smallest_parts
from games.brazillia.scoring import Sheet, openings, score_side
from games.brazillia.search import find_lay
from games.brazillia.state import LUCKY_CUT, TEAM_SEATS, Phase, Round, State
from games.cards import DECK, Card
from games.game import Dealt, Events, IllegalMove
from games.shuffle import number_below, shuffled

TWO_DECKS = tuple(sorted(DECK * 2))
HAND_SIZE = SIDE_STACK_SIZE = 11
CUTS = range(17, 28)
STALL_LIMIT = 12

T = TypeVar("T")
Step = tuple[State, Events]


def deal(rules: Rules, seats: int, seed: bytes, sheets: tuple[Sheet, ...], turns: int) -> Step:
    number = len(sheets) + 1
    sides = 2 if seats == TEAM_SEATS else seats
    dealer = (number_below(seats, seed, "dealer") + len(sheets)) % seats
    first = (dealer + 1) % seats
    cut = CUTS[number_below(len(CUTS), seed, f"cut {number}")] if rules.lucky_cut else None
    deck = tuple(shuffled(TWO_DECKS, seed, f"deal {number}"))
    dealt, rest = deck[: HAND_SIZE * seats], deck[HAND_SIZE * seats :]
    hands = [dealt[(seat - first) % seats :: seats] for seat in range(seats)]
    totals = sheets[-1].totals if sheets else (0,) * sides
    state = State(
        round=Round(rules, seats, sides, number, dealer, cut, openings(rules, totals)),
        seed=seed,
        sheets=sheets,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        melds=((),) * sides,
        stacks_taken=(0,) * sides,
        side_stacks=(rest[:SIDE_STACK_SIZE], rest[SIDE_STACK_SIZE : 2 * SIDE_STACK_SIZE]),
        stock=rest[2 * SIDE_STACK_SIZE :],
        pile=(),
        turn=first,
        phase=Phase.DRAW,
        idle_turns=0,
        turns_played=turns,
    )
    return state, tuple(Dealt(seat, hand) for seat, hand in enumerate(hands))


def pile_refusal(state: State, seat: int) -> str:
    """Why the seat may not take the pile now, or nothing."""
    if state.turn != seat:
        return "not-now"
    if state.phase is not Phase.DRAW:
        return "drawn-already"
    if not state.pile:
        return "pile-empty"
    if state.idle_turns >= STALL_LIMIT:
        return "stalled"
    if state.round.seats == TEAM_SEATS:
        return ""
    holding = state.holding(seat).taking(state.pile)
    if find_lay(holding):
        return ""
    return "pile-no-opening" if holding.opening else "pile-no-lay"


def legal_moves(state: State) -> list[Move]:
    """Every move but the lays; of those, the smallest, or else one that is legal as a whole."""
    seat = state.turn
    if seat is None:
        return []
    if state.phase is Phase.DRAW:
        return [DRAW] if pile_refusal(state, seat) else [DRAW, TAKE]
    holding = state.holding(seat)
    spare = len(holding.hand) - holding.keep
    parts = [] if holding.opening else smallest_parts(holding)
    moves: list[Move] = [Lay((part,)) for part in parts if len(part.cards) <= spare]
    if not moves and (parts or holding.opening) and (lay := find_lay(holding)):
        moves.append(lay)
    if state.phase is Phase.PLAY and spare >= 0:
        moves += [THROWS[card] for card in dict.fromkeys(holding.hand)]
    return moves


def apply(state: State, move: Move) -> Step:
    seat = state.turn
    if seat is None:
        raise IllegalMove("round-over")
    if isinstance(move, Draw):
        return _draw(state, seat)
    if isinstance(move, Take):
        return _take(state, seat)
    if state.phase is Phase.DRAW:
        raise IllegalMove("draw-first")
    return _throw(state, seat, move.card) if isinstance(move, Throw) else _lay(state, seat, move)


def _put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


# The commonest events are shared by all tables, which keeps each table small.
@cache
def _drew(seat: int, card: Card) -> Events:
    return Drew(seat), Received(seat, (card,))


@cache
def _threw(seat: int, card: Card) -> Events:
    return (Threw(seat, card),)


def _draw(state: State, seat: int) -> Step:
    if state.phase is not Phase.DRAW:
        raise IllegalMove("drawn-already")
    card = state.stock[0]
    hands = _put(state.hands, seat, tuple(sorted((*state.hands[seat], card))))
    state = state._replace(hands=hands, stock=state.stock[1:], phase=Phase.PLAY, idle_turns=0)
    return state, _drew(seat, card)


def _take(state: State, seat: int) -> Step:
    if reason := pile_refusal(state, seat):
        raise IllegalMove(reason)
    taken = state._replace(
        hands=_put(state.hands, seat, tuple(sorted(state.hands[seat] + state.pile))),
        pile=(),
        phase=Phase.PLAY if state.round.seats == TEAM_SEATS else Phase.OWES_LAY,
        idle_turns=state.idle_turns + 1,
    )
    return taken, (TookPile(seat, state.pile),)


def _lay(state: State, seat: int, lay: Lay) -> Step:
    after = state.holding(seat).after(lay)
    state = state._replace(
        hands=_put(state.hands, seat, after.hand),
        melds=_put(state.melds, state.round.side_of(seat), after.melds),
        phase=Phase.PLAY,
        idle_turns=0,
    )
    events: Events = (Laid(seat, lay.cards),)
    if after.hand:
        return state, events
    if state.side_stacks:
        return _take_side_stack(state, seat, events)
    return _end_round(state, seat), events


def _throw(state: State, seat: int, card: Card) -> Step:
    hand = without(state.hands[seat], (card,))
    if state.phase is Phase.OWES_LAY:
        raise IllegalMove("lay-owed")
    if not hand and not state.round.rules.discard_last:
        raise IllegalMove("last-card")
    hands, pile, events = _put(state.hands, seat, hand), (*state.pile, card), _threw(seat, card)
    if not hand:
        state = state._replace(hands=hands, pile=pile)
        if not state.side_stacks:
            return _end_round(state, seat), events
        state, events = _take_side_stack(state, seat, events)
        hands = state.hands
    if not state.stock and not state.side_stacks:
        return _end_round(state._replace(hands=hands, pile=pile), None), events
    next_seat = (seat + 1) % state.round.seats
    if not state.stock:
        state = state._replace(stock=state.side_stacks[0], side_stacks=state.side_stacks[1:])
        events += (Restocked(next_seat),)
    turns = state.turns_played + 1
    state = state._replace(
        hands=hands, pile=pile, turn=next_seat, phase=Phase.DRAW, turns_played=turns
    )
    return state, events


def _take_side_stack(state: State, seat: int, events: Events) -> Step:
    stack, side = state.side_stacks[0], state.round.side_of(seat)
    state = state._replace(
        hands=_put(state.hands, seat, tuple(sorted(stack))),
        side_stacks=state.side_stacks[1:],
        stacks_taken=_put(state.stacks_taken, side, state.stacks_taken[side] + 1),
    )
    return state, (*events, TookSideStack(seat), Received(seat, stack))


def _end_round(state: State, finisher: int | None) -> State:
    round_ = state.round
    scores = tuple(
        score_side(
            round_.rules,
            melds,
            [card for seat in round_.seats_of(side) for card in state.hands[seat]],
            finished=finisher in round_.seats_of(side),
            took_side_stack=state.stacks_taken[side] > 0,
            lucky=round_.cut == LUCKY_CUT and round_.side_of(round_.dealer) == side,
        )
        for side, melds in enumerate(state.melds)
    )
    totals = tuple(total + sum(score) for total, score in zip(state.totals, scores, strict=True))
    sheets = (*state.sheets, Sheet(finisher, scores, state.melds, totals))
    return state._replace(sheets=sheets, turn=None, turns_played=state.turns_played + 1)
