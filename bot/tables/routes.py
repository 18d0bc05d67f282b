"""What answers each command and each button."""

import re
from collections.abc import Awaitable, Callable

from bot.tables import actions, checking, forgetting, linking, menus, opening
from bot.tables.caller import Caller
from bot.tables.change import Refusal
from bot.tables.request import Reply

Handler = Callable[[Caller], Awaitable[Reply]]

MENUS: dict[str, Handler] = {
    "play": opening.play,
    "rules": menus.rules,
    "settings": menus.settings,
    "forget": forgetting.forget,
    "help": menus.help_page,
}
COMMANDS: dict[str, Handler] = {
    **MENUS,
    **dict.fromkeys(("hand", "leave", "stop", "cut"), actions.act_here),
    "table": actions.table_command,
    "stats": menus.stats,
    "link": linking.link,
}
MENU_BUTTONS: dict[str, Handler] = {
    **MENUS,
    "setup": opening.play,
    "details": menus.details,
    "set": menus.change_setting,
}
TABLE_BUTTONS: dict[str, Handler] = {
    **dict.fromkeys(actions.ACTIONS, actions.act),
    "rematch": opening.rematch,
    "invite": linking.invite,
    "check": checking.check_deal,
}
# A link may show its follower something, and never act for them.
_OPENS_A_SCREEN = re.compile(r"(hand|invite)-\w+|settings|forget|help")


async def answer(caller: Caller) -> Reply:
    request, verb = caller.request, caller.verb
    if request.by_link and not _OPENS_A_SCREEN.fullmatch(request.data):
        raise Refusal("unknown-button")
    if request.command:
        handler = COMMANDS.get(verb, menus.help_page)
    elif verb in TABLE_BUTTONS:
        return await TABLE_BUTTONS[verb](caller)
    elif verb in MENU_BUTTONS:
        handler = MENU_BUTTONS[verb]
    else:
        await caller.look_up()
        raise Refusal("unknown-button")
    # What names no table is taken in its chat's order.
    async with caller.hall.lock(request.place):
        return await handler(caller)
