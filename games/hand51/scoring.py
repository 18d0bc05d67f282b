"""What a round is worth."""

from dataclasses import dataclass

from games.cards import Cards
from games.hand51.lays import Melds
from games.hand51.melds import held_points
from games.match import RoundScore, Sides

FINISHER_POINTS, UNOPENED_POINTS, HAND_MULTIPLIER = -30, 100, 2


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. An unscored one has no finisher."""

    finisher: int | None = None
    is_hand: bool = False
    melds: Melds = ()  # the finisher's
    # By seat: the cards that count against it, or None for an opponent who had not opened.
    held: tuple[Cards | None, ...] = ()

    def points_of(self, seat: int) -> int:
        if self.finisher is None:
            return 0
        held = self.held[seat]
        points = UNOPENED_POINTS if held is None else held_points(held)
        if seat == self.finisher:
            points = FINISHER_POINTS
        return points * HAND_MULTIPLIER if self.is_hand else points


def score_round(sides: Sides, outcome: Outcome) -> RoundScore[Outcome]:
    points = tuple([sum(map(outcome.points_of, seats)) for seats in sides])
    winners = tuple([side for side, seats in enumerate(sides) if outcome.finisher in seats])
    return RoundScore(points, outcome, winners)
