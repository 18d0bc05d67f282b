"""Laying melds from a panel: ready-made lays, and a page for picking any lay card by card.

A *part* is one new meld, or one addition to a meld. The game says which parts there are.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from string import ascii_letters
from typing import NamedTuple

from bot.model.draft import Draft
from bot.screens.picture import Fan
from bot.screens.presenter import Body, Stage
from bot.screens.screen import GROUP_SIZE, Choice, Group
from bot.screens.shared.hands import card_group, cards_of
from bot.screens.text import PHONE_LABEL, bold, width
from bot.screens.words import Words
from games.cards import DECK, JOKER, Card, Cards
from games.game import IllegalMove
from games.melds import Part

LAY, GATHER = "⬇️", "➕"
LAY_PICKED = "k"  # begins the payload that lays the picked cards; a part's code follows
EVERY_TWIN = 48  # in a larger hand, a twin gets its button once the first of the two is picked
_LETTERS = ascii_letters + "_"
_CARDS = dict(zip(_LETTERS, (*DECK, JOKER), strict=True))
_PART = re.compile(r"([a-zA-Z_]+)([0-9]{1,2})?(?:=([a-zA-Z]))?")


class Page(StrEnum):
    """The values of `Draft.mode`."""

    MAIN = ""
    PICK = "pick"  # picked cards go down as soon as a meld is chosen
    GATHER = "gather"  # they are set aside, to go down together


class Want(StrEnum):
    """The first letter of a payload that changes a draft."""

    PAGE = "m"
    PICKED = "p"
    UNPICKED = "u"
    GATHERED = "g"  # this many parts, and then perhaps one more


class Place(NamedTuple):
    """A part that the picking page offers."""

    label: str
    code: str  # from `part_code`
    lit: bool = False


# What buttons carry: a letter for each card.


def card_code(card: Card) -> str:
    return _LETTERS[card]


def part_code(cards: Cards, onto: int | None = None, joker: Card | None = None) -> str:
    code = "".join(map(card_code, cards)) + ("" if onto is None else str(onto))
    return f"{code}={card_code(joker)}" if joker else code


def read_card(code: str) -> Card:
    if code not in _CARDS:
        raise IllegalMove("unreadable")
    return _CARDS[code]


def read_part(code: str) -> Part:
    match = _PART.fullmatch(code)
    if not match:
        raise IllegalMove("unreadable")
    cards, onto, joker = match.groups()
    return Part(tuple(map(read_card, cards)), int(onto) if onto else None, _CARDS.get(joker))


def _read_number(code: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", code):
        raise IllegalMove("unreadable")
    return int(code)


# Drafts. In each, the hand is what is left once the gathered parts are set aside.


def _numbered(hand: Cards) -> Iterator[tuple[int, Card]]:
    """Give each card of a sorted hand a number that tells it from its twin."""
    for place, card in enumerate(hand):
        yield 2 * card + (place > 0 and hand[place - 1] == card), card


def picked_cards(hand: Cards, draft: Draft) -> Cards:
    return tuple(card for number, card in _numbered(hand) if number in draft.picked)


def with_picked(fans: Iterable[Fan], draft: Draft) -> tuple[Fan, ...]:
    """Raise the picked cards in the picture."""

    def places(fan: Fan) -> Iterator[int]:
        numbers = (number for number, _ in _numbered(fan.cards))
        return (place for place, number in enumerate(numbers) if number in draft.picked)

    return tuple(replace(fan, picked=tuple(places(fan))) for fan in fans)


def pick_payload(card: Card) -> str:
    return f"{Want.PICKED}{2 * card}"


def changed_draft(hand: Cards, draft: Draft, payload: str, *, opening: bool, most: int) -> Draft:
    """Apply a tap on the picking page. The game then checks the parts that are gathered.

    A player who is `opening` begins by gathering, and at `most` so many cards can be picked.
    """
    kind, rest = payload[:1], payload[1:]
    first_page = (Page.GATHER if opening else Page.PICK).value
    if kind == Want.PAGE and rest in (Page.MAIN, Page.PICK):
        return Draft(picked=draft.picked, mode=first_page) if rest else Draft()
    draft = replace(draft, asking="", mode=draft.mode or first_page)
    if kind == Want.PAGE and rest == Page.GATHER:
        return replace(draft, mode=rest)
    if kind == Want.PICKED:
        return _with_one_more(hand, draft, _read_number(rest), most)
    if kind == Want.UNPICKED:
        dropped = (_read_number(rest),) if rest else draft.picked
        return replace(draft, picked=tuple(each for each in draft.picked if each not in dropped))
    if kind == Want.GATHERED:
        count, _, code = rest.partition(".")
        more = (part_code(*read_part(code)),) if code else ()
        return Draft(gathered=draft.gathered[: _read_number(count)] + more, mode=Page.GATHER.value)
    raise IllegalMove("unreadable")


def _with_one_more(hand: Cards, draft: Draft, number: int, most: int) -> Draft:
    if number >= 2 * len(_CARDS):
        raise IllegalMove("unreadable")
    if number not in dict(_numbered(hand)):
        raise IllegalMove("not-held", (Card(number // 2),))
    picked = tuple(sorted({*draft.picked, number}))
    if len(picked) > most:
        raise IllegalMove("too-long")
    return replace(draft, picked=picked)


# Buttons.


def signed_label(words: Words, sign: str, text: str) -> str:
    """Put a sign before a label, which must not take its direction from a card's letter."""
    return f"{sign} {words.page([text])}"


def offer_rows(choices: Iterable[Choice], most: int, title: str) -> list[Group]:
    """Lay out ready-made lays, best first, in at `most` so many rows. Two short ones share one."""
    rows: list[list[Choice]] = []
    for choice in choices:
        halves = (
            row
            for row in rows
            if len(row) == 1 and max(width(row[0].label), width(choice.label)) <= PHONE_LABEL // 2
        )
        if row := next(halves, None):
            row.append(choice)
        elif len(rows) < most:
            rows.append([choice])
    return [Group(tuple(row), 2, title) for row in rows]


def pick_choice(stage: Stage) -> Choice:
    """Make the button that opens the picking page, for `Body.extras`."""
    return Choice(stage.words("lay-pick"), stage.pick(Want.PAGE + Page.PICK))


def picking_page(
    stage: Stage,
    draft: Draft,
    fans: Sequence[Fan],
    places: Iterable[Place],
    together: Choice | None,
) -> Body:
    """Make the page for picking cards and where they go. No button on it throws a card.

    `together` lays the gathered parts, if there are any.
    """
    words, gathering = stage.words, draft.mode == Page.GATHER

    def offered(place: Place) -> Choice:
        data = stage.move(LAY_PICKED + place.code)
        if gathering:
            data = stage.pick(f"{Want.GATHERED}{len(draft.gathered)}.{place.code}")
        label = signed_label(words, GATHER if gathering else LAY, place.label)
        return Choice(label, data, "main" if place.lit else "plain")

    # The cards come first, so that they stay where they are while the rest changes.
    groups = [
        card_group(_card_choices(stage, draft, cards_of(fans)), words("lay-pick-title")),
        Group(tuple(map(offered, places))[:GROUP_SIZE], 2, words("lay-title")),
        Group(tuple(_controls(stage, draft, together)), 2),
    ]
    return Body(
        [bold(words("lay-how-gather" if gathering else "lay-how-pick"))],
        [group for group in groups if group.choices],
        extras=[Choice(words("lay-back"), stage.pick(Want.PAGE + Page.MAIN))],
    )


def _card_choices(stage: Stage, draft: Draft, hand: Cards) -> Iterator[Choice]:
    for number, card in _numbered(hand):
        face = stage.words.card(card)
        if number in draft.picked:
            yield Choice(f"✓{face}", stage.pick(f"{Want.UNPICKED}{number}"), "chosen")
        elif len(hand) <= EVERY_TWIN or number == 2 * card or 2 * card in draft.picked:
            yield Choice(face, stage.pick(f"{Want.PICKED}{number}"))


def _controls(stage: Stage, draft: Draft, together: Choice | None) -> Iterator[Choice]:
    words = stage.words
    if together:
        yield together
    elif draft.mode == Page.PICK:
        yield Choice(words("lay-several"), stage.pick(Want.PAGE + Page.GATHER))
    if draft.picked:
        yield Choice(words("lay-unpick"), stage.pick(Want.UNPICKED))
    elif draft.gathered:
        yield Choice(words("lay-put-back"), stage.pick(f"{Want.GATHERED}{len(draft.gathered) - 1}"))
