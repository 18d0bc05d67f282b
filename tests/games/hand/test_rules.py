from random import Random

import pytest

from games.cards import parse_card, parse_cards
from games.game import IllegalMove
from games.hand import GAME
from games.hand.options import HandRules
from games.melds import WITH_JOKERS, Restocked, Threw, Took
from games.play import Play
from games.shuffle import number_below, shuffled
from tests.games.hand.scripted import (
    COMPLETE,
    JUNK,
    OTHER_JUNK,
    WAITING,
    at_last_running_out,
    offered,
    played,
    stacked,
)


def refusal(play, move):
    with pytest.raises(IllegalMove) as refused:
        played(play, move)
    return refused.value.reason


@pytest.mark.parametrize("seats", GAME.seat_counts(HandRules()))
def test_cards_go_out_one_at_a_time_and_the_opener_gets_a_fifteenth(seats):
    play = Play.start(GAME, HandRules(), seats, b"seed")
    deck = shuffled(WITH_JOKERS, b"seed", "deal 1")
    opener = (number_below(seats, b"seed", "dealer") + 1) % seats
    assert play.turn == opener
    assert play.events(opener)[0].cards == tuple(deck[: 14 * seats + 1 : seats])
    assert play.events((opener + 1) % seats)[0].cards == tuple(deck[1 : 14 * seats : seats])
    assert play.public().stock == 105 - 14 * seats
    assert refusal(play, "draw") == "must-throw"


def test_the_opener_may_finish_at_once():
    play = played(stacked(COMPLETE + " 2D", JUNK, turns=0), "finish")
    assert play.result.totals == (-60, 200)


def test_the_table_draws_when_there_is_no_choice_and_a_turn_is_one_move():
    play = played(stacked(JUNK, OTHER_JUNK, stock="KD 7D"), "throw KD")
    view = play.view(1)
    assert (view.new, len(view.cards)) == (parse_card("7D"), 15)
    assert played(play, "throw AD").turns_played == play.turns_played + 1


def test_the_first_discard_may_be_taken_and_the_taker_plays_on():
    play = played(stacked(JUNK + " KD", OTHER_JUNK, WAITING, turns=0), "throw KD")
    assert offered(play) == {"take", "draw"}
    assert refusal(play, "throw AD") == "must-draw"
    after = played(play, "take", "throw AD")
    assert parse_card("KD") in after.view(1).cards
    assert after.public().stock == play.public().stock
    assert after.public().discards == ((), parse_cards("AD"), ())
    assert after.events(None)[-2:] == (Took(1, parse_card("KD")), Threw(1, parse_card("AD")))
    assert refusal(after, "take") == "must-throw"


def test_a_later_discard_is_taken_only_to_finish():
    play = played(stacked(JUNK, WAITING, stock="5S"), "throw 5S")
    assert offered(play) == {"take and finish", "draw"}
    assert refusal(play, "take") == "take-to-finish"
    assert played(play, "take and finish").result.totals == (200, -60)
    assert refusal(played(play, "draw"), "take and finish") == "must-throw"


def test_the_taken_card_must_stay_among_the_fourteen():
    assert "draw" not in offered(played(stacked(JUNK, COMPLETE, stock="7D"), "throw 7D"))
    joker = played(stacked(JUNK, COMPLETE, stock="JK"), "throw JK").view(1).finish
    assert joker.multiplier == 1
    assert joker.discard != parse_card("JK")


def test_a_first_discard_may_be_thrown_back_to_finish():
    play = played(stacked(JUNK + " JK", COMPLETE, turns=0), "throw JK")
    assert played(play, "take and finish").result.totals == (400, -120)
    assert played(play, "take", "finish").result.totals == (400, -120)


def test_both_jokers_may_be_kept_but_one_must_be_the_last_throw():
    hand = "3H JK 5H 9S 9D 9C JC QC KC 5S 6S 7S 8S JK"
    play = stacked(hand, JUNK, stock="2C 7D 4S")
    assert refusal(play, "finish") == "no-finish"
    result = played(play, "throw 2C", "throw 7D", "finish").result
    assert (result.totals, result.feats) == ((-120, 400), (2, 0))


@pytest.mark.parametrize(("feeding", "feeder"), [(False, 800), (True, 850)])
def test_a_red_finish_with_a_joker_thrown_and_the_feeders_penalty(feeding, feeder):
    red = "3H 4H 5H 9H 10H JH QH 2D 3D 4D 9D 10D JD JK"
    black = "2S 2S 5S 5S 8S 8S JS JS 4C 4C 9C 9C KC KC"
    play = stacked(JUNK, red, OTHER_JUNK, black, stock="QD", feeding=feeding)
    assert played(play, "throw QD", "take and finish").result.totals == (feeder, -240, 800, 800)


def test_feeding_counts_only_a_discard_taken_in_the_finishing_turn():
    first = played(stacked(JUNK + " 5S", WAITING, stock="7D KD", turns=0, feeding=True), "throw 5S")
    assert played(first, "take", "finish").result.totals == (250, -60)
    later = played(first, "take", "throw 2S", "throw 7D", "finish")
    assert later.result.totals == (200, -60)


def test_finishing_is_never_forced():
    play = played(stacked(WAITING, JUNK, stock="5S"), "throw 2S")
    assert (play.turn, play.result.rounds) == (1, 0)


def test_a_card_not_held_is_refused_by_name():
    with pytest.raises(IllegalMove) as refused:
        played(stacked(JUNK, WAITING, stock="7D"), "throw 9H")
    assert (refused.value.reason, refused.value.cards) == ("not-held", parse_cards("9H"))


def test_an_empty_stock_is_made_again_from_all_discards_but_the_top():
    before = stacked(JUNK, OTHER_JUNK, stock="7D", stock_size=1)
    play = played(before, "throw 7D")
    assert list(play._state.stock) == shuffled(before._state.pile, b"stacked", "reshuffle 1 1")
    assert play.public().discards == (parse_cards("7D"), ())
    assert play.events(None)[-1] == Restocked(1)


@pytest.mark.parametrize(("rule", "turns"), [("reshuffle", 1 + 35 + 35 + 35 + 1), ("end", 37)])
def test_the_stock_runs_out_for_good_and_the_round_counts_unscored(rule, turns):
    play = Play.start(GAME, HandRules(empty_stock=rule), 5, b"seed")
    while play.turn is not None:
        play = play.after(play.choice_of(GAME.caretaker, Random(0)))
    assert play.turns_played == turns
    assert (play.result.totals, play.result.round_winners) == ((0,) * 5, ((),))
    assert refusal(play, "pass") == "round-over"


def test_the_last_turn_is_played_whether_or_not_it_could_finish():
    can, cannot = at_last_running_out(WAITING, "5S"), at_last_running_out(OTHER_JUNK, "5S")
    assert (offered(can), offered(cannot)) == ({"take and finish", "pass"}, {"pass"})
    assert (refusal(cannot, "draw"), refusal(cannot, "take and finish")) == (
        "no-stock",
        "no-finish",
    )
    assert played(can, "take and finish").result.totals == (200, -60)
    assert can.public() == cannot.public()
    ends = [played(play, "pass") for play in (can, cannot)]
    assert (ends[0].events(None), ends[0].result) == (ends[1].events(None), ends[1].result)
    assert ends[0].public().match.finished[0].outcome.hands[1] == can.view(1).cards


@pytest.mark.parametrize(
    ("shown", "expected"), [("latest", ("KD", "2S")), ("all", ("7D KD", "2S"))]
)
def test_discards_shown(shown, expected):
    play = stacked(JUNK, OTHER_JUNK, stock="7D 2S KD", discards=shown)
    play = played(play, "throw 7D", "throw 2S", "throw KD")
    assert play.public().discards == tuple(map(parse_cards, expected))


def test_the_deal_moves_on_and_the_lowest_total_wins():
    play, openers, rng = Play.start(GAME, HandRules(rounds=3), 3, b"seed"), [], Random(0)
    while not play.result.over:
        play = play if play.turn is not None else play.dealt()
        openers.append(play.turn)
        with pytest.raises(IllegalMove):
            play.dealt()
        while play.turn is not None:
            play = play.after(play.choice_of(GAME.computers["normal"], rng))
    assert openers == [(openers[0] + step) % 3 for step in range(3)]
    assert {play.result.totals[seat] for seat in play.result.winners} == {min(play.result.totals)}
    with pytest.raises(IllegalMove):
        play.dealt()


@pytest.mark.parametrize("text", ["", "throw", "throw 1H", "throw 7H 8H", "finish 7H", "lay"])
def test_other_text_is_no_move(text):
    with pytest.raises(IllegalMove, match="unreadable"):
        GAME.parse_move(text)
