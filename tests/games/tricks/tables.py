"""Trick games set up by hand, and played beside a referee."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from games.cards import parse_cards
from games.game import IllegalMove
from games.house_rules import choices_of
from games.play import Play
from games.tricks.card_play import CardPlay
from games.tricks.masks import PLAIN
from tests.games.independent_checker import PACK, shuffle


def masks(*hands):
    return [PLAIN.mask(parse_cards(hand)) for hand in hands]


def dealt(game, hands=None, dealer=3, **rules):
    """A first deal of these hands, or else of any, by this dealer."""
    play = Play.start(game, game.house_rules(**rules), 4, b"by hand")
    match = replace(play.match, dealer=dealer)
    cards = CardPlay(PLAIN, masks(*hands)) if hands else play._state.cards
    calls = game.first_calls(match, cards.hands)
    return replace(play, _state=play._state._replace(match=match, calls=calls, cards=cards))


def after(play, moves):
    """`moves` are separated by commas, and a card by itself is played."""
    for text in map(str.strip, moves.split(",")):
        play = play.after(play.game.parse_move(f"play {text}" if text in PACK else text))
    return play


def refusal(play, move):
    before = repr(play._state)
    with pytest.raises(IllegalMove) as refused:
        after(play, move)
    assert repr(play._state) == before
    return refused.value.reason


def check_beside(referee, game, number):
    """Play a seeded game under seeded house rules: the same seats, offers and totals throughout."""
    rng, totals, deals = Random(number), [], count(1)
    rules = {rule: rng.choice(values) for rule, values in choices_of(game).items()}
    seed, passing = rng.randbytes(32), rng.choice([0, 0.6, 0.9])
    play = Play.start(game, game.house_rules(**rules), 4, seed)

    def deal(dealer):
        cards = shuffle(PACK, seed, f"deal {next(deals)}")
        return [cards[(seat - dealer - 1) % 4 :: 4] for seat in range(4)]

    asking, said = referee(rules, play.match.dealer, deal, totals), None
    while True:
        try:
            seat, offers = asking.send(said)
        except StopIteration:
            break
        if play.turn is None:
            play = play.dealt()
        assert (play.turn, sorted(map(str, game.moves(play._state)))) == (seat, sorted(offers))
        wrong = f"play {rng.choice(PACK)}"
        if rng.random() < 0.1 or not offers[0].startswith("play"):
            wrong = str(rng.choice(game.every_call))
        if wrong not in offers:
            with pytest.raises(IllegalMove):
                play.after(game.parse_move(wrong))
        # Low bids, so that some are made and games reach their target.
        said = offers[0] if offers[0].startswith("bid") and passing else rng.choice(offers)
        said = "pass" if "pass" in offers and rng.random() < passing else said
        play = play.after(game.parse_move(said))
    assert (play.round_totals, play.result.over) == (tuple(totals), True)
    assert play.deals == next(deals) - 1
    return play
