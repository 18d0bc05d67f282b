"""People's names, made safe once, and seats' names as every screen prints them."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from bot.model.seat import Seat
from bot.model.table import Table
from bot.screens.presenter import SEAT_COLOURS, Player
from bot.screens.text import plain
from bot.screens.words import Words

MAX_NAME = 20
COMPUTER, PERSON, HOST, WINNER, LATE = "🤖", "👤", "👑", "🏆", "⏱"
# Signs that the table itself puts beside names, which a name must not forge.
_RESERVED = dict.fromkeys(
    map(ord, (COMPUTER, PERSON, HOST, WINNER, LATE, *SEAT_COLOURS, "▶", "◀", "👉"))
)
_LIKE_A_COMPUTER = regex.compile(r"c[o0]mputer|كمبيوتر|كومبيوتر|حاسوب")
# A mark needs a letter to sit on, and a tower of them would cover other lines.
_STRAY_MARKS = regex.compile(r"(?<=^|\s)\p{M}+|(?<=[\p{Mn}\p{Me}]{2})[\p{Mn}\p{Me}]+")


def skeleton(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """Short, visible, and unlike the names already `taken`. Empty if nothing of it shows."""
    composed = unicodedata.normalize("NFC", plain(typed[: 10 * MAX_NAME].translate(_RESERVED)))
    name = _STRAY_MARKS.sub("", composed).strip()
    if len(name) > MAX_NAME:
        # Cut between whole letters, so that no joined emoji falls apart.
        ends = (letter.end() for letter in regex.finditer(r"\X", name))
        name = name[: max((end for end in ends if end < MAX_NAME), default=0)].rstrip() + "…"
    if _LIKE_A_COMPUTER.search(skeleton(name)):
        name = f"{PERSON} {name}"
    used = {skeleton(other) or other for other in taken}
    numbered = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return name and next(each for each in numbered if (skeleton(each) or each) not in used)


def seat_names(table: Table, words: Words, *, nameless: bool = False) -> list[str]:
    return [
        f"{SEAT_COLOURS[number]} {_seat_name(seat, number + 1, words, nameless)}"
        for number, seat in enumerate(table.seats)
    ]


def seat_players(table: Table, words: Words, *, nameless: bool = False) -> list[Player]:
    """Plain names, for pictures. A computer that stands in for someone bears their name."""
    return [
        Player(words("name-computer", number=number), computer=True)
        if seat.person is None
        else Player("" if nameless else seat.person.name, computer=bool(seat.away))
        for number, seat in enumerate(table.seats, 1)
    ]


def _seat_name(seat: Seat, number: int, words: Words, nameless: bool) -> str:
    if seat.person is None:
        return f"{COMPUTER} {words('name-computer', number=number)}"
    name = words.isolated(seat.person.name)
    if nameless or not seat.person.name:
        name = words("name-player", number=number)
    return f"{COMPUTER} {words('name-stand-in', name=name)}" if seat.away else name
