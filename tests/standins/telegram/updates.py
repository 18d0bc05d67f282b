"""The queue behind getUpdates: an update stays until a later poll confirms it."""

import asyncio
import itertools
import time
from collections import deque
from typing import NamedTuple

from tests.standins.telegram.errors import ApiError

PRESS_LIFETIME = 150
OTHER_POLLER = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)


class Pending(NamedTuple):
    update: dict
    since: float
    taken: asyncio.Future


def settle(future, result=None):
    if future and not future.done():
        future.set_result(result)


class Updates:
    def __init__(self, clock):
        self.clock = clock
        self.ids = itertools.count(1000)
        self.pending = deque()
        self.allowed = []  # as the last poll that named any asked; empty for all
        self.poll = None  # the long poll that is waiting; its result is an error, or None
        self.polling = asyncio.Event()
        self.last_poll = (None, 0.0)  # its offset, and when it began

    def push(self, kind, content):
        """Queue an update. The future ends when the bot has confirmed it."""
        taken = asyncio.get_running_loop().create_future()
        if self.allowed and kind not in self.allowed:
            settle(taken)
            return taken
        update = {"update_id": next(self.ids), kind: content}
        self.pending.append(Pending(update, self.clock.now(), taken))
        self.wake()
        return taken

    def wake(self, error=None):
        settle(self.poll, error)

    @property
    def quiet(self):
        """The bot has confirmed everything, and is waiting for more."""
        return self.poll is not None and not self.poll.done()

    async def get(self, offset, limit, seconds):
        (last_offset, then), now = self.last_poll, time.monotonic()
        self.last_poll = (offset, now)
        if offset and offset == last_offset and now < then + 0.5:
            limit = 1  # the server's guard against a bot that polls in a loop
        while self.pending and self.pending[0].update["update_id"] < offset:
            settle(self.pending.popleft().taken)
        self.drop_old_presses()
        if seconds:
            self.polling.set()
        if seconds and not self.pending:
            await self.wait(seconds)
        return [pending.update for pending in itertools.islice(self.pending, limit)]

    async def wait(self, seconds):
        """In real time, as the bot's own time-out for the call is."""
        self.wake(ApiError(409, OTHER_POLLER))
        loop = asyncio.get_running_loop()
        self.poll = poll = loop.create_future()
        timer = loop.call_later(seconds, settle, poll)
        try:
            if error := await poll:
                raise error
        finally:
            timer.cancel()

    def drop_old_presses(self):
        oldest = self.clock.now() - PRESS_LIFETIME
        for pending in list(itertools.takewhile(lambda p: p.since < oldest, self.pending)):
            if "callback_query" in pending.update:
                self.pending.remove(pending)
                settle(pending.taken)
