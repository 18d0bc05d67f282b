"""A screen's text as Discord's markdown. All escaping is here."""

import re

from bot.screens.text import BOLD, CODE, END_BOLD, END_CODE, END_ITALIC, ITALIC, unmarked

# Of a message's 4,000 characters, the rest is for a nudge's mention.
MAX_LENGTH = 3950

_EMPHASIS = BOLD + END_BOLD + ITALIC + END_ITALIC
_CODE_SPAN = re.compile(f"{CODE}([^{CODE}{END_CODE}]+){END_CODE}")
# Each of these is matched as the last character of a match. Left bare, a black suit is drawn
# as a near-black emoji, which cannot be read in dark mode.
_SYNTAX = re.compile(
    rf"""
      [\\*_~|`\[<>@\#♠♣]
    | :(?=[\w/+-])                      # emoji codes and links
    | \.(?=[A-Za-z])                    # invites, which need no scheme
    | (?:^|[{_EMPHASIS}])\ *(?:-|\d+\.) # lists and small print
    """,
    re.VERBOSE | re.MULTILINE,
)
# Asterisks that touch each other, or an italic's that touch a space, would be misread.
_TOUCHING = re.compile(
    rf"[{_EMPHASIS}](?=[{_EMPHASIS}])|{ITALIC}(?=\s)|\s(?={END_ITALIC})",
)
_ASTERISKS = (BOLD, "**"), (END_BOLD, "**"), (ITALIC, "*"), (END_ITALIC, "*")
_LOOKALIKES = dict(zip("\\*_~|`[<>@#♠♣:.-", "＼＊＿～｜｀［＜＞＠＃♤♧꞉․‐", strict=True))


def markdown(text: str) -> str:
    """Shows exactly `text`, with its emphasis and nothing that Discord would act on."""
    pieces = _CODE_SPAN.split(text)
    pieces[::2] = map(_prose, pieces[::2])
    pieces[1::2] = map(_code, pieces[1::2])
    escaped = "".join(pieces)
    if len(escaped) * 2 <= MAX_LENGTH or len(escaped.encode("utf-16-le")) // 2 <= MAX_LENGTH:
        return escaped
    # No room for so many backslashes: harmless twins of the same length stand in.
    return _SYNTAX.sub(lambda found: found[0][:-1] + _LOOKALIKES[found[0][-1]], unmarked(text))


def _prose(text: str) -> str:
    text = _SYNTAX.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    text = _TOUCHING.sub("\\g<0>\u200b", text)
    for mark, asterisks in _ASTERISKS:
        text = text.replace(mark, asterisks)
    return text.replace(CODE, "").replace(END_CODE, "")


def _code(text: str) -> str:
    """Nothing is escaped inside code, so a backtick cannot be shown as itself."""
    return f"`{unmarked(text).replace('`', _LOOKALIKES['`'])}`\u200b"
