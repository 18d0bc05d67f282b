"""`majlis run`, printing how long each long pass of its event loop took."""

import selectors
from time import perf_counter
from unittest.mock import patch

from bot.cli import app

PRINTED_FROM = 0.002  # seconds


class TimedSelector(selectors.DefaultSelector):
    """The loop comes here between passes, and runs all its ready jobs in each."""

    _returned_at = 0.0

    def select(self, timeout: float | None = None) -> list:
        if self._returned_at and (held := perf_counter() - self._returned_at) > PRINTED_FROM:
            print(f"held for {held:.5f}", flush=True)
        ready = super().select(timeout)
        self._returned_at = perf_counter()
        return ready


if __name__ == "__main__":
    with patch("selectors.DefaultSelector", TimedSelector):
        app(["run"], prog_name="majlis")
