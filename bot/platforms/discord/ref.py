"""How to find a message again, and what it already holds."""

from functools import lru_cache
from typing import NamedTuple, Self

TOKEN_SECONDS = 15 * 60 - 10
EDITABLE_SECONDS = 55 * 60  # edits of a message over an hour old are rationed


class Ref(NamedTuple):
    """A stored format. An ephemeral message is reached by `token`, any other by its channel."""

    message: int  # first, since delivery tells messages apart by their first word
    channel: int
    since: int  # Unix time of the token, or else of the message
    token: str = ""
    original: bool = False  # it is the token's first response, and not a follow-up
    picture: str = ""  # its fingerprint
    attachment: str = ""  # Discord's id for that picture

    @classmethod
    @lru_cache(maxsize=512)  # each write reads its ref, and its board's, several times
    def parse(cls, text: str) -> Self:
        message, channel, since, token, original, *picture = text.split(" ")
        return cls(int(message), int(channel), int(since), token, original == "True", *picture)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def is_editable(self, now: float) -> bool:
        return now - self.since < (TOKEN_SECONDS if self.token else EDITABLE_SECONDS)
