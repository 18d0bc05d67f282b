"""A lay that is being picked card by card, and what a tap means beside it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Generic

from bot.model.draft import Draft
from bot.screens.games.melds.model import Holding, HoldingT
from bot.screens.games.melds.payloads import (
    CHECKSUM,
    Do,
    Want,
    lay_payload,
    part_code,
    read_card,
    read_number,
    read_part,
)
from bot.screens.picture import Fan
from games.cards import JOKER, Card, Cards
from games.game import IllegalMove
from games.melds import DRAW, Draw, Lay, Part, Throw, joined


class Page(StrEnum):
    """The values of `Draft.mode`."""

    MAIN = ""
    PICK = "pick"  # picked cards go down as soon as a meld is chosen
    GATHER = "gather"  # they are set aside, to go down together


@dataclass(frozen=True, slots=True)
class Picking(Generic[HoldingT]):
    """A draft, read against the cards held."""

    holding: HoldingT
    gathered: Lay
    rest: HoldingT  # as if the gathered parts were down
    picked: Cards


def picking_of(holding: HoldingT, draft: Draft) -> Picking[HoldingT]:
    """Read a draft, or raise IllegalMove if its cards are not held or are no meld."""
    parts: tuple[Part, ...] = ()
    for part in map(read_part, draft.gathered):
        parts = joined(parts, part, len(holding.melds))
    if any(part.onto is not None and part.onto >= len(holding.melds) for part in parts):
        raise IllegalMove("no-such-meld")
    rest = holding.placed(parts)
    picked = tuple(card for number, card in numbered(rest.hand) if number in draft.picked)
    return Picking(holding, Lay(parts), rest, picked)


def numbered(hand: Cards) -> Iterator[tuple[int, Card]]:
    """Give each card of a sorted hand a number that tells it from its twin."""
    for place, card in enumerate(hand):
        yield 2 * card + (place > 0 and hand[place - 1] == card), card


def with_picked(fans: Iterable[Fan], draft: Draft) -> tuple[Fan, ...]:
    """Raise the picked cards in the picture."""

    def places(fan: Fan) -> Iterator[int]:
        numbers = (number for number, _ in numbered(fan.cards))
        return (place for place, number in enumerate(numbers) if number in draft.picked)

    return tuple(replace(fan, picked=tuple(places(fan))) for fan in fans)


def pick_payload(card: Card) -> str:
    return f"{Want.PICKED}{2 * card}"


def draft_after(holding: Holding, draft: Draft, payload: str, longest: int) -> Draft:
    """Apply a tap on the picking page, where a meld holds `longest` cards at most."""
    kind, rest = payload[:1], payload[1:]
    hand = picking_of(holding, draft).rest.hand
    first_page = (Page.GATHER if holding.opening else Page.PICK).value
    if payload == Want.PAGE + Page.PICK:
        return Draft(picked=draft.picked, mode=first_page)
    draft = replace(draft, asking="", mode=draft.mode or first_page)
    if payload == Want.PAGE + Page.GATHER:
        return replace(draft, mode=rest)
    if kind == Want.PICKED:
        return _with_one_more(hand, draft, read_number(rest), longest)
    if kind == Want.UNPICKED:
        dropped = (read_number(rest),) if rest else draft.picked
        return replace(draft, picked=tuple(each for each in draft.picked if each not in dropped))
    if kind != Want.GATHERED:
        raise IllegalMove("unreadable")
    count, _, code = rest.partition(".")
    more = (part_code(*read_part(code)),) if code else ()
    draft = Draft(gathered=draft.gathered[: read_number(count)] + more, mode=Page.GATHER.value)
    picking_of(holding, draft)  # refuses a part that is no meld
    return draft


def _with_one_more(hand: Cards, draft: Draft, number: int, most: int) -> Draft:
    if number // 2 > JOKER:
        raise IllegalMove("unreadable")
    if number not in dict(numbered(hand)):
        raise IllegalMove("not-held", (Card(number // 2),))
    picked = tuple(sorted({*draft.picked, number}))
    if len(picked) > most:
        raise IllegalMove("too-long")
    return replace(draft, picked=picked)


def move_meant(
    holding: Holding, draft: Draft, payload: str, offers: Callable[[], Iterable[Lay]]
) -> Draw | Throw | Lay:
    """Read a move's payload. A checksum is looked for among the panel's `offers`."""
    kind, code = payload[:1], payload[1:]
    if payload == Do.DRAW:
        return DRAW
    if kind == Do.THROW:
        return Throw(read_card(code))
    if kind == Do.LAY_PICKED:
        picked = picking_of(holding, draft).picked
        if not picked:
            raise IllegalMove("none-picked")
        if not code or read_part(code).cards != picked:
            raise IllegalMove("picks-changed")
        return Lay((read_part(code),))
    if kind != Do.LAY:
        raise IllegalMove("unreadable")
    if not code.startswith(CHECKSUM):
        return Lay(tuple(map(read_part, code.split("."))))
    for lay in (picking_of(holding, draft).gathered, *offers()):
        if lay_payload(lay) == payload:
            return lay
    raise IllegalMove("picks-changed")
