"""Whom a table's screen is for."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from bot.model.table import Room, Table
from bot.screens.buttons import data
from bot.screens.presenter import Body, presenter_of
from bot.screens.screen import Choice, Group, Screen
from bot.screens.shared.names import seat_names
from bot.screens.text import bold
from bot.screens.words import Words, words_in

ScreenT = TypeVar("ScreenT", bound=Screen)


class Audience(NamedTuple):
    """A room, or the person in one `seat`."""

    table: Table
    room: Room
    words: Words
    pictures: bool
    names: list[str]
    seat: int | None = None

    @classmethod
    def in_room(cls, table: Table, room: Room) -> Self:
        words = words_in(room.language)
        names = seat_names(table, words, nameless=room.nameless)
        return cls(table, room, words, room.pictures, names)

    @classmethod
    def at_seat(cls, table: Table, seat: int) -> Self:
        person = table.seats[seat].person
        assert person
        room, preferences = table.room_of(person), person.preferences
        words = words_in(preferences.language or room.language)
        names = seat_names(table, words, nameless=room.nameless)
        return cls(table, room, words, room.pictures and preferences.pictures, names, seat)

    def title(self, detail: str) -> str:
        game = self.table.game
        return f"{presenter_of(game).emblem} {bold(self.words(f'{game}-name'))} · {detail}"

    def screen(
        self,
        kind: type[ScreenT],
        body: Body,
        groups: tuple[Group, ...] = (),
        *,
        above: Sequence[str] = (),
        below: Sequence[str] = (),
    ) -> ScreenT:
        """Put a body between other lines: with its picture and caption, or all in words."""
        full_text = self.words.page([*above, *body.lines, *below])
        if not (self.pictures and body.picture):
            return kind(full_text, groups)
        text = self.words.page([*above, *(body.caption or body.lines), *below])
        return kind(text, groups, body.picture, body.alt, full_text=full_text)

    def choice(self, verb: str, *wanted: object, label: str = "", main: bool = False) -> Choice:
        label = label or self.words(f"label-{verb}")
        return Choice(label, data(verb, self.table.id, *wanted), "main" if main else "plain")

    def my_hand(self, *, main: bool = False) -> Choice:
        return self.choice("hand", label=f"🃏 {self.words('label-my-hand')}", main=main)
