"""What a round is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.game import Result, places_by_lowest
from games.hand.finish import Finish
from games.hand.options import HandRules

FINISHER_POINTS, LOSER_POINTS, FEEDER_POINTS = -60, 200, 50


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished round. An unscored one has no winner and no finish."""

    scores: tuple[int, ...]
    winner: int | None = None
    finish: Finish | None = None
    feeder: int | None = None  # whose discard was taken in the finishing turn


def scored(rules: HandRules, seats: int, winner: int, finish: Finish, took: bool) -> Outcome:
    scores = [LOSER_POINTS * finish.multiplier] * seats
    scores[winner] = FINISHER_POINTS * finish.multiplier
    feeder = (winner - 1) % seats if took else None
    if feeder is not None and rules.feeding:
        scores[feeder] += FEEDER_POINTS
    return Outcome(tuple(scores), winner, finish, feeder)


def totals_of(outcomes: Sequence[Outcome], seats: int) -> tuple[int, ...]:
    return tuple(map(sum, zip((0,) * seats, *[each.scores for each in outcomes], strict=True)))


def result_of(rules: HandRules, seats: int, outcomes: Sequence[Outcome]) -> Result:
    totals = totals_of(outcomes, seats)
    best = [0] * seats
    for outcome in outcomes:
        if outcome.winner is not None and outcome.finish:
            best[outcome.winner] = max(best[outcome.winner], outcome.finish.multiplier)
    winners = tuple(() if each.winner is None else (each.winner,) for each in outcomes)
    over = len(outcomes) == rules.rounds
    return Result(totals, winners, places_by_lowest(totals), tuple(best), over)
