"""Cards packed into one integer, so that the solver compares whole melds in one step.

A *tally* counts each card in two bits. Each suit has a lane of 32 bits, ace first, and jokers
are counted above the four lanes. Tallies add and subtract like the cards that they count. A
*mask* is a tally without twins or jokers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from games.cards import ACE, DECK, JOKER, KING, Card, Cards, Suit, card_of
from games.melds import HAND_SIZE

# Longer runs split into these sizes, so every finishing 14 has one of these shapes.
SHAPES = ((5, 3, 3, 3), (4, 4, 3, 3), (5, 5, 4))

RANK_STEP, SUIT_STEP, JOKER_SHIFT = 2, 32, 128
# Shifted down by these, a suit lies in the first lane, where ranks can be compared with spades.
HEARTS, DIAMONDS, CLUBS = SUIT_STEP, 2 * SUIT_STEP, 3 * SUIT_STEP

BIT = {card: 1 << SUIT_STEP * card.suit + RANK_STEP * (card.rank - 1) for card in DECK}
BIT[JOKER] = 1 << JOKER_SHIFT
CARD_AT = {bit: card for card, bit in BIT.items()}

ALL_CARDS = sum(BIT[card] for card in DECK)
NO_JOKERS = 3 * ALL_CARDS
ACES = sum(BIT[card_of(ACE, suit)] for suit in Suit)
SUIT_MASKS = tuple(sum(BIT[card] for card in DECK if card.suit == suit) for suit in Suit)


class Meld(NamedTuple):
    """A set, or a run of 3 to 5, with no joker."""

    mask: int
    cards: Cards


def tally_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def checked_tally(cards: Iterable[Card], at_least: int = 0) -> int:
    """The tally of cards that come from outside the game, which may be no hand at all."""
    hand = tuple(cards)
    try:
        tally = tally_of(hand)
    except KeyError as stranger:
        raise TypeError(f"{stranger} is not a card: read text with parse_cards") from None
    if len(hand) > HAND_SIZE + 1:
        raise ValueError(f"a hand holds at most 15 cards, not {len(hand)}")
    if len(hand) < at_least:
        raise ValueError(f"this needs {at_least} cards, not {len(hand)}")
    # A third copy overflows its two bits or fills both, and either way some card goes uncounted.
    copies = tally.bit_count() + (tally >> 1 & ~tally & EVERY_BIT).bit_count()
    if copies != len(hand):
        raise ValueError(f"two decks hold only two of {max(hand, key=hand.count)}")
    return tally


def held_in(tally: int) -> int:
    """The mask of the cards that a tally has at least once."""
    return (tally | tally >> 1) & ALL_CARDS


def cards_in(tally: int) -> Cards:
    """In ascending order, twins twice."""
    cards: list[Card] = []
    while tally:
        present = (tally | tally >> 1) & EVERY_BIT
        bit = present & -present
        cards.append(CARD_AT[bit])
        tally -= bit
    return tuple(cards)


def _every_meld() -> Iterator[Cards]:
    for size in (5, 4, 3):
        for suit in Suit:
            line = [card_of(rank, suit) for rank in (*range(ACE, KING + 1), ACE)]
            for start in range(len(line) - size + 1):
                yield tuple(line[start : start + size])
    for rank in range(ACE, KING + 1):
        four = tuple(card_of(rank, suit) for suit in Suit)
        yield four
        for without in Suit:
            yield four[:without] + four[without + 1 :]


def _waits() -> dict[tuple[Card, Card], list[Card]]:
    waits: dict[tuple[Card, Card], list[Card]] = defaultdict(list)
    for meld in MELDS:
        if len(meld.cards) == 3:
            for pair in combinations(meld.cards, 2):
                waits[pair] += [card for card in meld.cards if card not in pair]
    return dict(waits)


EVERY_BIT = ALL_CARDS | BIT[JOKER]
MELDS = tuple(Meld(tally_of(cards), cards) for cards in _every_meld())
WAITS = _waits()  # two cards, and those that would make them a meld
