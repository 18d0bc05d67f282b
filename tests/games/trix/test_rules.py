"""Trix's rules, and the rule book's examples."""

import pytest

from games.cards import parse_cards
from games.tricks.card_play import Tricks
from games.tricks.masks import PLAIN
from games.trix import GAME
from games.trix.rows import Blocked, Rows
from games.trix.rules import FORMS, Doubled
from games.trix.scoring import points_by_seat
from tests.games.tricks.tables import after, check_beside, dealt, masks, refusal
from tests.games.trix import referee

A, B, C, D = range(4)
HANDS = [
    "7H KH 2H QS 2S 3S 4S 5S 6S 7S 8S 9S 10S",
    "3H 4H 5H 6H 8H 9H 10H JH QH AH JS KS AS",
    "2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD",
    "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC",
]
NO_DOUBLES = "pass, pass, pass, pass"


def with_tricks(*tricks):
    """A round whose tricks, each as (leader, cards, taker), have been taken."""
    play = Tricks(PLAIN, [0] * 4)
    play.finished = tuple((led, tuple(masks(*cards.split())), by) for led, cards, by in tricks)
    play.taken = tuple(
        sum(sum(cards) for _, cards, by in play.finished if by == seat) for seat in range(4)
    )
    return play


def test_the_example_of_complex_scores_as_written():
    taken = {
        A: ["KH QD 2D 3D", "4D 2S 3S 4S", "5S 6S 7S 8S", "9S 10S JS KS", "AS 2H 3H 4H"],
        B: ["5D 6D 5H 6H", "7H 8H 9H 10H"],
        C: ["QS QH QC 7D", "8D 9D 10D JD", "KD AD JH AH", "2C 3C 4C 5C", "6C 7C 8C 9C"],
    }
    taken[C].append("10C JC KC AC")
    play = with_tricks(*((D, cards, seat) for seat in taken for cards in taken[seat]))
    points = points_by_seat("complex", masks("", "KH", "", ""), play)
    assert points == [-290, 25, -235, 0]
    assert (points[A] + points[C], points[B] + points[D]) == (-525, 25)


@pytest.mark.parametrize(
    ("leader", "taker", "points"),
    [
        (C, B, [25, -50, 0, 0]),
        (D, A, [-50, 0, 0, 25]),
        (A, A, [-25, 0, 0, 0]),
        (B, C, [25, 0, -50, 0]),
    ],
)
def test_the_examples_of_a_doubled_queen_score_as_written(leader, taker, points):
    play = with_tricks((leader, "QS 2S 3S 4S", taker))
    assert points_by_seat("queens", masks("QS", "", "", ""), play) == points


def test_partners_out_first_and_fourth_draw_with_the_others():
    points = points_by_seat("trix", (0,) * 4, Rows(PLAIN, [0] * 4, out=(A, B, D)))
    assert (points, points[A] + points[C]) == ([200, 150, 50, 100], 250)


def test_doubles_are_secret_until_all_four_have_answered():
    asked = after(dealt(GAME, HANDS), "contract complex")
    assert refusal(asked, "double QH") == "cannot-double"
    one, other = after(asked, "double QS KH, pass"), after(asked, "pass, double QH")
    assert (one.turn_is_secret, one.public(), one.view(C)) == (True, other.public(), other.view(C))
    assert one.events(C) == other.events(C)
    shown = after(one, "pass, pass")
    assert shown.events(None, since=one) == (Doubled(A, parse_cards("QS KH")),)
    assert (shown.turn, shown.turn_is_secret) == (A, False)
    assert after(shown, "QS, JS, 2D").public().face_up.doubled[A] == parse_cards("QS KH")
    assert after(shown, "QS, JS, 2D, 2C").public().face_up.doubled[A] == parse_cards("KH")


def test_king_ends_with_its_trick_and_a_played_contract_is_gone():
    play = after(dealt(GAME, HANDS, form="classic"), f"contract king, {NO_DOUBLES}, KH, AH, 2D, 2C")
    assert (play.turn, play.match.totals) == (None, (0, -75, 0, 0))
    assert (play.dealt().turn, refusal(play.dealt(), "contract king")) == (A, "contract-gone")


def test_the_strict_king_bars_a_heart_lead_and_must_be_thrown():
    play = after(dealt(GAME, HANDS, strict_king=True), f"contract complex, {NO_DOUBLES}")
    assert refusal(play, "2H") == "no-heart-lead"
    assert refusal(after(play, "2S"), "3H") == "follow-suit"
    hands = [HANDS[0].replace("KH", "AD"), HANDS[1], HANDS[2].replace("AD", "KH"), HANDS[3]]
    play = after(dealt(GAME, hands, strict_king=True), f"contract complex, {NO_DOUBLES}, 2S, JS")
    assert refusal(play, "2D") == "throw-king"


def test_the_table_passes_a_seat_that_cannot_add_to_the_rows():
    play = after(dealt(GAME, HANDS), "contract trix")
    assert (play.turn, play.events(None)[-1], refusal(play, "QH")) == (B, Blocked(A), "not-next")
    assert str(after(play, "JS, JD, JC").view(A).playable) == "(10S, QS)"


@pytest.mark.parametrize(
    "numbers",
    [
        range(8),
        *(pytest.param(range(n, n + 250), marks=pytest.mark.long) for n in range(8, 2008, 250)),
    ],
    ids=str,
)
def test_a_literal_referee_agrees_and_each_kingdom_sums_to_zero(numbers):
    for number in numbers:
        match = check_beside(referee.game, GAME, number).match
        size = len(FORMS[match.rules.form])
        assert {sum(each.totals) for each in match.finished[size - 1 :: size]} == {0}
