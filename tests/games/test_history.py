"""Stored games: versions of the rules, replays, and changes of secret."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.catalog import GAME_NAMES
from games.game import IllegalMove
from games.history import BadHistory, Secret
from games.play import Play
from games.shayeb.options import Rules
from games.shayeb.rules import Shayeb
from tests.games.playouts import Setup, at_random, played, playout, small_setup


class Mended(Shayeb):
    """From its second version, the loser takes ten points."""

    version = 2

    def score(self, state):
        score = super().score(state)
        if state.match.version < 2:
            return score
        return replace(score, points=tuple(10 * each for each in score.points))


@pytest.mark.parametrize(("asked", "version", "points"), [(None, 2, 50), (2, 2, 50), (1, 1, 5)])
def test_a_game_keeps_the_version_that_it_began_under(asked, version, points):
    *_, (end, _) = playout(Play.start(Mended(), Rules(), 4, b"seed", asked), at_random, Random(0))
    assert (end.version, sum(end.result.totals)) == (version, points)


@pytest.mark.parametrize("version", [-1, 0, 3])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(ValueError, match=f"no version {version} of the rules.*latest is 2"):
        Play.start(Mended(), Rules(), 4, b"seed", version)


def up_to(history, plays, count):
    """The history as it stood after so many steps of its replay."""
    moves, play = sum(bool(each.moves_since_deal) for each in plays[:count]), plays[count - 1]
    return replace(history, moves=history.moves[:moves], deals=play.deals, totals=play.round_totals)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_new_secret_keeps_the_scores_and_deals_afresh(name):
    whole, _ = played(small_setup(name))
    plays = list(whole.replay())
    over = next(count for count, play in enumerate(plays, 1) if play.turn is None)
    # The first deal, in its round, at its end, the second deal, and in that round.
    for count, deal, moves in [
        (1, 1, 0),
        (4, 1, 0),
        (over, 2, over - 1),
        (over + 1, 2, over - 1),
        (over + 4, 2, over - 1),
    ]:
        before = plays[count - 1]
        history, play = up_to(whole, plays, count).with_new_secret("new", before)
        replaced = next(each for each in plays if each.deals == deal)
        assert history.secrets == (*whole.secrets, Secret("new", deal))
        assert history.moves == whole.moves[:moves]
        assert history.replayed() == replace(history, deals=None).replayed() == play
        assert (play.match, play.result) == (replaced.match, before.result)
        assert play.starting_hands() != replaced.starting_hands()
        assert play.turn_number > plays[-1].turn_number

        again, later = history.with_new_secret("newer", play)
        assert again.replayed() == later
        assert later.turn_number > play.turn_number + plays[-1].turn_number


def test_no_deal_comes_in_a_round_without_a_new_seed_nor_after_the_game():
    history, end = played(Setup("shayeb", 3))
    for deal in (Setup("shayeb", 3).start().dealt, end.dealt, lambda: end.dealt(b"new")):
        with pytest.raises(IllegalMove, match="no deal"):
            deal()
    assert replace(history, deals=None, totals=None).replayed() == end


@pytest.mark.parametrize(
    ("deals", "fault"),
    [((), "in order"), ((2,), "in order"), ((1, 3, 2), "in order"), ((1, 6), "after the last")],
)
def test_secrets_out_of_place_are_refused(deals, fault):
    history, _ = played(Setup("shayeb", 3))
    with pytest.raises(BadHistory, match=fault):
        replace(history, secrets=tuple(Secret("x", deal) for deal in deals)).replayed()


def test_totals_for_a_round_that_was_not_played_are_refused():
    history, _ = played(Setup("shayeb", 3), stop_after=2)
    with pytest.raises(BadHistory, match="cut short"):
        replace(history, totals=((0, 0, 1),)).replayed()


def test_a_replay_goes_no_further_than_it_is_asked_to():
    history, _ = played(Setup("shayeb", 3), stop_after=2)
    replay = replace(history, moves=(*history.moves, "nonsense")).replay()
    assert [play.moves_since_deal for play in islice(replay, 3)] == [0, 1, 2]
    with pytest.raises(BadHistory, match=r"move 3 .* unreadable"):
        next(replay)
