"""A round's score, with each step of the sum. Pairs go by team."""

from typing import NamedTuple

from games.baloot.calls import Calls
from games.baloot.card_play import BalootTricks
from games.baloot.pack import adder, points_of

LAST_TRICK, BALOOT = 10, 2

Pair = tuple[int, int]


class Scale(NamedTuple):
    game: int  # the points that the two teams share
    divisor: int  # card points to a point
    kaboot: int


IN_SUN, IN_HOKUM = Scale(26, 5, 44), Scale(16, 10, 25)


class Taken(NamedTuple):
    """What the play of the cards gave each team."""

    card_points: Pair  # with the last trick's
    projects: Pair = (0, 0)  # those that count
    baloot: Pair = (0, 0)
    kaboot: int | None = None  # the team that took every trick


class Sheet(NamedTuple):
    taken: Taken
    counter: int  # the team whose card points are rounded
    rounded: int
    points: Pair  # for the cards
    sums: Pair  # with projects and Baloot
    unrounded: Pair  # the sums in card points, which settle a tie
    winner: int
    # If the winners alone score: the game or the kaboot, the projects and Baloot, not multiplied.
    award: tuple[int, int, int] | None
    scores: Pair


def scale_of(calls: Calls) -> Scale:
    return IN_SUN if calls.trumps is None else IN_HOKUM


def project_multiplier(calls: Calls) -> int:
    return min(calls.multiplier, 2)


def taken_in(tricks: BalootTricks) -> Taken:
    add, (_, counting, holder) = adder(tricks.order, points_of), tricks.declarations()
    cards = tricks.taken[0] | tricks.taken[2], tricks.taken[1] | tricks.taken[3]
    last = _for_team(tricks.winner % 2, LAST_TRICK)
    one, other = (sum([it.points for it in counting[team] + counting[team + 2]]) for team in (0, 1))
    return Taken(
        (add(cards[0]) + last[0], add(cards[1]) + last[1]),
        (one, other),
        (0, 0) if holder is None else _for_team(holder % 2, BALOOT),
        None if all(cards) else tricks.winner % 2,
    )


def sheet_of(calls: Calls, taken: Taken) -> Sheet:
    assert calls.buyer is not None
    (card_points, projects, baloot, kaboot), scale = taken, scale_of(calls)
    buyers = calls.buyer % 2
    counter = buyers if len(calls.raises) % 2 else 1 - buyers
    rounded = card_points[counter]
    if scale is IN_HOKUM or rounded % 10 != 5:
        rounded = (rounded + 4) // 10 * 10
    points = _for_team(counter, rounded // scale.divisor, scale.game - rounded // scale.divisor)
    extra = projects[0] + baloot[0], projects[1] + baloot[1]
    sums = points[0] + extra[0], points[1] + extra[1]
    unrounded = card_points[0] + extra[0] * scale.divisor, card_points[1] + extra[1] * scale.divisor
    if kaboot is not None:
        winner, award = kaboot, (scale.kaboot, projects[kaboot], baloot[kaboot])
    else:
        lead = sums[buyers] - sums[1 - buyers] or unrounded[buyers] - unrounded[1 - buyers]
        winner = buyers if lead >= 0 else 1 - buyers
        if winner == buyers and not calls.raises:
            return Sheet(taken, counter, rounded, points, sums, unrounded, winner, None, sums)
        award = scale.game, sum(projects), sum(baloot)
    score = award[0] * calls.multiplier + award[1] * project_multiplier(calls) + award[2]
    scores = _for_team(winner, score)
    return Sheet(taken, counter, rounded, points, sums, unrounded, winner, award, scores)


def _for_team(team: int, own: int, other: int = 0) -> Pair:
    return (other, own) if team else (own, other)
