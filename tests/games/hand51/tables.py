"""Rounds of Hand 51 with the cards stacked."""

from dataclasses import replace

import pytest

from games.cards import parse_cards
from games.game import IllegalMove
from games.hand51 import GAME
from games.hand51.lays import Holding
from games.melds import WITH_JOKERS, parse_move, without
from games.play import Play

JUNK = "AS 4S 7H 10H KH 2D 5D 8D JD 3C 6C 10C QS AH"  # 14 cards with no meld


def melds_of(text):
    parts = parse_move(f"lay {text}").parts if text else ()
    return tuple(map(Holding(()).meld_of, parts))


def holding(hand, melds="", **facts):
    return Holding(tuple(sorted(parse_cards(hand))), melds_of(melds), **facts)


def stacked(*hands, melds="", opened=(), discard="2S", stock="", phase="drawn", **rules):
    """Seat 0 is to move, and `melds` are the last seat's. The other cards lie under `stock`."""
    held, table = [tuple(sorted(parse_cards(hand))) for hand in hands], melds_of(melds)
    top, pile = parse_cards(stock), parse_cards(discard)
    rest = without(WITH_JOKERS, sum([*held, *(meld.cards for meld in table)], top + pile))
    state = Play.start(GAME, GAME.house_rules(**rules), len(hands), b"stacked")._state
    state = state._replace(
        match=replace(state.match, dealer=len(hands) - 1),
        hands=tuple(held),
        stock=top + rest,
        pile=pile,
        melds=table,
        owners=(len(hands) - 1,) * len(table),
        openings=tuple(51 * (seat in opened) for seat in range(len(hands))),
        turn=0,
        phase=phase,
        turns=4,
    )
    return Play(GAME, state, ())


def changed(play, **facts):
    return replace(play, _state=play._state._replace(**facts))


def played(play, *moves):
    for move in moves:
        play = play.after(GAME.parse_move(move))
    return play


def refusal(play, move):
    with pytest.raises(IllegalMove) as refused:
        played(play, move)
    return refused.value.reason
