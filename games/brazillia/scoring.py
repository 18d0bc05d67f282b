"""What a round is worth, and what the totals ask of the next one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.brazillia.lays import Melds
from games.brazillia.melds import CLEAN_BONUS, SEVEN_BONUS, points_of
from games.brazillia.options import Rules
from games.cards import Card

FINISH_BONUS = NO_SIDE_STACK_PENALTY = LUCKY_CUT_BONUS = 100
OPENING_POINTS, OPENING_FROM = 75, 1000
LAST_ROUND = 20


class Score(NamedTuple):
    """One side's points for a round, line by line. Their sum is the round's score."""

    sevens: int
    clean: int
    natural_twos: int
    finish: int
    no_side_stack: int
    lucky_cut: int
    melded: int
    in_hand: int


@dataclass(frozen=True, slots=True)
class Sheet:
    """How a round ended. Tuples go by side."""

    finisher: int | None  # a seat
    scores: tuple[Score, ...]
    melds: tuple[Melds, ...]


def score_side(
    rules: Rules,
    melds: Melds,
    held: Iterable[Card],
    *,
    finished: bool,
    took_side_stack: bool,
    lucky: bool = False,
) -> Score:
    sevens = [meld for meld in melds if meld.is_seven]
    return Score(
        sevens=SEVEN_BONUS * len(sevens),
        clean=CLEAN_BONUS * sum(meld.wild is None for meld in sevens),
        natural_twos=rules.natural_two * sum(meld.has_natural_two for meld in sevens),
        finish=FINISH_BONUS * finished,
        no_side_stack=0 if took_side_stack else -NO_SIDE_STACK_PENALTY,
        lucky_cut=LUCKY_CUT_BONUS * lucky,
        melded=sum(meld.points for meld in (melds if rules.short_melds else sevens)),
        in_hand=-points_of(held),
    )


def openings(rules: Rules, totals: Sequence[int]) -> tuple[int, ...]:
    """What each side's first lay must be worth, in a round that begins at these totals."""
    applies = rules.opening and min(totals) < OPENING_FROM
    return tuple(OPENING_POINTS if applies and total > OPENING_FROM else 0 for total in totals)
