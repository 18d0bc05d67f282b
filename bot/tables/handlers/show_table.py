"""Finding the table that a request is for, and bringing its panel or board into view."""

from contextlib import suppress
from dataclasses import replace

from bot.screens.presenter import presenter_of
from bot.screens.screen import GROUP_SIZE, PrivateScreen, PublicScreen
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
    if request.account is None and not request.as_admin:
        raise Refusal("anonymous")
    found = await tables_meant(context)
    if request.verb == "cut":
        found = [live for live in found if live.play is None] or found[:1]
    if not found:
        raise Refusal("no-table")
    if len(found) == 1:
        return found[0].table.id
    if request.verb == "cut":
        raise Refusal("use-in-chat")
    listed = [_listed(context, live) for live in found[-GROUP_SIZE:]]
    # An admin may be anonymous, and chooses only among tables that the chat can see.
    kind = PublicScreen if request.as_admin else PrivateScreen
    raise WhichTable(pages.which_table(context.words, request.verb, listed, kind))


def _listed(context: Context, live: LiveTable) -> pages.Listed:
    table, play, mover, words = live.table, live.play, live.mover, context.words
    progress = (
        presenter_of(table.game).progress(words, play.public()) if play else words("lobby-title")
    )
    # Whose turn it is can be a secret, which the chat must not be shown.
    is_theirs = mover is not None and mover.account == context.request.account
    return pages.Listed(table, progress, is_theirs and not context.request.as_admin)


async def tables_meant(context: Context) -> list[LiveTable]:
    """List the tables that a command could be for: the asker's here, or else the chat's."""
    request, database = context.request, context.database
    held = await context.table_here()
    here = await context.registry.load(held) if held else None
    seats = await tables.tables_of(database, request.account) if request.account else []
    theirs = [
        live
        for live in await _readable(context, seats)
        if live.table.seat_of(request.account) is not None
    ]
    if request.private:
        only_private = here and request.verb != "hand"
        return [live for live in theirs if live.table.private or not only_private]
    theirs = [live for live in theirs if live.table.room_at(request.place)]
    if not request.as_admin and (theirs or here):
        return [here] if here and (here in theirs or not theirs) else theirs
    beside = await _readable(context, await tables.side_tables(database, request.place))
    in_chat = [live for live in (here, *beside) if live and live.table.room_at(request.place)]
    return in_chat if request.as_admin else in_chat[:1]


async def _readable(context: Context, table_ids: list[str]) -> list[LiveTable]:
    found = []
    for table_id in table_ids:
        with suppress(TableUnreadable):
            found.append(await context.registry.load(table_id))
    return found


def my_hand(context: Context) -> Change:
    """Open the asker's panel. A host has then seen who joined, and that nudge can go."""
    table = context.table
    if table.seats[context.seated()].host and table.phase == "lobby":
        table = replace(table, nudged=False)
    return Change(table, opens_panel=True)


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
