"""The rules, read word for word and searched by brute force, sharing no logic with the game."""

from functools import cache
from itertools import combinations

from games.cards import card_of


def value(cards):
    return sum(15 if card.rank == 1 else 5 if 3 <= card.rank <= 7 else 10 for card in cards)


@cache
def bonus(cards):
    """The best reading's bonus, or None if the cards are no meld."""
    readings = [*_as_set(cards), *_as_run(cards)]
    if len(cards) < 3 or not readings:
        return None
    if len(cards) < 7:
        return 0
    return max(100 + 100 * (not wild) + 50 * natural_two for wild, natural_two in readings)


def _as_set(cards):
    others = [card.rank for card in cards if card.rank != 2]
    wilds = len(cards) - len(others)
    if len(set(others)) == 1 and wilds <= 1:
        yield wilds, False


def _as_run(cards):
    for suit in {card.suit for card in cards}:
        for low in range(1, 16 - len(cards)):
            places = [card_of((rank - 1) % 13 + 1, suit) for rank in range(low, low + len(cards))]
            spare, natural_two = list(cards), False
            for wanted in places:
                if wanted in spare:
                    spare.remove(wanted)
                    natural_two |= wanted.rank == 2
            if len(spare) <= 1 and all(card.rank == 2 for card in spare):
                yield len(spare), natural_two


def is_meld(cards):
    return bonus(tuple(sorted(cards))) is not None


def is_legal(hand, melds, parts, opening, discard_last):
    """`parts` are (cards, the index of a meld or None), at most one to a meld."""
    left, table, touched = list(hand), list(melds), []
    for cards, onto in parts:
        for card in cards:
            left.remove(card)
        touched.append(cards if onto is None else melds[onto] + cards)
        if onto is None:
            table.append(cards)
        else:
            table[onto] = touched[-1]
    if not parts or not all(map(is_meld, touched)) or value(hand) - value(left) < opening:
        return False
    if not left:
        return any(len(meld) >= 7 for meld in touched)
    if len(left) == 1 and not discard_last:
        return any(len(meld) >= 6 and is_meld((*meld, *left)) for meld in table)
    return True


def may_throw(card, hand, pile_taken, throw_back):
    """`pile_taken` is the pile that the player took in this turn, or nothing after a draw."""
    if throw_back or len(pile_taken) != 1 or str(card) != str(pile_taken[0]):
        return True
    return all(str(held) == str(card) for held in hand)


def every_lay(hand, melds, free=None):
    """Each way to put some of the hand into melds, legal as a lay or not."""
    free = tuple(range(len(melds))) if free is None else free
    if not hand:
        yield ()
        return
    first, rest = hand[0], hand[1:]
    yield from every_lay(rest, melds, free)
    for size in range(len(rest) + 1):
        for others in set(combinations(rest, size)):
            cards, left = (first, *others), list(rest)
            for card in others:
                left.remove(card)
            for onto in (None, *free):
                if is_meld(cards if onto is None else melds[onto] + cards):
                    still_free = tuple(index for index in free if index != onto)
                    for more in every_lay(tuple(left), melds, still_free):
                        yield ((cards, onto), *more)
