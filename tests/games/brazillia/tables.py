"""States set up by hand."""

from dataclasses import replace

from games.brazillia import GAME, read_meld
from games.brazillia.lays import Holding
from games.brazillia.options import Rules
from games.brazillia.state import Phase
from games.cards import parse_cards

SEED = bytes(32)


def melds_of(text):
    return tuple(read_meld(parse_cards(meld)) for meld in text.split(",") if meld.strip())


def holding(hand, melds="", opening=0, keep=2):
    return Holding(tuple(sorted(parse_cards(hand))), melds_of(melds), opening, keep)


def table(hand, melds="", *, seats=2, pile="", phase=Phase.PLAY, rules=None, **changes):
    """Seat 0 is to move. The other cards are those of a real deal, so some appear too often."""
    state, _ = GAME.start(Rules(**rules or {}), seats, SEED)
    return state._replace(
        hands=(tuple(sorted(parse_cards(hand))), *state.hands[1:]),
        melds=(melds_of(melds), *state.melds[1:]),
        pile=parse_cards(pile),
        phase=phase,
        turn=0,
    )._replace(**changes)


def under_opening(state):
    openings = (75, *state.round.openings[1:])
    return state._replace(round=replace(state.round, openings=openings))


def after(state, *moves):
    for move in moves:
        state, _ = GAME.apply(state, GAME.parse_move(move))
    return state
