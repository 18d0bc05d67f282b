"""What a player who watches every discard can tell about the cards still out."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import exp, prod, sqrt

from games.cards import DECK, JOKER, Card
from games.game import Events
from games.hand.model import Reshuffled, Threw, Took, View
from games.hand.solver import WAITS

# These figures were fitted to rounds between computers. A lap is one turn for every seat.
# How strongly a card is ruled out as the next seat's wait when that seat throws it, and when it
# leaves it lying; and in how many laps that evidence fades.
_THROWN, _LEFT_LYING, _FADES_IN = 2.8, 1.1, 5
_OTHER_END = 0.3  # a wait has two ends, and evidence against one counts this much for the other
_WAIT_CHANCE = 0.000035  # that the next seat waits on some two cards, per lap squared
_SET_WAITS = 0.4  # beside a run's
_FINISH_CHANCE, _MOST_FINISH_CHANCE = 0.0006, 0.2  # in one turn, per lap squared; and at most


@dataclass(frozen=True, slots=True)
class Memory:
    unseen: dict[Card, int]  # copies in the stock or in other hands
    unwanted: dict[Card, float]  # evidence that the next seat has no use for a card
    laps: float

    def chance_to_feed(self, card: Card) -> float:
        """That the next seat finishes with this discard."""
        chance = 0.0
        for (one, other), ends in WAITS.items():
            if card in ends:
                doubt = prod(
                    exp(-self.unwanted.get(end, 0) * (1 if end == card else _OTHER_END))
                    for end in ends
                )
                kind = _SET_WAITS if one.rank == other.rank else 1
                chance += kind * doubt * sqrt(self.unseen[one] * self.unseen[other])
        return chance * _WAIT_CHANCE * min(self.laps, 20) ** 2

    @property
    def chance_to_finish(self) -> float:
        """That any one other seat finishes on its next turn."""
        return min(_FINISH_CHANCE * (self.laps + 1) ** 2, _MOST_FINISH_CHANCE)


def memory_of(view: View, events: Events) -> Memory:
    seats, age = view.public.match.seats, view.public.turns
    evidence = {view.seat: _LEFT_LYING, (view.seat + 1) % seats: _THROWN}
    pile: list[Card] = []
    unwanted: dict[Card, float] = defaultdict(float)
    for event in events:
        if isinstance(event, Threw):
            pile.append(event.card)
            unwanted[event.card] += evidence.get(event.seat, 0) * exp(-age / seats / _FADES_IN)
            age -= 1
        elif isinstance(event, Took):
            del unwanted[pile.pop()]
        elif isinstance(event, Reshuffled):
            del pile[:-1]
    if view.phase == "taken":
        del pile[-1:]
    seen = Counter((*pile, *view.cards))
    unseen = {card: max(0, 2 - seen[card]) for card in (*DECK, JOKER)}
    return Memory(unseen, unwanted, view.public.turns / seats)
