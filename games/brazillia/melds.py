"""What makes a meld, and what it is worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from games.cards import ACE, DECK, JOKER, Card, Cards, Suit, card_of
from games.game import IllegalMove
from games.melds import HIGH_ACE, LADDERS, SHORTEST

SEVEN, LONGEST = 7, 14
SEVEN_BONUS = CLEAN_BONUS = 100
NATURAL_TWO_BONUS = 50

TWOS = frozenset(card_of(2, suit) for suit in Suit)
VALUES = tuple(15 if card.rank == ACE else 5 if 3 <= card.rank <= 7 else 10 for card in DECK)


def points_of(cards: Iterable[Card]) -> int:
    return sum([VALUES[card] for card in cards])


@dataclass(frozen=True)
class Meld:
    """A set or a run, in its best reading."""

    cards: Cards  # a run from low to high; a set with its wild last
    suit: Suit | None  # None for a set
    rank: int  # a set's rank, or the rank of a run's first place
    wild: int | None  # the wild 2's place in `cards`

    @cached_property
    def points(self) -> int:
        return points_of(self.cards)

    @property
    def is_seven(self) -> bool:
        return len(self.cards) >= SEVEN

    @property
    def wild_card(self) -> Card | None:
        return None if self.wild is None else self.cards[self.wild]

    @property
    def has_natural_two(self) -> bool:
        return self.suit is not None and self.rank <= 2 and self.wild != 2 - self.rank

    @property
    def bonus(self) -> int:
        """Under the default house rules."""
        return self.bonus_with(NATURAL_TWO_BONUS)

    def bonus_with(self, natural_two: int) -> int:
        if not self.is_seven:
            return 0
        return SEVEN_BONUS + CLEAN_BONUS * (self.wild is None) + natural_two * self.has_natural_two

    def rank_at(self, place: int) -> int:
        """The rank that the card in this place stands for."""
        return self.rank if self.suit is None else LADDERS[0][self.rank - 1 + place].rank

    @cached_property
    def neighbours(self) -> Cards:
        """The cards that might be added as themselves, from low to high."""
        if self.suit is None:
            return tuple(card_of(self.rank, suit) for suit in Suit)
        ladder, low = LADDERS[self.suit], self.rank - 1
        high = low + len(self.cards)
        # A wild at one end may cross to the other, to bridge a gap there.
        replacing = () if self.wild is None else (ladder[low + self.wild],)
        return (*ladder[max(low - 2, 0) : low], *replacing, *ladder[high : high + 2])

    @cached_property
    def takes(self) -> Cards:
        """Each card that could be added by itself."""
        tried = dict.fromkeys((*self.neighbours, *sorted(TWOS)))
        return tuple(card for card in tried if _best_reading((*self.cards, card)))

    def plus(self, cards: Cards) -> "Meld":
        return read_meld(self.cards + cards)


def read_meld(cards: Iterable[Card]) -> Meld:
    """The best reading of these cards, in any order, or IllegalMove."""
    if isinstance(cards, str):
        raise TypeError("read text with parse_cards first")
    in_order = tuple(sorted(cards))
    meld = _known_reading(in_order)
    if meld is None:
        raise IllegalMove(_fault(in_order), in_order)
    return meld


def meld_or_none(cards: Iterable[Card]) -> Meld | None:
    return _known_reading(tuple(sorted(cards)))


def _best_reading(cards: Cards) -> Meld | None:
    if not SHORTEST <= len(cards) <= LONGEST or JOKER in cards:
        return None
    twos = [card for card in cards if card in TWOS]
    others = [card for card in cards if card not in TWOS]
    if not others:
        return None
    rank, suit = others[0].rank, others[0].suit
    if len(twos) <= 1 and all(card.rank == rank for card in others):
        return Meld((*others, *twos), None, rank, len(others) if twos else None)
    if any(card.suit != suit for card in others):
        return None
    # A reading with a natural 2 never scores less than one without.
    own_two = card_of(2, suit)
    if own_two in twos:
        wilds = twos.copy()
        wilds.remove(own_two)
        if run := _run([*others, own_two], wilds):
            return run
    return _run(others, twos)


_known_reading = lru_cache(maxsize=8192)(_best_reading)


def _run(naturals: list[Card], wilds: list[Card]) -> Meld | None:
    suit = naturals[0].suit
    ranks = sorted(card.rank for card in naturals)
    ace_high = [[*ranks[1:], HIGH_ACE]] if ranks[0] == ACE else []
    for places in (ranks, *ace_high):
        low, high = places[0], places[-1]
        gaps = [place for place in range(low, high) if place not in places]
        if len(set(places)) < len(places) or not len(gaps) <= len(wilds) <= 1:
            continue
        cards = [LADDERS[suit][place - 1] for place in places]
        if not wilds:
            return Meld(tuple(cards), suit, low, None)
        stands_at = gaps[0] if gaps else high + 1 if high < HIGH_ACE else low - 1
        low = min(low, stands_at)
        cards.insert(stands_at - low, wilds[0])
        return Meld(tuple(cards), suit, low, stands_at - low)
    return None


def _fault(cards: Cards) -> str:
    twos = sum(card in TWOS for card in cards)
    if len(cards) < SHORTEST:
        return "too-short"
    if len(cards) > LONGEST:
        return "too-long"
    if twos == len(cards):
        return "set-of-twos"
    return "two-wilds" if twos > 1 else "no-meld"
