"""People's names, made safe once, and seats' names as every screen prints them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from bot.model.seat import Seat
from bot.model.table import Table
from bot.screens.presenter import SEAT_COLOURS
from bot.screens.text import plain
from bot.screens.words import Words

MAX_NAME = 20
COMPUTER, PERSON, HOST, WINNER, LATE = "🤖", "👤", "👑", "🏆", "⏱"
# Signs that the table itself puts beside names, which a name must not forge.
_RESERVED = dict.fromkeys(
    map(ord, (COMPUTER, PERSON, HOST, WINNER, LATE, *SEAT_COLOURS, "▶", "◀", "👉"))
)
_LIKE_A_COMPUTER = re.compile(r"c[o0]mputer|كمبيوتر|كومبيوتر|حاسوب")


def skeleton(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """Short, visible, and unlike the names already `taken`. Empty if nothing of it shows."""
    composed = unicodedata.normalize("NFC", plain(typed[: 10 * MAX_NAME].translate(_RESERVED)))
    name = ""
    for char in composed:
        # A mark needs a letter to sit on, and a tower of them would cover other lines.
        if not _is_mark(char) or (name.strip() and not all(map(_is_mark, name[-2:]))):
            name += char
    name = name.strip()
    if len(name) > MAX_NAME:
        name = name[: MAX_NAME - 1].rstrip() + "…"
    if _LIKE_A_COMPUTER.search(skeleton(name)):
        name = f"{PERSON} {name}"
    used = {skeleton(other) or other for other in taken}
    numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return name and next(each for each in numbered if (skeleton(each) or each) not in used)


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def seat_names(table: Table, words: Words, *, nameless: bool = False) -> list[str]:
    return [
        f"{SEAT_COLOURS[number]} {_seat_name(seat, number + 1, words, nameless)}"
        for number, seat in enumerate(table.seats)
    ]


def _seat_name(seat: Seat, number: int, words: Words, nameless: bool) -> str:
    if seat.person is None:
        return f"{COMPUTER} {words('name-computer', number=number)}"
    name = words.isolated(seat.person.name)
    if nameless or not seat.person.name:
        name = words("name-player", number=number)
    return f"{COMPUTER} {words('name-stand-in', name=name)}" if seat.away else name
