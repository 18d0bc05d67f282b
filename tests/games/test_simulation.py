from dataclasses import replace

from games.shayeb import computers
from games.shayeb.options import Rules
from games.simulation import Series, play_game

SERIES = Series("shayeb", Rules(), ("expert", "easy", "easy", "easy"), seed=1)


def test_a_game_depends_on_the_seed_and_its_number_alone():
    games = [play_game(SERIES, number).tally for number in range(3)]
    assert games[2] == play_game(SERIES, 2).tally
    assert len({*games, play_game(replace(SERIES, seed=2), 0).tally}) == 4


def test_tallies_add_up():
    first, second = play_game(SERIES, 0).tally, play_game(SERIES, 1).tally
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
    rotated = play_game(replace(SERIES, rotate=True), 5).tally
    assert seats == {1}
    # With mixing on all levels play alike, so the same seats have the same results.
    still = play_game(SERIES, 5).tally
    assert rotated.scores == still.scores[1:] + still.scores[:1] != still.scores
