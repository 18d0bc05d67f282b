"""What a table does when one of its chats moves, vanishes or refuses it."""

from collections.abc import Callable
from dataclasses import replace

from bot.delivery.address import Address, Board
from bot.delivery.platform import (
    NamesRefused,
    NotAllowed,
    PlaceGone,
    PlaceMoved,
    Undelivered,
)
from bot.model.chat import Place
from bot.model.table import Table
from bot.store import preferences, tables
from bot.tables.handlers.seats import with_host_present
from bot.tables.live_table import LiveTable
from bot.tables.registry import Registry


async def undelivered(registry: Registry, address: Address, error: Undelivered) -> None:
    """Adapt a table to a failure that writing again will not mend."""
    table_id, place = address.table, address.place
    if isinstance(error, PlaceMoved):
        await chat_moved(registry, place.platform, place.chat, error.chat)
    elif isinstance(error, PlaceGone):
        await registry.amend(table_id, lambda live: _without(live.table, lambda at: at == place))
    elif isinstance(error, NamesRefused):
        await registry.amend(table_id, lambda live: live.table.with_room(place, nameless=True))
    elif isinstance(error, NotAllowed) and isinstance(address, Board):
        missing = error.permission
        await registry.amend(table_id, lambda live: _blocked(live.table, place, missing))


async def place_gone(registry: Registry, place: Place) -> None:
    """Close the tables of a deleted chat and of its threads."""

    def lost(other: Place) -> bool:
        return place in (other, replace(other, thread=""))

    for table_id in await tables.tables_in(registry.database, place.platform, place.chat):
        await registry.amend(table_id, lambda live: _without(live.table, lost))


async def chat_moved(registry: Registry, platform: str, old: str, new: str) -> None:
    """Move a chat's tables, settings and statistics to its new id."""
    # A command in the new chat waits here, and then finds its table.
    async with registry.lock(Place(platform, new)):
        await registry.database.commit(preferences.move_chat(platform, old, new))
        taken = await tables.table_at(registry.database, Place(platform, new))
        was = Place(platform, old)

        def moved(live: LiveTable) -> Table:
            return _without(live.table, lambda at: at == was) if taken else _moved(live, was, new)

        for table_id in await tables.tables_in(registry.database, platform, old):
            await registry.amend(table_id, moved)


def _without(table: Table, lost: Callable[[Place], bool]) -> Table:
    rooms = tuple(replace(room, gone=room.gone or lost(room.place)) for room in table.rooms)
    plays_on = table.kind == "side" and table.phase == "playing"
    ends = table.open and not plays_on and all(room.gone for room in rooms)
    return with_host_present(replace(table, rooms=rooms, phase="expired" if ends else table.phase))


def _blocked(table: Table, place: Place, permission: str) -> Table:
    table = table.with_room(place, missing=permission)
    unseen = not table.private and all(room.missing or room.gone for room in table.rooms)
    return replace(table, paused=table.paused or (unseen and table.phase == "playing"))


def _moved(live: LiveTable, old: Place, chat: str) -> Table:
    table, new, room = live.table, replace(old, chat=chat), live.table.room_at(old)
    if room is None:
        return table
    board = live.messages.at(Board(table.id, old))
    shown = room.first_result + (board.posted.results if board else 0)
    table = table.with_room(old, place=new, first_result=shown)
    for person in table.people:
        if person.place == old:
            table = table.with_person(person.account, place=new)
    return table
