"""Time, behind one object that tests replace."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds from an arbitrary start; never goes back."""
        return time.monotonic()

    def wall(self) -> float:
        """Unix time."""
        return time.time()

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, callback)

    async def sleep(self, delay: float) -> None:
        await asyncio.sleep(delay)


def back_off(failures: int, first: float = 0.5, longest: float = 30) -> float:
    """Return the seconds to wait after so many failures in a row. They double each time."""
    return min(first * 2.0 ** min(failures - 1, 16), longest)
