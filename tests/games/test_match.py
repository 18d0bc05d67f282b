"""The frame that all games share."""

from random import Random

import pytest

from games.brazillia.rules import Brazillia
from games.match import each_alone, places_of, two_teams
from games.play import Play
from tests.games.playouts import playout, sensibly


class TeamsByRule(Brazillia):
    """With the opening rule on it takes exactly four, in teams; with it off, all play alone."""

    def seat_counts(self, rules):
        return range(4, 5) if rules.opening else range(2, 5)

    def sides(self, rules, seats):
        return two_teams(seats) if rules.opening else each_alone(seats)


GAME = TeamsByRule()


@pytest.mark.parametrize(
    ("opening", "sides", "teams_at"),
    [(True, ((0, 2), (1, 3)), 4), (False, ((0,), (1,), (2,), (3,)), None)],
)
def test_sides_follow_the_house_rules_into_the_score_sheet(opening, sides, teams_at):
    rules = GAME.house_rules(opening=opening, target=3000)
    start = Play.start(GAME, rules, 4, b"seed")
    *_, (end, _) = playout(start, sensibly, Random(0), rounds=2)
    match = end.public().match
    first, second = match.finished
    assert (match.sides, GAME.seats_for_teams(rules)) == (sides, teams_at)
    assert (match.round, match.dealer) == (2, (start.match.dealer + 1) % 4)
    for side, seats in enumerate(sides):
        total = first.scores[side] + second.scores[side]
        assert {end.result.totals[seat] for seat in seats} == {total} == {second.totals[side]}


def test_a_game_may_take_one_size_of_table():
    with pytest.raises(ValueError, match="brazillia seats 4, not 3"):
        Play.start(GAME, GAME.house_rules(), 3, b"seed")


def test_level_points_share_a_place():
    assert places_of((5, -1, 5, 9), lowest_wins=True) == (2, 1, 2, 4)
    assert places_of((5, -1, 5, 9), lowest_wins=False) == (2, 4, 2, 1)
