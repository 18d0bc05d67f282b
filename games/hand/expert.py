"""The expert: counts live cards, avoids feeding, and weighs a multiplier against the wait."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import exp, log, prod, sqrt
from random import Random

from games.cards import DECK, JOKER, Card
from games.game import Events
from games.hand.computers import normal
from games.hand.model import FINISH, THROW, Move, View
from games.hand.scoring import Finish
from games.hand.solver import WAITS, Prospect, finish_of, prospects
from games.melds import Restocked, Threw, Took

# What each thing counts for in choosing a throw. Tuned against `normal`.
_WAYS = 0.4
_OUTS, _LAST_OUTS = 1.0, 2.0
_NEIGHBOURS = 0.02
_FEEDING = 6.0
# A round in hand is worth more than its points: waiting must promise this many times its risk.
_CAUTION = 5

# The rest were fitted to rounds between computers. A lap is one turn for every seat.
# How strongly a card is ruled out as the next seat's wait when that seat throws it, and when it
# leaves it lying; and in how many laps that evidence fades.
_THROWN, _LEFT_LYING, _FADES_IN = 2.8, 1.1, 5
_OTHER_END = 0.3  # a wait has two ends, and evidence against one counts this much for the other
_WAIT_CHANCE = 0.000035  # that the next seat waits on some two cards, per lap squared
_SET_WAITS = 0.4  # beside a run's
_FINISH_CHANCE, _MOST_FINISH_CHANCE = 0.0006, 0.2  # in one turn, per lap squared; and at most


@dataclass(frozen=True, slots=True)
class Memory:
    """What a player who watches every discard can tell about the cards still out."""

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
        elif isinstance(event, Restocked):
            del pile[:-1]
    if view.phase == "taken":
        del pile[-1:]
    seen = Counter((*pile, *view.cards))
    unseen = {card: max(0, 2 - seen[card]) for card in (*DECK, JOKER)}
    return Memory(unseen, unwanted, view.public.turns / seats)


def expert(view: View, events: Events, rng: Random) -> Move:
    if not view.must_throw:
        return normal(view, events, rng)
    memory = memory_of(view, events)
    if view.finish is None:
        return THROW[_best_throw(view, memory)]
    return THROW[view.finish.discard] if _worth_waiting(view, view.finish, memory) else FINISH


def _best_throw(view: View, memory: Memory) -> Card:
    """Never a joker: even a second one costs nothing to keep, and doubles the finish."""
    without = prospects(view.cards, memory.unseen)
    nearest = min(prospect.lacking for prospect in without.values())

    def worth(card: Card) -> float:
        prospect = without[card]
        outs = _live_outs(view, memory, prospect) if prospect.lacking == nearest else 0
        return (
            _WAYS * log(prospect.weight)
            + (_LAST_OUTS * log(outs + 1) if nearest == 1 else _OUTS * log(outs + 3))
            - _NEIGHBOURS * _neighbours(view, memory, card)
            - _FEEDING * memory.chance_to_feed(card)
        )

    return max(sorted(without), key=worth)


def _live_outs(view: View, memory: Memory, prospect: Prospect) -> int:
    outs = prospect.outs + (() if JOKER in view.cards else (JOKER,))
    return sum(memory.unseen[card] for card in outs)


def _neighbours(view: View, memory: Memory, card: Card) -> int:
    """Its live ways into a meld with one other held card: its use beyond the likely finishes."""
    if view.cards.count(card) == 2:
        return 0
    return sum(
        memory.unseen[end]
        for (one, other), ends in WAITS.items()
        if card in (one, other) and one in view.cards and other in view.cards
        for end in ends
    )


def _worth_waiting(view: View, finish: Finish, memory: Memory) -> bool:
    """A seat that keeps its finished 14 can finish after any draw, and may draw a better finish.

    Gains and losses are counted in plain finishes, against the average other seat.
    """
    match, others = view.public.match, view.public.match.seats - 1
    leads = match.totals[view.seat] <= min(match.totals)
    wins_the_game = leads and match.round == match.rules.rounds
    if finish.discard == JOKER or view.public.stock <= match.seats or wins_the_game:
        return False
    kept, gain = list(view.cards), 0.0
    kept.remove(finish.discard)
    for card, copies in memory.unseen.items():
        if copies and (better := finish_of((*kept, card), match.rules)):
            # It may come from the stock or as the discard.
            gain += 2 * copies * max(0, better.multiplier - finish.multiplier)
    gain /= sum(memory.unseen.values())
    safe = (1 - memory.chance_to_finish) ** others
    return safe * gain > _CAUTION * (1 - safe) * (finish.multiplier + 1 / others)
