"""The one table of handlers: what answers each command and each button."""

import re
from collections.abc import Awaitable, Callable

from bot.tables.context import Context
from bot.tables.handlers import (
    check_deal,
    forget,
    invite,
    lobby,
    menus,
    new_table,
    rematch,
    seats,
    share,
    show_table,
    stopping,
    turns,
)
from bot.tables.live_table import Change
from bot.tables.request import Refusal, Reply

Handler = Callable[[Context], Awaitable[Reply]]


def at_table(action: Callable[[Context], Change]) -> Handler:
    """Make a handler that locks the request's table, and commits the change that `action` gives."""

    async def handler(context: Context) -> Reply:
        async with context.at_table(await show_table.table_meant(context)):
            return await context.commit(action(context))

    return handler


def in_chat(handler: Handler) -> Handler:
    """Make a handler that names no table take its requests in its chat's order."""

    async def in_order(context: Context) -> Reply:
        async with context.registry.lock(context.request.place):
            return await handler(context)

    return in_order


# A key is a command, or the verb that a button's data begins with.
HANDLERS: dict[str, Handler] = {
    "m": at_table(turns.move),
    "p": at_table(turns.pick),
    "undo": at_table(turns.undo),
    "sort": at_table(turns.arrange),
    "refresh": at_table(turns.refresh),
    "tell": menus.choose_nudges,
    "hint": turns.hint,
    "join": seats.join,
    "pause": at_table(stopping.pause),
    "resume": at_table(stopping.resume),
    "oust": at_table(stopping.seat_computer),
    "admit": at_table(seats.admit),
    "leave": at_table(seats.leave),
    "/leave": in_chat(at_table(seats.leave)),
    "stop": stopping.stop,
    "/stop": in_chat(stopping.stop),
    "hand": at_table(show_table.my_hand),
    "/hand": in_chat(at_table(show_table.my_hand)),
    "/table": in_chat(show_table.table),
    "start": at_table(lobby.start),
    "bots": at_table(lobby.set_computers),
    "level": at_table(lobby.set_level),
    "teams": at_table(lobby.fill_for_teams),
    "team": at_table(lobby.choose_team),
    "rule": at_table(lobby.set_rule),
    "preset": at_table(lobby.use_preset),
    "clock": at_table(lobby.set_clock),
    "hints": at_table(lobby.set_hints),
    "pictures": at_table(lobby.set_pictures),
    "lang": at_table(lobby.set_language),
    "page": at_table(lobby.turn_page),
    "cut": at_table(lobby.cut),
    "/cut": in_chat(at_table(lobby.cut)),
    **dict.fromkeys(("/play", "play", "setup"), in_chat(new_table.play)),
    "rematch": rematch.rematch,
    "invite": share.invite_chat,
    "/link": in_chat(share.link),
    **dict.fromkeys(("/invite", "friends"), in_chat(invite.invite)),
    "side": in_chat(invite.side_table),
    **dict.fromkeys(("open", "sit"), invite.follow),
    "link": at_table(invite.set_link),
    "remove": invite.remove,
    "check": check_deal.check_deal,
    **dict.fromkeys(("/help", "help"), menus.help_page),
    **dict.fromkeys(("/rules", "rules"), menus.rules),
    "/games": menus.games,
    "details": menus.details,
    **dict.fromkeys(("/stats", "stats"), menus.stats),
    **dict.fromkeys(("/settings", "settings"), menus.settings),
    "set": in_chat(menus.change_setting),
    **dict.fromkeys(("/forget", "forget"), forget.forget),
}
# A link may show its follower something, and never act for them.
_OPENS_A_SCREEN = re.compile(r"(hand|invite)-\w+|open.*|settings|forget|help")


async def route(context: Context) -> Reply:
    """Answer a request with its handler."""
    request = context.request
    if request.command:
        return await HANDLERS.get(f"/{request.verb}", menus.help_page)(context)
    is_allowed = not request.by_link or _OPENS_A_SCREEN.fullmatch(request.data)
    if is_allowed and request.verb.isalpha() and (handler := HANDLERS.get(request.verb)):
        return await handler(context)
    await context.look_up()
    raise Refusal("unknown-button")
