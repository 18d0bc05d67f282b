"""Hand 51's rules, and the rule book's examples."""

import pytest

from games.cards import JOKER, format_cards, parse_card
from games.game import IllegalMove
from games.hand51 import GAME
from games.hand51.model import Opened, WonJoker
from games.melds import Laid, Restocked, Took
from games.play import Play
from tests.games.hand51.tables import JUNK, changed, melds_of, played, refusal, stacked

FIFTY_ONE = "10S JS QS, 7H 7D 7C"
FORTY_NINE = "AC 2C 3C, QD KD AD, 4S 4H 4D"
WHOLE = "2H 3H 4H, 2D 3D 4D, 2C 3C 4C 5C, 3S 4S 5S 6S"  # worth 50


def cards(melds, more=""):
    return f"{melds.replace(',', '')} {more}"


def scores(play):
    return play.match.finished[-1].scores


def test_fifty_one_opens_and_in_saudi_hand_the_next_player_needs_fifty_two():
    hands = (cards(FIFTY_ONE, "9C 9D 9H 2D 5C"), cards(FIFTY_ONE, "KS 3D"))
    for saudi, needed in ((False, 51), (True, 52)):
        start = stacked(*hands, saudi=saudi)
        play = played(start, f"lay {FIFTY_ONE}")
        assert play.events(None)[0] == Opened(0, 51)
        play = played(play, "lay 9C 9D 9H", "throw 2D", "draw")  # a later lay sets no bar
        assert play.public().opening == needed
    assert refusal(play, f"lay {FIFTY_ONE}") == "opening"
    assert played(play, "lay 10S JS QS KS, 7H 7D 7C").public().opening == 62


def test_a_low_ace_is_worth_one_or_by_the_house_rule_eleven():
    hand = cards(FORTY_NINE, "9S")
    assert [meld.points(1) for meld in melds_of(FORTY_NINE)] == [6, 31, 12]
    assert refusal(stacked(hand, JUNK), f"lay {FORTY_NINE}") == "opening"
    assert played(stacked(hand, JUNK, low_ace=11), f"lay {FORTY_NINE}").public().openings[0] == 59


@pytest.mark.parametrize(
    ("opened", "teams", "points"),
    [
        ((0, 1, 2), False, (-30, 44, 4, 100)),
        ((1, 2), False, (-60, 88, 8, 200)),
        ((0, 1, 2), True, (-30, 144)),
    ],
)
def test_the_example_scores_as_written(opened, teams, points):
    play = stacked(cards(WHOLE, "KC"), "9S 9D AH JK", "4C", JUNK, opened=opened, teams=teams)
    assert scores(played(play, f"lay {WHOLE}", "throw KC")) == points


def test_teams_need_four_seats():
    rules = GAME.house_rules(teams=True)
    assert [len(GAME.sides(rules, seats)) for seats in (2, 3, 4, 5)] == [2, 3, 2, 5]


def test_the_first_turn_is_only_a_discard():
    play = Play.start(GAME, GAME.house_rules(), 3, b"any")
    assert sorted(play.public().hand_sizes) == [14, 14, 15]
    play = stacked(cards(WHOLE, "KC"), JUNK, phase="first")
    assert {refusal(play, move) for move in ("draw", f"lay {WHOLE}")} == {"throw-only"}
    assert played(play, "throw KC").turn == 1


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("AS AH JK", 33),
        ("JK=AH 2H 3H", 6),
        ("QH KH JK=AH", 31),
        ("8C 8H 8S JK", 32),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", 95),
    ],
)
def test_what_a_meld_is_worth(meld, points):
    assert melds_of(meld)[0].points(1) == points


@pytest.mark.parametrize(
    "cards",
    [
        *("7H 8H", "7H 7H 7S", "7H 7S 7D 7C JK", "KH AH 2H", "7H JK=8H JK", "7H 8S 9H"),
        *("7H 8H JK", "7H 8H JK=10H", "7H 8H JK=8H", "7H 7S JK=7D", "7H 8H JK=JK"),
        "AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS",
    ],
)
def test_what_is_no_meld(cards):
    with pytest.raises(IllegalMove):
        melds_of(cards)


def test_a_lay_must_leave_a_card_and_an_opening_adds_to_nothing():
    play = stacked("9S 9D 9C", JUNK, melds="6S 7S 8S", opened=(0, 1))
    assert refusal(play, "lay 9S 9D 9C") == "keep-one"
    play = stacked(cards(FIFTY_ONE, "9S 2D"), JUNK, melds="6S 7S 8S", opened=(1,))
    assert refusal(play, f"lay {FIFTY_ONE}, 9S on 1") == "open-first"
    assert refusal(played(play, f"lay {FIFTY_ONE}"), "lay 9S on 4") == "no-such-meld"


@pytest.mark.parametrize(("onto", "points"), [(1, (-30, 4)), (2, (-60, 8))])
def test_a_hand_touches_no_meld_that_was_down_before_the_turn(onto, points):
    play = stacked(cards(FIFTY_ONE, "9S 2D"), "4C", melds="6S 7S 8S", opened=(1,))
    play = played(play, f"lay {FIFTY_ONE}", f"lay 9S on {onto}", "throw 2D")
    assert (scores(play), play.result.feats) == (points, (onto - 1, 0))


def test_the_discard_goes_at_once_into_a_new_meld_of_an_opening():
    hand = "10S JS 7H 7D 7C 9C 9D 9H KH KD KC 2D"
    play = stacked(hand, JUNK, discard="5H QS", phase="draw")
    assert refusal(play, "take and lay 10S JS QS") == "opening"
    assert refusal(play, "take and lay 9C 9D 9H, KH KD KC") == "use-discard"
    assert refusal(play, "lay 9C 9D 9H, KH KD KC") == "draw-first"
    assert refusal(played(play, "draw"), f"take and lay {FIFTY_ONE}") == "drawn-already"
    taken = played(play, f"take and lay {FIFTY_ONE}")
    assert taken.events(1)[0] == Took(0, parse_card("QS"))
    assert taken.view(0).public.discard is None  # or taking it back would be a look beneath


def test_by_the_house_rule_the_discard_may_be_added_but_never_for_a_joker():
    def table(discard, **rules):
        melds = "5H JK=6H 7H, 8C 8H JK"
        facts = {"melds": melds, "opened": (0, 1), "discard": discard, "phase": "draw"}
        return stacked("8D 2D", "4C", **facts, **rules)

    assert refusal(table("4H"), "take and lay 4H on 1") == "use-discard"
    assert played(table("4H", take_to_add=True), "take and lay 4H on 1").public().hand_sizes[0] == 2
    assert refusal(table("6H", take_to_add=True), "take and lay 6H on 1") == "use-discard"
    assert refusal(table("8S", take_to_add=True), "take and lay 8S 8D on 2") == "use-discard"


def test_a_set_gives_up_its_joker_only_for_all_four_suits():
    play = stacked("8S 8D 2D", JUNK, melds="8C 8H JK", opened=(0, 1))
    one = played(play, "lay 8S on 1")
    assert format_cards(one.public().melds[0].cards) == "8S 8H 8C JK"
    for both in (played(one, "lay 8D on 1"), played(play, "lay 8S 8D on 1")):
        assert format_cards(both.public().melds[0].cards) == "8S 8H 8D 8C"
        assert format_cards(both.view(0).holding.hand) == "2D JK"
        assert [type(event) for event in both.events(None)[-2:]] == [Laid, WonJoker]


def test_a_runs_joker_stays_its_card_and_once_won_waits_for_a_later_lay():
    play = stacked("7H 3H KS KD 2D", JUNK, melds="5H 6H JK=7H", opened=(0, 1))
    assert refusal(play, "lay 3H on 1") == "no-meld"
    assert refusal(play, "lay 7H on 1, KS KD JK") == "not-held"
    assert played(play, "lay 7H on 1", "lay KS KD JK").public().hand_sizes[0] == 2


def test_a_joker_that_is_won_may_be_the_card_left_to_discard():
    play = stacked("7H 8H", "4C", melds="5H 6H JK=7H", opened=(0, 1))
    play = played(play, "lay 7H 8H on 1")
    assert play.view(0).holding.hand == (JOKER,)
    assert scores(played(play, "throw JK")) == (-30, 4)


def test_the_stock_is_made_again_only_on_a_draw_and_the_third_time_ends_the_round():
    hand = "10S JS 7H 7D 7C 2D 9C"
    play = changed(stacked(hand, JUNK, discard="5H 6C QS", phase="draw"), stock=())
    assert played(play, f"take and lay {FIFTY_ONE}").public().reshuffles == 0
    drawn = played(changed(play, reshuffles=1), "draw")
    assert drawn.events(None)[0] == Restocked(0)
    assert (drawn.public().stock, str(drawn.public().discard)) == (1, "QS")
    end = played(changed(play, reshuffles=2), "draw")
    assert (scores(end), end.result.round_winners) == ((0, 0), ((),))


@pytest.mark.parametrize("text", ["take", "take and draw", "lay 7H=8H 9H 10H", "lay JK= 7H 8H"])
def test_half_a_move_is_unreadable(text):
    with pytest.raises(IllegalMove, match="unreadable"):
        GAME.parse_move(text)
