"""Whole lays, put together as a player would. The computers and the panel share them."""

from collections.abc import Callable

from games.brazillia.lays import Holding
from games.brazillia.melds import TWOS
from games.brazillia.solver.parts import likely_parts, smallest_parts
from games.brazillia.solver.search import Wanted, find_opening, find_way_out
from games.melds import Lay, Part, without

# How much a player wants to put a part down; one worth nothing stays in the hand.
Worth = Callable[[Holding, Part], float]

# A larger hand is first laid down to this size, which bounds the search.
LARGEST_TO_EMPTY = 12


def wanted_parts(holding: Holding, worth: Worth) -> tuple[Part, ...]:
    """All that is worth laying, best first, short of the last cards and whatever the opening."""
    parts: tuple[Part, ...] = ()
    now = holding
    while True:
        before = now
        for parts_of in (likely_parts, smallest_parts):
            rated = [(worth(now, part), part) for part in parts_of(now)]
            grown: set[int | None] = set()
            for rating, part in sorted(rated, key=lambda pair: -pair[0]):
                if rating <= 0:
                    break
                if part.onto not in grown and _can_spare(now, part):
                    parts, now = holding.joined(parts, part), now.placed((part,))
                    grown |= {part.onto} - {None}
                    if parts_of is smallest_parts:
                        break
            if now is not before:
                break
        else:
            return parts


def _can_spare(holding: Holding, part: Part) -> bool:
    hand, cards = holding.hand, part.cards
    return len(hand) - len(cards) >= holding.keep and all(
        hand.count(card) >= cards.count(card) for card in cards
    )


def wanted_lay(holding: Holding, worth: Worth) -> Lay | None:
    """The wanted parts as one legal lay, or else an opening made of other wanted parts."""
    lay = Lay(wanted_parts(holding, worth))
    if not lay.parts:
        return None
    if holding.allows(lay):
        return lay
    return find_opening(holding, lambda part: worth(holding, part) > 0)


def emptying_lay(holding: Holding, wanted: Wanted = None) -> Lay | None:
    """A lay that empties a small hand, at once or with the discard where that is allowed."""
    if len(holding.hand) > LARGEST_TO_EMPTY:
        return None
    if (lay := find_way_out(holding, wanted)) or holding.keep > 1:
        return lay
    for last in sorted(set(holding.hand), key=lambda card: (card in TWOS, card)):
        rest = holding._replace(hand=without(holding.hand, (last,)))
        if lay := find_way_out(rest, wanted, needs_seven=False):
            return lay
    return None
