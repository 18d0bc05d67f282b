"""Baloot set up by hand. Seat 3 deals, so seat 0 speaks and leads first."""

from dataclasses import replace

from games.baloot import GAME
from games.baloot.calls import Calls
from games.baloot.pack import PACK, SUN
from games.cards import parse_card, parse_cards
from games.match import RoundScore
from games.play import Play
from games.tricks.card_play import CardPlay
from tests.games.tricks.tables import after


def dealt(*hands, up="9H", totals=None, thrown_in=0, **rules):
    """A deal in which the first seats hold these cards, and the rest of the pack fills up."""
    play = Play.start(GAME, GAME.house_rules(**rules), 4, b"by hand")
    match = replace(play.match, dealer=3, deal=thrown_in + 1)
    match = replace(match, thrown_in=tuple(range(1, thrown_in + 1)))
    if totals:
        match = match.scored(GAME, RoundScore(totals, None))
    held, rest = filled(hands, 5, parse_card(up))
    cards = CardPlay(SUN, held)
    state = play._state._replace(match=match, calls=Calls(0, parse_card(up)), cards=cards)
    return replace(play, _state=state._replace(stock=tuple(rest)), _events=())


def filled(hands, size, *aside):
    given = [list(parse_cards(hand)) for hand in (*hands, "", "", "", "")[:4]]
    rest = [card for card in PACK if card not in aside and not any(card in it for it in given)]
    # Every fifth card, so that the filling makes few sequences.
    rest.sort(key=lambda card: PACK.index(card) * 13 % 32)
    for hand in given:
        hand += [rest.pop() for _ in range(size - len(hand))]
    return [SUN.mask(hand) for hand in given], rest


def in_hokum(*hands, doubling="pass, pass", **rules):
    """Seat 0 has bought hearts, and these are the eight cards of the first seats."""
    play = after(dealt(**rules), "hokum, pass, pass, pass, hokum H")
    held, _ = filled(hands, 8)
    return after(replace(play, _state=play._state._replace(cards=CardPlay(SUN, held))), doubling)


def offered(play):
    return {str(move).removeprefix("play ") for move in play.view(play.turn).moves}
