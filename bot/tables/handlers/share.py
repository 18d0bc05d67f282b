"""One table in several groups or channels: Invite another chat, and /link."""

from dataclasses import replace

from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.store import tables
from bot.tables import codes
from bot.tables.context import Context
from bot.tables.handlers.invite import follow
from bot.tables.limits import MAX_ROOMS
from bot.tables.live_table import Change
from bot.tables.request import Refusal, Reply

INVITE_MINUTES = 15


async def invite_chat(context: Context) -> Reply:
    """Give the host a code for another group or channel."""
    registry, table_id = context.registry, context.request.subject
    async with context.at_table(table_id):
        table = context.open_table()
        if table.private or not table.seats[context.seated()].host:
            raise Refusal("host-only")
        code, expires = codes.for_chat(), registry.clock.wall() + 60 * INVITE_MINUTES
        await registry.database.commit(
            [tables.invite(table_id, codes.hashed(code), expires), *context.receipt]
        )
    page = pages.chat_code(context.words, code, INVITE_MINUTES)
    return context.menu(page, again=data("invite", table_id))


async def link(context: Context) -> Reply:
    """Put a table in this chat by its code, or show a person the invitation that it stands for."""
    request, registry, database = context.request, context.registry, context.database
    is_for_chat = len(codes.cleaned(request.subject)) in (0, codes.CHAT_LENGTH)
    if codes.is_for_friends(request.subject) or (request.private and not is_for_chat):
        return await follow(context)
    room, _ = await context.look_up()
    if not request.subject.strip():
        raise Refusal("link-needs-code")
    if request.private:
        raise Refusal("link-in-group")
    guessers = (request.account, replace(request.place, thread=""))
    if any(context.guards.wrong_codes.spent(guesser) for guesser in guessers if guesser):
        raise Refusal("link-too-many")
    if await context.table_here():
        raise Refusal("link-has-table")
    code = codes.hashed(request.subject)
    if table_id := await tables.invited_to(database, code, registry.clock.wall()):
        async with registry.locked(table_id) as live:
            table, play = live.table, live.play
            # Looked up again, since another chat may have used it while this one waited.
            if table.open and await tables.invited_to(database, code, registry.clock.wall()):
                others = [each for each in table.rooms if each.place != room.place]
                if sum(not each.gone for each in others) >= MAX_ROOMS:
                    raise Refusal("link-full", most=MAX_ROOMS)
                room = replace(room, first_result=play.rounds_over if play else 0)
                statements = [tables.use_invite(table_id), *context.receipt]
                change = Change(replace(table, rooms=(*others, room)), statements=statements)
                await registry.commit(live, change)
                context.arrive(live)
                return context.note(context.words("linked-note"))
    for guesser in guessers:
        context.guards.wrong_codes.spend(guesser)
    raise Refusal("link-wrong")
