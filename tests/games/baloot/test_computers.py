"""Baloot's computers."""

from hashlib import sha256
from random import Random

import pytest

from games.baloot import GAME
from games.baloot.computers import BalootJudgement
from games.cards import parse_card
from games.play import Play
from tests.games.baloot.tables import dealt, in_hokum
from tests.games.baloot.test_rules import ALL_PASS, FOUR, HANDS
from tests.games.playouts import playout
from tests.games.tricks.tables import after
from tests.games.tricks.test_computers import by_rule, deals_of

BALOOT = BalootJudgement(GAME)


def choice(play, level):
    return str(play.choice_of(GAME.computers.get(level, GAME.caretaker), Random(0)))


def test_normal_is_frozen_as_the_yardstick():
    starts = [Play.start(GAME, GAME.house_rules(), 4, bytes([seed])) for seed in range(4)]
    moves = [str(move) for start in starts for _, move in playout(start, by_rule, Random(0))]
    assert sha256(" ".join(moves).encode()).hexdigest()[:12] == "e28175fc2d3d"


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("hand", "call"),
    [("AS 10S AD 10D AC", "sun"), ("JH QH 8H 7H 7C", "hokum"), ("7S 8S QD 9C JC", "pass")],
)
def test_plain_hands_are_bought_plainly(level, hand, call):
    assert choice(dealt(hand), level) == call


def test_the_expert_stakes_the_game_only_on_a_round_that_it_will_win():
    assert choice(in_hokum("JH 9H AH 10H KH QH AS AD", doubling=FOUR), "expert") == "qahwa"
    assert choice(in_hokum("9H 7H 7S 8S 7D 8D 7C 8C", doubling=FOUR), "expert") == "pass"


def test_the_caretaker_passes_or_else_buys_its_longest_suit():
    play = after(dealt("", "", "", "7D 8D QD 7S AC", thrown_in=5), f"{ALL_PASS}, pass, pass")
    for expected in ("pass", "hokum", "hokum D"):
        assert choice(play, "caretaker") == expected
        play = after(play, expected)


def test_imagined_deals_keep_the_up_card_out_of_the_hands_until_it_is_taken():
    up = GAME.order.bits[parse_card("9H")]
    for deal in deals_of(BALOOT, after(dealt(), "hokum"), 20):
        assert sum(deal.cards.hands) + GAME.order.mask(deal.stock) + up == GAME.order.pack
    for deal in deals_of(BALOOT, after(dealt(), "hokum, pass, pass, pass, hokum H"), 20):
        assert deal.cards.hands[0] & up


def test_imagined_deals_hold_the_projects_that_were_shown():
    play = after(in_hokum(HANDS[0].replace("7H", "9H"), *HANDS[1:]), "AS, 7S, 7C, KH, AC")
    shown = play.public().face_up.counted
    deals = deals_of(BALOOT, play, 20)
    for seat in (1, 3):
        cards = play._state.cards.order.mask(shown[seat][0].cards)
        assert all(deal.cards.as_dealt()[seat] & cards == cards for deal in deals)
