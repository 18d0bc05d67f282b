"""Brazillia's expert against a league of simple styles, in one process, and its bad habits."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.league.habits import LEAST_TO_COUNT
from benchmarks.league.matches import Outcome, play_match
from benchmarks.league.styles import STYLES
from benchmarks.rig.rows import Row, scaled
from bot.cli.series import share
from games.brazillia import GAME
from games.brazillia.options import Rules

SEED = 40_417_003  # kept for this report: nothing is tuned on it
DEALS = 22  # each is played from every side
MOST_TURNS = 90  # in a round, as the first expert played it
TABLES = {2: "alone", 4: "in teams", 3: "three seats"}

DEFAULT, QUICK = Rules(), Rules.model_validate(GAME.presets["quick"])
THROW_BACK = {"throw_back": True}


class Pairing(NamedTuple):
    style: str
    rules: Rules
    seats: int
    least: float  # share of games to win
    length: float = 1  # times the usual number of deals


def _pairings() -> Iterator[Pairing]:
    """The first expert and the saver keep `throw_back`, the rule that they were made for."""
    first, saver, *others = STYLES
    for seats in (2, 4):
        yield Pairing(first, DEFAULT.model_copy(update=THROW_BACK), seats, 0.8)
        yield Pairing(saver, DEFAULT.model_copy(update=THROW_BACK), seats, 0.6)
        yield from (
            Pairing(style, DEFAULT, seats, 0.75 if style == "normal" else 0.6) for style in others
        )
        yield Pairing("normal", QUICK, seats, 0.75, length=3)
        yield Pairing(first, QUICK.model_copy(update=THROW_BACK), seats, 0.5, length=2)
    for style in (first, saver):
        yield Pairing(style, DEFAULT.model_copy(update=THROW_BACK), 3, 1 / 3, length=0.5)


def _row(pairing: Pairing, outcome: Outcome) -> Row:
    style, rules, seats, least, _ = pairing
    what = f"Against {style}, {TABLES[seats]}" + ", quick" * rules.discard_last
    turns, margin = outcome.turns / outcome.rounds, outcome.margin / outcome.rounds
    beside = f"{outcome.games} games, {margin:+.0f} points and {turns:.0f} turns a round"
    met = outcome.wins >= least * outcome.games and turns <= MOST_TURNS
    target = f"{least:.0%}, in {MOST_TURNS} turns"
    return Row(what, share(outcome.wins, outcome.games), beside, "", target, met)


def _habit_rows(outcomes: dict[Pairing, Outcome], seats: int) -> Iterator[Row]:
    usual = [
        outcome
        for pairing, outcome in outcomes.items()
        if pairing.seats == seats and not pairing.rules.discard_last
    ]
    rounds = sum(outcome.rounds for outcome in usual)
    for habit in LEAST_TO_COUNT:
        shown = share(sum(outcome.habits[habit] for outcome in usual), rounds)
        yield Row(f"Rounds {TABLES[seats]} in which it {habit}", shown, f"{rounds:,} rounds")


async def measure(scale: float) -> list[Row]:
    expert, outcomes = GAME.computers["expert"], {}
    for pairing in _pairings():
        style, rules, seats, _, length = pairing
        deals = scaled(DEALS, scale * length)
        outcomes[pairing] = play_match(expert, STYLES[style], rules, seats, deals, SEED)
    rows = [_row(pairing, outcome) for pairing, outcome in outcomes.items()]
    return [*rows, *_habit_rows(outcomes, 2), *_habit_rows(outcomes, 4)]
