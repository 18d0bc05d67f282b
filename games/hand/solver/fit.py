"""How many held cards fit into one finishing 14: the distance, by branch and bound.

A *piece* is the held part of a meld. A fit takes one piece for each meld of a shape, and a card
counts as often as it is held. A joker then fills any one gap, so the search ignores jokers.
"""

from collections.abc import Iterable

from games.cards import ACE, DECK, KING, Card, Cards, card_of
from games.hand.solver.tally import (
    ACES,
    ALL_CARDS,
    BIT,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER_SHIFT,
    SHAPES,
    SUIT_MASKS,
    cards_in,
    checked_tally,
    tally_of,
)
from games.melds import HAND_SIZE

# One meld of a shape: its place in the shape; its pieces, largest first; how many melds after it
# are of its size, and so take later pieces of that list; the most that the others after it can
# add; and the next meld.
_Slot = tuple[int, list[int], int, int, "_Slot | None"]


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


def unfitted_cards(cards: Cards) -> Cards:
    """The cards that one nearest finishing 14 has no place for, in ascending order."""
    tally = tally_of(cards)
    return cards_in(tally - sum(best_fit(tally)[1]))


def best_fit(tally: int) -> tuple[int, list[int]]:
    """The most cards that fit, and the pieces that they make."""
    best, best_pieces, taken = 0, [0], [0, 0, 0, 0]

    def fill(slot: _Slot, start: int, left: int, count: int) -> None:
        nonlocal best, best_pieces
        place, pieces, alike, others, following = slot
        held = (left | left >> 1) & ALL_CARDS
        for piece in pieces[start:]:
            size = piece.bit_count()
            to_beat = best - count - others - size * alike
            if size <= to_beat:
                return
            start += 1
            taken[place] = piece = piece & held
            if (size := piece.bit_count()) > to_beat:
                if following:
                    fill(following, start if alike else 0, left - piece, count + size)
                else:
                    best, best_pieces = count + size, taken[: place + 1]

    pieces_for = _pieces(tally)
    for plan in _PLANS:
        first: _Slot | None = None
        at_most = others = 0
        for place, size, alike in plan:
            if not alike:
                others = at_most
            first = (place, pieces_for[size], alike, others, first)
            at_most += pieces_for[size][alike].bit_count()
        if first and at_most > best:
            fill(first, 0, tally, 0)
    return best, best_pieces


def _pieces(tally: int) -> dict[int, list[int]]:
    """By meld size, largest first. A run's piece that lies inside its neighbour is left out."""
    # Empty pieces come last, for the melds of a shape that nothing fits.
    threes, fours, fives = [0, 0, 0], [0, 0], [0, 0]
    # Twins give pieces of their own, so that no fit needs the same piece twice.
    for held in ((tally | tally >> 1) & ALL_CARDS, tally >> 1 & ALL_CARDS):
        if not held:
            break
        three = four = five = 0
        left = held
        while left:
            lowest = left & -left
            left -= lowest
            run_of_three, run_of_four, run_of_five = _RUNS_FROM[lowest]
            if (piece := held & run_of_three) | three != three:
                threes.append(three := piece)
            if (piece := held & run_of_four) | four != four:
                fours.append(four := piece)
            if (piece := held & run_of_five) | five != five:
                fives.append(five := piece)

        hearts, diamonds, clubs = held >> HEARTS, held >> DIAMONDS, held >> CLUBS
        paired = (held | hearts) & (diamonds | clubs) | held & hearts | diamonds & clubs
        paired &= SUIT_MASKS[0]
        while paired:
            rank = paired & -paired
            paired -= rank
            fours.append(piece := held & rank * ACES)
            if piece.bit_count() < 4:
                threes.append(piece)
            else:
                threes += [piece & ~suit for suit in SUIT_MASKS]

    for pieces in (threes, fours, fives):
        pieces.sort(key=int.bit_count, reverse=True)
    return {3: threes, 4: fours, 5: fives}


def _run_from(card: Card, size: int) -> int:
    """Cut short at the high ace."""
    ranks = (*range(card.rank, KING + 1), ACE)[:size]
    return tally_of(card_of(rank, card.suit) for rank in ranks)


_RUNS_FROM = {BIT[card]: tuple(_run_from(card, size) for size in (3, 4, 5)) for card in DECK}
# Each shape's melds, last first: the place, the size, and how many of that size follow.
_PLANS = tuple(
    [(place, size, shape[place + 1 :].count(size)) for place, size in enumerate(shape)][::-1]
    for shape in SHAPES
)
