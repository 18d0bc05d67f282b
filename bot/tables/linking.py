"""One table in several chats: the invitation, and /link."""

import secrets
import unicodedata
from dataclasses import replace
from hashlib import sha256

from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.store import tables
from bot.tables.actions import asking
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal
from bot.tables.limits import MAX_ROOMS
from bot.tables.request import Reply

INVITE_MINUTES = 15
_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # none that is easily taken for another
_LENGTH = 10  # 49 bits


def _hashed(typed: str) -> str:
    letters = (str(unicodedata.digit(char, char)) for char in typed.upper() if char.isalnum())
    return sha256("".join(letters).encode()).hexdigest()


async def invite(caller: Caller) -> Reply:
    hall, table_id = caller.hall, caller.subject
    async with hall.holding(table_id) as sitting:
        ask = asking(caller, sitting)
        if not ask.table.open:
            raise Refusal("table-closed")
        if ask.table.private or not ask.table.seats[ask.seated()].host:
            raise Refusal("host-only")
        letters = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        code, expires = f"{letters[:5]}-{letters[5:]}", hall.clock.wall() + 60 * INVITE_MINUTES
        await hall.database.commit(
            [tables.invite(table_id, _hashed(code), expires), *caller.receipt]
        )
    page = pages.invitation(caller.words, code, INVITE_MINUTES)
    return caller.page(page, again=data("invite", table_id))


async def link(caller: Caller) -> Reply:
    request, hall, database = caller.request, caller.hall, caller.hall.database
    room, _ = await caller.look_up()
    if request.private:
        raise Refusal("link-in-group")
    if not caller.subject.strip():
        raise Refusal("link-needs-code")
    guessers = (request.account, replace(request.place, thread=""))
    if any(caller.guards.wrong_codes.spent(guesser) for guesser in guessers if guesser):
        raise Refusal("link-too-many")
    if await caller.table_here():
        raise Refusal("link-has-table")
    code = _hashed(caller.subject)
    if table_id := await tables.invited_to(database, code, hall.clock.wall()):
        async with hall.holding(table_id) as sitting:
            table, play = sitting.table, sitting.play
            # Looked up again, since another chat may have used it while this one waited.
            if table.open and await tables.invited_to(database, code, hall.clock.wall()):
                others = [each for each in table.rooms if each.place != room.place]
                if sum(not each.gone for each in others) >= MAX_ROOMS:
                    raise Refusal("link-full", most=MAX_ROOMS)
                room = replace(room, first_result=play.rounds_over if play else 0)
                statements = [tables.use_invite(table_id), *caller.receipt]
                change = Change(replace(table, rooms=(*others, room)), statements=statements)
                await hall.commit(sitting, change)
                caller.arrive(sitting)
                return caller.reply(caller.words("linked-note"))
    for guesser in guessers:
        caller.guards.wrong_codes.spend(guesser)
    raise Refusal("link-wrong")
