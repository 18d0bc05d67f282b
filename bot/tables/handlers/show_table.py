"""Finding the table that a request is for, and bringing its panel or board into view."""

from contextlib import suppress

from bot.screens.screen import GROUP_SIZE
from bot.screens.shared import pages
from bot.store import tables
from bot.tables.context import Context
from bot.tables.live_table import Change, LiveTable
from bot.tables.request import Note, Refusal, Reply, TableUnreadable, WhichTable


async def table_meant(context: Context) -> str:
    """Return the table that a button names, or that a command must be for."""
    request = context.request
    if not request.command:
        return request.subject
    await context.look_up()
    if request.account is None and not (request.needs_admin and request.admin):
        raise Refusal("anonymous")
    here = await context.table_here()
    theirs = await _seated_at(context) if request.account else []
    if not request.private:
        beside = [live for live in theirs if live.table.room_at(request.place)]
        theirs = [live for live in beside if live.table.id == here] or beside
    elif here and request.verb != "hand":
        theirs = [live for live in theirs if live.table.private]
    if len(theirs) > 1:
        if request.verb == "cut":
            raise Refusal("use-in-chat")
        waiting = {
            live.table.id for live in theirs if live.mover == live.table.person_of(request.account)
        }
        listed = [live.table for live in theirs[-GROUP_SIZE:]]
        raise WhichTable(pages.which_table(context.words, request.verb, listed, waiting))
    if found := theirs[0].table.id if theirs else here:
        return found
    raise Refusal("no-table")


async def _seated_at(context: Context) -> list[LiveTable]:
    found = []
    for table_id in await tables.tables_of(context.database, context.account):
        with suppress(TableUnreadable):
            async with context.registry.locked(table_id) as live:
                if live.table.seat_of(context.account) is not None:
                    found.append(live)
    return found


def my_hand(context: Context) -> Change:
    """Open the asker's panel."""
    context.seated()
    return Change(context.table, opens_panel=True)


async def table(context: Context) -> Reply:
    """Bring this chat's board to the bottom."""
    await context.look_up()
    here = None if context.request.private else await context.table_here()
    if here is None and context.request.account is None:
        raise Refusal("no-table")
    return await bring_board(context, here or await table_meant(context))


async def bring_board(context: Context, table_id: str, note: str = "") -> Note:
    """Post the board at the bottom, trying again if a permission was missing."""
    registry, place = context.registry, context.request.place
    async with context.at_table(table_id) as live:
        room = live.table.room_at(place) or context.person_and_room(live.table)[1]
        if room and room.missing:
            note = f"{context.words('missing-permission', permission=room.missing)} {note}"
            await registry.commit(live, Change(live.table.with_room(room.place, missing="")))
        if live.table.kind == "side" and (board := live.messages.board(place)):
            board.post_anew()
        elif reposter := registry.delivery.reposters.get(place):
            reposter.repost()
        return context.note(note, must_show=bool(note), opens_panel=context.request.private)
