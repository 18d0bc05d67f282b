"""Melds and lays, in few characters."""

from bot.screens.text import unbroken
from bot.screens.words import CARD_FACES, Words
from games.brazillia.lays import Holding, Melds
from games.brazillia.melds import Meld
from games.brazillia.moves import Lay, Part
from games.cards import RANK_NAMES, Cards, card_of

MOST_LISTED = 5  # more cards than this are counted, or named by their ends
WORD_JOINER = "\u2060"


def _span(meld: Meld) -> str:
    """As in "9♠–K♠" or "K×4"."""
    if meld.suit is None:
        return f"{RANK_NAMES[meld.rank]}×{len(meld.cards)}"
    low, high = (card_of(meld.rank_at(place), meld.suit) for place in (0, len(meld.cards) - 1))
    return f"{CARD_FACES[low]}–{CARD_FACES[high]}"


def _wild(meld: Meld) -> str:
    """As in "2♥=J"."""
    if meld.wild is None:
        return ""
    return f"{CARD_FACES[meld.cards[meld.wild]]}={RANK_NAMES[meld.rank_at(meld.wild)]}"


def _summary(meld: Meld) -> str:
    length = "" if meld.suit is None else f" ×{len(meld.cards)}"
    return _span(meld) + length + (f" ({_wild(meld)})" if meld.wild is not None else "")


def melds_line(words: Words, melds: Melds, natural_two: int) -> str:
    """Each meld's length, wild and bonus, in pieces that a phone will not break."""
    named = (
        _summary(meld) + (f" ⭐{meld.bonus_with(natural_two)}" if meld.is_seven else "")
        for meld in melds
    )
    line = " | ".join(words.in_order(unbroken(name)) for name in named)
    return words("brazillia-melds", melds=line.replace("–", "–" + WORD_JOINER))


def meld_name(words: Words, melds: Melds, index: int) -> str:
    """Just enough to tell a meld from the side's others."""
    span = _span(melds[index])
    alike = sum(_span(meld) == span for meld in melds) > 1
    return words.in_order(_summary(melds[index]) if alike else span)


def some_cards(words: Words, cards: Cards) -> str:
    if len(cards) <= MOST_LISTED:
        return words.cards(cards)
    return words("brazillia-cards", count=len(cards))


def part_name(words: Words, holding: Holding, part: Part) -> str:
    """A wild that the part spends is always shown, with the rank that it stands for."""
    meld = holding.meld_of(part)
    wild = meld.wild_card if holding.spends_wild(part) else None
    if len(part.cards) <= MOST_LISTED:
        in_order = meld.cards if part.onto is None else sorted(part.cards, key=meld.cards.index)
        faces = [CARD_FACES[card] for card in in_order]
        if wild is not None:
            place = meld.wild if part.onto is None else in_order.index(wild)
            faces[place or 0] = _wild(meld)
        cards = words.in_order(" ".join(faces))
    elif part.onto is None:
        cards = words.in_order(_summary(meld))
    else:
        note = "" if wild is None else " " + words.in_order(f"({_wild(meld)})")
        cards = some_cards(words, part.cards) + note
    if part.onto is None:
        return cards
    return words("brazillia-onto", cards=cards, meld=meld_name(words, holding.melds, part.onto))


def lay_name(words: Words, holding: Holding, lay: Lay) -> str:
    return " + ".join(part_name(words, holding, part) for part in lay.parts)


def signed_label(words: Words, sign: str, text: str) -> str:
    """A label takes its direction from its first letter, which must not be a card's."""
    return f"{sign} {words.page([text])}"
