"""Who asks what, at which table: all that a handler is given."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from bot.delivery.lanes import Priority
from bot.delivery.table_messages import Reservation
from bot.model.chat import Account, Place
from bot.model.seat import Person, Preferences
from bot.model.table import Room, Setup, Table
from bot.screens.screen import Screen
from bot.screens.shared.audience import Audience
from bot.screens.shared.game_names import rules_typed
from bot.screens.shared.names import clean_name
from bot.screens.text import unmarked
from bot.screens.words import Words, words_in
from bot.store import preferences, tables
from bot.store.database import Database, Statement
from bot.store.trouble import NotSaved
from bot.tables.computers import Computers
from bot.tables.limits import Guards
from bot.tables.live_table import Change, LiveTable
from bot.tables.registry import Registry
from bot.tables.request import Menu, Note, OpenPanel, Refusal, Request
from bot.tables.timers import DAY, SILENT_HOST_SECONDS
from games.play import Play

T = TypeVar("T")

MAX_NOTE = 200


@dataclass(slots=True)
class Context:
    request: Request
    reservation: Reservation | None
    registry: Registry
    computers: Computers
    guards: Guards
    words: Words  # the asker's language, as far as it is known yet
    receipt: Sequence[Statement] = ()  # stores the request's id, with whatever it changes
    live: LiveTable | None = None  # the table that the request turned out to concern

    @property
    def database(self) -> Database:
        return self.registry.database

    @property
    def account(self) -> Account:
        if self.request.account is None:
            raise Refusal("anonymous")
        return self.request.account

    # What is stored about the asker and their chat.

    async def look_up(self) -> tuple[Room, Preferences]:
        """Read the chat's settings and the asker's. A new chat takes this asker's language."""
        request = self.request
        own = await preferences.of_person(self.database, request.account)
        stored = await preferences.of_chat(self.database, request.place)
        language, pictures = stored or (own.language or request.language or "en", True)
        room = Room(
            request.place, language, pictures, request.private, name=clean_name(request.chat_name)
        )
        if stored is None and request.command and request.account and not request.private:
            with suppress(NotSaved):  # help and rules need no disk
                await self.database.commit([preferences.save_chat(room)])
        self.words = words_in(own.language or language)
        return room, own

    async def last_setup(self, game: str, *, own: bool = False) -> Setup:
        """Return what a new lobby starts from: the chat's last, or else the asker's `own`."""
        request = self.request
        own = own or request.private
        keeper = self.account if own else request.place
        stored = await preferences.last_setup(self.database, keeper, game)
        # A game in private chats may take days.
        setup = stored or Setup(clock="off" if own else "normal")
        return replace(setup, rules={**setup.rules, **rules_typed(request.subject)})

    async def table_here(self) -> str | None:
        return await tables.table_at(self.database, self.request.place)

    async def check_may_sit(self) -> None:
        seats = await tables.tables_of(self.database, self.account)
        if len(seats) >= self.guards.limits.tables_each:
            raise Refusal("too-many-tables")

    def newcomer(self, own: Preferences, beside: Sequence[Person] = ()) -> Person:
        """Return the asker as they would be seated, named unlike those `beside` them."""
        name = clean_name(self.request.name, [person.name for person in beside])
        return Person(self.account, name, self.request.place, own)

    def own_room(self, here: Room, own: Preferences) -> Room:
        """Return the asker's private chat, for a table by invitation. It goes by their own id."""
        place = Place(self.account.platform, self.account.id)
        return Room(place, own.language or here.language, private=True)

    # The table.

    @asynccontextmanager
    async def at_table(self, table_id: str) -> AsyncIterator[LiveTable]:
        """Lock a table for this request. It answers only in its chats, and in private ones."""
        request = self.request
        async with self.registry.locked(table_id) as live:
            table = live.table
            room = table.room_at(request.place)
            # An app may not say which topic a player's own panel was in.
            chats = (replace(each.place, thread="") for each in table.rooms)
            is_known = table.person_of(request.account) or table.call_of(request.account)
            is_invited = is_known and table.kind == "invited"
            if room is None and not (request.private or request.place in chats or is_invited):
                raise Refusal("unknown-button")
            if not is_known and (room is None or room.gone or table.kind == "invited"):
                raise _no_seat(table)
            self.arrive(live)
            self.registry.timers.touch(live, request.account, for_panel=request.verb == "hand")
            yield live

    def arrive(self, live: LiveTable) -> None:
        """From here on, answer about this table and in its language."""
        person, room = self.person_and_room(live.table)
        if room:
            self.live = live
            self.words = words_in((person and person.preferences.language) or room.language)

    def person_and_room(self, table: Table) -> tuple[Person | None, Room | None]:
        person, call = table.person_of(self.request.account), table.call_of(self.request.account)
        known = person or (call and call.person)
        return person, table.room_of(known) if known else table.room_at(self.request.place)

    @property
    def here(self) -> LiveTable:
        assert self.live, "only inside at_table"
        return self.live

    @property
    def table(self) -> Table:
        return self.here.table

    @property
    def seat(self) -> int | None:
        return self.table.seat_of(self.request.account)

    def audience(self, table: Table | None = None) -> Audience:
        return Audience.at_seat(table or self.table, self.seated())

    # Checks. Each returns what it has made sure of, or raises the Refusal.

    def open_table(self) -> Table:
        if not self.table.open:
            raise Refusal("table-closed")
        return self.table

    def seated(self) -> int:
        if (seat := self.seat) is None:
            raise _no_seat(self.table)
        return seat

    def person(self) -> Person:
        person = self.table.seats[self.seated()].person
        assert person
        return person

    def in_lobby(self) -> Table:
        if self.open_table().phase != "lobby":
            raise Refusal("already-started")
        return self.table

    def may_host(self) -> bool:
        """Tell whether the asker is the host, or sits in a lobby whose host has fallen silent."""
        table, seat = self.table, self.seat
        silent = self.registry.clock.wall() - (table.host_seen_at or self.here.active_at)
        patience = DAY if table.kind == "invited" else SILENT_HOST_SECONDS
        is_free = table.phase == "lobby" and silent >= patience
        return seat is not None and (table.seats[seat].host or is_free)

    def hosting(self) -> Table:
        """Return the lobby with the asker as its host."""
        table = self.in_lobby()
        if not self.may_host():
            if self.seat is None:
                raise Refusal("host-only")
            raise Refusal("host-only-for-now", kind=table.kind)
        return self.answered(table.with_host(self.seated()))

    def answered(self, table: Table) -> Table:
        """Return the table with the asker there by their own choice, under their present name."""
        others = [person for person in table.people if person.account != self.account]
        name = clean_name(self.request.name, [person.name for person in others])
        return table.without_call(self.account).with_person(self.account, name=name)

    def playing(self) -> tuple[Play, int]:
        """Return the game as the asker has it, and the seat at which they are present."""
        table, seat, play = self.open_table(), self.seated(), self.here.play
        if play is None:
            raise Refusal("not-started")
        if table.seats[seat].away:
            raise Refusal("seat-kept")
        return self.here.play_for(seat), seat

    # Replies.

    async def commit(self, change: Change) -> Note:
        """Commit a change to the locked table, if it is one, and return the reply that it names."""
        if change.moves or change.table != self.table:
            table, host = change.table, change.table.host
            is_hosts = host is not None and host.account == self.request.account
            if table.phase == "lobby" and (is_hosts or host != self.table.host):
                table = replace(table, host_seen_at=self.registry.clock.wall(), nudged=False)
            stored = replace(change, table=table, statements=[*change.statements, *self.receipt])
            await self.registry.commit(self.here, stored, self.request.account, pressed=True)
        self.refresh()
        return self.note(change.note, must_show=change.must_show, opens_panel=change.opens_panel)

    def refresh(self, *, board: bool = False) -> None:
        """Write the asker's panel again, and perhaps the board, since an edit can be lost."""
        if self.live and (panel := self.live.messages.panel(self.request.account)):
            panel.priority, panel.awaited = Priority.PLAYING, True
            panel.touch(distrust=not self.request.command)
            if board and self.live.board_at(place := self.request.place):
                message = self.live.messages.board(place)
                assert message
                message.touch(distrust=True)

    def note(self, text: str = "", *, must_show: bool = False, opens_panel: bool = False) -> Note:
        """Return a reply about the table, if there is one, and reserve its messages for it."""
        live, request = self.live, self.request
        if live is None:
            return Note(language=self.words.language, text=_fitted(text), must_show=must_show)
        person, room = self.person_and_room(live.table)
        if room and room.missing:
            lacking = self.words("missing-permission", permission=room.missing)
            text, must_show = f"{lacking} {text}", True
        panel, board = live.messages.panel(request.account), live.board_at(request.place)
        opens = opens_panel and person is not None
        if opens and panel and request.private:
            opens = False
            panel.post_anew()
        if self.reservation:
            self.reservation.hold(panel, live.messages.at(board) if board else None, opening=opens)
        fields: dict[str, Any] = {
            "language": self.words.language,
            "text": _fitted(text),
            "must_show": must_show,
            "board": board,
            "dealt": live.play is not None,
            "panel": live.panel_of(person) if person else None,
            "direct": person is not None and (person.preferences.direct or live.table.private),
        }
        return OpenPanel(**fields) if opens else Note(**fields)

    def menu(
        self, screen: Screen, *, for_all: bool = False, replaces: bool = False, again: str = ""
    ) -> Menu:
        language = self.words.language
        return Menu(
            language=language, screen=screen, for_all=for_all, replaces=replaces, again=again
        )


def one_of(options: Sequence[T], wanted: str) -> T:
    """Return the option that a button names. Any other text was never on a button."""
    for option in options:
        if str(option) == wanted:
            return option
    raise Refusal("unknown-button")


def _no_seat(table: Table) -> Refusal:
    """Point to Join only where there is one."""
    if not table.open:
        return Refusal("table-closed")
    if table.rooms[0].private:
        return Refusal("not-seated-private")
    return Refusal("not-seated" if table.has_room else "not-seated-full")


def _fitted(note: str) -> str:
    text = unmarked(note).strip()
    return text if len(text) <= MAX_NOTE else text[: MAX_NOTE - 1] + "…"
