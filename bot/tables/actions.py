"""Requests at a table that exists: check, apply, commit."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens import pages
from bot.screens.buttons import data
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


def asking(caller: Caller, sitting: Sitting, wanted: str = "") -> Ask:
    """A table answers only in its own chats, and in its players' private ones."""
    request, table, seat = caller.request, sitting.table, caller.arrive(sitting)
    if table.room_at(request.place) is None:
        if not request.private:
            caller.sitting = None
            raise Refusal("unknown-button")
        if seat is None:
            raise Refusal("not-seated" if table.open else "table-closed")
    return Ask(request, table, sitting.play, sitting.secret, seat, caller.words, wanted)


async def act(caller: Caller, verb: str, table_id: str, wanted: str = "") -> Reply:
    async with caller.hall.holding(table_id) as sitting:
        ask = asking(caller, sitting, wanted)
        if verb == "join" and ask.seat is None and await caller.may_sit():
            _, own = await caller.look_up()
            ask = replace(ask, newcomer=caller.person(own), words=caller.words)
        change = ACTIONS[verb](ask)
        account = caller.request.account
        if change.moves or change.table != sitting.table:
            change = replace(change, statements=[*change.statements, *caller.receipt])
            await caller.hall.commit(sitting, change, account)
        elif account and (panel := sitting.display.messages.get(account)):
            panel.touch()
        needs_panel = verb == "start" and not (account and sitting.display.has_panel(account))
        opens = change.opens_panel or needs_panel
        if opens and sitting.table.private and account:
            # The table's one message is brought to the bottom, unless it was itself pressed.
            opens = False
            if verb == "hand":
                sitting.display.messages[account].post_anew()
        return caller.reply(change.note, insist=change.insist, opens_panel=opens)


async def act_here(caller: Caller, verb: str) -> Reply:
    """A command is for this chat's table or, in a private chat, for one that the caller sits at."""
    request, database = caller.request, caller.hall.database
    await caller.look_up()
    if verb != "stop" or not request.admin:
        caller.account  # noqa: B018  (refuses someone anonymous)
    table_id = await tables.table_at(database, request.place)
    if table_id is None and request.private:
        elsewhere = await tables.tables_of(database, caller.account)
        if len(elsewhere) > 1:
            if verb != "hand":
                raise Refusal("use-in-chat")
            return await _ask_which(caller, elsewhere)
        table_id = next(iter(elsewhere), None)
        # An admin of their own private chat is not one of the table's chat.
        caller.request = replace(request, admin=False)
    if table_id is None:
        raise Refusal("no-table")
    return await act(caller, verb, table_id)


async def _ask_which(caller: Caller, table_ids: list[str]) -> Reply:
    found = []
    for table_id in table_ids[-20:]:
        async with caller.hall.holding(table_id) as sitting:
            found.append(sitting.table)
    return caller.page(pages.which_table(caller.words, found), again=data("help"))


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
        elif reply.panel and (panel := sitting.display.message(reply.panel)):
            panel.post_anew()
        return reply
