"""What a tap means on the panel of a game that lays melds: a change to a draft, or a move."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b
from typing import Generic, Protocol, Self, TypeVar

from bot.model.draft import Draft
from bot.screens.presenter import MAX_PAYLOAD
from bot.screens.shared import laying
from bot.screens.shared.melds import Meld
from games.cards import Cards
from games.game import IllegalMove
from games.melds import DRAW, Draw, Lay, Part, Throw, joined

CHECKSUM = "-"


class Do(StrEnum):
    """The first letter of a move's payload."""

    DRAW = "d"
    TAKE = "p"
    THROW = "t"
    LAY = "l"
    YES = "y"  # followed by the payload that was asked about


class Holding(Protocol):
    """What the screens need to know of a hand and the melds that it may add to."""

    @property
    def hand(self) -> Cards: ...

    @property
    def melds(self) -> Sequence[Meld]: ...

    @property
    def opening(self) -> int:
        """The least that the next lay must be worth."""

    def meld_of(self, part: Part) -> Meld: ...

    def spends_wild(self, part: Part) -> bool: ...

    def placed(self, parts: Iterable[Part]) -> Self: ...

    def allows(self, lay: Lay) -> bool: ...


HoldingT = TypeVar("HoldingT", bound=Holding)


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
    for part in map(laying.read_part, draft.gathered):
        parts = joined(parts, part, len(holding.melds))
    if any(part.onto is not None and part.onto >= len(holding.melds) for part in parts):
        raise IllegalMove("no-such-meld")
    rest = holding.placed(parts)
    return Picking(holding, Lay(parts), rest, laying.picked_cards(rest.hand, draft))


def lay_payload(lay: Lay) -> str:
    """Spell a lay for a button; or, where it would not fit, give a checksum of it."""
    code = ".".join(laying.part_code(*part) for part in lay.parts)
    if len(Do.YES + Do.LAY + code) > MAX_PAYLOAD:
        code = CHECKSUM + blake2b(code.encode(), digest_size=8).hexdigest()
    return Do.LAY + code


def draft_after(holding: Holding, draft: Draft, payload: str, longest: int) -> Draft:
    """Apply a tap on the picking page, where a meld holds `longest` cards at most."""
    hand, opening = picking_of(holding, draft).rest.hand, bool(holding.opening)
    draft = laying.changed_draft(hand, draft, payload, opening=opening, most=longest)
    picking_of(holding, draft)
    return draft


def move_meant(
    holding: Holding, draft: Draft, payload: str, offers: Callable[[], Iterable[Lay]]
) -> Draw | Throw | Lay:
    """Read a move's payload. A checksum is looked for among the panel's `offers`."""
    kind, code = payload[:1], payload[1:]
    if payload == Do.DRAW:
        return DRAW
    if kind == Do.THROW:
        return Throw(laying.read_card(code))
    if kind == laying.LAY_PICKED:
        picked = picking_of(holding, draft).picked
        if not picked:
            raise IllegalMove("none-picked")
        if not code or laying.read_part(code).cards != picked:
            raise IllegalMove("picks-changed")
        return Lay((laying.read_part(code),))
    if kind != Do.LAY:
        raise IllegalMove("unreadable")
    if not code.startswith(CHECKSUM):
        return Lay(tuple(map(laying.read_part, code.split("."))))
    for lay in (picking_of(holding, draft).gathered, *offers()):
        if lay_payload(lay) == payload:
            return lay
    raise IllegalMove("picks-changed")
