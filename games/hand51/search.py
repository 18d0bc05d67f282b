"""The exact search for the parts of a hand that are worth most together.

A *tally* counts the cards still to place, in two bits for each different card. The search takes
the lowest, tries each part that begins with it and leaving it out, and remembers each answer.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from games.cards import ACE, DECK, JOKER, KING, Card, Cards, Suit, card_of
from games.hand51.melds import FULL_SET, LONGEST, Meld, read_meld
from games.melds import HIGH_ACE, LADDERS, SHORTEST, Part, put

Rated = tuple[Part, float]  # a part, and what laying it is worth to whoever asks


class Shape(NamedTuple):
    """A new meld. None is longer than 5, since a longer run is as good as two short ones."""

    mask: int  # a bit for each of its cards
    part: Part
    points: dict[int, int]  # by what a low ace is worth


def _short_melds() -> Iterator[Meld]:
    for ladder, length in product(LADDERS, range(SHORTEST, 2 * SHORTEST)):
        for low in range(HIGH_ACE - length + 1):
            run = ladder[low : low + length]
            yield read_meld(run)
            for place, missing in enumerate(run):
                yield read_meld(put(run, place, JOKER), missing)
    for rank, length in product(range(ACE, KING + 1), (SHORTEST, FULL_SET)):
        alike = [card_of(rank, suit) for suit in Suit]
        yield from map(read_meld, combinations((*alike, JOKER), length))


def _shapes_by_first_card() -> dict[Card, list[Shape]]:
    shapes = defaultdict(list)
    for meld in _short_melds():
        points = {low_ace: meld.points(low_ace) for low_ace in (1, 11)}
        part = Part(meld.cards, None, meld.joker)
        shapes[min(meld.cards)].append(Shape(_mask(meld.cards), part, points))
    return shapes


def _mask(cards: Iterable[Card]) -> int:
    return sum({1 << card for card in cards})


_SHAPES = _shapes_by_first_card()
# By rank with aces and jokers last, so that a part's cards lie close together in a tally.
_ORDER = {card: (card.rank - 2) % KING for card in DECK} | {JOKER: KING}


def shapes_in(hand: Cards) -> list[Shape]:
    """List the short melds that a hand could make, each taken alone."""
    lacking = ~_mask(hand)
    return [
        shape
        for card in dict.fromkeys(hand)
        for shape in _SHAPES.get(card, ())
        if not shape.mask & lacking
    ]


@cache
def completions(one: Card, other: Card) -> Cards:
    """List the cards, jokers aside, that make a meld of three with these two."""
    if JOKER in (one, other) or one == other:
        return ()
    pair = (one, other, JOKER)
    ends: list[Card] = []
    for shape in shapes_in(pair):
        ends += read_meld(pair, shape.part.joker).joker_price
    return tuple(sorted(ends))


def additions_to(meld: Meld, onto: int, hand: Cards) -> list[Part]:
    """List what a hand could add to a meld without winning its joker.

    Three cards at one end of a run are left out, since they are as good as a new meld.
    """
    joker = JOKER in hand and JOKER not in meld.cards
    if meld.suit is None:
        fitting = [card for card in meld.takes if card in hand]
        if joker and len(meld.cards) < FULL_SET:
            fitting.append(JOKER)
        return [Part((card,), onto) for card in fitting]
    below, above = (_chains(end[: SHORTEST - 1], hand, joker) for end in meld.ends)
    return [
        Part(low[::-1] + high, onto, low_joker or high_joker)
        for (low, low_joker), (high, high_joker) in product(below, above)
        if 0 < len(low) + len(high) <= LONGEST - len(meld.cards) and not (low_joker and high_joker)
    ]


def _chains(end: Cards, hand: Cards, joker: bool) -> list[tuple[Cards, Card | None]]:
    """List the ways to go on from one end, each with the card that its joker stands for."""
    chains: list[tuple[Cards, Card | None]] = [((), None)]
    longest = chains
    for card in end:
        natural = [((*cards, card), named) for cards, named in longest if card in hand]
        wild = [((*cards, JOKER), card) for cards, named in longest if joker and not named]
        longest = [*natural, *wild]
        chains = chains + longest
    return chains


class Leave(IntEnum):
    """How many cards may be left out of the parts."""

    ANY = 0
    SOME = 1  # at least one
    ONE = 2
    NONE = 3


_AFTER_LEAVING_ONE = (Leave.ANY, Leave.ANY, Leave.NONE, None)
_Chosen = tuple[Part, "_Chosen"] | None
_Answer = tuple[float, _Chosen]
_IMPOSSIBLE: _Answer = (float("-inf"), None)


class Search:
    """Chooses parts that share no card: any new melds, and one addition at most to each meld.

    The `taken` card, which is one of the hand, must be used: in an addition only if `to_add`.
    """

    def __init__(
        self,
        hand: Cards,
        melds: Iterable[Rated],
        additions: Iterable[Sequence[Rated]] = (),
        taken: Card | None = None,
        *,
        to_add: bool = False,
    ) -> None:
        held = list(hand)
        if taken:
            held.remove(taken)
        slots = [(card, False) for card in set(held)] + ([(taken, True)] if taken else [])
        slots.sort(key=lambda slot: (_ORDER[slot[0]], slot))
        units = {slot: 1 << 2 * place for place, slot in enumerate(slots)}
        self._units = {card: unit for (card, is_taken), unit in units.items() if not is_taken}
        self._taken, self._taken_unit = taken, units[taken, True] if taken else 0
        self._ones = sum(units.values())
        self._tally = sum([self._units[card] for card in held]) + self._taken_unit
        self._melds_from: dict[int, list[tuple[int, Part, float]]] = defaultdict(list)
        for need, (part, worth) in self._by_need(melds, with_taken=True).items():
            self._melds_from[need & -need].append((need, part, worth))
        self._additions = [self._by_need(each, with_taken=to_add) for each in additions if each]
        self._known: dict[int, _Answer] = {}

    def best(self, leave: Leave, *, without: Card | None = None) -> tuple[float, tuple[Part, ...]]:
        """Find the most that can be had, and its parts. With no way, it is minus infinity."""
        most, chosen, added = *_IMPOSSIBLE, None
        tally = self._tally - (self._units[without] if without else 0)
        for left, (gained, additions) in self._after_additions(tally).items():
            worth, melds = self._best(left, leave)
            if worth + gained > most:
                most, chosen, added = worth + gained, melds, additions
        return most, (*_unchained(chosen), *_unchained(added))

    def _by_need(self, parts: Iterable[Rated], *, with_taken: bool) -> dict[int, Rated]:
        """Keep the best part for each choice of cards, by its tally."""
        best: dict[int, Rated] = {}
        units, taken = self._units, self._taken
        for rated in parts:
            cards = rated[0].cards
            needs = [sum([units[card] for card in cards if card != taken])]
            if taken and taken in cards:
                either = (units.get(taken), with_taken and self._taken_unit)
                needs = [needs[0] + unit for unit in either if unit]
            for need in needs:
                if need not in best or rated[1] > best[need][1]:
                    best[need] = rated
        return best

    def _after_additions(self, tally: int) -> dict[int, _Answer]:
        """Find each tally that additions can leave, and the best way to it."""
        reached: dict[int, _Answer] = {tally: (0, None)}
        for choices in self._additions:
            for before, (gained, chosen) in list(reached.items()):
                lacking = ~(before | before >> 1)
                for need, (part, worth) in choices.items():
                    if need & lacking:
                        continue
                    if gained + worth > reached.get(before - need, _IMPOSSIBLE)[0]:
                        reached[before - need] = gained + worth, (part, chosen)
        return reached

    def _best(self, tally: int, leave: int) -> _Answer:
        if not tally:
            return (0, None) if leave in (Leave.ANY, Leave.NONE) else _IMPOSSIBLE
        known = self._known
        if answer := known.get(tally << 2 | leave):
            return answer
        held = (tally | tally >> 1) & self._ones
        lowest, lacking, rest = held & -held, ~held, _AFTER_LEAVING_ONE[leave]
        may_leave = rest is not None and lowest != self._taken_unit
        most, chosen = self._best(tally - lowest, rest or 0) if may_leave else _IMPOSSIBLE
        for need, part, worth in self._melds_from.get(lowest, ()):
            if not need & lacking:
                left = tally - need
                more, others = known.get(left << 2 | leave) or self._best(left, leave)
                if worth + more > most:
                    most, chosen = worth + more, (part, others)
        answer = known[tally << 2 | leave] = most, chosen
        return answer


def _unchained(chosen: _Chosen) -> Iterator[Part]:
    while chosen:
        part, chosen = chosen
        yield part
