"""A table in memory, and which screen each of its messages should show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Protocol

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.display import Display
from bot.delivery.platform import Undelivered
from bot.model.chat import Account, Place
from bot.model.seat import Person
from bot.model.table import Room, Table
from bot.screens.screen import PublicScreen, Screen
from bot.screens.shared import ending, frames, lobby
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight
from games.play import Play


class Listener(Protocol):
    def written(self, sitting: "Sitting", *, new_message: bool) -> None: ...

    def failed(self, sitting: "Sitting", address: Address, error: Undelivered) -> None: ...


@dataclass(slots=True, eq=False)
class Sitting:
    """It holds only what has been committed."""

    table: Table
    secret: str
    listener: Listener
    play: Play | None = None
    version: int = 0
    moves: int = 0
    unsaved_at: float = -inf  # when a commit last failed
    display: Display = field(init=False)
    marked: dict[Place, list[int]] = field(default_factory=dict)  # as having no panel, by board

    @property
    def mover(self) -> Person | None:
        table, play = self.table, self.play
        if play is None or play.turn is None or not table.open or table.paused:
            return None
        seat = table.seats[play.turn]
        return None if seat.away else seat.person

    def panel_of(self, person: Person) -> Panel:
        return Panel(self.table.id, person.account, person.place)

    def board_at(self, place: Place) -> Board | None:
        room = self.table.room_at(place)
        return Board(self.table.id, place) if room and not (room.private or room.gone) else None

    def addresses(self) -> Iterator[Address]:
        table, mover = self.table, self.mover
        yield from filter(None, (self.board_at(room.place) for room in table.rooms))
        yield from (self.panel_of(person) for person in table.people if not person.forgotten)
        if mover and self.play and (table.nudged or table.absent or mover.preferences.tell_turns):
            name = "" if table.room_of(mover).nameless else mover.name
            yield Nudge(table.id, mover.account, mover.place, name, self.play.turn_number)

    def show(self, presser: Account | None = None) -> None:
        mover = self.mover
        self.display.show(self.addresses(), mover.account if mover else None, presser)

    def _without_panel(self) -> list[int]:
        return [
            number
            for number, seat in enumerate(self.table.seats)
            if seat.person and seat.present and not self.display.has_panel(seat.person.account)
        ]

    def posts_unasked(self, address: Address) -> bool:
        return self.table.private or not isinstance(address, Panel)

    def public_screen(self, address: Board | Nudge) -> PublicScreen | None:
        table, room = self.table, self.table.room_at(address.place)
        if isinstance(address, Nudge):
            seat = table.seat_of(address.account)
            if seat is None or (address.in_chat and not _usable(room)):
                return None
            return frames.nudge(Audience.at_seat(table, seat))
        if room is None or not _usable(room):
            return None
        audience = Audience.in_room(table, room)
        without_panel = self.marked[room.place] = self._without_panel()
        if not table.open:
            return self._last_screen(audience)
        if self.play is None:
            return lobby.lobby(audience, without_panel)
        if self.play.turn is None and not (table.paused or table.deserted):
            return None
        return frames.board(audience, Sight.of(self.play, None), without_panel)

    def panel_screen(self, panel: Panel) -> Screen | None:
        table, play, seat = self.table, self.play, self.table.seat_of(panel.account)
        if seat is None:
            return None
        audience = Audience.at_seat(table, seat)
        if not table.open:
            return self._last_screen(audience)
        if play is None:
            return lobby.lobby(audience) if table.private else lobby.waiting_panel(audience)
        if table.private and play.turn is None and not table.paused:
            return None
        return frames.panel(audience, Sight.of(play, seat))

    def _last_screen(self, audience: Audience) -> PublicScreen:
        assert not self.table.open, "this screen reveals the secret"
        if self.play is None:
            return ending.closed_lobby(audience)
        return ending.standings(audience, Sight.of(self.play, None), self.play.result, self.secret)

    def result_screen(self, address: Address, index: int) -> PublicScreen | None:
        table, play, room = self.table, self.play, self.table.room_at(address.place)
        if play is None or room is None or room.first_result + index >= play.rounds_over:
            return None
        if isinstance(address, Board) and _usable(room):
            audience = Audience.in_room(table, room)
        elif isinstance(address, Panel) and room.private:
            audience = Audience.at_seat(table, 0)
        else:
            return None
        return frames.round_result(audience, Sight.of(play, None), room.first_result + index)

    def written(self, *, new_message: bool) -> None:
        without_panel = self._without_panel()
        for place, marked in list(self.marked.items()):
            if marked != without_panel and self.table.open:
                del self.marked[place]
                if (at := self.board_at(place)) and (board := self.display.message(at)):
                    board.touch()
        self.listener.written(self, new_message=new_message)

    def failed(self, address: Address, error: Undelivered) -> None:
        self.listener.failed(self, address, error)


def _usable(room: Room | None) -> bool:
    return room is not None and not room.gone and not room.missing
