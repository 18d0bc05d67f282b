"""The screens of tables that are played in private chats."""

from collections.abc import Collection
from typing import NamedTuple

import regex

from bot.screens.buttons import data
from bot.screens.screen import Choice, Group, PrivateScreen, PublicScreen
from bot.screens.shared.audience import Audience
from bot.screens.shared.house_rules import rule_lines
from bot.screens.shared.names import HOST, seat_names
from bot.screens.text import bold, code, italic

# These are only the first half of a first name.
_FIRST_NAME = regex.compile(r"(?i)(?:(?:👤|عبد|أبو|ابو|بو|أم|ام|abu|abdul|abd|umm?) )*\S*")


class Ways(NamedTuple):
    """How an invitation can reach people on the platforms that are served."""

    link: str = ""
    share: str = ""  # opens the app's own sheet for forwarding the link
    by_code: bool = False  # some platform has no links, and takes /link CODE


def link_data(invitation: str) -> str:
    return data("open", invitation)


def link_lines(audience: Audience, ways: Ways) -> list[str]:
    """Say how friends can come to a lobby."""
    words, link = audience.words, audience.table.link
    if link is None:
        return [words("invitation-none")]
    lines = [words("invitation-link"), words.in_order(ways.link)] if ways.link else []
    if ways.by_code:
        typed = "-".join(link.code[at : at + 4] for at in range(0, len(link.code), 4))
        lines.append(words("invitation-code", command=words.in_order(code(f"/link {typed}"))))
    return lines


def preview(audience: Audience, invitation: str) -> PrivateScreen:
    """Show a table to someone who has its link: first names and rules, and nothing of any chat."""
    table, words = audience.table, audience.words
    for person in table.people:
        first = _FIRST_NAME.match(person.name)
        table = table.with_person(person.account, name=first[0] if first else "")
    names = seat_names(table, words)
    lines = [audience.title(words("invitation-title")), italic(words(f"{table.game}-pitch")), ""]
    lines += [name + f" {HOST}" * seat.host for name, seat in zip(names, table.seats, strict=True)]
    lines += ["", *rule_lines(words, table.game, table.rules)]
    lines.append(words("setting-clock", clock=table.setup.clock))
    join = Choice(words("label-join"), data("sit", invitation), "main")
    rules = Choice(words("label-rules"), data("rules", table.game))
    return PrivateScreen(words.page(lines), (Group((join, rules)),))


def notice(audience: Audience, key: str, *choices: Choice) -> PublicScreen:
    """Make a message of one line that names the game."""
    words = audience.words
    line = words(key, game=bold(words(f"{audience.table.game}-name")))
    return PublicScreen(words.page([line]), (Group(choices),) if choices else ())


def someone_joined(audience: Audience) -> PublicScreen:
    """Tell a host who has looked away that the lobby has company."""
    show = audience.choice("hand", label=audience.words("label-show-table"), main=True)
    return notice(audience, "invitation-joined", show)


def side_board(audience: Audience, without_panel: Collection[int]) -> PublicScreen:
    """Stand in the group for a side table in play. It changes only when its players do."""
    words = audience.words
    lines = [audience.title(words("side-title")), words("side-playing"), *audience.names]
    if waiting := [audience.names[seat] for seat in without_panel]:
        lines.append(words("board-no-panel", names=words.listed(waiting)))
    join = (audience.choice("join"),) if audience.table.has_room else ()
    return PublicScreen(words.page(lines), (Group((audience.my_hand(), *join)),))
