"""Baloot's rules, with every worked example of docs/games/baloot.md."""

from dataclasses import replace

import pytest

from games.baloot import GAME
from games.baloot.calls import HOKUM, SUN, Calls
from games.baloot.card_play import Announced
from games.baloot.pack import ORDERS, PACK
from games.baloot.projects import counted, projects_in
from games.baloot.rules import Kawesh
from games.baloot.scoring import Taken, sheet_of
from games.cards import Suit, parse_card, parse_cards
from games.match import RoundScore
from tests.games.baloot.tables import dealt, in_hokum, offered
from tests.games.tricks.tables import after, refusal

DOUBLE = "double open"
THREE, FOUR = f"{DOUBLE}, three", f"{DOUBLE}, three, four open"
ALL_PASS = "pass, pass, pass, pass"


def scores(trumps, defenders, raises="", **taken):
    """Team 0 bought."""
    said = tuple(GAME.parse_move(text) for text in raises.split(", ") if text)
    bid, trumps, whole = (HOKUM, Suit.HEARTS, 162) if trumps else (SUN, None, 130)
    calls = Calls(None, PACK[0], "double", buyer=0, bid=bid, trumps=trumps, raises=said)
    return sheet_of(calls, Taken((whole - defenders, defenders), **taken)).scores


@pytest.mark.parametrize(
    ("hokum", "defenders", "more", "expected"),
    [
        (True, 45, {}, (12, 4)),
        (True, 46, {}, (11, 5)),
        (True, 81, {}, (8, 8)),
        (True, 82, {}, (0, 16)),
        (False, 44, {}, (18, 8)),
        (False, 45, {}, (17, 9)),
        (False, 65, {}, (13, 13)),
        (False, 66, {}, (0, 26)),
        (False, 70, {"projects": (10, 0)}, (22, 14)),
        (False, 56, {"projects": (0, 4)}, (0, 30)),
        (True, 92, {"baloot": (2, 0)}, (0, 18)),
        (True, 56, {"projects": (0, 5)}, (0, 21)),
        (True, 56, {"projects": (0, 5), "raises": DOUBLE}, (42, 0)),
        (True, 60, {"projects": (2, 0), "baloot": (2, 0), "raises": THREE}, (54, 0)),
        (True, 100, {"projects": (0, 10), "raises": FOUR}, (0, 84)),
        (False, 0, {"projects": (4, 0), "kaboot": 0}, (48, 0)),
        # Beyond the book's examples: a kaboot beats projects, which lapse; Qahwa is scored at ×4.
        (False, 0, {"projects": (0, 40), "kaboot": 0}, (44, 0)),
        (True, 162, {"projects": (0, 2), "baloot": (2, 0), "kaboot": 1, "raises": THREE}, (0, 79)),
        (True, 60, {"raises": f"{FOUR}, qahwa"}, (64, 0)),
        (False, 70, {"raises": "double"}, (0, 52)),
    ],
)
def test_the_worked_examples(hokum, defenders, more, expected):
    assert scores(hokum, defenders, **more) == expected


@pytest.mark.parametrize(
    ("said", "rules", "buyer", "taker", "trumps"),
    [
        ("sun", {}, 0, 0, None),
        ("pass, pass, sun, pass, sun", {}, 1, 1, None),
        ("pass, pass, sun", {"take_over": False}, 2, 2, None),
        ("pass, pass, ashkal, pass, pass", {}, 2, 0, None),
        ("pass, pass, ashkal, sun", {}, 0, 0, None),
        ("pass, hokum, pass, pass, sun", {"take_over": False}, 0, 0, None),
        ("pass, hokum, pass, pass, pass, hokum H", {}, 1, 1, Suit.HEARTS),
        ("pass, hokum, pass, pass, pass, sun", {}, 1, 1, None),
        (f"{ALL_PASS}, pass, hokum, pass, pass, hokum S", {}, 1, 1, Suit.SPADES),
        (f"{ALL_PASS}, hokum, pass, pass, ashkal", {}, 3, 1, None),
    ],
)
def test_who_buys_and_who_gets_the_up_card(said, rules, buyer, taker, trumps):
    play = after(dealt(**rules), said)
    calls = play.public().calls
    assert (calls.buyer, calls.taker, calls.trumps) == (buyer, taker, trumps)
    assert parse_card("9H") in play.view(taker).cards
    assert play.public().held == (8, 8, 8, 8)
    assert play.turn == (0 if trumps is None else (buyer + 1) % 4)


@pytest.mark.parametrize(
    ("setup", "said", "move", "reason"),
    [
        ({}, "hokum", "hokum", "hokum-taken"),
        ({}, "pass", "ashkal", "no-ashkal"),
        ({"up": "AH"}, "pass, pass", "ashkal", "no-ashkal"),
        ({}, "pass", "double", "answer-buy"),
        ({}, "pass, sun", "hokum", "answer-take-over"),
        ({}, "hokum, pass, pass, pass", "hokum S", "answer-confirm"),
        ({}, f"{ALL_PASS}, hokum, pass, pass, pass", "hokum H", "answer-confirm"),
        ({}, "hokum, pass, pass, pass, hokum H", "double", "answer-double"),
        ({"thrown_in": 5}, f"{ALL_PASS}, pass, pass, pass", "pass", "must-buy"),
    ],
)
def test_calls_that_are_refused(setup, said, move, reason):
    assert refusal(after(dealt(**setup), said), move) == reason


def test_a_deal_that_all_pass_twice_is_no_round_and_the_deal_moves_on():
    match = after(dealt(), f"{ALL_PASS}, {ALL_PASS}").match
    assert (match.round, match.deal, match.dealer, match.finished) == (1, 2, 0, ())


def test_kawesh_shows_the_five_cards_and_needs_its_house_rule():
    hands = ("", "7S 8S 9S 7H 8D")
    play = after(dealt(*hands, kawesh=True), "hokum, kawesh")
    assert play.events(None) == (Kawesh(1, parse_cards(hands[1])),)
    assert (play.match.thrown_in, play.match.dealer) == ((1,), 0)
    assert refusal(after(dealt(*hands), "pass"), "kawesh") == "no-kawesh"
    assert "kawesh" not in offered(after(dealt(*hands, kawesh=True, thrown_in=5), "pass"))
    assert "kawesh" not in offered(after(dealt(*hands, kawesh=True), f"{ALL_PASS}, pass"))


@pytest.mark.parametrize(
    ("totals", "asked"), [((101, 100), True), ((100, 0), False), ((120, 101), False)]
)
def test_sun_is_doubled_only_from_behind_the_hundred(totals, asked):
    play = after(dealt(totals=totals), "sun")
    assert (offered(play) == {"pass", "double"}) == asked


HANDS = ("KS AS 7H 7D 8D 9D 10D JD", "7S 8S 9S 10S JS QS 8H QH", "JH 10H 7C 8C 9C 10C JC QC")


@pytest.mark.parametrize(
    ("played", "rules", "cards"),
    [
        ("KS, 7S", {}, "JH 10H"),  # third, and the partner's lead is no Ekka
        ("KS, 7S", {"free_third": "always"}, HANDS[2]),
        ("AS, 7S", {}, HANDS[2]),
        ("KS, 10S, 10H", {}, "9H AH"),  # over an opponent's trump
        ("KS, 10S, JH", {}, "9H AH KH QD KD AD KC AC"),  # it cannot be beaten
        ("7H, QH", {}, "JH 10H"),
        ("7H, QH, 10H", {}, "9H AH"),
        ("7D", {}, "8H QH"),
    ],
)
def test_the_duties_of_hokum(played, rules, cards):
    assert offered(after(in_hokum(*HANDS, **rules), played)) == set(cards.split())


def test_each_broken_duty_has_its_reason():
    play = in_hokum(*HANDS, doubling="double locked, pass")
    assert refusal(play, "7H") == "locked"
    assert refusal(after(play, "7D"), "7S") == "trump"
    assert refusal(after(play, "KS, 7S"), "7C") == "trump-third"
    assert refusal(after(play, "KS, 10S, 10H"), "KH") == "trump-higher"
    assert "7H" in offered(in_hokum(*HANDS, doubling="double locked, three, pass"))


def projects(hand, trumps=None):
    return projects_in(ORDERS[trumps], ORDERS[trumps].mask(parse_cards(hand)))


@pytest.mark.parametrize(
    ("hand", "trumps", "declared"),
    [
        ("7S 8S 9S 10S JS QS KS AS", None, [("hundred", 20), ("sira", 4)]),
        ("7S 8S 9S 10S JS QS 7H 8H", Suit.SPADES, [("hundred", 10)]),
        ("AS AH AD AC KS QS JS 7H", None, [("four-hundred", 40), ("sira", 4)]),
        ("AS AH AD AC KS QS 8H 7H", Suit.CLUBS, [("hundred", 10)]),
        ("9S 9H 9D 9C KS AS 7S 7H", None, []),
    ],
)
def test_the_table_declares_the_projects_worth_most(hand, trumps, declared):
    assert [(each.kind, each.points) for each in projects(hand, trumps)] == declared


@pytest.mark.parametrize(
    ("first", "second", "winner"),
    [
        ("QS KS AS", "7H 8H 9H 10H", 1),
        ("KS KH KD KC", "7H 8H 9H 10H JH", 1),
        ("10S 10H 10D 10C", "JS JH JD JC", 1),
        ("8S 9S 10S", "9H 10H JH", 1),
        ("8S 9S 10S", "8H 9H 10H", 0),
    ],
)
def test_only_the_team_with_the_best_project_counts_and_it_counts_all(first, second, winner):
    declared = [projects(first), projects(second), projects("7C 8C 9C"), projects("7D 8D 9D")]
    assert [bool(own) for own in counted(declared, 0)] == [winner == 0, winner == 1] * 2


def announced(play):
    return [(each.seat, each.word) for each in play.events(None) if isinstance(each, Announced)]


def test_projects_are_named_with_the_first_card_and_shown_after_the_trick():
    play = after(in_hokum(*HANDS), "AS, 7S, 7C")
    assert announced(play) == [(0, "hundred"), (0, "ekka"), (1, "hundred"), (2, "hundred")]
    assert not any(play.public().face_up.counted)
    shown = after(play, "KH").public().face_up.counted
    assert [[each.cards for each in own] for own in shown] == [
        [],
        [parse_cards("8S 9S 10S JS QS")],  # as high as seat 2's, and earlier
        [],
        [parse_cards("QD KD AD")],
    ]


@pytest.mark.parametrize(("rest", "said"), [("7S 9S", True), ("10H AH", False)])
def test_baloot_comes_with_the_second_card_unless_it_is_in_a_hundred(rest, said):
    play = in_hokum(f"KH QH JH 9H 7D {rest}", "7H 8H", "", "")
    for card in ("JH", "9H", "KH", "QH"):
        assert (0, "baloot") not in announced(play)
        while play.turn != 0 or card not in offered(play):
            play = after(play, min(offered(play) - {"KH", "QH"}))
        play = after(play, card)
    assert ((0, "baloot") in announced(play)) == said


@pytest.mark.parametrize(
    ("totals", "over"), [((151, 0), False), ((152, 151), True), ((160, 160), False)]
)
def test_the_game_needs_one_team_alone_in_the_lead_on_152(totals, over):
    assert GAME.is_over(dealt(totals=totals).match) == over


def test_qahwa_wins_the_game_whatever_the_totals():
    play = in_hokum("JH 9H AH 10H KH QH 8H 7H", doubling=f"{FOUR}, qahwa")
    outcome = None
    for totals in (None, (0, 150)):
        end = play
        if totals:
            match = play.match.scored(GAME, RoundScore(totals, outcome))
            end = replace(play, _state=play._state._replace(match=match))
        while end.turn is not None:
            end = after(end, min(offered(end)))
        outcome = end.match.finished[-1].outcome
        assert (end.result.over, end.result.places) == (True, (1, 2, 1, 2))
    assert end.result.totals[0] < end.result.totals[1]
