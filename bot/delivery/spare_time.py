"""Shares the event loop, so that a presser is served before others' pictures are drawn."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from bot.tasks import Tasks

# Real seconds, whatever the tables' clock.
HEAD_START = 0.02  # after this, urgent work is waiting for a slow disk or a worker
LONGEST_WAIT = 1.0  # for the head starts of others
# Passes of the loop between two jobs. They take a press from its socket to the manager, or a
# presser's panel to its socket, and no time is lost in waiting for the platform's answer.
PASSES = 10


class SpareTime:
    """Starts jobs in order and one at a time, while nothing urgent is under way."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._waiting: dict[Hashable, tuple[float, Callable[[], None]]] = {}  # oldest first
        self._urgent: dict[object, float] = {}  # when each head start ends
        self._urgent_ended = asyncio.Event()
        self._running = False

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Start no job during this urgent work, for as long as its head start lasts."""
        work = object()
        self._urgent[work] = monotonic() + HEAD_START
        try:
            yield
        finally:
            del self._urgent[work]
            self._urgent_ended.set()

    def add(self, key: Hashable, start: Callable[[], None]) -> None:
        self._waiting[key] = monotonic() + LONGEST_WAIT, start
        if not self._running:
            self._running = True
            self._tasks.start(self._run())

    def hurry(self, key: Hashable) -> None:
        """Start a job now, if it is waiting."""
        if key in self._waiting:
            self._waiting.pop(key)[1]()

    async def _run(self) -> None:
        try:
            await _pass_the_loop()
            while self._waiting:
                key, (due, _) = next(iter(self._waiting.items()))
                wait = min(due, next(reversed(self._urgent.values()), 0)) - monotonic()
                if wait > 0:
                    self._urgent_ended.clear()
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            await self._urgent_ended.wait()
                else:
                    self.hurry(key)
                await _pass_the_loop()
        finally:
            self._running = False


async def _pass_the_loop() -> None:
    for _ in range(PASSES):
        await asyncio.sleep(0)
