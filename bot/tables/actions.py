"""Requests at a table that exists: check, apply, commit."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens.screen import GROUP_SIZE
from bot.screens.shared import pages
from bot.store import tables
from bot.tables import lobby, seats, turns
from bot.tables.caller import Caller
from bot.tables.change import Ask, Change, Refusal
from bot.tables.request import Reply
from bot.tables.sitting import Sitting


def _my_hand(ask: Ask) -> Change:
    ask.seated()
    return Change(ask.table, opens_panel=True)


ACTIONS: dict[str, Callable[[Ask], Change]] = {
    "m": turns.move,
    "p": turns.pick,
    "sort": turns.arrange,
    "hint": turns.hint,
    "hand": _my_hand,
    "join": seats.join,
    "leave": seats.leave,
    "pause": seats.pause,
    "resume": seats.resume,
    "oust": seats.oust,
    "stop": seats.stop,
    "start": lobby.start,
    "bots": lobby.set_computers,
    "level": lobby.set_level,
    "teams": lobby.fill_for_teams,
    "team": lobby.choose_team,
    "rule": lobby.set_rule,
    "preset": lobby.use_preset,
    "clock": lobby.set_clock,
    "hints": lobby.set_hints,
    "pictures": lobby.set_pictures,
    "lang": lobby.set_language,
    "page": lobby.turn_page,
    "cut": lobby.cut,
}


def asking(caller: Caller, sitting: Sitting) -> Ask:
    """A table answers only in its own chats, and in its players' private ones."""
    request, table = caller.request, sitting.table
    room, seat = table.room_at(request.place), table.seat_of(request.account)
    # An app may not say which topic a player's own panel was in.
    same_chat = any(
        replace(each.place, thread="") == request.place for each in table.rooms if room is None
    )
    if room is None and not (request.private or same_chat):
        raise Refusal("unknown-button")
    if seat is None and (room is None or room.gone):
        raise Refusal("not-seated" if table.open else "table-closed")
    caller.arrive(sitting)
    return Ask(request, table, sitting.play, sitting.secret, seat, caller.words, caller.wanted)


async def act(caller: Caller, table_id: str = "") -> Reply:
    verb, account = caller.verb, caller.request.account
    async with caller.hall.holding(table_id or caller.subject) as sitting:
        ask = asking(caller, sitting)
        if verb == "join" and ask.seat is None and await caller.may_sit():
            _, own = await caller.look_up()
            ask = replace(ask, newcomer=caller.person(own), words=caller.words)
        change = ACTIONS[verb](ask)
        if change.moves or change.table != sitting.table:
            change = replace(change, statements=[*change.statements, *caller.receipt])
            await caller.hall.commit(sitting, change, account)
        elif panel := sitting.display.panel(account):
            panel.touch()
        panel = sitting.display.panel(account)
        opens = change.opens_panel or (verb == "start" and not (panel and panel.exists))
        if sitting.table.private:
            # Its one message is posted unasked, and My hand brings it to the bottom.
            opens = False
            if verb == "hand" and panel:
                panel.post_anew()
        return caller.reply(change.note, insist=change.insist, opens_panel=opens)


async def act_here(caller: Caller) -> Reply:
    """A command is for this chat's table or, in a private chat, for one that the caller sits at."""
    request = caller.request
    await caller.look_up()
    if request.account is None and not (caller.verb == "stop" and request.admin):
        raise Refusal("anonymous")
    table_id = await caller.table_here()
    if request.private and (table_id is None or caller.verb == "hand"):
        theirs = await tables.tables_of(caller.hall.database, caller.account)
        if len(theirs) > 1:
            if caller.verb != "hand":
                raise Refusal("use-in-chat")
            return await _ask_which(caller, theirs)
        table_id = next(iter(theirs), None)
        # An admin of their own private chat is not one of the table's chat.
        caller.request = replace(request, admin=False)
    if table_id is None:
        raise Refusal("no-table")
    return await act(caller, table_id)


async def _ask_which(caller: Caller, table_ids: list[str]) -> Reply:
    found = []
    for table_id in table_ids[-GROUP_SIZE:]:
        async with caller.hall.holding(table_id) as sitting:
            found.append(sitting.table)
    return caller.page(pages.which_table(caller.words, found))


async def table_command(caller: Caller) -> Reply:
    await caller.look_up()
    table_id = await caller.table_here()
    if table_id is None:
        raise Refusal("no-table")
    return await bring_board(caller, table_id)


async def bring_board(caller: Caller, table_id: str, note: str = "") -> Reply:
    """Post the board at the bottom, trying again if a permission was missing."""
    hall, place = caller.hall, caller.request.place
    async with hall.holding(table_id) as sitting:
        caller.arrive(sitting)
        reply = caller.reply(note, insist=bool(note))
        room = sitting.table.room_at(place)
        if room and room.missing:
            await hall.commit(sitting, Change(sitting.table.with_room(place, missing="")))
        if burial := hall.burials.get(place):
            burial.repost()
        elif panel := sitting.display.panel(caller.request.account):
            panel.post_anew()
        return reply
