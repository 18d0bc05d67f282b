"""What Hand 51's computers do, and how strong they are."""

from hashlib import sha256
from random import Random

import pytest

from games.cards import parse_card
from games.hand51 import GAME
from games.hand51.memory import memory_of
from games.melds import Restocked, Threw, Took
from games.simulation import Series, play_game
from tests.games.hand51.tables import JUNK, stacked

READY = "10S JS QS 7H 7D 7C 3H 4H 9D 9C 2S 5C KD AC 6D"


def choice(play, level, events=()):
    computer = GAME.computers.get(level, GAME.caretaker)
    return str(computer(play.view(0), events, Random(0)))


def wins(players, games, seed):
    series = Series("hand51", GAME.house_rules(), players, seed, rotate=True)
    return sum(play_game(series, number).tally.scores[0].wins for number in range(games))


def test_normal_opens_at_once_and_the_expert_only_when_an_opponent_is_close():
    early, late = stacked(READY, JUNK), stacked(READY, "4C", melds="2D 3D 4D", opened=(1,))
    assert choice(early, "normal") == choice(late, "expert") == "lay 7H 7D 7C, 10S JS QS"
    assert choice(early, "expert").startswith("throw")


def test_the_caretaker_neither_takes_nor_lays_and_keeps_the_melds():
    assert choice(stacked(READY, JUNK, discard="5H", phase="draw"), "caretaker") == "draw"
    assert choice(stacked("10S JS QS 7H 7D 7C 3H", JUNK), "caretaker") == "throw 3H"


def test_the_expert_gives_up_a_pair_whose_cards_are_gone():
    play = stacked("4H 5H 4S 5S", JUNK, melds="KH KD KC", opened=(0, 1))
    for suit in "HS":
        gone = tuple(Threw(1, parse_card(rank + suit)) for rank in "3636")
        assert choice(play, "expert", gone)[-1] == suit


def test_the_expert_throws_what_the_next_seat_has_refused():
    play = stacked("8H 8H 7C 7C", "2C 9D 5S", melds="KH KD KC", opened=(0, 1))
    for refused, thrown in (("8S 9H", "8H"), ("7S 6C", "7C")):
        events = tuple(Threw(1, parse_card(card)) for card in refused.split())
        assert choice(play, "expert", events) == f"throw {thrown}"


def test_its_memory_follows_a_discard_that_is_taken_and_a_reshuffle():
    view, (a, b) = stacked("2C", "4C").view(0), map(parse_card, ("9S", "JH"))
    events = (Threw(0, a), Took(1, a), Threw(1, b), Threw(0, b))
    assert [memory_of(view, events).unseen[card] for card in (a, b)] == [2, 0]
    assert memory_of(view, (*events, Restocked(1))).unseen[b] == 1


def test_normal_is_frozen():
    series = Series("hand51", GAME.house_rules(), ("normal",) * 3, 1)
    moves = [str(move) for number in range(3) for move in play_game(series, number).moves]
    assert sha256(" ".join(moves).encode()).hexdigest()[:16] == "895b24d9a58f0519"


@pytest.mark.long
def test_each_level_beats_the_one_below():
    assert wins(("normal", "easy"), 100, 2) > 70
    assert wins(("expert", "normal"), 300, 2) > 180
