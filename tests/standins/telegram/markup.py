"""Texts and keyboards, read as strictly as Telegram reads them."""

import html
import re
from typing import NamedTuple
from urllib.parse import unquote

from tests.standins.base import Button
from tests.standins.telegram.errors import require
from tests.standins.telegram.rooms import BOT_NAME

MARKUP = re.compile(r"<(/?)(b|i|code|a|blockquote|tg-time)( [^<>]*)?>")
ATTRIBUTES = {
    "a": re.compile(r' href="([^"]+)"'),
    "blockquote": re.compile("( expandable)?"),
    "tg-time": re.compile(r' unix="(\d+)" format="(?:r|w?[dD]?[tT]?)"'),
}
UNESCAPED = re.compile(r"[<>]|&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f]")
START_LINK = re.compile(rf"(?:https://)?t\.me/{BOT_NAME}\?start=([A-Za-z0-9_-]{{1,64}})")
USER_LINK = "tg://user?id="
# Telegram finds these by itself, in any text outside <code>.
HANDLE = re.compile(r"(?<!\w)@([A-Za-z0-9_]{2,32})")
TAPPABLE = re.compile(
    r"(?<![\w/<>])/[A-Za-z0-9_]+|(?<!\w)#(?!\d+\b)\w+|\b[a-z]+://\w\S*|\b[\w-]+\.[A-Za-z]{2,}\b"
)
WORD_JOINER = "\u2060"
STYLES = {None: "", "primary": "main", "success": "chosen", "danger": "danger"}


class Text(NamedTuple):
    read: str
    html: str
    length: int
    mentions: tuple[int | str, ...]  # users' ids and handles
    tappable: tuple[str, ...]
    folded: str  # what is inside quotes
    times: tuple[int, ...]  # that the apps spell for themselves


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def read_text(source, parse_mode, *, knows_times=True):
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    require(not CONTROL.search(source), "the text holds control characters")
    pieces = MARKUP.split(source if parse_mode else html.escape(source))
    pieces += [None, None, None]
    read, shown, scanned, mentions, open_tags = [], [], [], [], []
    folded, times = [], []
    for escaped, closing, tag, attributes in zip(*[iter(pieces)] * 4, strict=True):
        require(not UNESCAPED.search(escaped), "can't parse entities: unescaped character")
        text = html.unescape(escaped)
        read.append(text)
        shown.append(html.escape(text, quote=False))
        scanned.append(" " if "code" in open_tags or "a" in open_tags else text)
        folded.append(text if "blockquote" in open_tags else "")
        if closing:
            require(open_tags and open_tags.pop() == tag, "can't parse entities: unmatched end tag")
        elif tag:
            given = re.fullmatch(ATTRIBUTES.get(tag, ""), attributes or "")
            require(given, "can't parse entities: bad attribute")
            require(knows_times or tag != "tg-time", "can't parse entities: unsupported start tag")
            require(tag != "blockquote" or tag not in open_tags, "quotes cannot be nested")
            open_tags.append(tag)
            if tag == "a" and given[1].startswith(USER_LINK):
                mentions.append(int(given[1].removeprefix(USER_LINK)))
            if tag == "tg-time":
                times.append(int(given[1]))
        if tag and tag not in ("a", "tg-time"):
            shown.append(f"<{closing}{tag}>")
    require(not open_tags, "can't parse entities: can't find end tag")
    text, bare = "".join(read).strip(), "".join(scanned)
    return Text(
        text.replace(WORD_JOINER, ""),
        "".join(shown).replace(WORD_JOINER, ""),
        utf16_length(text),
        (*mentions, *HANDLE.findall(bare)),
        tuple(TAPPABLE.findall(bare)),
        "".join(folded),
        tuple(times),
    )


def read_keyboard(markup):
    rows = markup["inline_keyboard"] if markup else []
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    require(all(1 <= len(row) <= 8 for row in rows), "a row holds 1 to 8 buttons")
    return tuple(tuple(map(read_button, row)) for row in rows)


def read_button(button):
    data, url = button.get("callback_data", ""), button.get("url", "")
    require(button["text"].strip(), "a button has no text")
    require(bool(data) != bool(url), "a button needs either callback_data or a url")
    require(len(data.encode()) <= 64, "BUTTON_DATA_INVALID")
    require(not url or url.startswith(("https://", "http://", "tg://")), "BUTTON_URL_INVALID")
    opened = unquote(url.removeprefix("https://t.me/share/url?url="))
    require("?start=" not in opened or START_LINK.fullmatch(opened), "the apps drop this payload")
    require(button.get("style") in STYLES, "invalid button style specified")
    return Button(button["text"], data, url, style=STYLES[button.get("style")])
