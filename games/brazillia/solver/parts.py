"""The parts that a hand can put down: the smallest, the likely ones, or every one."""

from collections.abc import Iterator
from itertools import combinations, groupby, pairwise

from games.brazillia.lays import Holding
from games.brazillia.melds import LONGEST, SEVEN, TWOS, Meld, meld_or_none
from games.cards import DECK, Card, Cards
from games.melds import LADDERS, SHORTEST, Part, without

# For each card, the two that follow it in a run.
_ABOVE = tuple(LADDERS[card.suit][card.rank : card.rank + 2] for card in DECK)


def smallest_parts(holding: Holding) -> list[Part]:
    """Each addition of one card and each new meld of three. Every larger part grows from one."""
    hand, held = holding.hand, set(holding.hand)
    parts = [
        Part((card,), onto)
        for onto, meld in enumerate(holding.melds)
        for card in meld.takes
        if card in held
    ]
    wilds = sorted(held & TWOS)
    pairs: list[Cards] = []
    for card in dict.fromkeys(hand):
        above = _ABOVE[card]
        if above[0] in held and len(above) == 2 and above[1] in held:
            parts.append(Part((card, *above)))
        if wilds:
            pairs += [(card, other) for other in above if other in held]
    for alike in _by_rank(hand):
        if len(alike) >= SHORTEST:
            parts += map(Part, dict.fromkeys(combinations(alike, SHORTEST)))
        if wilds:
            pairs += dict.fromkeys(combinations(alike, 2))
    return parts + [
        Part((*pair, wild))
        for pair in pairs
        for wild in wilds
        if wild not in pair or hand.count(wild) == 2
    ]


def every_part(holding: Holding) -> list[Part]:
    """Too many to list for a large hand that is rich in melds."""
    found: dict[Part, None] = {}
    waiting = smallest_parts(holding)
    while waiting:
        cards, onto, _ = waiting.pop()
        part = Part(tuple(sorted(cards)), onto)
        if part not in found:
            found[part] = None
            waiting += [
                Part((*cards, card), onto)
                for card in holding.meld_of(part).takes
                if holding.hand.count(card) > cards.count(card)
            ]
    return list(found)


def likely_parts(holding: Holding) -> list[Part]:
    """What a player would think of: each meld as long as it can be, with a wild and without."""
    hand = holding.hand
    parts = [
        Part(cards, onto)
        for onto, meld in enumerate(holding.melds)
        for cards in _additions(meld, hand)
        if cards
    ]
    melds = map(meld_or_none, (*_sets(hand), *_runs(hand)))
    return list(dict.fromkeys(parts + [Part(meld.cards) for meld in melds if meld]))


def _by_rank(hand: Cards) -> list[list[Card]]:
    """The cards that could share a set."""
    ranks: dict[int, list[Card]] = {}
    for card in hand:
        ranks.setdefault(card % 13, []).append(card)
    return [alike for alike in ranks.values() if len(alike) > 1 and alike[0] not in TWOS]


def _wild_for(suit: int | None, hand: Cards) -> Cards:
    """The run's own 2 if it is held, since that may yet become natural."""
    twos = [card for card in hand if card in TWOS]
    return (min(twos, key=lambda two: two.suit != suit),) if twos else ()


def _sets(hand: Cards) -> Iterator[Cards]:
    wild = _wild_for(None, hand)
    for alike in _by_rank(hand):
        yield tuple(alike)
        if wild and len(alike) in (SHORTEST - 1, SEVEN - 1):
            yield (*alike, *wild)


def _runs(hand: Cards) -> Iterator[Cards]:
    held = set(hand)
    for suit, ladder in enumerate(LADDERS):
        rungs = [card in held for card in ladder]
        stretches = [
            list(steps) for is_held, steps in groupby(range(LONGEST), rungs.__getitem__) if is_held
        ]
        bridged = [low + high for low, high in pairwise(stretches) if high[0] - low[-1] == 2]
        for steps in stretches + bridged:
            cards = tuple([ladder[step] for step in steps])
            if cards.count(ladder[0]) > hand.count(ladder[0]):
                cards = cards[1:]  # one ace cannot stand at both ends
            yield cards
            if held & TWOS and (steps in bridged or len(cards) in (SHORTEST - 1, SEVEN - 1)):
                yield cards + _wild_for(suit, without(hand, cards))


def _additions(meld: Meld, hand: Cards) -> Iterator[Cards]:
    yield (natural := longest_addition(meld, hand))
    if natural:
        meld, hand = meld.plus(natural), without(hand, natural)
    wild = _wild_for(meld.suit, hand)
    if wild and (longer := meld_or_none(meld.cards + wild)):
        yield natural + wild + longest_addition(longer, without(hand, wild))


def longest_addition(meld: Meld, hand: Cards) -> Cards:
    """Without a new wild. One that is there can bridge a gap below the run or a gap above it."""
    upward = _grown(meld, hand, -1)
    return upward if meld.wild is None else max(upward, _grown(meld, hand, 1), key=len)


def _grown(meld: Meld, hand: Cards, direction: int) -> Cards:
    added: Cards = ()
    while True:
        for card in meld.neighbours[::direction]:
            if card not in hand or hand.count(card) == added.count(card):
                continue
            longer = meld_or_none((*meld.cards, card))
            if longer is None:
                continue
            # A natural 2 is not to be turned wild here either.
            if longer.wild is None or (meld.wild is not None and longer.wild_card != card):
                meld, added = longer, (*added, card)
                break
        else:
            return tuple(sorted(added, key=meld.cards.index))
