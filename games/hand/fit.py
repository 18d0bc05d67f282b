"""How many held cards fit into one finishing 14: the distance, by branch and bound.

A *piece* is the held part of a meld. A fit takes one piece for each meld of a shape.
"""

from collections.abc import Iterable

from games.cards import Card, Cards
from games.hand.tally import (
    BIT,
    HAND_SIZE,
    JOKER_SHIFT,
    MELDS,
    SHAPES,
    checked_tally,
    held_in,
    tally_of,
)


def distance(cards: Iterable[Card]) -> int:
    """How many cards are missing from the nearest finishing 14. Takes up to 15 cards."""
    return distance_of(checked_tally(cards))


def distance_of(tally: int) -> int:
    missing = HAND_SIZE - best_fit(tally)[0]
    return missing - 1 if missing and tally >> JOKER_SHIFT else missing


def spare_cards(cards: Cards) -> Cards:
    """The cards of 15 whose throw leaves the lowest distance."""
    tally = tally_of(cards)
    lowest = distance_of(tally)
    return tuple(card for card in cards if distance_of(tally - BIT[card]) == lowest)


def best_fit(tally: int) -> tuple[int, tuple[int, ...]]:
    held = held_in(tally)
    pieces = {
        size: sorted(
            {held & m.mask for m in MELDS if len(m.cards) == size}, key=int.bit_count, reverse=True
        )
        for size in (3, 4, 5)
    }
    best: tuple[int, tuple[int, ...]] = (0, ())

    def fill(shape: tuple[int, ...], left: int, count: int, taken: tuple[int, ...]) -> None:
        nonlocal best
        if not shape:
            best = (count, taken)
            return
        rest = sum(pieces[size][0].bit_count() for size in shape[1:])
        here = held_in(left)
        for piece in pieces[shape[0]]:
            if count + piece.bit_count() + rest <= best[0]:
                break
            got = piece & here
            if count + got.bit_count() + rest > best[0]:
                fill(shape[1:], left - got, count + got.bit_count(), (*taken, got))

    for shape in SHAPES:
        fill(shape, tally, 0, ())
    return best
