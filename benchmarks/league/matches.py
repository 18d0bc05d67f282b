"""Whole games of one style against another, each deal played once from every side."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from benchmarks.league.habits import Habits
from benchmarks.league.styles import Style
from games.brazillia import GAME
from games.brazillia.options import Rules
from games.play import Play


@dataclass
class Outcome:
    """For the first of the two styles."""

    games: int = 0
    wins: int = 0  # not shared
    rounds: int = 0
    turns: int = 0
    margin: float = 0  # in points, over the mean of the other sides
    habits: Counter[str] = field(default_factory=Counter)  # rounds that showed each


def play_match(
    ours: Style, theirs: Style, rules: Rules, seats: int, deals: int, seed: int
) -> Outcome:
    outcome, seeds = Outcome(), Random(seed)
    for _ in range(deals):
        first = Play.start(GAME, rules, seats, seeds.randbytes(32))
        for side in range(len(first.match.sides)):
            _play_game(first, side, ours, theirs, outcome, Random(seeds.random()))
    return outcome


def _play_game(
    play: Play, side: int, ours: Style, theirs: Style, outcome: Outcome, rng: Random
) -> None:
    our_seats = play.match.sides[side]
    while True:
        habits = Habits()
        while (seat := play.turn) is not None:
            move = play.choice_of(ours if seat in our_seats else theirs, rng)
            if seat in our_seats:
                habits.watch(play.view(seat), move)
            play = play.after(move)
        outcome.habits.update(habits.shown)
        if play.result.over:
            break
        play = play.dealt()
    others = list(play.match.totals)
    total = others.pop(side)
    outcome.games += 1
    outcome.wins += play.result.winners == our_seats
    outcome.rounds += play.rounds_over
    outcome.turns += play.turns_played
    outcome.margin += total - sum(others) / len(others)
