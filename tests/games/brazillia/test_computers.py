from random import Random

import pytest

from games.brazillia import GAME
from games.brazillia.model import Phase, TookPile
from games.brazillia.options import Rules
from games.cards import parse_cards
from games.play import Play
from tests.games.brazillia.tables import (
    melds_of,
    table,
    under_opening,
    with_totals,
)

SIX = "3C 4C 5C 6C 7C 8C"
QUICK = GAME.presets["quick"]


def choice(level, state, events=()):
    return str(GAME.computers[level](GAME.view(state, 0), events, Random(0)))


@pytest.mark.parametrize(
    ("hand", "pile", "move"),
    [
        ("KS KH 4D 9H", "5S KD", "take"),
        ("KS 4D 9H JH", "KH KD", "take"),
        ("KS KH 4D 9H", "5S 9C", "take"),
        ("KS KH 4D 9H", "KD 5S", "draw"),
        ("KS 2H 4D 9H", "5S KD", "draw"),
    ],
)
def test_normal_takes_the_pile_when_its_top_card_can_be_laid_at_once(hand, pile, move):
    assert choice("normal", table(hand, "10C JC QC", pile=pile, phase=Phase.DRAW)) == move


@pytest.mark.parametrize(
    ("hand", "melds", "move"),
    [
        ("KS KH KD 9C 10C 4H 7D", SIX, "lay 9C 10C on 1, KS KH KD"),
        ("KS KH 2D 4H 5H 9D", "3C 4C 5C", "throw 9D"),
        ("KS KH 2D 4H", SIX, "lay 2D on 1"),
        ("KS KH 2D 4H", SIX + " 9C", "throw 4H"),
        ("KS KH 2D 10C", SIX + " 9C", "lay 10C on 1, KS KH 2D"),
        ("KS KH KD KC 4H", "", "lay KS KH KD"),
    ],
)
def test_normal_lays_all_it_can_but_keeps_its_twos(hand, melds, move):
    assert choice("normal", table(hand, melds)) == move


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_two_empties_the_hand_without_a_seven_where_the_last_card_may_be_thrown(level):
    assert choice(level, table("KS KH 2D 4H", rules=QUICK)) == "lay KS KH 2D"
    assert not choice(level, table("KS KH 2D 4H")).startswith("lay")


@pytest.mark.parametrize(("pile", "move"), [("4D 7S JC", "draw"), ("KD QS QH QD 4D", "take")])
def test_in_a_race_the_expert_takes_only_a_pile_that_mostly_goes_down(pile, move):
    hand = "KS KH 3C 6H 9D 10S"
    assert choice("expert", table(hand, seats=4, pile=pile, phase=Phase.DRAW)) == "take"
    assert choice("expert", table(hand, seats=4, pile=pile, phase=Phase.DRAW, rules=QUICK)) == move


@pytest.mark.parametrize(
    ("hand", "melds", "move"),
    [
        ("2D KH", SIX + " 9C, JS JH JD", "lay 2D on 2"),
        ("2D", SIX + " 9C", "throw 2D"),
        ("2D 10C", SIX + " 9C", "lay 10C on 1"),
    ],
)
def test_in_a_race_the_expert_goes_out_without_spoiling_a_clean_seven(hand, melds, move):
    assert choice("expert", table(hand, melds, rules=QUICK)) == move


@pytest.mark.parametrize("gone", ["K", "9"])
def test_in_a_race_the_expert_breaks_the_pair_whose_third_card_is_gone(gone):
    pile = " ".join(gone + suit for suit in "SDHHCC")
    state = table("KS KD 9S 9D", pile=pile, rules=QUICK)
    assert choice("expert", state).startswith(f"throw {gone}")


@pytest.mark.parametrize(("their_total", "finishes"), [(0, True), (990, False)])
def test_in_a_race_the_expert_does_not_finish_into_a_lost_game(their_total, finishes):
    state = table("9C KH", SIX, side_stacks=(), stacks_taken=(1, 1), rules=QUICK)
    state = with_totals(state, (0, their_total))
    state = state._replace(melds=(state.melds[0], melds_of(SIX + " 9C")))
    assert (choice("expert", state) == "lay 9C on 1") == finishes


def test_normal_opens_as_soon_as_it_can():
    state = under_opening(table("KS KH KD KC QS AS 4D 4H 4C 7C 9H"))
    assert choice("normal", state).count(",") == 2


def test_easy_wastes_a_two_that_the_others_keep():
    state = table("KS KH 2D 4H 7S 10D")
    laid = [level for level in GAME.computers if choice(level, state).startswith("lay")]
    assert laid == ["easy"]


def test_the_expert_does_not_feed_the_next_player():
    theirs = ((), melds_of("3H 4H 5H 6H 7H 8H"))
    assert choice("expert", table("9H 9H KD KD")._replace(melds=theirs)) == "throw KD"
    for wanted, other in (("QH", "JS"), ("JS", "QH")):
        took = (TookPile(1, parse_cards(f"{wanted[0]}C {wanted[0]}D")),)
        assert choice("expert", table("QH JS"), took) == f"throw {other}"


def test_the_expert_lays_even_its_twos_when_the_round_is_about_to_end():
    assert choice("expert", table("KS KH 2D 4H 7S", stock=(), side_stacks=())) == "lay KS KH 2D"


@pytest.mark.parametrize(("their_total", "finishes"), [(0, True), (1990, False)])
def test_the_expert_does_not_finish_into_a_lost_game(their_total, finishes):
    state = table("9C 10C", SIX, side_stacks=(), stacks_taken=(1, 1))
    state = with_totals(state, (0, their_total))
    state = state._replace(melds=(state.melds[0], melds_of(SIX + " 9C")))
    assert (choice("expert", state) == "lay 9C 10C on 1") == finishes


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("stronger", "weaker"), [("expert", "normal"), ("normal", "easy")])
def test_each_level_outscores_the_one_below(stronger, weaker, seats):
    rng, lead = Random(0), 0
    for game in range(10):
        side, play = game % 2, Play.start(GAME, Rules(), seats, bytes([game // 2]))
        while play.turn is not None:
            level = stronger if play.turn % 2 == side else weaker
            play = play.after(play.choice_of(GAME.computers[level], rng))
        lead += play.result.totals[side] - play.result.totals[1 - side]
    assert lead > 1000
