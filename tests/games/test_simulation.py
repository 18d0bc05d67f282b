from dataclasses import replace

from games.shayeb import computers
from games.shayeb.options import Rules
from games.simulation import Match, play_game

MATCH = Match("shayeb", Rules(), ("expert", "easy", "easy", "easy"), seed=1)


def test_a_game_depends_on_the_seed_and_its_number_alone():
    games = [play_game(MATCH, number) for number in range(3)]
    assert games[2] == play_game(MATCH, 2)
    assert len({*games, play_game(replace(MATCH, seed=2), 0)}) == 4


def test_tallies_add_up():
    first, second = play_game(MATCH, 0), play_game(MATCH, 1)
    both = first + second
    assert (both.games, both.rounds, both.decided) == (2, 10, 10)
    assert both.turns == first.turns + second.turns
    assert sum(score.points for score in both.scores) == 10
    assert all(score.points + score.round_wins == 10 for score in both.scores)


def test_rotating_moves_the_players_and_their_results_go_with_them(monkeypatch):
    seats = set()

    def watched(view, events, rng):
        seats.add(view.seat)
        return computers.easy(view, events, rng)

    monkeypatch.setitem(computers.BY_LEVEL, "expert", watched)
    rotated = play_game(replace(MATCH, rotate=True), 5)
    assert seats == {1}
    # With mixing on all levels play alike, so the same seats have the same results.
    still = play_game(MATCH, 5)
    assert rotated.scores == still.scores[1:] + still.scores[:1] != still.scores
