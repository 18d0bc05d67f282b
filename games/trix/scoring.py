"""Trix's contracts, and what each costs or pays."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Literal

from games.cards import KING, QUEEN, Suit, card_of
from games.tricks.card_play import CardPlay, Tricks
from games.tricks.masks import PLAIN, SUITS, Mask, singles
from games.tricks.model import SEATS
from games.trix.rows import Rows

Contract = Literal["king", "queens", "diamonds", "tricks", "trix", "complex"]

KING_OF_HEARTS = PLAIN.bits[card_of(KING, Suit.HEARTS)]
QUEENS = PLAIN.mask(card_of(QUEEN, suit) for suit in Suit)
DIAMONDS = SUITS[Suit.DIAMONDS]
KING_COST, QUEEN_COST, DIAMOND_COST, TRICK_COST = 75, 25, 10, 15
PLACE_POINTS = (200, 150, 100, 50)

_COSTS: dict[Contract, tuple[tuple[Mask, int], ...]] = {
    "king": ((KING_OF_HEARTS, KING_COST),),
    "queens": ((QUEENS, QUEEN_COST),),
    "diamonds": ((DIAMONDS, DIAMOND_COST),),
    "tricks": (),
    "trix": (),
}
_COSTS["complex"] = _COSTS["king"] + _COSTS["queens"] + _COSTS["diamonds"]
COUNTS_TRICKS = ("tricks", "complex")
# The cards that cost their taker, and those of them that may be doubled.
PENALTIES: dict[Contract, Mask] = {
    contract: reduce(or_, (cards for cards, _ in costs), 0) for contract, costs in _COSTS.items()
}
DOUBLES: dict[Contract, Mask] = {
    contract: 0 if contract == "diamonds" else cards & (KING_OF_HEARTS | QUEENS)
    for contract, cards in PENALTIES.items()
}


def places(rows: Rows) -> tuple[int, ...]:
    """The seats of a finished round in the order of going out, with the one that did not."""
    return (*rows.out, *(seat for seat in range(SEATS) if seat not in rows.out))


def points_by_seat(contract: Contract, doubled: tuple[Mask, ...], cards: CardPlay) -> list[int]:
    """Score a round. `doubled` has the cards that each seat doubled."""
    if isinstance(cards, Rows):
        return [PLACE_POINTS[place] for place in map(places(cards).index, range(SEATS))]
    assert isinstance(cards, Tricks)
    points = [-TRICK_COST * won for won in cards.won] if contract in COUNTS_TRICKS else [0] * SEATS
    for costly, cost in _COSTS[contract]:
        for seat, taken in enumerate(cards.taken):
            points[seat] -= cost * (taken & costly).bit_count()
    for taker, payee, value in doubles_paid(doubled, cards):
        points[taker] -= value
        points[payee] += value
    return points


def doubles_paid(doubled: tuple[Mask, ...], cards: Tricks) -> Iterator[tuple[int, int, int]]:
    """Yield who pays for each doubled card that was taken, who is paid, and how much."""
    for doubler, own in enumerate(doubled):
        for card in singles(own):
            value = KING_COST if card == KING_OF_HEARTS else QUEEN_COST
            for leader, trick, taker in cards.finished:
                if card in trick:
                    yield taker, leader if taker == doubler else doubler, value
                    break
