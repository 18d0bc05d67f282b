"""Baloot's 32 cards: their strength and their card points, as trumps and otherwise."""

from collections.abc import Callable
from functools import cache

from games.cards import ACE, DECK, JACK, KING, QUEEN, Card, Suit
from games.tricks.masks import Mask, Order, order_of

# Card points by rank, from the weakest card to the strongest.
SIDE_POINTS = {7: 0, 8: 0, 9: 0, JACK: 2, QUEEN: 3, KING: 4, 10: 10, ACE: 11}
TRUMP_POINTS = {7: 0, 8: 0, QUEEN: 3, KING: 4, 10: 10, ACE: 11, 9: 14, JACK: 20}
PACK = tuple([card for card in DECK if card.rank in SIDE_POINTS])
ORDERS = {trumps: order_of(trumps, (*SIDE_POINTS,), (*TRUMP_POINTS,)) for trumps in (None, *Suit)}
SUN = ORDERS[None]


def points_of(order: Order, card: Card) -> int:
    return (TRUMP_POINTS if order.bits[card] & order.trumps else SIDE_POINTS)[card.rank]


@cache
def adder(order: Order, value: Callable[[Order, Card], int]) -> Callable[[Mask], int]:
    """Make a quick function that adds up a value over any cards, from a table for each suit."""
    spades, hearts, diamonds, clubs = tables = [[0] for _ in Suit]
    for card in order.bits:
        tables[card.suit] += [total + value(order, card) for total in tables[card.suit]]
    return lambda cards: (
        spades[cards & 255]
        + hearts[cards >> 13 & 255]
        + diamonds[cards >> 26 & 255]
        + clubs[cards >> 39 & 255]
    )
