"""The lays that empty a hand of any size, at once or with the throw where that is allowed."""

from collections.abc import Iterator
from functools import reduce

from games.brazillia.expert.layout import lay_out
from games.brazillia.lays import Holding
from games.brazillia.solver import LARGEST_TO_EMPTY, emptying_lay, find_way_out, wanted_parts
from games.melds import Lay, Part

MOST_LOOSE = 2  # beyond two for each 2; a better arrangement may yet find them a place


def ways_out(holding: Holding) -> list[Lay]:
    """A few legal ones. A lay of no parts means that the throw alone empties the hand."""
    layout = lay_out(holding)
    if len(layout.loose) - 2 * layout.twos > MOST_LOOSE + (holding.keep == 1):
        return []
    return [lay for lay in _candidates(holding) if not lay.parts or holding.allows(lay)]


def _candidates(holding: Holding) -> Iterator[Lay]:
    """Lay the best clean parts, the fewest that will do or all of them, and search the rest."""
    if len(holding.hand) == holding.keep == 1:
        yield Lay(())
    clean = wanted_parts(holding, _worth_laying_first)
    fewest = clean
    while fewest and len(holding.hand) - len(Lay(fewest[:-1]).cards) <= LARGEST_TO_EMPTY:
        fewest = fewest[:-1]
    for first in dict.fromkeys([fewest, clean]):
        rest = holding.placed(first) if first else holding
        touched = any(holding.meld_of(part).is_seven for part in first)
        if first and len(rest.hand) == 1:
            yield Lay(first)
        for lay in _last_lays(rest, touched):
            yield Lay(reduce(holding.joined, lay.parts, first) if first else lay.parts)


def _last_lays(holding: Holding, seven_touched: bool) -> Iterator[Lay]:
    """Any lay that empties the hand, and then one that lowers no bonus."""
    if len(holding.hand) > LARGEST_TO_EMPTY:
        return
    for wanted in (None, lambda part: holding.bonus_gain(part) >= 0):
        lay = find_way_out(holding, wanted, needs_seven=False) if seven_touched else None
        if not (lay := lay or emptying_lay(holding, wanted)):
            return
        yield lay


def _worth_laying_first(holding: Holding, part: Part) -> float:
    meld, gain = holding.meld_of(part), holding.bonus_gain(part)
    onto_a_seven = part.onto is not None and holding.melds[part.onto].is_seven
    if holding.needs_wild(part) or gain < 0 or (onto_a_seven and not gain):
        return 0
    return gain + 2 * len(meld.cards) + 20 * (meld.suit is not None) + 10 * (part.onto is not None)
