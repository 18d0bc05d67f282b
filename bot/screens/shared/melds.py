"""Melds in words and in pictures, for any game that lays them on the table."""

from collections.abc import Sequence
from typing import Protocol

from bot.screens.picture import Badge, Fan
from bot.screens.words import CARD_FACES, Words
from games.cards import RANK_NAMES, Cards, Suit, card_of

MOST_LISTED = 5  # a longer meld is named by its ends, or counted


class Meld(Protocol):
    """What the screens need to know of a set or a run."""

    @property
    def cards(self) -> Cards:
        """The cards in order, a run's from low to high."""

    @property
    def suit(self) -> Suit | None:
        """A run's suit, or None for a set."""

    @property
    def wild(self) -> int | None:
        """The place of its wild card."""

    def rank_at(self, place: int) -> int:
        """Return the rank that the card in this place stands for."""


def meld_fan(meld: Meld, badge: Badge | None = None) -> Fan:
    return Fan(meld.cards, "meld", wild=meld.wild, badge=badge)


def meld_line(words: Words, meld: Meld) -> str:
    """Write every card, as in "9♠ 10♠ 2♥ Q♠ (2♥ stands for J)"."""
    if meld.wild is None:
        return words.cards(meld.cards)
    wild, rank = words.card(meld.cards[meld.wild]), RANK_NAMES[meld.rank_at(meld.wild)]
    return words("meld-wild", cards=words.cards(meld.cards), wild=wild, rank=words.in_order(rank))


def meld_name(words: Words, melds: Sequence[Meld], index: int) -> str:
    """Say just enough to tell a meld from the others, as in "9♠–K♠" or "kings"."""
    meld = melds[index]
    name = _span(words, meld)
    if sum(_span(words, other) == name for other in melds) == 1:
        return name
    detail = f"{len(meld.cards)}, {_wild(meld)}" if meld.wild is not None else len(meld.cards)
    return f"{name} {words.in_order(f'({detail})')}"


def laid_name(words: Words, cards: Cards, made: Meld, *, spends_wild: bool) -> str:
    """Name cards that make a meld or join it. A wild that they spend shows as "2♥=J"."""
    if len(cards) <= MOST_LISTED:
        whole = len(cards) == len(made.cards)
        in_order = made.cards if whole else sorted(cards, key=made.cards.index)
        faces = [CARD_FACES[card] for card in in_order]
        if spends_wild and made.wild is not None:
            faces[made.wild if whole else in_order.index(made.cards[made.wild])] = _wild(made)
        return words.in_order(" ".join(faces))
    name = words("game-cards", count=len(cards))
    if len(cards) == len(made.cards):
        name = _span(words, made) + ("" if made.suit is not None else f" ({len(cards)})")
    return f"{name} {words.in_order(f'({_wild(made)})')}" if spends_wild else name


def _span(words: Words, meld: Meld) -> str:
    if meld.suit is None:
        return words("meld-set", rank=RANK_NAMES[meld.rank_at(0)])
    low, high = (card_of(meld.rank_at(place), meld.suit) for place in (0, len(meld.cards) - 1))
    return words.in_order(f"{CARD_FACES[low]}–{CARD_FACES[high]}")


def _wild(meld: Meld) -> str:
    assert meld.wild is not None
    return f"{CARD_FACES[meld.cards[meld.wild]]}={RANK_NAMES[meld.rank_at(meld.wild)]}"
