"""The weights of the expert's judgement that differ from one kind of table to another.

They were fitted to the margins of rounds against simple styles and against the expert itself, with
a charge for each turn of a long round. They offset each other, so after changing one, run
`python -m benchmarks league`.
"""

from typing import NamedTuple

from games.brazillia.model import BrazilliaMatch


class Weights(NamedTuple):
    """In points of the round's score. An early one fades as the stock runs out."""

    drawn: float  # chance of getting an unseen card, with the whole stock to come
    prospects: float  # times the bonuses to be expected
    laid: float  # a card on the table, beyond its value
    addition: float  # an unseen card that a meld takes
    lays_in_hand: float  # early, times log(1 + layable cards held): alone, they pay for piles
    loose: float  # a card that cannot go down
    loose_early: float  # added to that while there is time
    first_loose: float  # times log(1 + loose cards): the last few matter most
    two: float  # a 2 in the hand
    two_early: float
    wasted_two: float  # what a wild on a short meld must gain; set by hand, and not fitted
    stack: float  # a side stack
    near_stack: float  # the share of that for a hand that is about to empty
    near_finish: float  # points for such a hand, when no side stack is left
    finish: float
    caught_card: float  # in a rival's hand at the finish
    danger: float  # chance that a hand about to empty ends the round this time
    gift: float  # times what a throw gives the next player
    denied: float  # times what the pile would give them
    denied_card: float  # added to that for each card
    pile_card: float  # early, each card of the pile but one
    lone_card: float  # a pile of one card
    draw: float  # what the pile must gain, to beat a draw
    draw_early: float


# fmt: off
_FITTED = {
    #                  two    three    teams    quick  quick teams
    "drawn":        ( 0.14,    0.14,    0.28,    0.13,    0.07),
    "prospects":    ( 1.03,    1.14,    1.41,    0.76,    1.00),
    "laid":         (   -3,       0,       7,       1,      16),
    "addition":     (  5.7,     5.7,     0.2,     4.5,     2.3),
    "lays_in_hand": (   67,      70,      15,      24,      32),
    "loose":        (   -1,      -6,     -11,     -16,     -23),
    "loose_early":  (   30,      25,      17,      14,      27),
    "first_loose":  (  -60,     -43,      -8,     -19,     -24),
    "two":          (   84,      93,      59,      62,      92),
    "two_early":    (   56,      69,      67,      62,      17),
    "wasted_two":   (  150,     150,     120,       0,       0),
    "stack":        (  459,     365,     532,     622,     304),
    "near_stack":   ( 0.33,    0.40,    0.43,    0.39,    0.55),
    "near_finish":  (  114,      58,     170,     134,      23),
    "finish":       (  254,     140,     175,     243,     188),
    "caught_card":  (   28,      18,      13,      19,      15),
    "danger":       ( 0.42,    0.39,    0.56,    0.86,    0.40),
    "gift":         ( 0.34,    0.07,    0.33,    0.09,    0.06),
    "denied":       ( 0.81,    0.93,    0.75,    0.73,    1.07),
    "denied_card":  (    0,      11,     -13,     -12,     -21),
    "pile_card":    (   36,      22,       8,       4,      20),
    "lone_card":    (   -4,     -40,      -2,     -17,     -13),
    "draw":         (   46,      37,      31,      64,      43),
    "draw_early":   (   -2,     -58,     -46,     -18,      13),
}
# fmt: on
TWO_SEATS, THREE_SEATS, TEAMS, QUICK, QUICK_TEAMS = (
    Weights(**{name: row[column] for name, row in _FITTED.items()}) for column in range(5)
)


def weights_for(match: BrazilliaMatch) -> Weights:
    if match.rules.discard_last:
        return QUICK_TEAMS if match.in_teams else QUICK
    return {2: TWO_SEATS, 3: THREE_SEATS, 4: TEAMS}[match.seats]
