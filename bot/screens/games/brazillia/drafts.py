"""What a tap means: a change to the picked cards, a question, or a move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from bot.model.draft import Draft
from bot.screens.games.brazillia.offers import bonus_change, could_lay, offers
from bot.screens.games.brazillia.payloads import (
    CHECKSUM,
    Do,
    Want,
    lay_code,
    part_code,
    read_card,
    read_number,
    read_part,
)
from games.brazillia.lays import Holding
from games.brazillia.melds import LONGEST, TWOS
from games.brazillia.model import View
from games.brazillia.moves import DRAW, TAKE, Lay, Move, Part, Throw
from games.cards import DECK, Card, Cards
from games.game import IllegalMove


class Page(StrEnum):
    MAIN = ""
    PICK = "pick"  # picked cards go down as soon as a meld is chosen
    GATHER = "gather"  # they are set aside, to go down together


def numbered(hand: Cards) -> Iterator[tuple[int, Card]]:
    """Each card of a hand whose twins are adjacent, with a number that tells them apart."""
    for place, card in enumerate(hand):
        yield 2 * card + (place > 0 and hand[place - 1] == card), card


@dataclass(frozen=True, slots=True)
class Picking:
    """A draft, read against the cards held."""

    gathered: Lay
    rest: Holding  # as if the gathered parts were down
    picked: Cards

    @classmethod
    def of(cls, holding: Holding, draft: Draft) -> Self:
        parts: tuple[Part, ...] = ()
        rest = holding
        for part in map(read_part, draft.gathered):
            parts, rest = holding.joined(parts, part), rest.placed((part,))
        picked = tuple(card for number, card in numbered(rest.hand) if number in draft.picked)
        return cls(Lay(parts), rest, picked)


def pick(view: View, draft: Draft, payload: str) -> Draft:
    if not view.may_lay:
        raise IllegalMove("draw-first" if view.public.turn == view.seat else "not-now")
    kind, rest = payload[:1], payload[1:]
    if kind == Want.PAGE and rest in (Page.MAIN, Page.PICK):
        return Draft(picked=draft.picked, mode=_picking_page(view)) if rest else Draft()
    draft = replace(draft, asking="", mode=draft.mode or _picking_page(view))
    if kind == Want.PAGE and rest == Page.GATHER:
        return replace(draft, mode=rest)
    if kind == Want.PICKED:
        return _with_picked(view, draft, read_number(rest))
    if kind == Want.UNPICKED:
        dropped = (read_number(rest),) if rest else draft.picked
        return replace(draft, picked=tuple(each for each in draft.picked if each not in dropped))
    if kind == Want.GATHERED:
        count, _, code = rest.partition(".")
        more = (part_code(read_part(code)),) if code else ()
        draft = Draft(gathered=draft.gathered[: read_number(count)] + more, mode=Page.GATHER.value)
        Picking.of(view.holding, draft)  # refuses cards that are not held, or are no meld
        return draft
    raise IllegalMove("unreadable")


def _picking_page(view: View) -> str:
    return (Page.GATHER if view.holding.opening else Page.PICK).value


def _with_picked(view: View, draft: Draft, number: int) -> Draft:
    if number >= 2 * len(DECK):
        raise IllegalMove("unreadable")
    if number not in dict(numbered(Picking.of(view.holding, draft).rest.hand)):
        raise IllegalMove("not-held", (DECK[number // 2],))
    picked = tuple(sorted({*draft.picked, number}))
    if len(picked) > LONGEST:
        raise IllegalMove("too-long")
    return replace(draft, picked=picked)


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    if payload.startswith(Do.YES):
        payload = payload[1:]
        if draft.asking == payload:
            return move_meant(view, draft, payload)
    move = move_meant(view, draft, payload)
    if isinstance(move, Throw) and draft.mode:
        # The picking page was asked for but had not yet replaced the discard buttons.
        return pick(view, draft, f"{Want.PICKED}{2 * move.card}")
    return replace(draft, asking=payload) if doubt(view, move) else move


def move_meant(view: View, draft: Draft, payload: str) -> Move:
    kind, code = payload[:1], payload[1:]
    if payload in (Do.DRAW, Do.TAKE):
        return DRAW if payload == Do.DRAW else TAKE
    if kind == Do.THROW:
        return Throw(read_card(code))
    if kind == Do.LAY_PICKED:
        picked = Picking.of(view.holding, draft).picked
        if not picked:
            raise IllegalMove("none-picked")
        if not code or read_part(code).cards != picked:
            raise IllegalMove("picks-changed")
        return Lay((read_part(code),))
    if kind != Do.LAY:
        raise IllegalMove("unreadable")
    if not code.startswith(CHECKSUM):
        return Lay(tuple(map(read_part, code.split("."))))
    for lay in (Picking.of(view.holding, draft).gathered, *offers(view)):
        if lay_code(lay) == code:
            return lay
    raise IllegalMove("picks-changed")


def doubt(view: View, move: Move) -> str:
    """Why to ask before this move, if it is legal and may be a slip."""
    holding = view.holding
    if isinstance(move, Throw) and view.may_throw and move.card in view.throwable:
        if len(holding.hand) == 1:
            return ""
        return "two" if move.card in TWOS else "layable" if could_lay(holding, move.card) else ""
    if isinstance(move, Lay) and view.may_lay and holding.allows(move):
        return "bonus" if lowering_part(view, move) else ""
    return ""


def lowering_part(view: View, lay: Lay) -> Part | None:
    """An addition in a legal lay that lowers its meld's bonus."""
    return next((part for part in lay.by_meld if bonus_change(view, part) < 0), None)
