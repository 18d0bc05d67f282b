from functools import reduce
from operator import add
from random import Random

import pytest

from games.cards import format_cards
from games.play import Play
from games.shayeb import GAME
from games.shayeb.memory import follow, prospects
from games.shayeb.options import Rules
from games.simulation import Series, play_game
from tests.games.playouts import at_random, playout
from tests.games.shayeb.tables import position, taking


def ever_taken(play, level):
    offered, rng = play.view(play.public().giver).hand, Random(0)
    places = {play.choice_of(GAME.computers[level], rng).place for _ in range(60)}
    return format_cards(offered[place] for place in sorted(places))


def test_what_a_seat_follows_is_where_the_cards_really_are():
    known = 0
    start = Play.start(GAME, Rules(mix=False), 4, b"follow")
    for play, move in playout(start, at_random, Random(0)):
        for seat, traces in follow(play.events(0)).items():
            for trace, card in zip(traces, play.view(seat).hand, strict=True):
                assert trace.card in (None, card)
                known += trace.card is not None
        if move:
            offered = prospects(play.view(play.turn), play.events(play.turn))
            assert 0 <= sum(prospect.shayeb for prospect in offered) <= 1 + 1e-9
    assert known > 100


def test_only_a_beginner_takes_back_the_shayeb_that_it_passed_on():
    start = position("KH 2S 3S", "4S 5S", "2H 3H 4H 5H")
    play = taking(start, "KH", "KH")
    assert ever_taken(play, "easy") == "2H 3H 4H 5H KH"
    assert ever_taken(play, "normal") == ever_taken(play, "expert") == "2H 3H 4H 5H"


def test_the_expert_suspects_a_card_that_has_gone_round_without_pairing():
    play = taking(position("KH 2S 3S", "4S 5S", "2H 3H", "4H 5H"), "KH", "KH")
    assert ever_taken(play, "normal") == "2H 3H KH"
    assert ever_taken(play, "expert") == "2H 3H"


def test_the_expert_takes_back_a_card_that_now_pairs():
    start = position("2S 3S KH", "4S 5S 6S", "2H 3H 4H 7S", "5H 6H 7H")
    play = taking(start, "2S", "4S", "2H", "2H", "KH", "2S", "2S")
    assert ever_taken(play, "expert") == "2S"


@pytest.mark.parametrize("level", GAME.computers)
def test_with_mixing_on_any_card_will_do(level):
    play = taking(position("KH 2S 3S", "4S 5S", "2H 3H 4H 5H", mix=True), "KH", "KH")
    assert len(ever_taken(play, level).split()) == 5


def test_a_very_long_round_does_not_confuse_the_expert():
    play = taking(position("KH 2S", "2H", ""), *["KH"] * 400)
    assert ever_taken(play, "expert") == "2S"


def tally(players, games):
    series = Series("shayeb", Rules(mix=False), players, seed=5, rotate=True)
    return reduce(add, (play_game(series, number).tally for number in range(games)))


@pytest.mark.parametrize("seats", GAME.seat_counts(Rules()))
def test_experts_do_not_go_round_for_ever(seats):
    played = tally(("expert",) * seats, 2)
    assert played.turns < 100 * played.rounds


@pytest.mark.parametrize(
    ("others", "games"), [("easy", 60), pytest.param("normal", 1500, marks=pytest.mark.long)]
)
def test_with_mixing_off_the_expert_takes_clearly_less_than_its_share(others, games):
    played = tally(("expert", others, others, others), games)
    standard_error = (0.25 * 0.75 / played.rounds) ** 0.5
    assert played.scores[0].points / played.rounds < 0.25 - 3 * standard_error
