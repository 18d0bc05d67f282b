"""Delivery, as tables and adapters use it."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable

from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery.address import Address, Panel, Posted
from bot.delivery.fallbacks import Fallbacks
from bot.delivery.lanes import Call, Lanes
from bot.delivery.message import Message, Writer
from bot.delivery.platform import Platform, Route, Undelivered
from bot.delivery.table_messages import Reposter, Source, TableMessages
from bot.model.chat import Place
from bot.store.database import Database

MOST_WAITING = 10  # one-off calls in a lane; a later one would come minutes after it was asked for
REPEAT_SECONDS = 30


class Delivery:
    def __init__(
        self,
        clock: Clock,
        database: Database,
        on_shown: Callable[[str], None],
        on_failure: Callable[[Address, Undelivered], None],
    ) -> None:
        """`on_shown` gets a table's id; `on_failure` gets what writing again will not mend."""
        self.database, self.on_shown, self.on_failure = database, on_shown, on_failure
        self.fallbacks = Fallbacks()
        self.lanes = Lanes(clock, self.fallbacks, spent=not database.new)
        self.platforms: dict[str, Platform] = {}
        self.tables: dict[str, TableMessages] = {}
        self.reposters: dict[Place, Reposter] = {}
        self._sent = TTLCache[Hashable, asyncio.Future[bool]](100_000, REPEAT_SECONDS, clock.now)

    def attach(self, platform: Platform) -> None:
        """Start writing through a platform, beginning with what has waited for it."""
        self.platforms[platform.name] = platform
        for messages in list(self.tables.values()):
            for message in list(messages.all.values()):
                if message.posted.address.place.platform == platform.name:
                    message.resume()

    def open(self, table: str, source: Source, posted: Iterable[Posted]) -> TableMessages:
        """Take charge of a table's messages."""
        messages = self.tables[table] = TableMessages(table, source, self, posted)
        for message in messages.all.values():
            message.resume()
        return messages

    def close(self, table: str) -> None:
        for message in self.tables.pop(table).all.values():
            message.stop_timer()

    def chatter(self, place: Place, count: int = 1) -> None:
        """Count other messages that have appeared under a board."""
        if reposter := self.reposters.get(place):
            reposter.chatter(count)

    def _message(self, address: Address) -> Message | None:
        messages = self.tables.get(address.table)
        return messages.at(address) if messages else None

    def ref(self, address: Address) -> str | None:
        """Return where a message is, or None if its next write will be a new one."""
        message = self._message(address)
        return message.ref if message else None

    def posts(self, address: Address) -> int:
        """Return a number that is the same for each attempt at one new message, restart or not."""
        message = self._message(address)
        return message.posted.posts if message else 0

    def busy(self, address: Address) -> bool:
        """Tell whether a write to a message is in flight."""
        message = self._message(address)
        return message is not None and message.busy

    async def write_with(self, address: Address, writer: Writer) -> bool:
        """Write a message through an adapter's own call, and not its lane: see `Reservation`.

        It falls back to text if the picture is refused, and returns False if there is no screen.
        """
        message = self._message(address)
        return message is not None and await message.write_with(writer)

    def reopen(self, panel: Panel) -> asyncio.Future[bool]:
        """Post a panel anew in its owner's private chat; the future says if it got there."""
        message = self._message(panel)
        return message.post_anew() if message else _settled(False)

    def send(
        self,
        platform: str,
        route: Route,
        call: Callable[[], Awaitable[object]],
        key: Hashable = None,
    ) -> asyncio.Future[bool]:
        """Make one call within a lane's budget; the future says whether it was delivered.

        Calls with the same `key` in one lane merge, for REPEAT_SECONDS.
        """
        earlier = self._sent.get((route.lane, key))
        if earlier and not (earlier.done() and not earlier.result()):
            return asyncio.shield(earlier)
        if self.lanes.backlog(route.lane) >= MOST_WAITING:
            return _settled(False)
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        if key is not None:
            self._sent[route.lane, key] = future
        Call(self.lanes, platform, route, call, future.set_result).submit()
        return asyncio.shield(future)


def _settled(result: bool) -> asyncio.Future[bool]:
    future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    future.set_result(result)
    return future
