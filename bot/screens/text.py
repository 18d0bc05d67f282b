"""Emphasis inside a screen's text, and the cleaning that keeps users' text out of it.

Emphasis is marked by control characters, which `plain` strips from all that users write. An
adapter escapes a whole text first, and then translates the marks into its own markup.
"""

import re

import regex

BOLD, END_BOLD, ITALIC, END_ITALIC, CODE, END_CODE = MARKS = tuple("\x01\x02\x03\x04\x05\x06")
SMALL, END_SMALL = "\x0e\x0f"
COUNTDOWN = re.compile("\x07([0-9]+) ([^\x08]*)\x08")  # a Unix time, and words to stand in for it
_A_MARK = re.compile(f"[{''.join(MARKS)}{SMALL}{END_SMALL}]")
PHONE_LABEL = 34  # the widest label that a phone shows whole, with an emoji in it
_NO_WIDTH = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Mn}]")
# These reorder text, are no characters at all, or are drawn as nothing with no property to say so.
_UNSAFE = regex.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Bidi_Control}\u2800\ufff9-\ufffc\U0001d159]")
_SEEN = r"[^\s\p{Default_Ignorable_Code_Point}]"
# The first group is an invisible character that changes how the text around it is drawn.
_INVISIBLE = regex.compile(
    rf"((?<={_SEEN})\p{{Variation_Selector}}"
    rf"|(?<={_SEEN}\p{{Variation_Selector}}?)\p{{Join_Control}}(?={_SEEN})"
    r"|(?<=\U0001f3f4)[\U000e0020-\U000e007e]{3,7}\U000e007f)"  # a region's flag
    r"|\p{Default_Ignorable_Code_Point}"
)


def bold(text: str) -> str:
    return f"{BOLD}{text}{END_BOLD}"


def italic(text: str) -> str:
    return f"{ITALIC}{text}{END_ITALIC}"


def code(text: str) -> str:
    return f"{CODE}{text}{END_CODE}"


def small(line: str) -> str:
    """Mark a whole line that few need to read, for a platform to shrink or fold away."""
    return f"{SMALL}{line}{END_SMALL}"


def countdown(unix_time: float, words: str) -> str:
    """Mark a time that an app shows as "in 45 seconds" by itself. Other apps show `words`."""
    return f"\x07{int(unix_time)} {words}\x08"


def unbroken(text: str) -> str:
    """Kept on one line of a narrow screen, as a meld must be to read as one."""
    return text.replace(" ", "\u00a0")


def unmarked(text: str) -> str:
    return _A_MARK.sub("", COUNTDOWN.sub(r"\2", text))


def width(text: str) -> int:
    """Count the characters that take room on a line."""
    return len(_NO_WIDTH.sub("", unmarked(text)))


def plain(typed: str) -> str:
    """Put someone's text on one line, without what is unsafe or cannot be seen."""
    safe = _UNSAFE.sub("", " ".join(typed.split()))
    return " ".join(_INVISIBLE.sub(r"\1", safe).split())
