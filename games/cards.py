"""Playing cards, as small integers that know their rank and suit."""

import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_NAMES = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Card(int):
    """13 × suit + rank − 1, or 52 for a joker. Twins from two decks are equal."""

    @cached_property
    def rank(self) -> int:
        """1 (ace) to 13 (king); 0 for a joker."""
        return 0 if self == 52 else self % 13 + 1

    @cached_property
    def suit(self) -> Suit:
        """A joker has none, and raises ValueError."""
        return Suit(self // 13)

    def __repr__(self) -> str:
        return "JK" if self == 52 else RANK_NAMES[self.rank] + self.suit.name[0]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __reduce__(self) -> tuple[type["Card"], tuple[int]]:
        # Pickled as its number alone, without the cached rank and suit.
        return Card, (int(self),)

    def __bool__(self) -> bool:
        # The ace of spades is number 0, and must not pass for "no card".
        return True


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(number) for number in range(52))
JOKER = Card(52)
_BY_NAME = {str(card): card for card in (*DECK, JOKER)}
ARABIC_DIGITS = str.maketrans("٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "0123456789" * 2)
_AS_TYPED = ARABIC_DIGITS | str.maketrans("♠♥♦♣,،", "SHDC  ", "\ufe0e\ufe0f")


def card_of(rank: int, suit: int) -> Card:
    return DECK[13 * suit + rank - 1]


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise ValueError(f"{text!r} is not one card")
    return cards[0]


def parse_cards(text: str) -> Cards:
    """Read cards typed as rank then suit, such as `7H 10S JK`."""
    names = unicodedata.normalize("NFKC", text).translate(_AS_TYPED).upper().split()
    try:
        return tuple(_BY_NAME[name] for name in names)
    except KeyError as unknown:
        raise ValueError(f"{unknown} is not a card: type rank then suit, as in 7H 10S JK") from None


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
