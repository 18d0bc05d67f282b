"""`majlis run` on a FastClock: `python -m tests.support.fast_bot SPEED`."""

import sys
from unittest.mock import patch

from bot.cli import app
from tests.support.clocks import FastClock

if __name__ == "__main__":
    with patch("bot.tables.manager.Clock", lambda: FastClock(float(sys.argv[1]))):
        app(["run"], prog_name="majlis")
