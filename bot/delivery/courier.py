"""Delivery, as tables and adapters use it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import AbstractContextManager, nullcontext

from bot.clock import Clock
from bot.delivery.address import Address, Panel
from bot.delivery.display import Display
from bot.delivery.errand import Errand
from bot.delivery.lanes import Lanes
from bot.delivery.message import Message, Writer
from bot.delivery.platform import Platform, Route
from bot.delivery.posted import Posted
from bot.delivery.source import Source

# One-off replies past this would keep a chat's board waiting for most of a minute.
MOST_WAITING = 10


class Courier:
    def __init__(self, clock: Clock, *, spent: bool = False) -> None:
        self.lanes = Lanes(clock, spent=spent)
        self.platforms: dict[str, Platform] = {}
        self._displays: dict[str, Display] = {}

    def attach(self, platform: Platform) -> None:
        self.platforms[platform.name] = platform
        for display in list(self._displays.values()):
            for message in list(display.messages.values()):
                if message.posted.address.place.platform == platform.name:
                    message.resume()

    def open(self, table: str, source: Source, posted: Iterable[Posted]) -> Display:
        display = Display(lambda each: Message(each, source, self.lanes, self.platforms), posted)
        self._displays[table] = display
        for message in display.messages.values():
            message.resume()
        return display

    def close(self, table: str) -> None:
        for message in self._displays.pop(table).messages.values():
            message.behind = False

    def _message(self, address: Address) -> Message | None:
        display = self._displays.get(address.table)
        return display.message(address) if display else None

    def ref(self, address: Address) -> str | None:
        message = self._message(address)
        return message.ref if message else None

    def posts(self, address: Address) -> int:
        """The same for each attempt at one new message, across a restart too."""
        message = self._message(address)
        return message.posted.posts if message else 0

    def promise(self, panel: Panel) -> AbstractContextManager[None]:
        """While it lasts, boards do not mark this person as having no panel."""
        message = self._message(panel)
        return message.promise() if message else nullcontext()

    def busy(self, address: Address) -> bool:
        message = self._message(address)
        return message is not None and message.busy

    async def write_now(self, address: Address, writer: Writer) -> bool:
        """Write a message outside its lane, after any write in flight.

        False if there is nothing to show. Call it with no await after `Manager.handle`, or the
        lane may write the same screen first.
        """
        message = self._message(address)
        return message is not None and await message.write_now(writer)

    def reopen(self, panel: Panel) -> asyncio.Future[bool]:
        """Post a panel anew in its owner's private chat; the future says if it got there."""
        message = self._message(panel)
        return message.post_anew() if message else _settled(False)

    def send(
        self, platform: str, route: Route, call: Callable[[], Awaitable[object]]
    ) -> asyncio.Future[bool]:
        """Make one call within a lane's budget; the future says whether it was delivered."""
        if self.lanes.backlog(route.lane) >= MOST_WAITING:
            return _settled(False)
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

        def ended(delivered: bool) -> None:
            if not future.done():
                future.set_result(delivered)

        Errand(self.lanes, platform, route, call, ended).submit()
        return future


def _settled(result: bool) -> asyncio.Future[bool]:
    future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
    future.set_result(result)
    return future
