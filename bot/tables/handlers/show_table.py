"""Finding the table that a request is for, and bringing its panel or board into view."""

from bot.screens.screen import GROUP_SIZE
from bot.screens.shared import pages
from bot.store import tables
from bot.tables.context import Context
from bot.tables.live_table import Change
from bot.tables.request import Note, Refusal, Reply


async def table_meant(context: Context) -> str:
    """Return the table that a button names, or that a command must be for."""
    if not context.request.command:
        return context.request.subject
    found = await _tables_for_command(context)
    if len(found) > 1:
        raise Refusal("use-in-chat")
    return found[0]


async def _tables_for_command(context: Context, *, all_own: bool = False) -> list[str]:
    """Find this chat's table or, in a private chat, those that the asker sits at."""
    request = context.request
    await context.look_up()
    if request.account is None and not (request.needs_admin and request.admin):
        raise Refusal("anonymous")
    here = await context.table_here()
    found = [here] if here else []
    if request.private and (all_own or not found):
        found = await _seated_at(context)
    if not found:
        raise Refusal("no-table")
    return found


async def _seated_at(context: Context) -> list[str]:
    found = []
    for table_id in await tables.tables_of(context.database, context.account):
        async with context.registry.locked(table_id) as live:
            found += [table_id] * (live.table.seat_of(context.account) is not None)
    return found


async def my_hand(context: Context) -> Reply:
    """Open the asker's panel, or ask which if they sit at several tables."""
    request = context.request
    found = (
        await _tables_for_command(context, all_own=True) if request.command else [request.subject]
    )
    if len(found) == 1:
        async with context.at_table(found[0]):
            context.seated()
            return await context.commit(Change(context.table, opens_panel=True))
    theirs = []
    for table_id in found[-GROUP_SIZE:]:
        async with context.registry.locked(table_id) as live:
            theirs.append(live.table)
    return context.menu(pages.which_table(context.words, theirs))


async def table(context: Context) -> Reply:
    """Bring this chat's board to the bottom."""
    await context.look_up()
    table_id = await context.table_here()
    if table_id is None:
        raise Refusal("no-table")
    return await bring_board(context, table_id)


async def bring_board(context: Context, table_id: str, note: str = "") -> Note:
    """Post the board at the bottom, trying again if a permission was missing."""
    registry, place = context.registry, context.request.place
    async with context.at_table(table_id) as live:
        room = live.table.room_at(place)
        if room and room.missing:
            note = f"{context.words('missing-permission', permission=room.missing)} {note}"
            await registry.commit(live, Change(live.table.with_room(place, missing="")))
        if reposter := registry.delivery.reposters.get(place):
            reposter.repost()
        return context.note(note, must_show=bool(note), opens_panel=live.table.private)
