"""The computers that the trick games share: their memory, imagined deals and search."""

from hashlib import sha256
from itertools import islice
from pickle import dumps, loads
from random import Random

import pytest

from games import tarneeb, trix
from games.play import Play
from games.tarneeb.computers import TarneebJudgement, strength
from games.tricks.deals import imagined_deals
from games.tricks.memory import recalled
from games.tricks.search import played_out
from games.trix.computers import TrixJudgement
from tests.games.playouts import at_random, playout
from tests.games.tricks.tables import after, dealt

TARNEEB, TRIX = TarneebJudgement(tarneeb.GAME), TrixJudgement(trix.GAME)
every_form = pytest.mark.parametrize(
    ("judgement", "rules"),
    [(TARNEEB, {}), (TRIX, {"strict_king": True}), (TRIX, {"form": "classic", "sides": "teams"})],
    ids=["tarneeb", "complex", "classic"],
)


def by_rule(play, rng):
    return play.choice_of(play.game.computers["normal"], rng)


def positions(judgement, rules, choose):
    game = judgement.game
    start = Play.start(game, game.house_rules(length="short", **rules), 4, b"computers")
    return list(playout(start, choose, Random(0)))


def deals_of(judgement, play, count):
    view, events = play.view(play.turn), play.events(play.turn)
    state = recalled(judgement.game, view, events)
    return list(islice(imagined_deals(judgement, state, view, events, Random(0)), count))


@every_form
def test_an_imagined_deal_would_have_allowed_every_move_so_far(judgement, rules):
    made, game = [], judgement.game
    for play, move in positions(judgement, rules, at_random):
        real = play._state
        if move is None or move.kind != "play":
            made = []
            continue
        for deal in deals_of(judgement, play, 2) if len(made) % 5 == 0 else ():
            assert game.view(deal, play.turn) == play.view(play.turn)
            hands = deal.cards.hands[:]
            for seat, card in made:
                hands[seat] |= card
            assert sum(hands) == real.cards.order.pack
            again = game.card_play(real.match, real.calls, hands)
            for seat, card in made:
                assert (again.turn, again.legal(again.hands[seat]) & card) == (seat, card)
                again.play(card)
            assert again == deal.cards
        made.append((play.turn, real.cards.order.mask(move.cards)))


@every_form
def test_playing_out_the_real_deal_is_what_four_normal_players_do(judgement, rules):
    ends = []
    for play, move in positions(judgement, rules, by_rule):
        if move is None:
            assert ends == [play._state.cards] * len(ends)
            ends = []
        elif (end := played_out(judgement, play._state, move).cards).gone:
            ends.append(end)


@every_form
def test_every_computer_moves_legally_and_alike_after_pickling(judgement, rules):
    game = judgement.game
    plays = [play for play, move in positions(judgement, rules, at_random) if move]
    for play in (*plays[:3], *plays[7::29]):
        for computer in (*game.computers.values(), game.caretaker):
            play.after(play.choice_of(loads(dumps(computer)), Random(0)))


def test_imagined_deals_give_a_bidder_more_than_a_passer():
    play = after(dealt(tarneeb.GAME), "pass, bid 8")
    deals = deals_of(TARNEEB, play, 100)
    passer, bidder = (sum(strength(it.cards.hands[seat])[0] for it in deals) for seat in (0, 1))
    assert bidder / 100 > 7.3 > 6.7 > passer / 100


def test_the_expert_bids_and_names_a_hand_that_cannot_lose():
    hands = [
        "AS KS QS JS 10S 9S 8S 7S AH KH AD KD AC",
        "2S 3S 2H 3H 4H 5H 2D 3D 4D 2C 3C 4C 5C",
        "4S 5S 6H 7H 8H 9H 5D 6D 7D 6C 7C 8C 9C",
        "6S 10H JH QH 8D 9D 10D JD QD 10C JC QC KC",
    ]
    play = dealt(tarneeb.GAME, hands)
    expert = tarneeb.GAME.computers["expert"]
    assert str(play.choice_of(expert, Random(0))) == "bid 13"
    assert str(after(play, "bid 13").choice_of(expert, Random(0))) == "trumps S"


@pytest.mark.parametrize(
    ("judgement", "rules", "digest"),
    [
        (TARNEEB, {}, "7bc9dff27fcd"),
        (TRIX, {}, "74926d12c10f"),
        (TRIX, {"form": "classic", "sides": "teams"}, "402c9b7d1843"),
    ],
)
def test_normal_is_frozen_as_the_yardstick(judgement, rules, digest):
    game, moves = judgement.game, []
    for seed in range(3):
        start = Play.start(game, game.house_rules(**rules), 4, bytes([seed]))
        moves += [str(move) for _, move in playout(start, by_rule, Random(0))]
    assert sha256(" ".join(moves).encode()).hexdigest()[:12] == digest
