"""New tables: /play and Rematch."""

import secrets
import string
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.delivery.address import Panel, Posted
from bot.model.seat import Person, Seat
from bot.model.table import Room, Setup, Table
from bot.screens.shared import pages
from bot.screens.shared.game_names import game_typed, is_arabic
from bot.screens.words import words_in
from bot.store import preferences, tables
from bot.store.database import Statement
from bot.tables.context import Context
from bot.tables.handlers import lobby, seats
from bot.tables.handlers.show_table import bring_board
from bot.tables.live_table import Change, LiveTable
from bot.tables.request import Note, Refusal, Reply, TableUnreadable
from bot.tables.timers import DAY, REMATCH_SECONDS
from games.seed import commitment

EVENING_SECONDS = DAY  # after this, Rematch calls nobody and starts a new tally
_ID_LETTERS = string.ascii_letters + string.digits


async def play(context: Context) -> Reply:
    request = context.request
    room, own = await context.look_up()
    if table_id := await context.table_here():
        try:
            return await bring_board(context, table_id, context.words("table-is-open"))
        except TableUnreadable:
            pass
    game = game_typed(context.request.subject)
    if game is None or request.account is None:
        unknown = game is None and bool(context.request.subject.strip())
        words = context.words if request.private else words_in(room.language)
        choice = pages.choice_of_games(words, "play", unknown=unknown, private=request.private)
        return context.menu(choice)
    await _check_room_for_another(context)
    if is_arabic(request.argument):
        room = replace(room, language="ar")
    table = _hosted_by(context.newcomer(own), room, game, await context.last_setup(game))
    reply = await _open(context, table, start=request.private and context.request.verb == "play")
    return replace(reply, closes_menu=bool(request.data))


async def rematch(context: Context) -> Reply:
    registry, database = context.registry, context.database
    async with context.at_table(context.request.subject) as last:
        if last.table.open or last.play is None:
            raise Refusal("unknown-button")
        if context.seat is None:
            raise Refusal("rematch-players-only")
        home = last.table.room_of(context.person())
    # Any of a linked table's chats may ask, so they all take the same lock.
    async with registry.lock(last.table.rooms[0].place):
        if current := await tables.table_at(database, home.place):
            async with context.at_table(current) as live:
                if live.table.call_of(context.account):
                    return await context.commit(await seats.joined(context))
                opens = not live.table.private and context.seat is not None
                note = context.words("table-is-open")
                return context.note(note, must_show=not opens, opens_panel=opens)
        if home.gone:
            raise Refusal("table-closed")
        await _check_room_for_another(context)
        async with context.at_table(context.request.subject) as last:
            return await _follow(context, last, context.person())


async def _follow(context: Context, last: LiveTable, host: Person) -> Reply:
    old, database = last.table, context.database
    ended = await tables.awaits_rematch(database, old.id)
    since = inf if ended is None else context.registry.clock.wall() - ended
    if since > EVENING_SECONDS:
        host = replace(host, preferences=await preferences.of_person(database, host.account))
        table = _hosted_by(host, _afresh(old.room_of(host)), old.game, old.setup)
        return await _open(context, context.answered(table))
    table = context.answered(await _next_table(context, last))
    if since > REMATCH_SECONDS:
        table = lobby.reseated(table, [seat for seat in table.seats if seat.host])
    panels = [
        last.messages.hand_over(Panel(table.id, person.account, person.place))
        for person in (() if table.private else table.people)
    ]
    # In the same commit, so that two tables never own one message.
    ending = [tables.rematched(old.id), last.messages.statement()]
    return await _open(context, table, panels=panels, statements=ending)


async def _next_table(context: Context, last: LiveTable) -> Table:
    """Make a lobby of the same chats, seats and rules, less those who have gone; call them all."""
    assert last.play
    old, result, database = last.table, last.play.result, context.database
    rooms = [
        _afresh(room)
        for room in old.rooms
        if not room.gone and not await tables.table_at(database, room.place)
    ]
    places, kept = [room.place for room in rooms], []
    for number, seat in enumerate(old.seats):
        person = seat.person
        wins = seat.evening_wins + (result.over and number in result.winners)
        asks = person is not None and person.account == context.account
        stayed = person is not None and seat.present and not old.call_of(person.account)
        if person and (asks or stayed) and not person.forgotten and person.place in places:
            own = await preferences.of_person(database, person.account)
            team = number % 2 if old.in_teams else None
            kept.append(
                Seat(replace(person, preferences=own), host=asks, team=team, evening_wins=wins)
            )
        else:
            kept.append(Seat(level=seat.level, evening_wins=0 if person else wins))
    return replace(
        Table(_new_id(), old.game, "", tuple(rooms), tuple(kept), old.setup),
        evening_games=old.evening_games + result.over,
        auto_fill=old.auto_fill,
        called=tuple(seat for seat in kept if seat.person),
    )


def _afresh(room: Room) -> Room:
    return replace(room, first_result=0, missing="")


def _hosted_by(host: Person, room: Room, game: str, setup: Setup) -> Table:
    return lobby.reseated(Table(_new_id(), game, "", (room,), (), setup), [Seat(host, host=True)])


def _new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


async def _check_room_for_another(context: Context) -> None:
    await context.check_may_sit()
    if await tables.count_open(context.database) >= context.guards.limits.tables:
        raise Refusal("majlis-full")


async def _open(
    context: Context,
    table: Table,
    *,
    start: bool = False,
    panels: Sequence[Posted] = (),
    statements: Sequence[Statement] = (),
) -> Note:
    secret = context.registry.new_secret()
    table = replace(
        table, commitment=commitment(secret), host_seen_at=context.registry.clock.wall()
    )
    change = lobby.started(table, secret) if start else Change(table)
    change = replace(change, statements=[*statements, *context.receipt])
    live = await context.registry.open(change, secret, panels)
    context.arrive(live)
    return context.note(opens_panel=not (table.private or live.messages.has_panel(context.account)))
