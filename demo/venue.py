"""The real bot on a stand-in platform, with time stopped so that it can be looked at."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bot.hosting.serve import platform_named
from bot.hosting.settings import Settings
from bot.tables.limits import Limits
from bot.tables.manager import Manager, open_manager
from tests.standins.base import StandIn
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import ManualClock
from tests.support.harness import run_here

PLATFORMS: dict[str, Callable[..., StandIn]] = {
    "telegram": partial(TelegramStandIn, validate=False),
    "discord": DiscordStandIn,
}
# The bot and the stand-in share one event loop, and a call crosses it in far fewer passes.
QUIET_PASSES = 40


@dataclass(frozen=True, slots=True)
class Venue:
    apps: list[StandIn]
    manager: Manager
    clock: ManualClock

    @property
    def calls(self) -> int:
        return sum(app.calls for app in self.apps)

    async def settle(self) -> None:
        """Wait until every screen is up to date. An adapter writes some outside the manager."""
        calls = None
        while calls != self.calls:
            calls = self.calls
            await self.manager.idle()
            for _ in range(QUIET_PASSES):
                await asyncio.sleep(0)

    async def wait(self, seconds: float) -> None:
        await self.clock.advance(seconds, self.settle)


@asynccontextmanager
async def open_venue(platforms: Sequence[str], seed: str) -> AsyncIterator[Venue]:
    """One seed gives the same deals and the same computers' moves on every platform."""
    clock = ManualClock()
    with TemporaryDirectory() as folder:
        opening = open_manager(
            Path(folder, "majlis.db"),
            clock=clock,
            limits=Limits(presses=None),
            new_secret=sha256(seed.encode()).hexdigest,
            rng=Random(seed),
            run=run_here,  # with no deadline, so that a slow machine plays the same game
        )
        async with AsyncExitStack() as stack:
            apps = [PLATFORMS[name](clock, flood_limits=False) for name in platforms]
            given: dict[str, Any] = {"majlis_flood_limits": False}
            for app in apps:
                await stack.enter_async_context(app)
                # These win over the environment, so an adapter can reach only its stand-in.
                given |= {name.lower(): value for name, value in app.environment().items()}
            manager = await stack.enter_async_context(opening)
            settings = Settings(_env_file=None, **given)
            async with asyncio.TaskGroup() as tasks:
                adapters = [platform_named(name).Adapter(manager, settings) for name in platforms]
                serving = [tasks.create_task(adapter.serve()) for adapter in adapters]
                for app in apps:
                    await app.connected()
                yield Venue(apps, manager, clock)
                for task in serving:
                    task.cancel()
