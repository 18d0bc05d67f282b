"""What Brazillia's buttons carry: a letter for the kind, then one letter for each card."""

import re
from enum import StrEnum
from hashlib import blake2b
from string import ascii_letters

from bot.screens.presenter import MAX_PAYLOAD
from games.brazillia.moves import Lay, Part
from games.cards import DECK, Card
from games.game import IllegalMove

_CARDS = dict(zip(ascii_letters, DECK, strict=True))
_PART = re.compile(r"([a-zA-Z]+)([0-9]{1,2})?")
CHECKSUM = "-"


class Do(StrEnum):
    """Moves."""

    DRAW = "d"
    TAKE = "p"
    THROW = "t"
    LAY = "l"
    LAY_PICKED = "k"
    YES = "y"  # followed by the payload that was asked about


class Want(StrEnum):
    """Changes to a draft."""

    PAGE = "m"
    PICKED = "p"
    UNPICKED = "u"
    GATHERED = "g"  # this many parts, and then perhaps one more


def card_code(card: Card) -> str:
    return ascii_letters[card]


def part_code(part: Part) -> str:
    return "".join(map(card_code, part.cards)) + ("" if part.onto is None else str(part.onto))


def lay_code(lay: Lay) -> str:
    """Its cards; or, where they would not fit in a button, a checksum of them."""
    code = ".".join(map(part_code, lay.parts))
    if len(Do.YES + Do.LAY + code) <= MAX_PAYLOAD:
        return code
    return CHECKSUM + blake2b(code.encode(), digest_size=8).hexdigest()


def read_card(code: str) -> Card:
    if code not in _CARDS:
        raise IllegalMove("unreadable")
    return _CARDS[code]


def read_part(code: str) -> Part:
    match = _PART.fullmatch(code)
    if not match:
        raise IllegalMove("unreadable")
    return Part(tuple(map(read_card, match[1])), int(match[2]) if match[2] else None)


def read_number(code: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", code):
        raise IllegalMove("unreadable")
    return int(code)
