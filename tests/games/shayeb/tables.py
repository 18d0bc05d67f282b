"""Positions set out by hand."""

from games.cards import parse_card, parse_cards
from games.game import Dealt
from games.match import Match, RoundScore, each_alone
from games.play import Play
from games.shayeb import GAME
from games.shayeb.model import Draw, Opened, State
from games.shayeb.options import Rules


def position(*hands, turn=1, mix=False, outcomes=(), rounds=5):
    """The king of hearts is the Shayeb, and the seat before `turn` is drawn from."""
    hands, shayeb = tuple(map(parse_cards, hands)), parse_card("KH")
    match = Match(Rules(mix=mix, rounds=rounds), 1, len(hands), each_alone(len(hands)), dealer=0)
    for outcome in outcomes:
        penalties = tuple(int(seat == outcome.loser) for seat in range(len(hands)))
        match = match.scored(GAME, RoundScore(penalties, outcome)).next_deal(turns=0)
    state = State(
        match=match,
        seed=b"position",
        shayeb=shayeb,
        hands=hands,
        down=(),
        turn=turn,
        giver=(turn - 1) % len(hands),
        turns=0,
        journey=tuple(seat for seat, hand in enumerate(hands) if shayeb in hand),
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
