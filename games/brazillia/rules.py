"""How a round of Brazillia is dealt and played."""

from random import Random
from types import MappingProxyType

from games.brazillia import computers
from games.brazillia.expert import expert
from games.brazillia.model import (
    HAND_SIZE,
    LUCKY_CUT,
    SIDE_STACK_SIZE,
    BrazilliaMatch,
    Phase,
    Public,
    State,
    TookPile,
    TookSideStack,
    View,
    throwable,
)
from games.brazillia.moves import TAKE, Move, Take, parse_move
from games.brazillia.options import Rules
from games.brazillia.scoring import LAST_ROUND, Sheet, openings, score_side
from games.brazillia.solver import find_lay, smallest_parts
from games.cards import DECK, Card
from games.game import Dealt, Events, Game, Hold, IllegalMove
from games.match import RoundScore, Sides, each_alone, two_teams
from games.melds import (
    DRAW,
    THROWS,
    Draw,
    Drew,
    Laid,
    Lay,
    Received,
    Restocked,
    Threw,
    Throw,
    put,
    without,
)
from games.shuffle import number_below, shuffled

TWO_DECKS = tuple(sorted(DECK * 2))
CUTS = range(17, 28)
STALL_LIMIT = 12

Step = tuple[State, Events]


class Brazillia(Game[Rules, State, Move, Public, View]):
    name = "brazillia"
    version = 2  # version 1 always lets a lone card be thrown back
    house_rules = Rules
    rules_since = MappingProxyType({"throw_back": 2})
    lowest_wins = False
    fill_to = 2
    presets = MappingProxyType({"quick": {"discard_last": True, "target": 1000}})
    computers = MappingProxyType(
        {"easy": computers.easy, "normal": computers.normal, "expert": expert}
    )

    def seat_counts(self, rules: Rules) -> range:
        return range(2, 5)

    def sides(self, rules: Rules, seats: int) -> Sides:
        return two_teams(seats) if seats == 4 else each_alone(seats)

    def deal(self, match: BrazilliaMatch, seed: bytes) -> Step:
        rules, seats, number = match.rules, match.seats, match.deal
        cut = CUTS[number_below(len(CUTS), seed, f"cut {number}")] if rules.lucky_cut else None
        deck = tuple(shuffled(TWO_DECKS, seed, f"deal {number}"))
        dealt, rest = deck[: HAND_SIZE * seats], deck[HAND_SIZE * seats :]
        hands = [dealt[(seat - match.first_seat) % seats :: seats] for seat in range(seats)]
        state = State(
            match=match,
            seed=seed,
            cut=cut,
            openings=openings(rules, match.totals),
            hands=tuple(tuple(sorted(hand)) for hand in hands),
            melds=((),) * len(match.sides),
            stacks_taken=(0,) * len(match.sides),
            side_stacks=(rest[:SIDE_STACK_SIZE], rest[SIDE_STACK_SIZE : 2 * SIDE_STACK_SIZE]),
            stock=rest[2 * SIDE_STACK_SIZE :],
            pile=(),
            turn=match.first_seat,
            phase=Phase.DRAW,
            idle_turns=0,
            turns=0,
        )
        return state, tuple(Dealt(seat, hand) for seat, hand in enumerate(hands))

    def moves(self, state: State) -> list[Move]:
        """Every move but the lays; of those, the smallest, or else one that is legal whole."""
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
            cards = throwable(holding.hand, state.barred)
            moves += [THROWS[card] for card in dict.fromkeys(cards)]
        return moves

    def hold(self, move: Move, events: Events) -> Hold | None:
        # Every draw is held, so that a forced one looks like any other.
        if isinstance(move, Draw):
            return "hidden"
        is_plain_lay = isinstance(move, Lay) and all(isinstance(each, Laid) for each in events)
        return "undoable" if is_plain_lay else None

    def forced(self, view: View) -> Move | None:
        return DRAW if view.public.phase is Phase.DRAW and not view.may_take else None

    def apply(self, state: State, move: Move) -> Step:
        seat = state.turn
        assert seat is not None
        if isinstance(move, Draw):
            return _draw(state, seat)
        if isinstance(move, Take):
            return _take(state, seat)
        if state.phase is Phase.DRAW:
            raise IllegalMove("draw-first")
        return (
            _throw(state, seat, move.card) if isinstance(move, Throw) else _lay(state, seat, move)
        )

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def score(self, state: State) -> RoundScore[Sheet]:
        match = state.match
        scores = tuple(
            score_side(
                match.rules,
                state.melds[side],
                [card for seat in seats for card in state.hands[seat]],
                finished=state.finisher in seats,
                took_side_stack=state.stacks_taken[side] > 0,
                lucky=state.cut == LUCKY_CUT and match.dealer in seats,
            )
            for side, seats in enumerate(match.sides)
        )
        return RoundScore(tuple(map(sum, scores)), Sheet(state.finisher, scores, state.melds))

    def is_over(self, match: BrazilliaMatch) -> bool:
        best = max(match.totals)
        won = best >= match.rules.target and match.totals.count(best) == 1
        return won or len(match.finished) >= LAST_ROUND

    def feat(self, match: BrazilliaMatch, side: int) -> int:
        """The side's best round."""
        return max([each.scores[side] for each in match.finished], default=0)

    def public(self, state: State) -> Public:
        return Public(
            match=state.match,
            cut=state.cut,
            melds=state.melds,
            stacks_taken=state.stacks_taken,
            openings=tuple(map(state.opening_of, range(len(state.melds)))),
            hand_sizes=tuple(map(len, state.hands)),
            side_stacks=len(state.side_stacks),
            stock=len(state.stock),
            pile=state.pile,
            turn=state.turn,
            phase=state.phase,
        )

    def view(self, state: State, seat: int) -> View:
        may_take = not pile_refusal(state, seat)
        return View(self.public(state), seat, state.holding(seat), may_take, state.barred)

    def caretaker(self, view: View, events: Events, rng: Random) -> Move:
        return computers.caretaker(view, events, rng)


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
    if state.match.in_teams:
        return ""
    holding = state.holding(seat).taking(state.pile)
    if find_lay(holding):
        return ""
    return "pile-no-opening" if holding.opening else "pile-no-lay"


def _draw(state: State, seat: int) -> Step:
    if state.phase is not Phase.DRAW:
        raise IllegalMove("drawn-already")
    card = state.stock[0]
    hands = put(state.hands, seat, tuple(sorted((*state.hands[seat], card))))
    state = state._replace(hands=hands, stock=state.stock[1:], phase=Phase.PLAY, idle_turns=0)
    return state, (Drew(seat), Received(seat, (card,)))


def _take(state: State, seat: int) -> Step:
    if reason := pile_refusal(state, seat):
        raise IllegalMove(reason)
    may_go_back = len(state.pile) > 1 or state.match.rules.throw_back or state.match.version < 2
    taken = state._replace(
        barred=None if may_go_back else state.pile[0],
        hands=put(state.hands, seat, tuple(sorted(state.hands[seat] + state.pile))),
        pile=(),
        phase=Phase.PLAY if state.match.in_teams else Phase.OWES_LAY,
        idle_turns=state.idle_turns + 1,
    )
    return taken, (TookPile(seat, state.pile),)


def _lay(state: State, seat: int, lay: Lay) -> Step:
    after = state.holding(seat).after(lay)
    state = state._replace(
        hands=put(state.hands, seat, after.hand),
        melds=put(state.melds, state.match.side_of(seat), after.melds),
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
    if not hand and not state.match.rules.discard_last:
        raise IllegalMove("last-card")
    if state.barred is not None:
        if card not in throwable(state.hands[seat], state.barred):
            raise IllegalMove("throw-back", (card,))
        state = state._replace(barred=None)
    hands, pile = put(state.hands, seat, hand), (*state.pile, card)
    events: Events = (Threw(seat, card),)
    if not hand:
        state = state._replace(hands=hands, pile=pile)
        if not state.side_stacks:
            return _end_round(state, seat), events
        state, events = _take_side_stack(state, seat, events)
        hands = state.hands
    if not state.stock and not state.side_stacks:
        return _end_round(state._replace(hands=hands, pile=pile), None), events
    next_seat = (seat + 1) % state.match.seats
    if not state.stock:
        state = state._replace(stock=state.side_stacks[0], side_stacks=state.side_stacks[1:])
        events += (Restocked(next_seat),)
    state = state._replace(
        hands=hands, pile=pile, turn=next_seat, phase=Phase.DRAW, turns=state.turns + 1
    )
    return state, events


def _take_side_stack(state: State, seat: int, events: Events) -> Step:
    stack, side = state.side_stacks[0], state.match.side_of(seat)
    state = state._replace(
        hands=put(state.hands, seat, tuple(sorted(stack))),
        side_stacks=state.side_stacks[1:],
        stacks_taken=put(state.stacks_taken, side, state.stacks_taken[side] + 1),
    )
    return state, (*events, TookSideStack(seat), Received(seat, stack))


def _end_round(state: State, finisher: int | None) -> State:
    return state._replace(finisher=finisher, turn=None, turns=state.turns + 1)
