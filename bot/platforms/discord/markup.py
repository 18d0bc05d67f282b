"""A screen's text as Discord's markdown. All escaping is here."""

import re
from collections.abc import Callable

from bot.screens.text import BOLD, CODE, END_BOLD, END_CODE, END_ITALIC, ITALIC, MARKS, unmarked

# Of a message's 4,000 characters, the rest is for a nudge's mention.
MAX_LENGTH = 3950

# What begins markup, a mention, a link, an emoji code or a list, each with a harmless twin.
# Left bare, a black suit is drawn as a near-black emoji, which cannot be read in dark mode.
_TWINS = dict(zip("\\*_~|`[<>@#:.-♠♣", "＼＊＿～｜｀［＜＞＠＃꞉․‐♤♧", strict=True))
# A colon or a full stop before a space is mere punctuation, unless it numbers a list.
_SYNTAX = re.compile(rf"[{re.escape(''.join(_TWINS))}](?<!:(?=\s))(?<!\D\.(?=\s))")
_CODE_SPAN = re.compile(f"{CODE}([^{CODE}{END_CODE}]+){END_CODE}")
# Asterisks would be misread if they touched each other, or if an italic's touched a space.
_GAP = "\u200b"
_TOUCHING = re.compile(f"[{''.join(MARKS)}](?=[{''.join(MARKS)}])")
_MARKUP = {BOLD: "**", END_BOLD: "**", ITALIC: f"*{_GAP}", END_ITALIC: f"{_GAP}*"}


def markdown(text: str) -> str:
    """Shows exactly `text`, with its emphasis and nothing that Discord would act on."""
    escaped = _around_code(text, _escaped)
    if len(escaped.encode("utf-16-le")) // 2 <= MAX_LENGTH:
        return escaped
    return _around_code(text, _with_twins)


def _around_code(text: str, treat: Callable[[str], str]) -> str:
    """Nothing is markup inside code, and nothing can be escaped there."""
    pieces = _CODE_SPAN.split(text)
    pieces[::2] = map(treat, pieces[::2])
    pieces[1::2] = (f"`{unmarked(code).replace('`', _TWINS['`'])}`" for code in pieces[1::2])
    return "".join(pieces)


def _escaped(text: str) -> str:
    text = _SYNTAX.sub(lambda found: "\\" + found[0], text)
    text = _TOUCHING.sub(lambda found: found[0] + _GAP, text)
    for mark in MARKS:
        text = text.replace(mark, _MARKUP.get(mark, ""))
    return text


def _with_twins(text: str) -> str:
    """No longer than it was, for a text that has no room for backslashes or emphasis."""
    return _SYNTAX.sub(lambda found: _TWINS[found[0]], unmarked(text))
