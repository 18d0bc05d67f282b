"""A screen's choices as rows of buttons, with menus only where buttons would not fit."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from bot.screens.screen import Choice, Group

Json = dict[str, Any]

ROW, BUTTON, MENU = 1, 2, 3
ROW_SIZE = 5
MENU_SIZE = 25
_LINK_STYLE = 5
_STYLES = {"main": 1, "plain": 2, "chosen": 3, "danger": 4}
_TITLE_LENGTH = 75  # a menu's title holds 150 UTF-16 units


def rows(groups: Sequence[Group], room: int) -> list[Json]:
    """At most `room` components, where a row counts as one and so does each thing in it."""
    laid = [_buttons(group.choices, group.per_row) for group in groups]
    if _size(laid) > room:
        # The apps wrap a row that is too wide, which is still better than a second tap.
        laid = [_buttons(group.choices, ROW_SIZE) for group in groups]
        for index in sorted(range(len(groups)), key=lambda index: -len(groups[index].choices)):
            if _size(laid) > room:
                laid[index] = _menus(groups[index], index)
    return [{"type": ROW, "components": row} for group in laid for row in group]


def _size(laid: list[list[list[Json]]]) -> int:
    return sum(1 + len(row) for group in laid for row in group)


def _buttons(choices: Sequence[Choice], per_row: int) -> list[list[Json]]:
    if per_row >= ROW_SIZE:
        per_row = _even_share(len(choices), ROW_SIZE)
    buttons = [
        {"type": BUTTON, "style": _LINK_STYLE, "label": choice.label, "url": choice.link}
        if choice.link
        else {
            "type": BUTTON,
            "style": _STYLES[choice.tone],
            "label": choice.label,
            "custom_id": choice.data,
        }
        for choice in choices
    ]
    return [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]


def _menus(group: Group, index: int) -> list[list[Json]]:
    """A menu cannot hold a link, so links stay as buttons."""
    options = [choice for choice in group.choices if not choice.link]
    size = _even_share(len(options), MENU_SIZE)
    menus = []
    for start in range(0, len(options), size):
        part = options[start : start + size]
        span = f"{part[0].label} … {part[-1].label}"
        title = group.title if part == options else f"{group.title} {span}".strip()
        menu = {
            "type": MENU,
            "custom_id": f"▾{index}.{start}",  # unlike any choice's data, which is ASCII
            "placeholder": (title or span)[:_TITLE_LENGTH],
            "options": [{"label": choice.label, "value": choice.data} for choice in part],
        }
        menus.append([menu])
    return menus + _buttons([choice for choice in group.choices if choice.link], ROW_SIZE)


def _even_share(count: int, most: int) -> int:
    """The size of the fewest parts that are alike, so that six make 3 + 3 and not 5 + 1."""
    return ceil(count / ceil(count / most)) if count else most
