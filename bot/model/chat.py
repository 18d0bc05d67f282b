"""Who and where, in terms that every platform shares."""

from dataclasses import dataclass
from typing import Literal

Language = Literal["en", "ar"]
LANGUAGES: tuple[Language, ...] = ("en", "ar")


@dataclass(frozen=True, slots=True)
class Account:
    platform: str
    id: str


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, thread, forum topic or private chat. It has at most one open table.

    Settings and statistics belong to `chat`, which its threads or topics share.
    """

    platform: str
    chat: str
    thread: str = ""
