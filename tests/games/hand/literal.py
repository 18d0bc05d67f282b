"""The rules read word for word, with no thought for speed, to check the solver against."""

from collections import Counter
from functools import cache
from itertools import combinations

from games.cards import DECK, JOKER

SUITS = [[card for card in DECK if card.suit == suit] for suit in range(4)]
SETS = [
    meld
    for rank in zip(*SUITS, strict=True)
    for size in (3, 4)
    for meld in combinations(rank, size)
]
RUNS = [
    (*suit, suit[0])[start:end]
    for suit in SUITS
    for start in range(14)
    for end in range(start + 3, 15)
]
EVERY_MELD = SETS + RUNS


def is_meld(cards):
    """In the order given, with a joker standing for any card."""
    return any(
        len(meld) == len(cards) and all(c in (m, JOKER) for c, m in zip(cards, meld, strict=True))
        for meld in EVERY_MELD
    )


def without(cards, gone):
    return tuple(sorted((Counter(cards) - Counter(gone)).elements()))


@cache
def all_melded(cards):
    if not cards:
        return True
    return any(
        all_melded(without(cards, meld))
        for meld in EVERY_MELD
        if cards[0] in meld and all(cards.count(card) >= meld.count(card) for card in meld)
    )


def finishes(fourteen):
    naturals = [card for card in fourteen if card != JOKER]
    stand_ins = {14: [()], 13: [(card,) for card in DECK], 12: []}[len(naturals)]
    return any(all_melded(tuple(sorted((*naturals, *extra)))) for extra in stand_ins)


def multiplier(fourteen, discard):
    suits = {card.suit for card in fourteen if card != JOKER}
    purity = 4 if len(suits) == 1 else 2 if len({suit.red for suit in suits}) == 1 else 1
    return purity * (2 if discard == JOKER else 1)


def best_multiplier(fifteen):
    throws = [(without(fifteen, [card]), card) for card in set(fifteen)]
    return max((multiplier(*throw) for throw in throws if finishes(throw[0])), default=None)


def distance(cards):
    """Tries melds of every length, up to 14."""
    naturals = tuple(sorted(card for card in cards if card != JOKER))

    @cache
    def most(left, room):
        """The most of these cards that fit into melds of exactly `room` cards."""
        if room in (1, 2):
            return -99
        if not left or not room:
            return 0
        best = most(left[1:], room)
        for size, part in parts(left):
            if size <= room:
                rest = list(left)
                for card in part:
                    rest.remove(card)
                best = max(best, len(part) + most(tuple(rest), room - size))
        return best

    @cache
    def parts(left):
        return {
            (
                len(meld),
                tuple(c for c in set(meld) & set(left) for _ in range(copies(meld, left, c))),
            )
            for meld in MELDS_WITH[left[0]]
        }

    return max(0, 14 - most(naturals, 14) - (JOKER in cards))


def copies(meld, held, card):
    return min(meld.count(card), held.count(card))


MELDS_WITH = {card: [meld for meld in EVERY_MELD if card in meld] for card in DECK}
