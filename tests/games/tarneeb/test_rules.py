"""Tarneeb's rules, and the rule book's examples."""

from dataclasses import replace

import pytest

from games.game import ThrownIn
from games.match import FinishedRound
from games.tarneeb import GAME
from games.tarneeb.rules import points_for
from tests.games.tarneeb import referee
from tests.games.tricks.referee import RANKS
from tests.games.tricks.tables import after, check_beside, dealt, refusal

SUIT_EACH = [" ".join(rank + suit for rank in RANKS) for suit in "SHDC"]
ALL_PASS = "pass, pass, pass, pass"


def finished(play):
    while play.turn is not None:
        play = play.after(GAME.moves(play._state)[0])
    return play


@pytest.mark.parametrize(
    ("bid", "took", "points"),
    [
        (8, 9, (9, 0)),
        (10, 9, (-10, 4)),
        (9, 13, (16, 0)),
        (7, 0, (-7, 13)),
        (13, 13, (26, 0)),
        (13, 10, (-16, 6)),
    ],
)
def test_the_examples_score_as_written(bid, took, points):
    assert points_for(bid, took) == points


def test_the_defenders_can_win_the_game():
    # Seat 0 has eight trumps and five clubs that lose, each to a lead of its own.
    hands = [
        "AS KS QS JS 10S 9S 8S 7S 6C 5C 4C 3C 2C",
        "AC KC QC JC 10C 9C 8C 7C 6S 5S 4S 3S 2S",
        *SUIT_EACH[1:3],
    ]
    play = dealt(GAME, hands)
    match = replace(play.match, finished=(FinishedRound((29, 26), (29, 26), (0,), None),))
    play = replace(play, _state=play._state._replace(match=match))
    play = after(play, "bid 9, pass, pass, pass, trumps S")
    while play.turn is not None:
        moves = GAME.moves(play._state)
        play = play.after(moves[0])
    assert play.match.finished[-1].outcome.tricks == 8
    assert (play.match.totals, GAME.is_over(play.match)) == ((20, 31), True)


def test_a_pass_is_final_and_a_bid_must_top_even_a_partners():
    play = after(dealt(GAME), "bid 7, pass")
    assert refusal(play, "bid 7") == "bid-higher"
    assert refusal(play, "trumps H") == "bid-first"
    assert refusal(play, "AS") == "call-first"
    play = after(play, "bid 8, bid 9, bid 10")
    assert play.turn == 2
    play = after(play, "pass, pass")
    assert (play.turn, refusal(play, "bid 11")) == (0, "name-trumps")


def test_thirteen_stops_the_bidding_and_the_table_plays_the_last_trick():
    play = after(dealt(GAME, SUIT_EACH), "pass, bid 13, trumps H")
    assert (play.turn, refusal(play, "AS"), refusal(play, "pass")) == (1, "not-held", "calls-over")
    end = finished(play)
    assert (end.turns_played, end.match.totals, end.result.feats) == (51, (0, 26), (0, 13, 0, 13))
    assert [trick.winner for trick in end.public().last] == [1, 1]


def test_only_the_trick_in_play_and_the_one_before_are_shown():
    play = after(dealt(GAME, SUIT_EACH), "bid 7, pass, pass, pass, trumps D")
    public = after(play, "AS, 2H, 2D, 2C, 3D, 3C, 2S, 3H, 4D").public()
    assert (str(public.last), str(public.trick.plays)) == (
        "(Trick(leader=2, cards=(3D, 3C, 2S, 3H), winner=2),)",
        "[(2, 4D)]",
    )
    assert public.won == (0, 0, 2, 0)


def test_a_deal_that_all_pass_is_no_round_and_the_third_must_be_bid():
    start = dealt(GAME, length="short")
    before = after(start, "pass, pass, pass")
    play = after(before, "pass")
    assert (play.deals, play.match.round, play.match.dealer, play.turn) == (2, 1, 3, 0)
    assert (play.rounds_over, play.events(None, since=before)) == (0, (ThrownIn(3),))
    assert play.view(0).cards != start.view(0).cards
    assert play.turn_number > before.turn_number

    play = after(play, f"{ALL_PASS}, pass, pass, pass")
    assert refusal(play, "pass") == "must-bid"
    play = finished(after(play, "bid 7")).dealt()
    assert (play.deals, play.match.round, play.match.dealer) == (4, 2, 0)
    assert after(play, ALL_PASS).match.thrown_in == (1, 2, 4)


def test_the_dealer_may_be_made_to_bid_at_once():
    assert refusal(after(dealt(GAME, dealer_must_bid=True), "pass, pass, pass"), "pass")


@pytest.mark.parametrize(
    "numbers",
    [
        range(8),
        *(pytest.param(range(n, n + 250), marks=pytest.mark.long) for n in range(8, 2008, 250)),
    ],
    ids=str,
)
def test_a_literal_referee_agrees(numbers):
    ends = [check_beside(referee.game, GAME, number) for number in numbers]
    assert any(end.match.thrown_in for end in ends)
