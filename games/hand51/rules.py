"""How a round of Hand 51 is dealt and played."""

from random import Random
from types import MappingProxyType

from games.cards import JOKER, Card
from games.game import Dealt, Events, Game, Hold, IllegalMove
from games.hand51 import computers
from games.hand51.expert import expert
from games.hand51.lays import Holding
from games.hand51.model import (
    RESHUFFLES,
    Hand51Match,
    Move,
    Opened,
    Public,
    State,
    Take,
    View,
    WonJoker,
    parse_move,
)
from games.hand51.offers import offers
from games.hand51.options import Rules
from games.hand51.scoring import Outcome, score_round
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
    Took,
    deal_hand,
    put,
    reshuffled,
    without,
)

Step = tuple[State, Events]


class Hand51(Game[Rules, State, Move, Public, View]):
    name = "hand51"
    house_rules = Rules
    lowest_wins = True
    fill_to = 2
    presets = MappingProxyType({"quick": {"rounds": 3}, "saudi": {"saudi": True}})
    computers = MappingProxyType(
        {"easy": computers.easy, "normal": computers.normal, "expert": expert}
    )

    def seat_counts(self, rules: Rules) -> range:
        return range(2, 6)

    def sides(self, rules: Rules, seats: int) -> Sides:
        return two_teams(seats) if rules.teams and seats == 4 else each_alone(seats)

    def deal(self, match: Hand51Match, seed: bytes) -> Step:
        hands, stock = deal_hand(match, seed)
        in_order = tuple([tuple(sorted(hand)) for hand in hands])
        state = State(match, seed, in_order, stock, match.first_seat, (0,) * match.seats)
        return state, tuple(Dealt(seat, hand) for seat, hand in enumerate(hands))

    def moves(self, state: State) -> list[Move]:
        """List every draw and discard, and the lays that a panel offers."""
        if state.turn is None:
            return []
        view = self.view(state, state.turn)
        holding = view.laying
        lays: list[Move] = [view.move_of(lay) for lay in offers(holding)] if holding else []
        if state.phase == "draw":
            return [DRAW, *lays]
        return [*lays, *[THROWS[card] for card in dict.fromkeys(view.holding.hand)]]

    def apply(self, state: State, move: Move) -> Step:
        seat = state.turn
        assert seat is not None
        if state.phase == "first" and not isinstance(move, Throw):
            raise IllegalMove("throw-only")
        if isinstance(move, Draw | Take) != (state.phase == "draw"):
            raise IllegalMove("draw-first" if state.phase == "draw" else "drawn-already")
        match move:
            case Draw():
                return _draw(state, seat)
            case Take(lay):
                card = state.pile[-1]
                taken = state._replace(pile=state.pile[:-1], phase="taken")
                state, events = _lay(taken, seat, state.holding(seat).taking(card), lay)
                return state, (Took(seat, card), *events)
            case Lay():
                return _lay(state, seat, state.holding(seat), move)
            case Throw(card):
                return _throw(state, seat, card)

    def hold(self, move: Move, events: Events) -> Hold | None:
        # A draw is held, or one that was forced would show that the seat cannot take the discard.
        return "hidden" if isinstance(move, Draw) else "undoable"

    def forced(self, view: View) -> Move | None:
        # The draw that ends a round cannot be held.
        if view.phase != "draw" or view.public.draw_ends_round:
            return None
        assert view.laying is not None
        return None if offers(view.laying) else DRAW

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def score(self, state: State) -> RoundScore[Outcome]:
        assert state.outcome is not None
        return score_round(state.match.sides, state.outcome)

    def is_over(self, match: Hand51Match) -> bool:
        return len(match.finished) == match.rules.rounds

    def feat(self, match: Hand51Match, side: int) -> int:
        """Count the side's hands."""
        return sum(each.outcome.is_hand for each in match.finished if side in each.winners)

    def public(self, state: State) -> Public:
        return Public(
            match=state.match,
            turn=state.turn,
            phase=state.phase,
            melds=state.melds,
            owners=state.owners,
            openings=state.openings,
            opening=state.opening,
            hand_sizes=tuple(map(len, state.hands)),
            stock=len(state.stock),
            reshuffles=state.reshuffles,
            discard=state.pile[-1] if state.phase in ("draw", "drawn") else None,
        )

    def view(self, state: State, seat: int) -> View:
        return View(self.public(state), seat, state.holding(seat))

    def caretaker(self, view: View, events: Events, rng: Random) -> Move:
        return computers.caretaker(view)


def _draw(state: State, seat: int) -> Step:
    events: Events = ()
    if not state.stock:
        if state.reshuffles == RESHUFFLES:
            return state._replace(turn=None, turns=state.turns + 1, outcome=Outcome()), ()
        count = state.reshuffles + 1
        stock = reshuffled(state.pile, state.match, state.seed, count)
        state = state._replace(stock=stock, pile=state.pile[-1:], reshuffles=count)
        events = (Restocked(seat),)
    card = state.stock[0]
    hands = put(state.hands, seat, tuple(sorted((*state.hands[seat], card))))
    state = state._replace(hands=hands, stock=state.stock[1:], phase="drawn")
    return state, (*events, Drew(seat), Received(seat, (card,)))


def _lay(state: State, seat: int, holding: Holding, lay: Lay) -> Step:
    after = holding.after(lay)
    events: Events = (Laid(seat, lay.cards),)
    if holding.opening:
        points = holding.points(lay)
        state = state._replace(openings=put(state.openings, seat, points))
        events = (Opened(seat, points), *events)
    won = after.hand.count(JOKER) + lay.cards.count(JOKER) - holding.hand.count(JOKER)
    state = state._replace(
        hands=put(state.hands, seat, after.hand),
        melds=after.melds,
        owners=state.owners + (seat,) * (len(after.melds) - len(state.melds)),
        older=after.older,
    )
    return state, events + (WonJoker(seat),) * won


def _throw(state: State, seat: int, card: Card) -> Step:
    hand = without(state.hands[seat], (card,))
    state = state._replace(
        hands=put(state.hands, seat, hand),
        pile=(*state.pile, card),
        turn=(seat + 1) % state.match.seats if hand else None,
        phase="draw",
        older=None,
        turns=state.turns + 1,
        outcome=None if hand else _finish(state, seat),
    )
    return state, (Threw(seat, card),)


def _finish(state: State, finisher: int) -> Outcome:
    side = state.match.sides[state.match.side_of(finisher)]
    held = [
        () if seat in side else hand if state.openings[seat] else None
        for seat, hand in enumerate(state.hands)
    ]
    melds = [meld for meld, seat in zip(state.melds, state.owners, strict=True) if seat == finisher]
    return Outcome(finisher, state.older is not None, tuple(melds), tuple(held))
