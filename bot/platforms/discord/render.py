"""A screen as a Discord message: its markdown, its components and its files."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.screens import text as marks
from bot.screens.drawing import FILE_NAME, draw
from bot.screens.picture import fingerprint
from bot.screens.rows import even_rows
from bot.screens.screen import Attachment, Choice, Group, Screen

MAX_COMPONENTS = 40  # a row counts as one, and so does each thing in it
MAX_LENGTH = 4000  # UTF-16 units
_ALT_LENGTH, _TITLE_LENGTH = 512, 75  # characters, of up to two units each
_ROW_SIZE, _MENU_SIZE = 5, 25
_STYLES = {
    "main": ButtonStyle.primary,
    "plain": ButtonStyle.secondary,
    "chosen": ButtonStyle.success,
    "danger": ButtonStyle.danger,
}
_NOBODY = discord.AllowedMentions.none()

Row = Sequence[ui.Item[Any]]
View = ui.View | ui.LayoutView


class Role(IntEnum):
    """What a message is. As the id of its text, this comes back with each press."""

    PAGE = 100
    BOARD = 101
    PANEL = 102
    NUDGE = 103  # has no text component, and is known by that


@dataclass(frozen=True, slots=True)
class Content:
    """What to send. Each call gets a view and files of its own, until `end_call`."""

    text: str = ""
    make_view: Callable[[], View] | None = None
    uploads: tuple[Attachment, ...] = ()
    picture: str = ""  # its fingerprint
    mentions: discord.AllowedMentions = _NOBODY
    _lent: ExitStack = field(default_factory=ExitStack, compare=False)

    @property
    def keeps_picture(self) -> bool:
        return bool(self.picture) and not self.uploads

    def to_send(self) -> dict[str, Any]:
        """Return the library's arguments for a new message. They are good for one call."""
        return self._arguments("files")

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments for an edit. One that lists no attachments keeps what is there."""
        return self._arguments("attachments")

    def end_call(self) -> None:
        """Free what a call was given. The library leaves it in cycles, which pile up."""
        self._lent.close()

    def is_shown_by(self, message: discord.Message) -> bool:
        view = self._view()
        ours = _outline(view.children if view else ())
        self.end_call()
        return (message.content, _outline(parts_of(message))) == (self.text, ours)

    def _arguments(self, files: str) -> dict[str, Any]:
        given = {"content": self.text, "view": self._view(), "allowed_mentions": self.mentions}
        arguments: dict[str, Any] = {name: value for name, value in given.items() if value}
        if not self.keeps_picture:
            arguments[files] = [self._file(upload) for upload in self.uploads]
        return arguments

    def _view(self) -> View | None:
        if self.make_view is None:
            return None
        view = self.make_view()
        view.stop()  # or the library would store it for every message
        for holder in (view, *(row for row in view.children if isinstance(row, ui.ActionRow))):
            self._lent.callback(holder.clear_items)
        return view

    def _file(self, upload: Attachment) -> discord.File:
        buffer = io.BytesIO(upload.content)
        self._lent.callback(buffer.close)
        return self._lent.enter_context(closing(discord.File(buffer, upload.name)))


def parts_of(message: discord.Message) -> Sequence[object]:
    """Return a message's components. The library leaves them unset if Discord sent none."""
    return getattr(message, "components", ())


def _outline(parts: Iterable[object]) -> list[str]:
    """List the texts and data of a view's items, or of a message's components."""
    found: list[str] = []
    for part in parts:
        own = getattr(part, "content", None) or getattr(part, "custom_id", None)
        found += [own] if own else _outline(getattr(part, "children", ()))
    return found


def render(screen: Screen, role: Role, holding: str = "") -> Content:
    """Lay out a screen. Its picture is drawn unless the message is `holding` that fingerprint."""
    uploads = []
    picture = fingerprint(screen.picture) if screen.picture else ""
    if screen.picture and (picture != holding or screen.file):
        uploads.append(Attachment(FILE_NAME, draw(screen.picture)))
    if screen.file:
        uploads.append(screen.file)
    return Content("", partial(_layout, screen, role), tuple(uploads), picture)


def _layout(screen: Screen, role: Role) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(markdown(screen.text).strip() or _GAP, id=role.value))
    if screen.picture:
        alt = screen.alt[:_ALT_LENGTH] or None
        item = discord.MediaGalleryItem(f"attachment://{FILE_NAME}", description=alt)
        view.add_item(ui.MediaGallery(item))
    if screen.file:
        view.add_item(ui.File(f"attachment://{screen.file.name}"))
    for row in _rows(screen.groups, MAX_COMPONENTS - view.total_children_count):
        view.add_item(ui.ActionRow(*row))
    return view


def render_note(text: str) -> Content:
    return Content(markdown(text))


def render_plain(screen: Screen, *, users: Sequence[int] = (), channel: int = 0) -> Content:
    """Make a classic message with buttons. Unlike a LayoutView's, its notification has text.

    It mentions and notifies `users`, and ends with a link to `channel`.
    """

    def view() -> ui.View:
        buttons = ui.View(timeout=None)
        for group in screen.groups:
            for choice in group.choices:
                buttons.add_item(_button(choice))
        return buttons

    text = markdown(screen.text) + (f"\n<#{channel}>" if channel else "")
    if not users:
        return Content(text, view)
    only = discord.AllowedMentions(everyone=False, roles=False, users=[*map(discord.Object, users)])
    return Content(" ".join([*(f"<@{user}>" for user in users), text]), view, mentions=only)


# Choices.


def _rows(groups: Sequence[Group], room: int) -> list[Row]:
    """Lay out at most `room` components, with menus only where buttons would not fit."""
    laid = [_buttons(group.choices, group.per_row) for group in groups]
    if _size(laid) > room:
        # The apps wrap a row that is too wide, which is still better than a second tap.
        laid = [_buttons(group.choices, _ROW_SIZE) for group in groups]
        for index in sorted(range(len(groups)), key=lambda index: -len(groups[index].choices)):
            if _size(laid) > room:
                laid[index] = _menus(groups[index], index)
    return [row for group in laid for row in group]


def _size(laid: list[list[Row]]) -> int:
    return sum(1 + len(row) for group in laid for row in group)


def _button(choice: Choice) -> ui.Button[Any]:
    if choice.link:
        return ui.Button(label=choice.label, url=choice.link)
    return ui.Button(label=choice.label, custom_id=choice.data, style=_STYLES[choice.tone])


def _buttons(choices: Sequence[Choice], per_row: int) -> list[Row]:
    return [*even_rows([_button(choice) for choice in choices], min(per_row, _ROW_SIZE))]


def _menus(group: Group, index: int) -> list[Row]:
    """Fold a group into menus. A menu cannot hold a link, so links stay as buttons."""
    options = [choice for choice in group.choices if not choice.link]
    menus: list[Row] = []
    for number, part in enumerate(even_rows(options, _MENU_SIZE)):
        span = f"{part[0].label} … {part[-1].label}"
        title = group.title if part == options else f"{group.title} {span}".strip()
        menu: ui.Select[Any] = ui.Select(
            custom_id=f"▾{index}.{number}",  # unlike any choice's data, which is ASCII
            placeholder=(title or span)[:_TITLE_LENGTH],
            options=[discord.SelectOption(label=each.label, value=each.data) for each in part],
        )
        menus.append([menu])
    return menus + _buttons([choice for choice in group.choices if choice.link], _ROW_SIZE)


# Text. All escaping is here.

# What begins markup, a mention, a link, an emoji code or a list, each with a harmless twin.
# Left bare, a black suit is drawn as a near-black emoji, which cannot be read in dark mode.
_TWINS = dict(zip("\\*_~|`[<>@#:.-♠♣", "＼＊＿～｜｀［＜＞＠＃꞉․‐♤♧", strict=True))
# A colon or a full stop before a space is mere punctuation, unless it numbers a list.
_SYNTAX = re.compile(rf"[{re.escape(''.join(_TWINS))}](?<!:(?=\s))(?<!\D\.(?=\s))")
_CODE_SPAN = re.compile(f"{marks.CODE}([^{marks.CODE}{marks.END_CODE}]+){marks.END_CODE}")
# Asterisks would be misread if they touched each other, or if an italic's touched a space.
_GAP = "\u200b"
_TOUCHING = re.compile(f"[{''.join(marks.MARKS)}](?=[{''.join(marks.MARKS)}])")
_MARKUP = dict.fromkeys(marks.MARKS, "") | {
    marks.BOLD: "**",
    marks.END_BOLD: "**",
    marks.ITALIC: f"*{_GAP}",
    marks.END_ITALIC: f"{_GAP}*",
}


def markdown(text: str) -> str:
    """Return markdown that shows exactly `text`, with its marks and nothing else to act on."""
    escaped = _around_code(text, _escaped)
    if marks.SMALL in escaped:
        escaped = "\n".join(map(_subtext, escaped.split("\n")))
    if len(escaped.encode("utf-16-le")) // 2 <= MAX_LENGTH:
        return escaped
    return _around_code(text, _with_twins)


def _around_code(text: str, treat: Callable[[str], str]) -> str:
    """Treat all but the code spans, where nothing is markup and nothing can be escaped."""
    pieces = _CODE_SPAN.split(text)
    pieces[::2] = map(treat, pieces[::2])
    pieces[1::2] = (f"`{marks.unmarked(code).replace('`', _TWINS['`'])}`" for code in pieces[1::2])
    return "".join(pieces)


def _escaped(text: str) -> str:
    text = _SYNTAX.sub(lambda found: "\\" + found[0], text)
    text = _TOUCHING.sub(lambda found: found[0] + _GAP, text)
    for mark, markup in _MARKUP.items():
        text = text.replace(mark, markup)
    return marks.COUNTDOWN.sub(r"<t:\1:R>", text)


def _subtext(line: str) -> str:
    """Shrink a small line. The sign must come first, even before a direction mark."""
    bare = line.replace(marks.SMALL, "").replace(marks.END_SMALL, "")
    return f"-# {bare}" if marks.SMALL in line and bare.strip() else bare


def _with_twins(text: str) -> str:
    """Make a text harmless but no longer, when it has no room for backslashes or marks."""
    return _SYNTAX.sub(lambda found: _TWINS[found[0]], marks.unmarked(text))
