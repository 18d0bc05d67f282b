"""The simple computer players. The expert has a file of its own."""

from random import Random

from games.cards import JOKER
from games.game import Events
from games.hand.model import TAKE, THROW, Move, View
from games.hand.solver import distance, layout_of, spare_cards

EASY_SLIPS = 0.75
EASY_OVERLOOKS_DISCARD = 0.75


def normal(view: View, events: Events, rng: Random) -> Move:
    """The yardstick for stronger players: do not improve it."""
    if view.finish:
        return view.finishing_move
    if view.must_throw:
        return THROW[rng.choice(spare_cards(view.cards))]
    if view.may_take and distance((*view.cards, view.public.pile[-1])) < distance(view.cards):
        return TAKE
    return view.declining_move


def easy(view: View, events: Events, rng: Random) -> Move:
    """A beginner: often breaks up a meld in the making, and mostly overlooks the discard."""
    if view.finish and (view.must_throw or rng.random() >= EASY_OVERLOOKS_DISCARD):
        return view.finishing_move
    if not view.must_throw:
        return view.declining_move
    layout = layout_of(view.cards)
    close = [card for part in layout.close for card in part if card != JOKER]
    if close and rng.random() < EASY_SLIPS:
        return THROW[rng.choice(close)]
    return THROW[rng.choice(layout.loose or spare_cards(view.cards))]


def caretaker(view: View) -> Move:
    """Never takes or finishes, which are the player's to choose, and does the hand no harm."""
    if not view.must_throw:
        return view.declining_move
    spare = spare_cards(view.cards)
    return THROW[min(spare, key=lambda card: (card == JOKER, card != view.new))]
