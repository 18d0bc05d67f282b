"""A quick estimate of how a hand would go down: runs first, then sets, and what is left loose."""

from bisect import bisect_left
from functools import cache, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from games.brazillia.computers import LINKS
from games.brazillia.lays import Holding, Melds
from games.brazillia.melds import SEVEN, TWOS, meld_or_none, read_meld
from games.brazillia.solver import longest_addition
from games.cards import DECK, Card, Cards, Suit
from games.melds import LADDERS, SHORTEST, without

_SUIT_STARTS = range(0, len(DECK) + 1, 13)


class SuitCards(NamedTuple):
    runs: Melds  # on the table
    held: Cards


class ShortSet(NamedTuple):
    """A set that has no bonus yet, with the cards in the hand that it would get."""

    rank: int
    length: int
    has_wild: bool


class Layout(NamedTuple):
    suits: list[SuitCards]
    short_sets: list[ShortSet]
    loose: list[Card]  # cannot go down without a wild; 2s are not among them
    pairs: int  # of loose cards, which a 2 would make a meld
    thirds: frozenset[Card]  # what would make such a pair a meld, and fits no other
    twos: int
    fitting: set[Card]  # what the melds would take then
    longest: int  # meld
    touches_seven: bool  # as a lay must, to empty the hand


def lay_out(holding: Holding) -> Layout:
    hand = holding.hand
    by_suit: dict[int | None, Melds] = dict.fromkeys((*range(len(Suit)), None), ())
    for meld in holding.melds:
        by_suit[meld.suit] += (meld,)
    bounds = pairwise([bisect_left(hand, start) for start in _SUIT_STARTS])
    suits = [SuitCards(by_suit[suit], hand[low:high]) for suit, (low, high) in enumerate(bounds)]

    by_rank: dict[int, list[Card]] = {}
    fitting, longest, touches_seven = set(TWOS), 0, False
    for suit in suits:
        runs = _lay_runs(suit)
        for card in runs.left:
            by_rank.setdefault(card.rank, []).append(card)
        fitting.update(runs.fitting)
        longest, touches_seven = max(longest, runs.longest), touches_seven or runs.touches_seven

    short_sets = []
    laid = [(meld.rank, len(meld.cards), meld.wild is not None) for meld in by_suit[None]]
    new = [(rank, 0, False) for rank, alike in by_rank.items() if len(alike) >= SHORTEST]
    for rank, length, has_wild in laid + new:
        added = len(by_rank.pop(rank, ()))
        if length < SEVEN and length + added:
            short_sets.append(ShortSet(rank, length + added, has_wild))
        fitting.update(DECK[rank - 1 :: 13])
        longest = max(longest, length + added)
        touches_seven |= added > 0 and length + added >= SEVEN

    loose = sorted([card for alike in by_rank.values() for card in alike])
    twos = sum([card in TWOS for card in hand])
    pairs, thirds = _pairs(tuple(loose))
    return Layout(
        suits, short_sets, loose, pairs, thirds - fitting, twos, fitting, longest, touches_seven
    )


class _Runs(NamedTuple):
    left: Cards
    fitting: Cards
    longest: int
    touches_seven: bool


@lru_cache(maxsize=4096)
def _lay_runs(suit: SuitCards) -> _Runs:
    """Extend one suit's runs, and then make new ones, all without 2s."""
    left = tuple([card for card in suit.held if card not in TWOS])
    runs, touched = [], []
    for run in suit.runs:
        if added := longest_addition(run, left):
            run, left = run.plus(added), without(left, added)
            touched.append(run)
        runs.append(run)
    while cards := _first_run(left):
        runs.append(read_meld(cards))
        touched.append(runs[-1])
        left = without(left, cards)
    return _Runs(
        left,
        tuple([card for run in runs for card in run.takes]),
        max([len(run.cards) for run in runs], default=0),
        any(run.is_seven for run in touched),
    )


def _first_run(cards: Cards) -> Cards:
    if len(cards) >= SHORTEST:
        for is_held, stretch in groupby(LADDERS[cards[0].suit], cards.__contains__):
            if is_held and len(run := tuple(stretch)) >= SHORTEST:
                return run
    return ()


@lru_cache(maxsize=4096)
def _pairs(loose: Cards) -> tuple[int, frozenset[Card]]:
    """How many separate pairs there are, and the third cards of all the possible ones."""
    paired: set[int] = set()
    thirds: set[Card] = set()
    for one, card in enumerate(loose):
        links = LINKS[card]
        for other in range(one + 1, len(loose)):
            if links[loose[other]]:
                thirds.update(_thirds(card, loose[other]))
                if one not in paired and other not in paired:
                    paired |= {one, other}
    return len(paired) // 2, frozenset(thirds)


@cache
def _thirds(one: Card, other: Card) -> Cards:
    return tuple([card for card in DECK if card not in TWOS and meld_or_none((one, other, card))])
