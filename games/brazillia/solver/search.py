"""Exact searches for a legal lay.

A lay either leaves enough cards to discard from, or empties the hand. (One that leaves a single
card which can go out is legal too, but then so is the same lay with that card in it.)
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.brazillia.lays import Holding
from games.brazillia.melds import TWOS, points_of
from games.brazillia.solver.parts import every_part, likely_parts, smallest_parts
from games.cards import DECK
from games.melds import Lay, Part

Wanted = Callable[[Part], bool] | None  # the parts that a search may use; None for all

# What is left to use is one integer, with three bits for each card and each meld: two count it,
# and the third is a guard that a subtraction clears when it takes more than there is.
_SLOTS = 2 * len(DECK)
_GUARDS = sum(4 << 3 * slot for slot in range(_SLOTS))


class _Option(NamedTuple):
    uses: int
    points: int
    part: Part


def _packed(slots: Iterable[int]) -> int:
    return sum([1 << 3 * slot for slot in slots])


def _option(part: Part) -> _Option:
    meld = () if part.onto is None else (len(DECK) + part.onto,)
    return _Option(_packed((*part.cards, *meld)), points_of(part.cards), part)


def _supply(holding: Holding) -> int:
    return _GUARDS + _packed((*holding.hand, *range(len(DECK), len(DECK) + len(holding.melds))))


def _fitting(options: Iterable[_Option], left: int) -> list[_Option]:
    return [option for option in options if (left - option.uses) & _GUARDS == _GUARDS]


def find_lay(holding: Holding) -> Lay | None:
    """A small legal lay, sparing with 2s, if there is any legal lay at all."""
    if holding.opening:
        return find_opening(holding) or find_way_out(holding)
    spare = len(holding.hand) - holding.keep
    parts = [part for part in smallest_parts(holding) if len(part.cards) <= spare]
    if parts:
        return Lay((min(parts, key=_cost),))
    return find_way_out(holding)


def _cost(part: Part) -> tuple[int, int]:
    return sum(card in TWOS for card in part.cards), len(part.cards)


def find_opening(holding: Holding, wanted: Wanted = None) -> Lay | None:
    """A lay of wanted parts that is worth the opening and leaves cards to discard from."""
    # The likely parts settle any rich hand, so only a poor one has all of its parts listed.
    for parts_of in (likely_parts, every_part):
        options = sorted(
            map(_option, filter(wanted, parts_of(holding))),
            key=lambda option: (_cost(option.part)[0], -option.points),
        )
        spare = len(holding.hand) - holding.keep
        if parts := _reach(holding.opening, spare, options, _supply(holding), set()):
            return Lay(parts)
    return None


def _reach(
    points: int, spare: int, options: list[_Option], left: int, tried: set[int]
) -> tuple[Part, ...] | None:
    for place, (uses, worth, part) in enumerate(options):
        rest = left - uses
        if len(part.cards) > spare or rest in tried:
            continue
        if worth >= points:
            return (part,)
        tried.add(rest)
        fitting = _fitting(options[place:], rest)
        if more := _reach(points - worth, spare - len(part.cards), fitting, rest, tried):
            return (part, *more)
    return None


def find_way_out(
    holding: Holding, wanted: Wanted = None, *, needs_seven: bool = True
) -> Lay | None:
    """A lay that empties the hand. It needs no seven if a last card has been put by to throw."""
    if points_of(holding.hand) < holding.opening:
        return None
    parts = list(filter(wanted, every_part(holding)))
    if {card for part in parts for card in part.cards} != set(holding.hand):
        return None
    # The best sevens and the longest parts come first, so that the lay found is a good one.
    parts.sort(key=lambda part: (-holding.meld_of(part).bonus, part.onto is None, -len(part.cards)))
    options = list(map(_option, parts))
    # 2s fit nearly anywhere, so they are placed last.
    masks = [3 << 3 * card for card in sorted(set(holding.hand), key=lambda c: (c in TWOS, c))]
    tried: set[int] = set()
    for first in options:
        if needs_seven and not holding.meld_of(first.part).is_seven:
            break
        rest = _cover(masks, options, _supply(holding) - first.uses, tried)
        if rest is not None:
            return Lay((first.part, *rest))
    return None


def _cover(
    masks: list[int], options: list[_Option], left: int, tried: set[int]
) -> tuple[Part, ...] | None:
    next_card = next((mask for mask in masks if left & mask), 0)
    if not next_card:
        return ()
    if left in tried:
        return None
    tried.add(left)
    options = _fitting(options, left)
    for uses, _, part in options:
        if uses & next_card and (rest := _cover(masks, options, left - uses, tried)) is not None:
            return (part, *rest)
    return None
