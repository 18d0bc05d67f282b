"""What a player who watches every discard can tell about the cards still out."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from games.cards import DECK, JOKER, Card
from games.game import Events
from games.hand51.model import View
from games.hand51.search import completions
from games.melds import Restocked, Threw, Took

# How likely the next seat still is to wait on a card that it threw or left lying, and to hold a
# card that would have paired with one that it threw.
_REFUSED, _UNPAIRED = 0.15, 0.5
_REMEMBERED = 4  # of its latest turns


@cache
def pairs_for(card: Card) -> list[tuple[Card, Card]]:
    """List the pairs that make a meld with this card."""
    near = [other for other in DECK if completions(card, other)]
    return [pair for pair in combinations(near, 2) if card in completions(*pair)]


@dataclass(frozen=True, slots=True)
class Memory:
    unseen: dict[Card, int]  # copies in the stock or in other hands
    thrown: list[Card]  # lately, by the next seat
    refused: set[Card]  # those, and the discards that it has lately left lying

    def ways_to_feed(self, card: Card) -> float:
        """Count the pairs with which the next seat might take this discard, by their likelihood."""
        ways = 0.0
        for one, other in pairs_for(card):
            doubt = _REFUSED if self.refused.intersection(completions(one, other)) else 1
            ways += doubt * self._may_hold(one) * self._may_hold(other)
        return ways

    def _may_hold(self, card: Card) -> float:
        unpaired = any(completions(card, thrown) for thrown in self.thrown)
        return self.unseen[card] * (_UNPAIRED if unpaired else 1)


def memory_of(view: View, events: Events) -> Memory:
    following = (view.seat + 1) % view.public.match.seats
    pile: list[Card] = []
    thrown: dict[int, list[Card]] = {view.seat: [], following: []}
    for event in events:
        if isinstance(event, Threw):
            pile.append(event.card)
            thrown.get(event.seat, []).append(event.card)
        elif isinstance(event, Took):
            pile.pop()
            if event.seat == following:
                thrown[view.seat].pop()
        elif isinstance(event, Restocked):
            del pile[:-1]
    laid = [card for meld in view.public.melds for card in meld.cards]
    seen = Counter((*pile, *laid, *view.holding.hand))
    theirs = thrown[following][-_REMEMBERED:]
    # Before opening, a seat must leave even a card that it wants.
    left_lying = thrown[view.seat][-_REMEMBERED:] if view.public.openings[following] else []
    unseen = {card: max(0, 2 - seen[card]) for card in (*DECK, JOKER)}
    return Memory(unseen, theirs, {*theirs, *left_lying})
