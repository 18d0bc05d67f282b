"""Who and where, in terms that every platform shares."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

Language = Literal["en", "ar"]
LANGUAGES: tuple[Language, ...] = ("en", "ar")


def hash_of_request(request_id: str) -> str:
    """Stand in for a platform's id of a request, which may hold a person's id."""
    return sha256(request_id.encode()).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Account:
    platform: str
    id: str

    @property
    def tag(self) -> str:
        """A short hash that tells people apart at one table, without giving their id away."""
        return sha256(f"{self.platform} {self.id}".encode()).hexdigest()[:4]


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, thread, forum topic or private chat. It has at most one open table.

    Settings and statistics belong to `chat`, which its threads or topics share.
    """

    platform: str
    chat: str
    thread: str = ""
