"""Screens as Rich text, and the keys that stand for their buttons."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from itertools import count

from rich.console import Console
from rich.text import Text

from bot.screens.buttons import button_parts
from bot.screens.screen import Choice, Screen
from bot.screens.text import (
    BOLD,
    CODE,
    COUNTDOWN,
    END_BOLD,
    END_CODE,
    END_ITALIC,
    END_SMALL,
    ITALIC,
    SMALL,
)
from games.cards import parse_cards

WITH_FRIENDS = ("invite", "link", "friends")  # commands, and the verbs of buttons
_FRIENDS_COMMAND = re.compile(r"/(invite|link)\b")
_STYLES = {BOLD: "bold", ITALIC: "italic", CODE: "cyan", SMALL: "dim"}
_ENDS = (END_BOLD, END_ITALIC, END_CODE, END_SMALL)
_TONES = {"plain": "", "main": "bold green", "chosen": "reverse", "danger": "bold"}
# Terminals disagree on the width of these, and most draw them as boxes.
_UNDRAWN = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200e\u200f\u2066\u2067\u2068\u2069"))


def rich_text(marked: str) -> Text:
    text, styles = Text(), list[str]()
    marked = COUNTDOWN.sub(r"\2", marked).translate(_UNDRAWN)
    for piece in re.split("([\x01-\x06\x0e\x0f])", marked):
        if piece in _STYLES:
            styles.append(_STYLES[piece])
        elif piece in _ENDS:
            styles = styles[:-1]
        else:
            text.append(piece, " ".join(styles))
    text.highlight_regex(r"(10|[2-9AJQK])?[♥♦]", "red")
    return text


def for_one(screen: Screen) -> Screen:
    """Leave out the ways of bringing friends, who cannot reach a terminal."""
    screen = screen.without_picture()
    groups = (
        group._replace(
            choices=tuple(c for c in group.choices if button_parts(c.data)[0] not in WITH_FRIENDS)
        )
        for group in screen.groups
    )
    kept = tuple(group for group in groups if group.choices)
    return replace(screen, text=text_for_one(screen.text), groups=kept)


def text_for_one(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if not _FRIENDS_COMMAND.search(line))


def keys_of(screen: Screen) -> dict[str, Choice]:
    """A number for each choice; one whose label has its own number keeps that."""
    choices = [choice for group in screen.groups for choice in group.choices]
    labels = [_folded(choice.label) for choice in choices]
    free = (key for key in map(str, count(1)) if key not in labels)
    keys: dict[str, Choice] = {}
    for label, choice in zip(labels, choices, strict=True):
        keys[label if label.isdigit() and label not in keys else next(free)] = choice
    return keys


def choice_typed(screen: Screen, typed: str) -> Choice | None:
    """By its number, its cards (as in `7h`) or its label."""
    keys, wanted = keys_of(screen), _folded(typed)
    if wanted in keys:
        return keys[wanted]
    matches = [choice for choice in keys.values() if wanted and _folded(choice.label) == wanted]
    # Twin cards have one label, and either will do.
    return matches[0] if len({choice.label for choice in matches}) == 1 else None


def _folded(text: str) -> str:
    bare = text.translate(_UNDRAWN).replace("🃏", " JK ")
    with suppress(ValueError):
        return "".join(map(str, parse_cards(bare))).casefold()
    letters = (
        str(unicodedata.digit(char, char)) for char in text if char.isalnum() or char in "♠♥♦♣"
    )
    return "".join(letters).translate(str.maketrans("♠♥♦♣", "shdc")).casefold()


def drawn(screen: Screen, console: Console) -> list[Text]:
    """Lines that fit the console, so that they can be counted and rubbed out."""
    lines = list(rich_text(screen.without_picture().text).wrap(console, console.width))
    key_of = {choice.data: key for key, choice in keys_of(screen).items()}
    for group in screen.groups:
        lines.append(Text())
        for choice in group.choices:
            key, label = key_of[choice.data], rich_text(choice.label)
            label.stylize_before(_TONES[choice.tone])
            button = Text.assemble(
                (f"[{key}]", "cyan"), "" if label.plain == key else Text(" ") + label, "  "
            )
            if lines[-1].cell_len + button.cell_len > console.width:
                lines.append(Text())
            lines[-1].append(button)
    return lines
