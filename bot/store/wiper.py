"""Getting what has been deleted out of the database's files.

SQLite zeroes a deleted row. But the write-ahead log keeps it until it is emptied, and a page that
was rearranged may keep an old copy in its unused space, which only rewriting the file removes.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import Literal

from bot.clock import Clock, Timer
from bot.store import preferences
from bot.store.database import Database
from bot.store.trouble import DatabaseTrouble

UNFINISHED = "a wipe is unfinished"  # a note's key
RETRY_SECONDS = 60
# Commits wait while the file is rewritten, so a larger one is rewritten at most once a day.
QUICK_REWRITE_BYTES = 8_000_000
SLOW_REWRITES_APART = 86_400

# What may still hold deleted bytes: a log that another program is reading, or unused space.
Left = Literal["log", "space"] | None


class Wiper:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._lock = asyncio.Lock()
        self._traces: set[bytes] = set()  # to be looked for in the file
        self._unfinished = self._must_rewrite = self._closed = False
        self._rewritten_at = -inf
        self._timer: Timer | None = None

    async def load(self) -> None:
        """Take up a wipe that the last run left unfinished."""
        unfinished = await preferences.note(self._database, UNFINISHED) is not None
        self._unfinished = self._must_rewrite = unfinished

    @asynccontextmanager
    async def erasing(self) -> AsyncIterator[None]:
        """Delete inside this, and then `wipe`. What is cut off is wiped later, even by a crash."""
        async with self._lock:
            await self._database.commit([preferences.save_note(UNFINISHED, "")])
            self._unfinished = True
            try:
                yield
            except BaseException:
                self._must_rewrite = True
                raise

    async def wipe(self, traces: set[bytes] | None) -> Left:
        """Make sure that no file holds these bytes, or with None, anything that was deleted."""
        self._traces |= traces or set()
        self._must_rewrite |= traces is None
        return await self._try(may_be_slow=False)

    async def tidy(self) -> None:
        """Empty the log, and carry on with any unfinished wipe."""
        async with self._lock:
            with suppress(DatabaseTrouble):
                is_due = self._clock.now() >= self._rewritten_at + SLOW_REWRITES_APART
                await self._try(may_be_slow=is_due)

    async def _try(self, *, may_be_slow: bool) -> Left:
        database = self._database
        if not await database.empty_log():
            return self._held_by_log()
        if self._traces and await database.file_holds(self._traces):
            self._must_rewrite = True
        self._traces = set()
        if self._must_rewrite:
            if database.size > QUICK_REWRITE_BYTES and not may_be_slow:
                return "space"
            self._rewritten_at = self._clock.now()
            await database.rewrite()
            self._must_rewrite = False
            if not await database.empty_log():
                return self._held_by_log()
        if self._unfinished:
            await database.commit([preferences.drop_note(UNFINISHED)])
            self._unfinished = False
        return None

    def _held_by_log(self) -> Left:
        if self._unfinished and not (self._timer or self._closed):
            self._timer = self._clock.call_later(RETRY_SECONDS, self._retry)
        return "log"

    def _retry(self) -> None:
        self._timer = None
        self._database.tasks.start(self.tidy())

    def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
