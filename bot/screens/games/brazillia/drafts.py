"""What a tap on Brazillia's panel means: a change to the picked cards, a question, or a move."""

from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import blake2b
from typing import Self

from bot.model.draft import Draft
from bot.screens.games.brazillia.offers import bonus_change, could_lay, offers
from bot.screens.presenter import MAX_PAYLOAD
from bot.screens.shared import laying
from bot.screens.shared.questions import read_answer
from games.brazillia.lays import Holding
from games.brazillia.melds import LONGEST, TWOS
from games.brazillia.model import View
from games.brazillia.moves import DRAW, TAKE, Lay, Move, Part, Throw
from games.cards import JOKER, Cards
from games.game import IllegalMove

CHECKSUM = "-"


class Do(StrEnum):
    """The first letter of a move's payload."""

    DRAW = "d"
    TAKE = "p"
    THROW = "t"
    LAY = "l"
    YES = "y"  # followed by the payload that was asked about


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
        for part in map(_read_part, draft.gathered):
            parts, rest = holding.joined(parts, part), rest.placed((part,))
        return cls(Lay(parts), rest, laying.picked_cards(rest.hand, draft))


def lay_code(lay: Lay) -> str:
    """Spell a lay for a button; or, where it would not fit, give a checksum of it."""
    code = ".".join(laying.part_code(*part) for part in lay.parts)
    if len(Do.YES + Do.LAY + code) <= MAX_PAYLOAD:
        return code
    return CHECKSUM + blake2b(code.encode(), digest_size=8).hexdigest()


def _read_part(code: str) -> Part:
    return Part(*laying.read_part(code)[:2])


def pick(view: View, draft: Draft, payload: str) -> Draft:
    if not view.may_lay:
        raise IllegalMove("draw-first" if view.public.turn == view.seat else "not-now")
    hand, opening = Picking.of(view.holding, draft).rest.hand, bool(view.holding.opening)
    draft = laying.changed_draft(hand, draft, payload, opening=opening, most=LONGEST)
    Picking.of(view.holding, draft)  # refuses cards that are not held, or are no meld
    return draft


def decide(view: View, draft: Draft, payload: str) -> Move | Draft:
    payload, confirmed = read_answer(draft, payload, Do.YES)
    move = move_meant(view, draft, payload)
    if confirmed:
        return move
    if isinstance(move, Throw) and draft.mode:
        # The picking page was asked for but had not yet replaced the discard buttons.
        return pick(view, draft, laying.pick_payload(move.card))
    return replace(draft, asking=payload) if doubt(view, move) else move


def move_meant(view: View, draft: Draft, payload: str) -> Move:
    kind, code = payload[:1], payload[1:]
    if laying.card_code(JOKER) in code:
        raise IllegalMove("unreadable")
    if payload in (Do.DRAW, Do.TAKE):
        return DRAW if payload == Do.DRAW else TAKE
    if kind == Do.THROW:
        return Throw(laying.read_card(code))
    if kind == laying.LAY_PICKED:
        picked = Picking.of(view.holding, draft).picked
        if not picked:
            raise IllegalMove("none-picked")
        if not code or _read_part(code).cards != picked:
            raise IllegalMove("picks-changed")
        return Lay((_read_part(code),))
    if kind != Do.LAY:
        raise IllegalMove("unreadable")
    if not code.startswith(CHECKSUM):
        return Lay(tuple(map(_read_part, code.split("."))))
    for lay in (Picking.of(view.holding, draft).gathered, *offers(view)):
        if lay_code(lay) == code:
            return lay
    raise IllegalMove("picks-changed")


def doubt(view: View, move: Move) -> str:
    """Say why to ask before this move, if it is legal and may be a slip."""
    holding = view.holding
    if isinstance(move, Throw) and view.may_throw and move.card in view.throwable:
        if len(holding.hand) == 1:
            return ""
        return "two" if move.card in TWOS else "layable" if could_lay(holding, move.card) else ""
    if isinstance(move, Lay) and view.may_lay and holding.allows(move):
        return "bonus" if lowering_part(view, move) else ""
    return ""


def lowering_part(view: View, lay: Lay) -> Part | None:
    """Find an addition in a legal lay that lowers its meld's bonus."""
    return next((part for part in lay.by_meld if bonus_change(view, part) < 0), None)
