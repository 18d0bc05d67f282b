"""The messages that a table keeps up to date. Only a Panel ever gets a private screen."""

from dataclasses import dataclass

from bot.model.chat import Account, Place


@dataclass(frozen=True, slots=True)
class Board:
    table: str
    place: Place


@dataclass(frozen=True, slots=True)
class Panel:
    """A person's own message at a table, which they joined from `place`.

    A table in a private chat has no board: the panel shows the lobby and the results too.
    """

    table: str
    account: Account
    place: Place


@dataclass(frozen=True, slots=True)
class Nudge:
    """A new message that notifies a person: privately, or else `in_chat`, with a mention."""

    table: str
    account: Account
    place: Place
    name: str
    turn: int
    in_chat: bool = False


Address = Board | Panel | Nudge
