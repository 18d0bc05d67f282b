"""The expert: counts live cards, avoids feeding, and keeps its melds in hand while that is safe.

Melds in the hand give nobody a place to add cards, and may yet become a whole hand.
"""

from itertools import combinations
from random import Random

from games.cards import JOKER, Card, Cards
from games.game import Events
from games.hand51.computers import eager_lay
from games.hand51.lays import Holding
from games.hand51.melds import RANK_VALUES, held_points
from games.hand51.memory import Memory, memory_of, pairs_for
from games.hand51.model import Move, View
from games.hand51.offers import best_lay, best_melds, joker_wins
from games.hand51.search import Leave, Rated, Search, additions_to, completions, shapes_in
from games.melds import DRAW, SHORTEST, THROWS, Lay, Part, without

# One card lacks only an addition, and three a meld. Two cards can hardly finish in one turn.
THREATENING_HANDS = (1, 3)

# What things are worth, where a card in a meld is worth 1. Tuned against `normal`.
_PAIR, _HALF_OUTS = 0.8, 4  # a pair at most; and the live outs with which it is worth half that
_EARLY_ADDITION = 0.9  # a card that fits the table, before opening
_POINT = 0.015  # of a meld's value, while the hand is short of an opening
_JOKER = 1.5  # kept for later
_OUT, _NEAR = 0.04, 0.002  # a live card that completes a meld; two that would
_FEEDING, _LAST_FEEDING = 0.007, 0.08  # a way to take the throw; and to finish with it
_PENALTY = 0.015  # a point held while an opponent is about to finish
# What the discard must add to be taken; and if taking it gives up the chance of a hand.
_TAKE, _TAKE_AND_OPEN = 0.8, 2.0


def expert(view: View, events: Events, rng: Random) -> Move:
    holding = view.laying
    if holding and (lay := way_out(holding)):
        return view.move_of(lay)
    memory = memory_of(view, events)
    if holding and (lay := (_take if holding.taken else _lay)(view, holding, memory)):
        return view.move_of(lay)
    return DRAW if view.phase == "draw" else THROWS[_best_throw(view, memory)]


def way_out(holding: Holding) -> Lay | None:
    """Find the first of some lays that leave only the card to finish with."""
    first = lay = eager_lay(holding)
    while lay:
        holding = holding.after(lay)
        if len(holding.hand) == 1:
            return first
        lay = eager_lay(holding)
    return None


def threatened(view: View) -> bool:
    """Tell whether an opponent may well finish in their next turn."""
    match = view.public.match
    return any(
        size in THREATENING_HANDS and match.side_of(seat) != match.side_of(view.seat)
        for seat, size in enumerate(view.public.hand_sizes)
    )


def _plans(holding: Holding, memory: Memory, point: float = 0) -> Search:
    """Search the ways to arrange a hand into melds, additions, and pairs that may become melds."""
    hand = holding.hand
    parts: list[Rated] = [
        (part, len(part.cards) + point * points[holding.low_ace] - _JOKER * (JOKER in part.cards))
        for _, part, points in shapes_in(hand)
    ]
    for pair in combinations(dict.fromkeys(hand), 2):
        if outs := sum([memory.unseen[card] for card in completions(*pair)]):
            worth = _PAIR * outs / (outs + _HALF_OUTS) * (1 + point * held_points(pair) / 2)
            parts.append((Part(pair), worth))
    each = _EARLY_ADDITION if holding.opening else 1
    naturals = tuple([card for card in hand if card != JOKER])
    additions = [
        [(part, each * len(part.cards)) for part in additions_to(meld, onto, naturals)]
        for onto, meld in enumerate(holding.melds)
    ]
    return Search(hand, parts, additions, holding.taken, to_add=holding.take_to_add)


def _complete(parts: tuple[Part, ...]) -> list[Part]:
    """Leave the pairs out of a plan."""
    return [part for part in parts if part.onto is not None or len(part.cards) >= SHORTEST]


def _is_short(holding: Holding) -> bool:
    return bool(holding.opening) and holding.points(best_melds(holding)) < holding.opening


def _take(view: View, holding: Holding, memory: Memory) -> Lay | None:
    lay = best_lay(holding)
    if not lay:
        return None
    before, _ = _plans(view.holding, memory).best(Leave.ANY)
    after, planned = _plans(holding, memory).best(Leave.SOME)
    must_open = threatened(view) and _is_short(view.holding)
    if must_open or after - before >= (_TAKE_AND_OPEN if holding.opening else _TAKE):
        return _least_lay(holding, planned) or _least_lay(holding, lay.parts)
    return None


def _lay(view: View, holding: Holding, memory: Memory) -> Lay | None:
    wins = joker_wins(holding._replace(opening=0))
    if not holding.opening and wins:
        return wins[0]
    lay = best_lay(holding) if wins or threatened(view) else None
    if lay and holding.opening:
        _, planned = _plans(holding, memory).best(Leave.SOME)
        opening = _least_lay(holding, planned) or _least_lay(holding, lay.parts)
        pays = opening and (threatened(view) or joker_wins(holding.after(opening)))
        return opening if pays else None
    parts = list(lay.parts if lay else ())
    singles = [part for part in parts if len(part.cards) == 1]
    if lay and singles and len(holding.hand) - len(lay.cards) == SHORTEST:
        # Two cards cannot go down as a meld, but a pair and a third to throw can.
        parts.remove(min(singles, key=lambda part: held_points(part.cards)))
    return Lay(tuple(parts)) if parts else None


def _least_lay(holding: Holding, parts: tuple[Part, ...]) -> Lay | None:
    """Find the legal lay of fewest of these parts, and then of fewest jokers."""
    complete = _complete(parts)
    for count in range(1, len(complete) + 1):
        if lays := list(filter(holding.allows, map(Lay, combinations(complete, count)))):
            return min(lays, key=lambda lay: lay.cards.count(JOKER))
    return None


def _best_throw(view: View, memory: Memory) -> Card:
    holding, public = view.holding, view.public
    plans = _plans(holding, memory, _POINT * _is_short(holding))
    held = public.hand_sizes[(view.seat + 1) % public.match.seats]
    feeding = 0 if held < SHORTEST else _LAST_FEEDING if held == SHORTEST else _FEEDING
    penalty = _PENALTY * (not holding.opening and threatened(view))
    prices = {card for meld in holding.melds for card in meld.joker_price}

    def loose_in(hand: Cards, parts: tuple[Part, ...]) -> Cards:
        return without(hand, [card for part in _complete(parts) for card in part.cards])

    def worth(card: Card) -> float:
        kept = without(holding.hand, (card,))
        planned, parts = plans.best(Leave.ANY, without=card)
        return (
            planned
            + _prospects(set(loose_in(kept, parts)), memory)
            + len(prices.intersection(kept))
            - feeding * memory.ways_to_feed(card)
            + penalty * RANK_VALUES[card.rank]
        )

    # With few loose cards, it may pay to shorten a meld.
    loose = set(loose_in(holding.hand, plans.best(Leave.SOME)[1])) - {JOKER}
    choices = loose if len(loose) > SHORTEST else set(holding.hand) - {JOKER}
    return max(sorted(choices), key=worth, default=JOKER)


def _prospects(loose: set[Card], memory: Memory) -> float:
    """Weigh the live cards that would help the loose ones, in any arrangement."""
    unseen = memory.unseen
    outs = {end for pair in combinations(loose, 2) for end in completions(*pair)}
    near = sum([unseen[one] * unseen[other] for card in loose for one, other in pairs_for(card)])
    return _OUT * sum([unseen[card] for card in outs]) + _NEAR * near
