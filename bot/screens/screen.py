"""A Screen: text, choices and a picture, ready for any platform to lay out."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from bot.screens.picture import Picture

# What every screen keeps to, so that every platform can show it whole.
MAX_TEXT = 3500  # UTF-16 units
MAX_CHOICES = 96
MAX_GROUPS = 8  # a group of more than GROUP_SIZE choices counts once for each GROUP_SIZE
GROUP_SIZE = 25
MAX_LINKS = 8
MAX_LABEL = 80
MAX_DATA = 64  # ASCII; no two choices of a screen have the same


class Choice(NamedTuple):
    """A button that sends `data` back, or opens `link`. Its label is plain text."""

    label: str
    data: str = ""
    tone: Literal["plain", "main", "chosen", "danger"] = "plain"  # a colour, where there are any
    link: str = ""


class Group(NamedTuple):
    """Choices that belong together. A group begins a new row and keeps its order."""

    choices: tuple[Choice, ...]
    per_row: int = 8  # at most, so that the labels fit a phone
    title: str = ""  # names the group where a platform must fold it into a menu


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Screen:
    """`text` is plain but for the emphasis marks of bot.screens.text."""

    text: str
    groups: tuple[Group, ...] = ()
    picture: Picture | None = None
    alt: str = ""
    file: Attachment | None = None
    full_text: str = ""  # has every fact, where `text` leaves some to the picture

    def without_picture(self) -> Self:
        """Return the screen with every fact in its text."""
        return replace(self, text=self.full_text or self.text, picture=None, alt="", full_text="")


@dataclass(frozen=True, slots=True)
class PublicScreen(Screen):
    """Anyone may see it."""


@dataclass(frozen=True, slots=True)
class PrivateScreen(Screen):
    """One person may see it."""
