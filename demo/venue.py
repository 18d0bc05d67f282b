"""The real bot on a stand-in platform, with time stopped so that it can be looked at."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.hosting.serve import platform_named
from bot.hosting.settings import Settings
from bot.tables.limits import Limits
from bot.tables.manager import Manager, open_manager
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import ManualClock

App = DiscordStandIn | TelegramStandIn

PLATFORMS: dict[str, Callable[..., App]] = {
    "telegram": partial(TelegramStandIn, validate=False),
    "discord": DiscordStandIn,
}
# The bot and the stand-in share one event loop, and a call crosses it in far fewer passes.
QUIET_PASSES = 40


@dataclass(frozen=True, slots=True)
class Venue:
    app: App
    manager: Manager
    clock: ManualClock

    async def settle(self) -> None:
        """Wait until every screen is up to date. An adapter writes some outside the manager."""
        calls = None
        while calls != self.app.calls:
            calls = self.app.calls
            await self.manager.idle()
            for _ in range(QUIET_PASSES):
                await asyncio.sleep(0)

    async def wait(self, seconds: float) -> None:
        await self.clock.advance(seconds, self.settle)


@asynccontextmanager
async def open_venue(platform: str, seed: str) -> AsyncIterator[Venue]:
    """One seed gives the same deals and the same computers' moves on every platform."""
    clock = ManualClock()
    with TemporaryDirectory() as folder:
        opening = open_manager(
            Path(folder, "majlis.db"),
            clock=clock,
            limits=Limits(presses=None),
            new_secret=sha256(seed.encode()).hexdigest,
            rng=Random(seed),
        )
        async with PLATFORMS[platform](clock, flood_limits=False) as app, opening as manager:
            # These win over the environment, so the adapter can reach only the stand-in.
            given = {name.lower(): value for name, value in app.environment().items()}
            given["majlis_flood_limits"] = False
            settings = Settings(_env_file=None, **given)
            adapter = platform_named(platform).Adapter(manager, settings)
            async with asyncio.TaskGroup() as tasks:
                serving = tasks.create_task(adapter.serve())
                await app.connected()
                yield Venue(app, manager, clock)
                serving.cancel()
