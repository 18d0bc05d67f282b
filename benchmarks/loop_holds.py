"""The longest pass of the event loop, which no one job can have held it longer than."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks import chat
from benchmarks.latency import PRESSES, RATE, TABLES
from benchmarks.rig.loads import real_games
from benchmarks.rig.processes import PLATFORMS, Running, majlis
from benchmarks.rig.rows import Row, scaled, under
from tests.standins.base import StandIn

MOST_MS = 20
HOLD = re.compile(r"held for ([\d.]+)")


class Watch:
    """Starts a bot that prints its long passes, and reads them when it ends."""

    @asynccontextmanager
    async def bot(self, database: Path, *apps: StandIn) -> AsyncIterator[Running]:
        async with majlis(database, *apps, command=("benchmarks.rig.watched_bot",)) as bot:
            self.begin(bot)
            yield bot
            self._holds = list(map(float, HOLD.findall(bot.log.read_text(), self._from)))

    def begin(self, bot: Running) -> None:
        """Leave out the passes so far."""
        self._from = len(bot.log.read_text())

    def row(self, what: str) -> Row:
        over = f"{sum(1000 * each >= MOST_MS for each in self._holds)} passes took {MOST_MS} ms"
        return under(f"Longest pass of the loop: {what}", max(self._holds), MOST_MS, over)


async def measure(scale: float) -> list[Row]:
    rows, watch, tables = [], Watch(), scaled(TABLES, scale, 10)
    for platform in PLATFORMS:
        async with real_games(platform, tables, pictures=True, start=watch.bot) as load:
            watch.begin(load.bot)
            await load.press_at(RATE, scaled(PRESSES, scale, 20))
        rows.append(watch.row(f"{tables:,} tables under load, {platform.title()}"))
    await chat.waits(scale, large=True, start=watch.bot)
    return [*rows, watch.row("every feature, at ten times the usual size")]
