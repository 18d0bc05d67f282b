"""What is stored of a table's messages, so that a restart finds them again."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pydantic import ConfigDict, TypeAdapter

from bot.delivery.address import Address


@dataclass(slots=True)
class Posted:
    """A stored format."""

    address: Address
    ref: str | None = None
    results: int = 0  # rounds whose results it has shown
    posts: int = 0  # times that it has been a new message
    anew: bool = False  # post it afresh, and remove the one at `ref`
    litter: list[str] = field(default_factory=list)  # refs still to remove


# Extra fields are forbidden so that a Panel can never be read as a Board.
_POSTED = TypeAdapter(list[Posted], config=ConfigDict(extra="forbid"))


def dump_posted(posted: Iterable[Posted]) -> str:
    return _POSTED.dump_json(list(posted)).decode()


def load_posted(stored: str) -> list[Posted]:
    return _POSTED.validate_json(stored)
