"""Hand, as the table sees any game."""

from dataclasses import replace
from random import Random
from types import MappingProxyType

from games.game import Events, Game, IllegalMove, Result
from games.hand import computers, turns
from games.hand.expert import expert
from games.hand.moves import Move, parse_move
from games.hand.options import HandRules
from games.hand.scoring import result_of
from games.hand.state import Match, State
from games.hand.views import Public, View, public_of, view_of
from games.shuffle import number_below


class Hand(Game[HandRules, State, Move, Public, View]):
    name = "hand"
    house_rules = HandRules
    seats = range(2, 6)
    fill_to = 2
    computers = MappingProxyType(
        {"easy": computers.easy, "normal": computers.normal, "expert": expert}
    )

    def start(self, rules: HandRules, seats: int, seed: bytes) -> tuple[State, Events]:
        if seats not in self.seats:
            raise ValueError(f"Hand seats 2 to 5 players, not {seats}")
        dealer = number_below(seats, seed, "dealer")
        return turns.deal(Match(rules, seed, 1, dealer, 0, (), result_of(rules, seats, ())), seats)

    def deal(self, state: State) -> tuple[State, Events]:
        match, seats = state.match, len(state.hands)
        if state.phase != "idle" or match.result.over:
            raise IllegalMove("no-deal")
        following = replace(
            match,
            round=match.round + 1,
            dealer=(match.dealer + 1) % seats,
            earlier_turns=self.turns_played(state),
        )
        return turns.deal(following, seats)

    def turn(self, state: State) -> int | None:
        return None if state.phase == "idle" else state.seat

    def turns_played(self, state: State) -> int:
        return state.match.earlier_turns + state.turns

    def result(self, state: State) -> Result:
        return state.match.result

    def caretaker(self, view: View, events: Events, rng: Random) -> Move:
        return computers.caretaker(view)

    moves = staticmethod(turns.moves)
    apply = staticmethod(turns.apply)
    parse_move = staticmethod(parse_move)
    public = staticmethod(public_of)
    view = staticmethod(view_of)
