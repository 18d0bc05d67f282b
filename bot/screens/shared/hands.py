"""A player's own cards: their order, their lines of text and their buttons."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.screens.picture import Fan
from bot.screens.presenter import Stage
from bot.screens.screen import Choice, Group
from bot.screens.text import bold
from bot.screens.words import CARD_FACES, Words
from games.cards import ACE, JOKER, KING, Card, Cards, Suit

BY_SUIT, BY_RANK = "suit", "rank"
# Red and black in turn, so that neighbouring suits stand apart.
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
ROW = 5  # the most buttons that every platform puts in one row
NEW_MARK = "✨"


def ace_high(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def sorted_fans(
    cards: Iterable[Card], arrangement: str = BY_SUIT, height: Callable[[Card], int] = ace_high
) -> tuple[Fan, ...]:
    """Sort a hand into a fan for each suit, or into one by rank. Jokers come last."""

    def suit(card: Card) -> int:
        return len(SUIT_ORDER) if card == JOKER else SUIT_ORDER.index(card.suit)

    by_rank = sorted(cards, key=lambda card: (card == JOKER, height(card), suit(card)))
    if arrangement == BY_RANK:
        return (Fan(tuple(by_rank)),) if by_rank else ()
    return tuple(Fan(tuple(alike)) for _, alike in groupby(sorted(by_rank, key=suit), suit))


def cards_of(fans: Iterable[Fan]) -> Cards:
    return tuple(card for fan in fans for card in fan.cards)


def with_new(fans: Iterable[Fan], new: Iterable[Card]) -> tuple[Fan, ...]:
    """Mark the cards that have just arrived. Of twins, the first is marked first."""
    unmarked = Counter(new)

    def places(fan: Fan) -> Iterator[int]:
        for place, card in enumerate(fan.cards):
            if unmarked[card]:
                unmarked[card] -= 1
                yield place

    return tuple(replace(fan, new=tuple(places(fan))) for fan in fans)


def spelled(fan: Fan) -> str:
    """Write a fan's cards, for `Words.in_order`."""
    faces = [CARD_FACES[card] for card in fan.cards]
    for place in fan.new:
        faces[place] = bold(faces[place]) + NEW_MARK
    return " ".join(faces)


def hand_lines(words: Words, fans: Sequence[Fan]) -> list[str]:
    """Write a hand under a heading, a fan to a line."""
    heading = bold(words("game-your-cards", count=len(cards_of(fans))))
    return [heading, *(words.in_order(spelled(fan)) for fan in fans)]


def sort_choice(stage: Stage, arrangements: Sequence[str], current: str) -> Choice:
    """Make the button that changes to the next arrangement, for `Body.extras`."""
    following = arrangements[(arrangements.index(current) + 1) % len(arrangements)]
    return Choice(stage.words("game-sort"), stage.arrange(following))


def card_choice(stage: Stage, card: Card, payload: str, *, lit: bool = False) -> Choice:
    """Make a button that shows a card and makes a move."""
    return Choice(stage.words.card(card), stage.move(payload), "chosen" if lit else "plain")


def card_group(choices: Iterable[Choice], title: str) -> Group:
    """Put cards' buttons in as few rows as the platform and a phone allow."""
    return Group(tuple(choices), 6, title)


def card_rows(fans: Sequence[Fan], choices: Iterable[Choice], title: str) -> list[Group]:
    """Put a button for each card of the fans in rows, splitting only loose or overlong fans."""
    buttons = iter(choices)
    rows: list[list[Choice]] = []
    for fan in fans:
        count = len(fan.cards)
        for size in [1] * count if fan.kind == "loose" or count > ROW else [count]:
            if not rows or len(rows[-1]) + size > ROW:
                rows.append([])
            rows[-1] += [next(buttons) for _ in range(size)]
    return [card_group(row, title) for row in rows]
