"""Emphasis inside a screen's text, and the cleaning that keeps users' text out of it.

Emphasis is marked by control characters, which `plain` strips from all that users write. An
adapter escapes a whole text first, and then translates the marks into its own markup.
"""

import re
import unicodedata

BOLD, END_BOLD, ITALIC, END_ITALIC, CODE, END_CODE = MARKS = tuple("\x01\x02\x03\x04\x05\x06")
SMALL, END_SMALL = "\x0e\x0f"
COUNTDOWN = re.compile("\x07([0-9]+) ([^\x08]*)\x08")  # a Unix time, and words to stand in for it
_A_MARK = re.compile(f"[{''.join(MARKS)}{SMALL}{END_SMALL}]")
# Letters and symbols by their category, yet drawn as nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159")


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


def plain(typed: str) -> str:
    """Someone's text on one line, without control, direction or invisible characters."""
    kept = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Co") and char not in _BLANKS
    )
    return " ".join("".join(kept).split())
