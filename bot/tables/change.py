"""The terms of a table's actions: each is a plain function from an Ask to a Change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.model.seat import Person
from bot.model.table import Table
from bot.screens.shared.audience import Audience
from bot.screens.words import Words
from bot.store.database import Statement
from bot.tables.request import Request
from games.play import Play

T = TypeVar("T")


class Refusal(Exception):
    """Nothing changes, and the asker is told why: `key` names the message."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@dataclass(frozen=True, slots=True)
class Change:
    table: Table
    play: Play | None = None  # None leaves the game as it is
    moves: Sequence[str] = ()
    statements: Sequence[Statement] = ()  # stored in the same commit
    note: str = ""
    insist: bool = False
    opens_panel: bool = False


@dataclass(frozen=True, slots=True)
class Ask:
    """A request, at the table that it is for."""

    request: Request
    table: Table
    play: Play | None
    secret: str
    seat: int | None
    words: Words
    wanted: str
    newcomer: Person | None = None  # the asker as they would be seated, for Join

    def seated(self) -> int:
        if self.seat is None:
            raise Refusal("not-seated")
        return self.seat

    def person(self) -> Person:
        person = self.table.seats[self.seated()].person
        assert person
        return person

    def audience(self, table: Table | None = None) -> Audience:
        return Audience.at_seat(table or self.table, self.seated())

    def in_lobby(self) -> Table:
        if self.table.phase != "lobby":
            raise Refusal("already-started" if self.table.open else "table-closed")
        return self.table

    def hosting(self) -> Table:
        table = self.in_lobby()
        if self.seat is None or not table.seats[self.seat].host:
            raise Refusal("host-only")
        return table

    def playing(self) -> tuple[Play, int]:
        """The game, and the seat at which the asker is present."""
        if not self.table.open:
            raise Refusal("table-closed")
        seat = self.seated()
        if self.play is None:
            raise Refusal("not-started")
        if self.table.seats[seat].away:
            raise Refusal("seat-kept")
        return self.play, seat


def one_of(options: Sequence[T], wanted: str) -> T:
    """The option that a button names. Any other text was never on a button."""
    for option in options:
        if str(option) == wanted:
            return option
    raise Refusal("unknown-button")
