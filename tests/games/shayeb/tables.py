"""Positions set out by hand."""

from games.cards import parse_card, parse_cards
from games.game import Dealt
from games.play import Play
from games.shayeb import GAME
from games.shayeb.model import Draw, Opened, Rules, State


def position(*hands, turn=1, mix=False, outcomes=(), rounds=5):
    """The king of hearts is the Shayeb, and the seat before `turn` is drawn from."""
    hands, shayeb = tuple(map(parse_cards, hands)), parse_card("KH")
    state = State(
        rules=Rules(mix=mix, rounds=rounds),
        seed=b"position",
        dealer=0,
        shayeb=shayeb,
        hands=hands,
        down=(),
        turn=turn,
        giver=(turn - 1) % len(hands),
        draws=0,
        journey=tuple(seat for seat, hand in enumerate(hands) if shayeb in hand),
        outcomes=outcomes,
    )
    dealt = [Dealt(seat, hand) for seat, hand in enumerate(hands)]
    opened = [Opened(seat, (), len(hand)) for seat, hand in enumerate(hands)]
    return Play(GAME, state, (*dealt, *opened))


def taking(play, *cards):
    """Each player in turn happens to draw the card named."""
    for card in cards:
        offered = play.view(play.public().giver).hand
        play = play.after(Draw(offered.index(parse_card(card))))
    return play
