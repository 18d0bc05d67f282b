"""A player's own cards: their order, their lines, their picture and their buttons' groups."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.screens.games.brazillia.drafts import numbered
from bot.screens.picture import Fan
from bot.screens.screen import Choice, Group
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, SUIT_SIGNS, Words
from games.brazillia.melds import HIGH_ACE
from games.brazillia.model import Received, Threw, TookPile
from games.cards import ACE, Card, Cards, Suit
from games.game import Events

BY_SUIT, BY_RANK = ARRANGEMENTS = ("suit", "rank")
ONE_GROUP = 18  # more buttons than this are split by suit
CARDS_PER_ROW = 6


def _height(card: Card) -> int:
    return HIGH_ACE if card.rank == ACE else card.rank


def arranged(hand: Cards, arrangement: str) -> Cards:
    if arrangement == BY_RANK:
        return tuple(sorted(hand, key=lambda card: (_height(card), card.suit)))
    return tuple(sorted(hand, key=lambda card: (card.suit, _height(card))))


def new_cards(events: Events, seat: int) -> Cards:
    """What the seat last drew or took, until its next discard."""
    for event in reversed(events):
        if event.seat == seat and isinstance(event, Received | TookPile | Threw):
            return () if isinstance(event, Threw) else event.cards
    return ()


def hand_fans(hand: Cards, arrangement: str, new: Cards, picked: Sequence[int]) -> tuple[Fan, ...]:
    """A fan for each suit, or one for the whole hand."""
    unmarked = Counter(new)
    fans = []
    rows = groupby(
        numbered(arranged(hand, arrangement)), lambda held: arrangement == BY_RANK or held[1].suit
    )
    for _, row in rows:
        numbers, cards = zip(*row, strict=True)
        fresh = []
        for place, card in enumerate(cards):
            if unmarked[card] > 0:
                unmarked[card] -= 1
                fresh.append(place)
        chosen = tuple(place for place, number in enumerate(numbers) if number in picked)
        fans.append(Fan(cards, new=tuple(fresh), picked=chosen))
    return tuple(fans)


def fan_line(words: Words, fan: Fan) -> str:
    faces = [CARD_FACES[card] for card in fan.cards]
    for place in fan.new:
        faces[place] = bold(faces[place])
    return words.in_order(" ".join(faces))


def card_groups(words: Words, title: str, buttons: Iterable[tuple[Card, Choice]]) -> list[Group]:
    """`title` is the key of the groups' title, which may name a $suit."""
    buttons = list(buttons)
    if len(buttons) <= ONE_GROUP:
        suits = {"": [choice for _, choice in buttons]}
    else:
        suits = {
            SUIT_SIGNS[suit]: [choice for card, choice in buttons if card.suit == suit]
            for suit in Suit
        }
    return [
        Group(tuple(choices), CARDS_PER_ROW, words(title, suit=sign).strip())
        for sign, choices in suits.items()
        if choices
    ]
