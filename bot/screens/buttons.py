"""The data on the table's buttons: a verb, what it acts on, and the result wanted."""

from typing import NamedTuple, Self


def data(verb: str, *parts: object) -> str:
    return "-".join((verb, *map(str, parts)))


class Press(NamedTuple):
    verb: str
    subject: str  # a table's id, a game's name or a setting
    wanted: str

    @classmethod
    def read(cls, pressed: str) -> Self:
        verb, _, rest = pressed.partition("-")
        subject, _, wanted = rest.partition("-")
        return cls(verb, subject, wanted)
