"""Sets of cards as the bits of one integer, which is what makes playing a deal out quick.

A mask has 13 bits for each suit, and within a suit the higher bit is the stronger card. One card
is a mask with one bit. An Order says which card each bit is.
"""

from collections.abc import Iterable
from functools import cache

from games.cards import ACE, Card, Cards, Suit, card_of

Mask = int

SUITS: tuple[Mask, ...] = tuple([0x1FFF << 13 * suit for suit in Suit])
# Tables that go by a card are indexed by its bit_length(), so their place 0 is for no card.
SUIT_OF: tuple[Mask, ...] = (0, *(suit for suit in SUITS for _ in range(13)))
ACES_HIGH = (*range(2, 14), ACE)


def lowest(cards: Mask) -> Mask:
    """The weakest of some cards of one suit; 0 if there are none."""
    return cards & -cards


def highest(cards: Mask) -> Mask:
    """The strongest of some cards of one suit; 0 if there are none."""
    return 1 << cards.bit_length() >> 1


def above(cards: Mask, others: Mask) -> Mask:
    """Those of some cards of one suit that are stronger than all the others of it."""
    return cards >> others.bit_length() << others.bit_length()


def singles(cards: Mask) -> list[Mask]:
    """Each card by itself, suit by suit and weakest first."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


def weakest(cards: Mask) -> Mask:
    """The card that is lowest in its own suit, among cards of any suits."""
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & 0x1FFF
    return lowest(cards & lowest(ranks) * _ONE_OF_EACH_SUIT)


def strongest(cards: Mask) -> Mask:
    """The card that is highest in its own suit, among cards of any suits."""
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & 0x1FFF
    return lowest(cards & highest(ranks) * _ONE_OF_EACH_SUIT)


_ONE_OF_EACH_SUIT = sum(map(lowest, SUITS))


class Order:
    """A pack's cards by strength, with its trumps. `order_of` gives a shared one."""

    def __init__(self, trumps: Suit | None, ranks: tuple[int, ...], trump_ranks: tuple[int, ...]):
        self.ranks = [trump_ranks if suit == trumps else ranks for suit in Suit]
        self.bits: dict[Card, Mask] = {
            card_of(rank, suit): 1 << 13 * suit + strength
            for suit in Suit
            for strength, rank in enumerate(self.ranks[suit])
        }
        self._cards = {bit.bit_length(): card for card, bit in self.bits.items()}
        self.pack: Mask = sum(self.bits.values())
        self.trumps: Mask = 0 if trumps is None else SUITS[trumps]
        # The cards that take a trick from the one that is winning it.
        self.beaten_by: tuple[Mask, ...] = tuple(
            [suit & -(1 << place) | self.trumps & ~suit for place, suit in enumerate(SUIT_OF)]
        )

    def mask(self, cards: Iterable[Card]) -> Mask:
        return sum(map(self.bits.__getitem__, cards))

    def card(self, bit: Mask) -> Card:
        return self._cards[bit.bit_length()]

    def cards(self, mask: Mask) -> Cards:
        """Suit by suit, and weakest first."""
        return tuple([self._cards[bit.bit_length()] for bit in singles(mask)])


_shared = cache(Order)


def order_of(
    trumps: Suit | None = None,
    ranks: tuple[int, ...] = ACES_HIGH,
    trump_ranks: tuple[int, ...] | None = None,
) -> Order:
    """The order of a pack whose ranks are given weakest first."""
    return _shared(trumps, ranks, trump_ranks or ranks)


PLAIN = order_of()  # 52 cards with aces high. Naming trumps moves none of its bits.
