"""The messages that a table keeps up to date, and what is stored of each."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import ConfigDict, TypeAdapter

from bot.model.chat import Account, Place


@dataclass(frozen=True, slots=True)
class Board:
    """A table's public message in one chat."""

    table: str
    place: Place


@dataclass(frozen=True, slots=True)
class Panel:
    """A person's own message at a table, which they joined from `place`.

    No other address is ever given a private screen. A table in a private chat has no board, so
    its panel shows the lobby and the results too.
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
    turn: int  # under 1 in a lobby
    in_chat: bool = False
    others: tuple[tuple[str, str], ...] = ()  # the ids and names of more people to mention

    @property
    def people(self) -> tuple[tuple[str, str], ...]:
        return (self.account.id, self.name), *self.others


Address = Board | Panel | Nudge


def recipient(address: Address) -> Place | Account:
    """Return the chat that a new message is posted in, or the person whom it is sent to."""
    if isinstance(address, Board) or (isinstance(address, Nudge) and address.in_chat):
        return address.place
    return address.account


@dataclass(slots=True)
class Posted:
    """What a restart needs to find a message again. A stored format."""

    address: Address
    ref: str | None = None
    results: int = 0  # rounds whose results it has shown
    posts: int = 0  # times that it has been a new message
    anew: bool = False  # post it afresh, and remove the one at `ref`
    pending_deletes: list[str] = field(default_factory=list)


# Extra fields are forbidden so that a Panel can never be read as a Board.
_POSTED = TypeAdapter(list[Posted], config=ConfigDict(extra="forbid"))


def dump_posted(posted: Iterable[Posted]) -> str:
    return _POSTED.dump_json(list(posted)).decode()


def load_posted(stored: str) -> list[Posted]:
    return _POSTED.validate_json(stored)
