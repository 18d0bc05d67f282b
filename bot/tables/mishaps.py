"""What a table does when one of its chats moves, vanishes or refuses it."""

import logging
from collections.abc import Callable
from dataclasses import replace

from bot.delivery.address import Address, Board
from bot.delivery.platform import (
    NamesRefused,
    NotAllowed,
    NoWayIn,
    PlaceGone,
    PlaceMoved,
    Undelivered,
)
from bot.model.chat import Place
from bot.model.table import Table
from bot.store import preferences, tables
from bot.tables.change import Change
from bot.tables.hall import Hall
from bot.tables.sitting import Sitting

log = logging.getLogger(__name__)


async def undelivered(hall: Hall, table_id: str, address: Address, error: Undelivered) -> None:
    place = address.place
    if isinstance(error, PlaceMoved):
        await chat_moved(hall, place.platform, place.chat, error.chat)
    elif isinstance(error, PlaceGone):
        await _amend(
            hall, table_id, lambda sitting: _without(sitting.table, lambda at: at == place)
        )
    elif isinstance(error, NamesRefused):
        await _amend(hall, table_id, lambda sitting: sitting.table.with_room(place, nameless=True))
    elif isinstance(error, NotAllowed) and isinstance(address, Board):
        missing = error.permission
        await _amend(hall, table_id, lambda sitting: _blocked(sitting.table, place, missing))
    elif not isinstance(error, NoWayIn):
        log.warning("table %s: %s refused a message: %r", table_id, place.platform, error)


async def place_gone(hall: Hall, place: Place) -> None:
    """A chat takes its threads with it."""

    def lost(other: Place) -> bool:
        return place in (other, replace(other, thread=""))

    for table_id in await tables.tables_in(hall.database, place.platform, place.chat):
        await _amend(hall, table_id, lambda sitting: _without(sitting.table, lost))


async def chat_moved(hall: Hall, platform: str, old: str, new: str) -> None:
    # A command in the new chat waits here, and then finds its table.
    async with hall.lock(Place(platform, new)):
        await hall.database.commit(preferences.move_chat(platform, old, new))
        taken = await tables.table_at(hall.database, Place(platform, new))
        for table_id in await tables.tables_in(hall.database, platform, old):
            if taken:
                await _amend(
                    hall, table_id, lambda s: _without(s.table, Place(platform, old).__eq__)
                )
            else:
                await _amend(hall, table_id, lambda s: _moved(s, Place(platform, old), new))


async def _amend(hall: Hall, table_id: str, amended: Callable[[Sitting], Table]) -> None:
    async with hall.holding(table_id) as sitting:
        table = amended(sitting)
        if table != sitting.table:
            await hall.commit(sitting, Change(table))


def _without(table: Table, lost: Callable[[Place], bool]) -> Table:
    rooms = tuple(replace(room, gone=room.gone or lost(room.place)) for room in table.rooms)
    ends = table.open and all(room.gone for room in rooms)
    return replace(table, rooms=rooms, phase="expired" if ends else table.phase)


def _blocked(table: Table, place: Place, permission: str) -> Table:
    table = table.with_room(place, missing=permission)
    unseen = table.phase == "playing" and all(room.missing or room.gone for room in table.rooms)
    return replace(table, paused=table.paused or unseen)


def _moved(sitting: Sitting, old: Place, chat: str) -> Table:
    table, new, room = sitting.table, replace(old, chat=chat), sitting.table.room_at(old)
    if room is None:
        return table
    board = sitting.display.message(Board(table.id, old))
    shown = room.first_result + (board.posted.results if board else 0)
    table = table.with_room(old, place=new, first_result=shown)
    for person in table.people:
        if person.place == old:
            table = table.with_person(person.account, place=new)
    return table
