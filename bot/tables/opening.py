"""New tables: /play and Rematch."""

import secrets
import string
from collections.abc import Sequence
from dataclasses import replace

from bot.delivery.address import Panel
from bot.delivery.posted import Posted
from bot.model.seat import Person, Seat
from bot.model.table import Room, Setup, Table
from bot.screens.shared import pages
from bot.screens.shared.game_names import game_typed
from bot.screens.words import words_in
from bot.store import preferences, tables
from bot.store.database import Statement
from bot.tables import lobby
from bot.tables.actions import asking, bring_board
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal
from bot.tables.due import DAY
from bot.tables.hall import messages_statement
from bot.tables.request import Reply
from bot.tables.sitting import Sitting
from games.seed import commitment

EVENING_SECONDS = DAY  # after this, Rematch seats nobody but whoever pressed it
_ID_LETTERS = string.ascii_letters + string.digits


async def play(caller: Caller) -> Reply:
    request = caller.request
    room, own = await caller.look_up()
    if table_id := await caller.table_here():
        try:
            return await bring_board(caller, table_id, caller.words("table-is-open"))
        except Refusal as refusal:
            if refusal.key != "table-unreadable":
                raise
    game = game_typed(caller.subject)
    if game is None or request.account is None:
        unknown = game is None and bool(caller.subject.strip())
        words = caller.words if request.private else words_in(room.language)
        choice = pages.choice_of_games(words, "play", unknown=unknown, private=request.private)
        return caller.page(choice)
    await _check_room_for_another(caller)
    table = _hosted_by(caller.person(own), room, game, await caller.last_setup(game))
    reply = await _open(caller, table, start=request.private and caller.verb == "play")
    return replace(reply, replaces=bool(request.data))


async def rematch(caller: Caller) -> Reply:
    hall, database = caller.hall, caller.hall.database
    async with hall.holding(caller.subject) as last:
        ask = asking(caller, last)
        if last.table.open or last.play is None:
            raise Refusal("unknown-button")
        if ask.seat is None:
            raise Refusal("rematch-players-only")
        home = last.table.room_of(ask.person())
    # Any of a linked table's chats may ask, so they all take the same lock.
    async with hall.lock(last.table.rooms[0].place):
        if current := await tables.table_at(database, home.place):
            async with hall.holding(current) as sitting:
                caller.arrive(sitting)
                opens = not sitting.table.private and bool(sitting.table.person_of(caller.account))
                note = caller.words("table-is-open")
                return caller.reply(note, insist=not opens, opens_panel=opens)
        if home.gone:
            raise Refusal("table-closed")
        await _check_room_for_another(caller)
        async with hall.holding(caller.subject) as last:
            return await _follow(caller, last, asking(caller, last).person())


async def _follow(caller: Caller, last: Sitting, host: Person) -> Reply:
    old, database = last.table, caller.hall.database
    if not await tables.awaits_rematch(
        database, old.id, caller.hall.clock.wall() - EVENING_SECONDS
    ):
        host = replace(host, preferences=await preferences.of_person(database, host.account))
        return await _open(
            caller, _hosted_by(host, _afresh(old.room_of(host)), old.game, old.setup)
        )
    table = await _kept_table(caller, last)
    panels = [
        last.display.hand_over(Panel(table.id, person.account, person.place))
        for person in (() if table.private else table.people)
    ]
    # In the same commit, so that two tables never own one message.
    ending = [tables.rematched(old.id), messages_statement(last)]
    return await _open(caller, table, panels=panels, statements=ending)


async def _kept_table(caller: Caller, last: Sitting) -> Table:
    """The same chats, seats and rules, less those who have gone."""
    assert last.play
    old, result, database = last.table, last.play.result, caller.hall.database
    rooms = [
        _afresh(room)
        for room in old.rooms
        if not room.gone and not await tables.table_at(database, room.place)
    ]
    places, seats = [room.place for room in rooms], []
    for number, seat in enumerate(old.seats):
        person = seat.person
        wins = seat.evening_wins + (result.over and number in result.winners)
        asks = person is not None and person.account == caller.account
        if person and (asks or seat.present) and not person.forgotten and person.place in places:
            person = replace(
                person, preferences=await preferences.of_person(database, person.account)
            )
            team = number % 2 if old.in_teams else None
            seats.append(Seat(person, host=asks, team=team, evening_wins=wins))
        else:
            seats.append(Seat(level=seat.level, evening_wins=0 if person else wins))
    table = Table(_new_id(), old.game, "", tuple(rooms), tuple(seats), old.setup)
    return replace(table, evening_games=old.evening_games + result.over, auto_fill=old.auto_fill)


def _afresh(room: Room) -> Room:
    return replace(room, first_result=0, missing="")


def _hosted_by(host: Person, room: Room, game: str, setup: Setup) -> Table:
    return lobby.reseated(Table(_new_id(), game, "", (room,), (), setup), [Seat(host, host=True)])


def _new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


async def _check_room_for_another(caller: Caller) -> None:
    if not await caller.may_sit():
        raise Refusal("too-many-tables")
    if await tables.count_open(caller.hall.database) >= caller.guards.limits.tables:
        raise Refusal("majlis-full")


async def _open(
    caller: Caller,
    table: Table,
    *,
    start: bool = False,
    panels: Sequence[Posted] = (),
    statements: Sequence[Statement] = (),
) -> Reply:
    secret = caller.hall.new_secret()
    table = replace(table, commitment=commitment(secret))
    change = lobby.started(table, secret) if start else Change(table)
    change = replace(change, statements=[*statements, *caller.receipt])
    sitting = await caller.hall.open(change, secret, caller.account, panels)
    caller.arrive(sitting)
    return caller.reply(
        opens_panel=not (table.private or sitting.display.has_panel(caller.account))
    )
