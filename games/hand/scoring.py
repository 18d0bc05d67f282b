"""What a finish and a round are worth."""

from dataclasses import dataclass
from typing import Literal

from games.cards import Card, Cards
from games.hand.options import HandRules
from games.match import RoundScore

FINISHER_POINTS, LOSER_POINTS, FEEDER_POINTS = -60, 200, 50
JOKER_MULTIPLIER = COLOUR_MULTIPLIER = 2

Purity = Literal["mixed", "colour", "suit"]


@dataclass(frozen=True, slots=True)
class Finish:
    multiplier: int
    discard: Card
    melds: tuple[Cards, ...]  # a joker stands where the card that it replaces would
    purity: Purity


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. An unscored one has no winner and no finish."""

    winner: int | None = None
    finish: Finish | None = None
    feeder: int | None = None  # whose discard was taken in the finishing turn
    hands: tuple[Cards, ...] = ()  # by seat, sorted; everyone shows their cards at the end


def purity_multiplier(purity: Purity, rules: HandRules) -> int:
    return {"mixed": 1, "colour": COLOUR_MULTIPLIER, "suit": rules.one_suit}[purity]


def score_round(rules: HandRules, seats: int, outcome: Outcome) -> RoundScore[Outcome]:
    if outcome.winner is None or outcome.finish is None:
        return RoundScore((0,) * seats, outcome, winners=())
    points = [LOSER_POINTS * outcome.finish.multiplier] * seats
    points[outcome.winner] = FINISHER_POINTS * outcome.finish.multiplier
    if outcome.feeder is not None and rules.feeding:
        points[outcome.feeder] += FEEDER_POINTS
    return RoundScore(tuple(points), outcome)
