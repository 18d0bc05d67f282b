"""How Discord's apps show a message's text.

Markup that a bot has no use for (lists, links, spoilers, emoji codes) changes the text as read,
so a test sees when something was left unescaped.
"""

import re
from html import escape

_SYNTAX = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | `(?P<code>[^`]+)`
    | \*\*(?P<b>(?:\\.|[^\\])+?)\*\*(?!\*)
    | \*(?P<i>(?=\S)(?:\*\*|\\.|[^*\\])+?(?<=\S))\*(?!\*)
    | (?P<fence>__|~~|\|\||\b_)(?P<fenced>(?:\\.|[^\\])+?)(?P=fence)
    | \[(?P<masked>[^\]\n]+)\]\([^)\n]+\)
    | <(?P<sigil>@[!&]?|\#)(?P<id>\d+)>
    | <t:(?P<time>\d+):R>
    | ^-\#\ (?P<small>[^\n]+)
    | (?P<special><(?:t:|a?:|/)[^>\n]+> | @everyone | @here | :\w+: | https?://\S | discord\.gg/)
    | (?P<block>^\ *(?:\#{1,3}|-\#|>>>|[-*>]|\d+\.)\ )
    | (?P<suit>[♠♣])\ufe0e?
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def render(source, name_of=str, now=0):
    """The text as read, and as HTML. `name_of` names a mentioned user or channel by its id."""
    texts, htmls, done = [], [], 0
    for match in _SYNTAX.finditer(source):
        before = source[done : match.start()].replace("\u200b", "")
        text, html = _shown(match, name_of, now)
        texts += before, text
        htmls += escape(before), html
        done = match.end()
    rest = source[done:].replace("\u200b", "")
    return "".join(texts) + rest, "".join(htmls) + escape(rest)


def _shown(match, name_of, now):
    kind = match.lastgroup
    inner = match[kind]
    if kind in ("b", "i", "small"):
        text, html = render(inner, name_of, now)
        return text, f"<{kind}>{html}</{kind}>"
    if kind in ("fenced", "masked"):
        return render(inner, name_of, now)
    if kind == "code":
        return inner, f"<code>{escape(inner)}</code>"
    if kind == "time":
        left = round(int(inner) - now)
        text = f"in {left} seconds" if left > 0 else f"{-left} seconds ago"
        return text, text
    if kind == "id":
        text = match["sigil"][0] + name_of(int(inner))
        return text, f"<b>{escape(text)}</b>"
    # An unescaped black suit becomes the near-black emoji, whichever selector follows it.
    text = {"escaped": inner, "special": "\ufffc", "block": "", "suit": inner + "\ufe0f"}[kind]
    return text, escape(text)
