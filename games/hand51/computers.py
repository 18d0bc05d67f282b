"""The simple computer players. The expert has a file of its own."""

from random import Random

from games.cards import JOKER, Card, Cards
from games.game import Events
from games.hand51.lays import Holding
from games.hand51.melds import RANK_VALUES
from games.hand51.model import Move, View
from games.hand51.offers import best_lay, best_melds, joker_wins, whole_hand
from games.hand51.search import completions
from games.melds import DRAW, THROWS, Lay, without

EASY_SLIPS = 0.4
EASY_OVERLOOKS_DISCARD = 0.6


def normal(view: View, events: Events, rng: Random) -> Move:
    """Lay all that can be laid, at once. The yardstick for stronger players: do not improve it."""
    holding = view.laying
    if holding and (lay := eager_lay(holding)):
        return view.move_of(lay)
    return DRAW if view.phase == "draw" else THROWS[least_useful(view.holding)]


def easy(view: View, events: Events, rng: Random) -> Move:
    """Play as a beginner, who mostly overlooks the discard and often throws any loose card."""
    if view.phase == "draw" and rng.random() < EASY_OVERLOOKS_DISCARD:
        return DRAW
    holding = view.laying
    if holding and (lay := best_lay(holding)):
        return view.move_of(lay)
    if view.phase != "draw" and rng.random() < EASY_SLIPS:
        return THROWS[rng.choice(loose_cards(view.holding))]
    return caretaker(view)


def caretaker(view: View) -> Move:
    """Draw and throw the least useful card. Taking and laying are the player's to choose."""
    return DRAW if view.phase == "draw" else THROWS[least_useful(view.holding)]


def eager_lay(holding: Holding) -> Lay | None:
    """Choose the next lay of a player who keeps nothing back."""
    if whole := whole_hand(holding):
        return whole
    lay = best_lay(holding)
    if holding.opening or (lay and len(lay.cards) == len(holding.hand) - 1):
        return lay
    return next(iter(joker_wins(holding)), lay)


def loose_cards(holding: Holding) -> Cards:
    """List the cards outside the hand's best melds. Jokers are among them only if all are."""
    loose = without(holding.hand, best_melds(holding).cards)
    naturals = tuple([card for card in loose if card != JOKER])
    return naturals or tuple([card for card in holding.hand if card != JOKER]) or holding.hand


def least_useful(holding: Holding) -> Card:
    """Find the loose card with the fewest ways into a meld.

    Of equal ones it is the cheapest before opening, and the dearest after.
    """
    loose = loose_cards(holding)
    wanted = {card for meld in holding.melds for card in (*meld.takes, *meld.joker_price)}

    def use(card: Card) -> tuple[bool, int, int]:
        ways = {end for other in loose for end in completions(card, other)}
        value = RANK_VALUES[card.rank]
        spare_twin = loose.count(card) > 1
        return card in wanted, 0 if spare_twin else len(ways), value if holding.opening else -value

    return min(loose, key=use)
