"""Rounds of Hand with the cards stacked."""

from dataclasses import replace

from games.cards import parse_cards
from games.hand import GAME
from games.hand.options import HandRules
from games.melds import WITH_JOKERS
from games.play import Play
from tests.games.hand.literal import without

# Fourteen cards each. WAITING finishes with 5S or 10S, among others.
JUNK = "AS 4S 7H 10H KH 2D 5D 8D JD 3C 6C 10C QS AH"
OTHER_JUNK = "AD 4D 7C 10D KS 2C 5C 8H JH 3S 6H 8C QD AC"
WAITING = "3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 2S"
COMPLETE = "3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 10S"


def stacked(*hands, stock="", stock_size=None, turns=4, pile="", **rules):
    """Seat 0 is to throw: with `turns=0` from its 15, else after drawing the top of `stock`.

    The other cards lie under `stock`, up to `stock_size` in all, and the rest under `pile`.
    """
    held = tuple(map(parse_cards, hands))
    top, thrown = parse_cards(stock), parse_cards(pile)
    rest = without(WITH_JOKERS, sum(held, top + thrown))
    assert len(rest) + len(sum(held, top + thrown)) == 106, "a card is stacked three times"
    under = len(rest) if stock_size is None else stock_size - len(top)
    state = Play.start(GAME, HandRules(**rules), len(hands), b"stacked")._state
    state = state._replace(
        match=replace(state.match, dealer=len(hands) - 1),
        hands=held,
        stock=top + rest[:under],
        pile=rest[under:] + thrown,
        seat=0,
        phase="drawn" if turns else "dealt",
        turns=turns,
    )
    return Play(GAME, state, ())


def played(play, *moves):
    for move in moves:
        play = play.after(GAME.parse_move(move))
    return play


def offered(play):
    return {str(move) for move in GAME.moves(play._state)}


def at_last_running_out(hand, top):
    """Seat 1 holds `hand`, must draw for the third time and cannot, and `top` was just thrown."""
    play = stacked(JUNK, hand, stock=top, stock_size=1)
    return played(Play(GAME, play._state._replace(reshuffles=2), ()), f"throw {top}")
