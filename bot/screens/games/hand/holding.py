"""A seat's own cards, arranged once for the text, the buttons and the picture alike."""

from dataclasses import replace

from bot.screens.picture import Fan
from bot.screens.text import bold, unbroken
from bot.screens.words import CARD_FACES, Words
from games.cards import JOKER, Cards, Suit
from games.hand.model import View
from games.hand.solver import layout_of

ARRANGEMENTS = ("melds", "suit", "rank")
NEW_MARK = "✨"
# Red and black in turn, so that neighbouring suits stand apart.
_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_HEADINGS = {"meld": "hand-melds", "plain": "hand-close", "loose": "hand-loose"}


def fans_of(view: View, arrangement: str) -> tuple[Fan, ...]:
    if arrangement == "suit":
        fans = _by_suit(view.cards)
    elif arrangement == "rank":
        fans = [Fan(tuple(sorted(view.cards, key=lambda card: (card == JOKER, card.rank))))]
    else:
        fans = _by_melds(view)
    fans = [fan for fan in fans if fan.cards]
    # Of twins, the later is called the new one, as it is the likelier to be thrown.
    for place, fan in reversed(list(enumerate(fans))):
        if view.new in fan.cards:
            last = len(fan.cards) - 1 - fan.cards[::-1].index(view.new)
            fans[place] = replace(fan, new=(last,))
            break
    return tuple(fans)


def holding_lines(words: Words, view: View, fans: tuple[Fan, ...], arrangement: str) -> list[str]:
    if arrangement in ("suit", "rank"):
        return [words.in_order(_spelled(fan)) for fan in fans]
    lines = []
    for kind, heading in _HEADINGS.items():
        spelled = [_spelled(fan) + _partners(view, fan) for fan in fans if fan.kind == kind]
        if spelled:
            cards = spelled[0] if kind == "loose" else " | ".join(map(unbroken, spelled))
            lines.append(f"{words(heading)} {words.in_order(cards)}")
    return lines


def _partners(view: View, fan: Fan) -> str:
    """Why a card by itself is nearly a meld."""
    if fan.kind == "plain":
        for card, others in layout_of(view.cards).partners:
            if fan.cards == (card,):
                return f" (+{_spelled(Fan(others))})"
    return ""


def _by_suit(cards: Cards) -> list[Fan]:
    naturals = [card for card in cards if card != JOKER]
    fans = [Fan(tuple(card for card in naturals if card.suit == suit)) for suit in _SUIT_ORDER]
    return [*fans, Fan(cards[len(naturals) :])]


def _by_melds(view: View) -> list[Fan]:
    if view.finish and view.must_throw:
        melds = [Fan(meld, "meld") for meld in view.finish.melds]
        return [*melds, Fan((view.finish.discard,), "loose")]
    layout = layout_of(view.cards)
    melds = [Fan(meld, "meld") for meld in layout.melds]
    return [*melds, *map(Fan, layout.close), Fan(layout.loose, "loose")]


def _spelled(fan: Fan) -> str:
    faces = [CARD_FACES[card] for card in fan.cards]
    for place in fan.new:
        faces[place] = bold(faces[place]) + NEW_MARK
    return " ".join(faces)
