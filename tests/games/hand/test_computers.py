from random import Random

import pytest

from games.cards import parse_card, parse_cards
from games.hand import GAME
from games.hand.expert import memory_of
from games.hand.options import HandRules
from games.melds import Threw
from games.play import Play
from tests.games.hand.scripted import (
    JUNK,
    OTHER_JUNK,
    WAITING,
    at_last_running_out,
    played,
    stacked,
)


def choices(level, play, tries=1):
    computer = GAME.computers.get(level, GAME.caretaker)
    return {str(play.choice_of(computer, Random(seed))) for seed in range(tries)}


def remembering(play, cards, seat=1):
    return Play(GAME, play._state, tuple(Threw(seat, card) for card in parse_cards(cards)))


def share_of_rounds(level, against, rounds):
    won = decided = 0
    for number in range(rounds):
        seat, rng = number % 2, Random(number)
        play = Play.start(GAME, HandRules(), 2, f"duel {number // 2}".encode())
        while play.turn is not None:
            computer = GAME.computers[level if play.turn == seat else against]
            play = play.after(play.choice_of(computer, rng))
        decided += len(play.result.round_winners[0])
        won += seat in play.result.round_winners[0]
    return won / decided


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_finishes_from_the_stock_the_pile_and_on_the_last_turn(level):
    assert choices(level, stacked(WAITING, JUNK, stock="5S", turns=20)) == {"finish"}
    fed = played(stacked(JUNK, WAITING, stock="5S"), "throw 5S")
    assert choices(level, fed) == {"take and finish"}
    assert choices(level, at_last_running_out(WAITING, "5S")) == {"take and finish"}
    assert choices(level, at_last_running_out(WAITING, "7D")) == {"pass"}


@pytest.mark.parametrize(("card", "move"), [("5H", "take"), ("7D", "draw")])
def test_normal_takes_the_first_discard_only_if_it_lowers_the_distance(card, move):
    hand = "3H 4H KH 9S 9D 9C JC QC KC 5S 6S 7S 8S 2D"
    play = played(stacked(f"{JUNK} {card}", hand, turns=0), f"throw {card}")
    assert choices("normal", play) == {move}


def test_normal_chooses_at_random_among_the_best_throws():
    assert choices("normal", stacked(WAITING, JUNK, stock="KD"), 30) == {"throw 2S", "throw KD"}


def test_easy_sometimes_overlooks_a_discard_and_breaks_up_a_near_meld():
    fed = played(stacked(JUNK, WAITING, stock="5S"), "throw 5S")
    assert choices("easy", fed, 30) == {"take and finish", "draw"}
    play = stacked("3H 4H 9S 9D 9C JC QC KC 5S 6S 7S 8S 4S 2D", JUNK, stock="KD")
    assert choices("easy", play, 100) == {"throw 2D", "throw KD", "throw 3H", "throw 4H"}


def test_the_caretaker_neither_finishes_nor_harms_the_hand():
    assert choices("caretaker", stacked(WAITING, JUNK, stock="KD")) == {"throw KD"}
    assert choices("caretaker", stacked(WAITING, JUNK, stock="JK")) != {"throw JK"}
    assert choices("caretaker", played(stacked(JUNK, WAITING, stock="5S"), "throw 5S")) == {"draw"}


@pytest.mark.parametrize(
    ("dead", "throws"),
    [("2H 2H 5H 5H", {"throw 3H", "throw 4H"}), ("2D 2D 5D 5D", {"throw 3D", "throw 4D"})],
)
def test_the_expert_gives_up_the_wait_whose_cards_are_gone(dead, throws):
    play = stacked("9S 9D 9C 9H JC QC KC 6S 7S 8S 3H 4H 3D 4D", OTHER_JUNK, stock="10C")
    assert choices("expert", remembering(play, dead)) <= throws


@pytest.mark.parametrize("safe", ["QD", "QH"])
def test_late_in_a_round_the_expert_throws_what_the_next_seat_has_thrown(safe):
    play = stacked("3C 4C 5C 9S 9D 9C 7C 7H 7D 3S 4S 5S 6S QD", JUNK, stock="QH", turns=30)
    events = [Threw(1, parse_card("KS"))] * 2
    events += [Threw(0, parse_card("2C"))] * 27 + [Threw(1, parse_card(safe))]
    assert choices("expert", Play(GAME, play._state, tuple(events))) == {f"throw {safe}"}


def test_the_expert_waits_for_a_multiplier_only_while_that_is_safe():
    hand = "3H 4H 5H 6H JK 9S 9D 9C JC QC KC 5S 6S 7S"
    assert choices("expert", stacked(hand, JUNK, stock="KD", turns=2)) == {"throw KD"}
    assert choices("expert", stacked(hand, JUNK, stock="KD", turns=40)) == {"finish"}


def test_reshuffled_discards_are_live_again():
    play = played(stacked(JUNK, OTHER_JUNK, stock="7D 2S", stock_size=2), "throw 7D")
    assert memory_of(play.view(1), play.events(1)).unseen[parse_card("7D")] == 1
    play = played(play, "throw 2S")
    view = play.view(0)
    unseen = memory_of(view, play.events(0)).unseen
    assert unseen[parse_card("7D")] == 2 - view.cards.count(parse_card("7D"))
    assert unseen[parse_card("2S")] == 1 - view.cards.count(parse_card("2S"))


@pytest.mark.long
@pytest.mark.parametrize(("level", "least", "most"), [("easy", 0.1, 0.45), ("expert", 0.66, 1)])
def test_the_levels_differ_in_strength(level, least, most):
    assert least < share_of_rounds(level, "normal", 500) < most
