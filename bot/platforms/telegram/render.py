"""A Screen's text as Telegram's HTML, and its choices as a keyboard."""

import html
import re

from bot.platforms.telegram.schema import Button, Keyboard
from bot.screens.commands import COMMANDS
from bot.screens.rows import even_rows
from bot.screens.screen import Choice, Group
from bot.screens.text import CODE, COUNTDOWN, END_CODE, END_SMALL, MARKS, SMALL, unmarked
from bot.screens.words import END_ISOLATE, LEFT_TO_RIGHT_MARK, OWN_DIRECTION, RIGHT_TO_LEFT_MARK

ROW = 8
CAPTION = 1024
TAGS = {
    **dict(zip(MARKS, ("<b>", "</b>", "<i>", "</i>", "<code>", "</code>"), strict=True)),
    SMALL: "<blockquote expandable>",
    END_SMALL: "</blockquote>",
}
STYLES = {"main": "primary", "chosen": "success", "danger": "danger"}

_NAMES = "|".join(command.name for command in COMMANDS)
USERS_TEXT_OR_COMMAND = re.compile(
    f"{OWN_DIRECTION}[^{END_ISOLATE}]*|{CODE}(?P<command>/(?:{_NAMES})){END_CODE}"
)
# Telegram finds mentions, commands, tags and addresses in all text but code, however it is
# escaped. An invisible word joiner after the sign breaks them up, so that no name can act.
CODE_OR_SIGN = re.compile(rf"{CODE}[^{END_CODE}]+|[@/#$.:](?=\d*[^\W\d]|/|\d+\.\d)")
WORD_JOINER = "\u2060"
# A quote begins a new line, so a direction mark before it would be left on one of its own.
MARK_BEFORE_SMALL = re.compile(f"([{LEFT_TO_RIGHT_MARK}{RIGHT_TO_LEFT_MARK}]){SMALL}")


def _inert(text: str) -> str:
    return CODE_OR_SIGN.sub(lambda found: found[0] + WORD_JOINER * (len(found[0]) == 1), text)


def _tappable(text: str) -> str:
    """Let the bot's own commands be tapped, and nothing in a user's text."""
    return USERS_TEXT_OR_COMMAND.sub(lambda found: found["command"] or _inert(found[0]), text)


def markup(text: str, *, countdowns: bool = True) -> str:
    """Return a text as HTML. An older server would refuse it if it had `countdowns`."""
    marked = html.escape(_tappable(MARK_BEFORE_SMALL.sub(rf"{SMALL}\1", text)), quote=False)
    for mark, tag in TAGS.items():
        marked = marked.replace(mark, tag)
    time = r'<tg-time unix="\1" format="r">\2</tg-time>' if countdowns else r"\2"
    return COUNTDOWN.sub(time, marked)


def length(text: str) -> int:
    """Measure a text as Telegram does."""
    return len(unmarked(_tappable(text)).encode("utf-16-le")) // 2


def mention(user: str, name: str) -> str:
    return f'<a href="tg://user?id={user}">{markup(OWN_DIRECTION + name + END_ISOLATE)}</a>'


def keyboard(groups: tuple[Group, ...]) -> Keyboard:
    return {"inline_keyboard": [row for group in groups for row in _rows(group)]}


def _rows(group: Group) -> list[list[Button]]:
    """Lay out rows of even lengths, since Telegram stretches a short one to the full width."""
    return even_rows([_button(choice) for choice in group.choices], min(group.per_row, ROW))


def _button(choice: Choice) -> Button:
    if choice.link:
        return {"text": choice.label, "url": choice.link}
    button: Button = {"text": choice.label, "callback_data": choice.data}
    if choice.tone != "plain":
        button["style"] = STYLES[choice.tone]
    return button
