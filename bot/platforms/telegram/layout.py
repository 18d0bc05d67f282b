"""A Screen's text as Telegram's HTML, and its choices as a keyboard."""

import html
import re

from bot.platforms.telegram.api import Json
from bot.screens.screen import Choice, Group
from bot.screens.text import CODE, END_CODE, MARKS, unmarked
from bot.screens.words import END_ISOLATE, OWN_DIRECTION

ROW = 8
TAGS = tuple(zip(MARKS, ("<b>", "</b>", "<i>", "</i>", "<code>", "</code>"), strict=True))
STYLES = {"main": "primary", "chosen": "success", "danger": "danger"}

# Telegram finds mentions, commands, tags and addresses in all text but code, however it is
# escaped. An invisible word joiner after the sign breaks them up, so that no name can act.
CODE_OR_SIGN = re.compile(rf"{CODE}[^{END_CODE}]+|[@/#$.:](?=\d*[^\W\d]|/|\d+\.\d)")
WORD_JOINER = "\u2060"


def _inert(text: str) -> str:
    return CODE_OR_SIGN.sub(lambda found: found[0] + WORD_JOINER * (len(found[0]) == 1), text)


def markup(text: str) -> str:
    marked = html.escape(_inert(text), quote=False)
    for mark, tag in TAGS:
        marked = marked.replace(mark, tag)
    return marked


def length(text: str) -> int:
    """As Telegram counts it."""
    return len(unmarked(_inert(text)).encode("utf-16-le")) // 2


def mention(user: str, name: str) -> str:
    return f'<a href="tg://user?id={user}">{markup(OWN_DIRECTION + name + END_ISOLATE)}</a>'


def keyboard(groups: tuple[Group, ...]) -> Json:
    return {"inline_keyboard": [row for group in groups for row in _rows(group)]}


def _rows(group: Group) -> list[list[Json]]:
    """Of even lengths, since Telegram stretches a short row to the full width."""
    buttons = [_button(choice) for choice in group.choices]
    count = -(-len(buttons) // min(group.per_row, ROW))
    ends = [-(-len(buttons) * row // count) for row in range(1, count + 1)]
    return [buttons[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _button(choice: Choice) -> Json:
    if choice.link:
        return {"text": choice.label, "url": choice.link}
    button = {"text": choice.label, "callback_data": choice.data}
    if choice.tone != "plain":
        button["style"] = STYLES[choice.tone]
    return button
