"""Rematch: a new lobby with a finished table's seats, rules and tally."""

from dataclasses import replace
from math import inf
from random import Random

from bot.delivery.address import Panel
from bot.model.seat import Person, Seat
from bot.model.table import Room, Table
from bot.store import preferences, tables
from bot.tables.context import Context
from bot.tables.handlers import lobby, new_table, seats
from bot.tables.live_table import LiveTable
from bot.tables.request import Refusal, Reply
from bot.tables.timers import DAY, LINK_SECONDS, REMATCH_SECONDS

EVENING_SECONDS = DAY  # after this, a group's Rematch calls nobody and starts a new tally


async def rematch(context: Context) -> Reply:
    """Open the next table, or join it if another player already has."""
    async with context.at_table(context.request.subject) as last:
        old = last.table
        if old.open or last.play is None:
            raise Refusal("unknown-button")
        if context.seat is None:
            raise Refusal("rematch-players-only")
        home = old.room_of(context.person())
    # Any of a linked table's chats may ask, so they all take the same lock.
    async with context.registry.lock(old.rooms[0].place):
        if current := await _current(context, old, home):
            async with context.at_table(current) as live:
                if live.table.call_of(context.account):
                    return await context.commit(await seats.joined(context))
                opens = not live.table.solo and context.seat is not None
                note = context.words("table-is-open")
                return context.note(note, must_show=not opens, opens_panel=opens)
        if home.gone:
            raise Refusal("table-closed")
        await new_table.check_room_for_another(context, old.kind, home.place)
        async with context.at_table(old.id) as last:
            return await _open_next(context, last, context.person())


async def _current(context: Context, old: Table, home: Room) -> str | None:
    if old.kind == "own":
        return await tables.table_at(context.database, home.place)
    following = _next_id(old)
    return following if await tables.is_open(context.database, following) else None


def _next_id(old: Table) -> str:
    """Derive a rematch's id from its game's, so that every Rematch button finds the one table."""
    return "".join(Random(old.id).choices(new_table.ID_LETTERS, k=new_table.ID_LENGTH))


async def _open_next(context: Context, last: LiveTable, host: Person) -> Reply:
    old, database = last.table, context.database
    ended = await tables.awaits_rematch(database, old.id)
    since = inf if ended is None else context.registry.clock.wall() - ended
    if since > (LINK_SECONDS if old.kind == "invited" else EVENING_SECONDS):
        host = replace(host, preferences=await preferences.of_person(database, host.account))
        table = new_table.hosted_by(host, _afresh(old.room_of(host)), old.game, old.setup)
        return await new_table.open_table(context, context.answered(replace(table, kind=old.kind)))
    table = context.answered(await _next_table(context, last))
    if since > REMATCH_SECONDS:
        table = lobby.reseated(table, [seat for seat in table.seats if seat.host])
    panels = [
        last.messages.hand_over(Panel(table.id, person.account, person.place))
        for person in (() if table.private else table.people)
    ]
    # In the same commit, so that two tables never own one message.
    ending = [tables.rematched(old.id), last.messages.statement()]
    table = table.without_empty_rooms()
    return await new_table.open_table(context, table, panels=panels, statements=ending)


async def _next_table(context: Context, last: LiveTable) -> Table:
    """Make a lobby of the same chats, seats and rules, less those who have gone; call them all."""
    assert last.play
    old, result, database = last.table, last.play.result, context.database
    rooms = [
        _afresh(room)
        for room in old.rooms
        if not room.gone and not (old.kind == "own" and await tables.table_at(database, room.place))
    ]
    places, kept = [room.place for room in rooms], []
    for number, seat in enumerate(old.seats):
        person = seat.person
        wins = seat.evening_wins + (result.over and number in result.winners)
        asks = person is not None and person.account == context.account
        stayed = seat.present and not old.is_called(seat)
        if person and (asks or stayed) and not person.forgotten and person.place in places:
            person = replace(
                person, preferences=await preferences.of_person(database, person.account)
            )
            team = number % 2 if old.in_teams else None
            kept.append(Seat(person, host=asks, team=team, evening_wins=wins))
        else:
            kept.append(Seat(level=seat.level, evening_wins=0 if person else wins))
    return replace(
        Table(_next_id(old), old.game, "", tuple(rooms), tuple(kept), old.setup),
        kind=old.kind,
        evening_games=old.evening_games + result.over,
        auto_fill=old.auto_fill,
        called=tuple(seat for seat in kept if seat.person),
    )


def _afresh(room: Room) -> Room:
    return replace(room, first_result=0, missing="")
