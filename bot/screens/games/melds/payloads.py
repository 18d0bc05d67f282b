"""What the buttons carry: a letter for the kind of tap, and a letter for each card."""

import re
from enum import StrEnum
from hashlib import blake2b
from string import ascii_letters

from bot.screens.presenter import MAX_PAYLOAD
from games.cards import DECK, JOKER, Card, Cards
from games.game import IllegalMove
from games.melds import Lay, Part

CHECKSUM = "-"
_LETTERS = ascii_letters + "_"
_CARDS = dict(zip(_LETTERS, (*DECK, JOKER), strict=True))
_PART = re.compile(r"([a-zA-Z_]+)([0-9]{1,2})?(?:=([a-zA-Z]))?")


class Do(StrEnum):
    """The first letter of a move's payload."""

    DRAW = "d"
    TAKE = "p"
    THROW = "t"
    LAY = "l"
    LAY_PICKED = "k"  # followed by the part that the picked cards make
    YES = "y"  # followed by the payload that was asked about


class Want(StrEnum):
    """The first letter of a payload that changes a draft."""

    PAGE = "m"
    PICKED = "p"
    UNPICKED = "u"
    GATHERED = "g"  # this many parts, and then perhaps one more


def card_code(card: Card) -> str:
    return _LETTERS[card]


def part_code(cards: Cards, onto: int | None = None, joker: Card | None = None) -> str:
    code = "".join(map(card_code, cards)) + ("" if onto is None else str(onto))
    return f"{code}={card_code(joker)}" if joker else code


def lay_payload(lay: Lay) -> str:
    """Spell a lay for a button; or, where it would not fit, give a checksum of it."""
    code = ".".join(part_code(*part) for part in lay.parts)
    if len(Do.YES + Do.LAY + code) > MAX_PAYLOAD:
        code = CHECKSUM + blake2b(code.encode(), digest_size=8).hexdigest()
    return Do.LAY + code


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


def read_number(code: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", code):
        raise IllegalMove("unreadable")
    return int(code)
