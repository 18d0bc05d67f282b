"""One request, with what is known of who made it and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.model.chat import Account
from bot.model.seat import Person, Preferences
from bot.model.table import Room, Setup, Table
from bot.screens.buttons import data
from bot.screens.screen import Screen
from bot.screens.shared.names import clean_name
from bot.screens.text import unmarked
from bot.screens.words import Words, words_in
from bot.store import preferences, tables
from bot.store.database import Statement
from bot.tables.change import Refusal
from bot.tables.hall import Hall
from bot.tables.limits import Guards
from bot.tables.request import Reply, Request
from bot.tables.sitting import Sitting

MAX_NOTE = 200


@dataclass(slots=True)
class Caller:
    hall: Hall
    guards: Guards
    request: Request
    words: Words
    verb: str
    subject: str  # what was typed after a command, or what a button acts on
    wanted: str
    receipt: Sequence[Statement] = ()  # stores the request's id, with whatever it changes
    sitting: Sitting | None = None  # the table that it turned out to concern

    @property
    def account(self) -> Account:
        if self.request.account is None:
            raise Refusal("anonymous")
        return self.request.account

    async def last_setup(self, game: str) -> Setup:
        request = self.request
        keeper = self.account if request.private else request.place
        stored = await preferences.last_setup(self.hall.database, keeper, game)
        # Alone with computers, nobody is kept waiting.
        return stored or Setup(clock="off" if request.private else "normal")

    async def look_up(self) -> tuple[Room, Preferences]:
        """The chat's settings and the caller's own. A new chat takes this caller's language."""
        request, database = self.request, self.hall.database
        own = await preferences.of_person(database, request.account)
        stored = await preferences.of_chat(database, request.place)
        language, pictures = stored or (own.language or request.language or "en", True)
        room = Room(request.place, language, pictures, request.private)
        if stored is None and request.command and request.account and not request.private:
            await database.commit([preferences.save_chat(room)])
        self.words = words_in(own.language or language)
        return room, own

    async def table_here(self) -> str | None:
        return await tables.table_at(self.hall.database, self.request.place)

    def person(self, own: Preferences) -> Person:
        return Person(self.account, clean_name(self.request.name), self.request.place, own)

    async def may_sit(self) -> bool:
        seats = await tables.tables_of(self.hall.database, self.account)
        return len(seats) < self.guards.limits.tables_each

    def arrive(self, sitting: Sitting) -> None:
        """From here on the caller is answered about this table, and in its language."""
        person, room = self._at(sitting.table)
        if room:
            self.sitting = sitting
            self.words = words_in((person and person.preferences.language) or room.language)

    def _at(self, table: Table) -> tuple[Person | None, Room | None]:
        person = table.person_of(self.request.account)
        return person, table.room_of(person) if person else table.room_at(self.request.place)

    def page(self, screen: Screen, **fields: Any) -> Reply:
        return Reply(self.words.language, screen=screen, **fields)

    def reply(self, note: str = "", *, insist: bool = False, opens_panel: bool = False) -> Reply:
        """An answer that points to the caller's board and panel, if a table is concerned."""
        sitting = self.sitting
        if sitting is None:
            return Reply(self.words.language, _fitted(note), insist)
        person, room = self._at(sitting.table)
        if room and room.missing:
            note, insist = (
                f"{self.words('missing-permission', permission=room.missing)} {note}",
                True,
            )
        return Reply(
            self.words.language,
            _fitted(note),
            insist,
            board=sitting.board_at(self.request.place),
            panel=sitting.panel_of(person) if person else None,
            opens_panel=opens_panel and person is not None,
            direct=person is not None and person.preferences.direct,
            again=data("hand", sitting.table.id) if person else "",
        )


def _fitted(note: str) -> str:
    text = unmarked(note).strip()
    return text if len(text) <= MAX_NOTE else text[: MAX_NOTE - 1] + "…"
