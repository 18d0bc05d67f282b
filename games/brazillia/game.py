"""Brazillia behind the protocol that every game shares."""

from collections.abc import Sequence
from random import Random
from types import MappingProxyType

from games.brazillia import computers, rules
from games.brazillia.expert import expert
from games.brazillia.moves import Move, parse_move
from games.brazillia.options import Rules
from games.brazillia.rules import Step, deal
from games.brazillia.scoring import game_is_over
from games.brazillia.state import TEAM_SEATS, Public, State, View
from games.game import Events, Game, IllegalMove, Result, places_by_lowest


class Brazillia(Game[Rules, State, Move, Public, View]):
    name = "brazillia"
    house_rules = Rules
    seats = range(2, TEAM_SEATS + 1)
    fill_to = 2
    team_seats = TEAM_SEATS
    presets = MappingProxyType({"quick": {"discard_last": True, "target": 1000}})
    computers = MappingProxyType(
        {"easy": computers.easy, "normal": computers.normal, "expert": expert}
    )

    def start(self, rules: Rules, seats: int, seed: bytes) -> Step:
        if seats not in self.seats:
            raise ValueError(f"Brazillia seats 2 to {TEAM_SEATS} players, not {seats}")
        return deal(rules, seats, seed, (), 0)

    def deal(self, state: State) -> Step:
        round_ = state.round
        if state.turn is not None or game_is_over(round_.rules, state.sheets):
            raise IllegalMove("not-now")
        return deal(round_.rules, round_.seats, state.seed, state.sheets, state.turns_played)

    def turn(self, state: State) -> int | None:
        return state.turn

    def turns_played(self, state: State) -> int:
        return state.turns_played

    def moves(self, state: State) -> Sequence[Move]:
        return rules.legal_moves(state)

    def apply(self, state: State, move: Move) -> Step:
        return rules.apply(state, move)

    def parse_move(self, text: str) -> Move:
        return parse_move(text)

    def public(self, state: State) -> Public:
        return Public(
            round=state.round,
            sheets=state.sheets,
            totals=state.totals,
            melds=state.melds,
            stacks_taken=state.stacks_taken,
            openings=tuple(map(state.opening_of, range(state.round.sides))),
            hand_sizes=tuple(map(len, state.hands)),
            side_stacks=len(state.side_stacks),
            stock=len(state.stock),
            pile=state.pile,
            turn=state.turn,
            phase=state.phase,
        )

    def view(self, state: State, seat: int) -> View:
        return View(self.public(state), seat, state.holding(seat), rules.pile_refusal(state, seat))

    def result(self, state: State) -> Result:
        sides = [state.round.side_of(seat) for seat in range(state.round.seats)]
        rounds = [[sum(score) for score in sheet.scores] for sheet in state.sheets]
        places = places_by_lowest([-total for total in state.totals])
        return Result(
            totals=tuple(state.totals[side] for side in sides),
            round_winners=tuple(
                tuple(seat for seat, side in enumerate(sides) if scores[side] == max(scores))
                for scores in rounds
            ),
            places=tuple(places[side] for side in sides),
            feats=tuple(max((scores[side] for scores in rounds), default=0) for side in sides),
            over=game_is_over(state.round.rules, state.sheets),
        )

    def caretaker(self, view: View, events: Events, rng: Random) -> Move:
        return computers.caretaker(view, events, rng)
