"""One process that serves every platform with a token."""

import asyncio
import logging
import signal
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from bot.clock import Clock
from bot.errors import SetupError
from bot.settings import Settings
from bot.tables.limits import Limits
from bot.tables.manager import open_manager

log = logging.getLogger(__name__)

NO_TOKEN = "no token: set DISCORD_TOKEN or TELEGRAM_TOKEN, in the environment or in .env"


def platforms_of(settings: Settings) -> list[ModuleType]:
    """Each exports Adapter and diagnose. Only those with a token are imported."""
    return [import_module(f"bot.platforms.{name}") for name in settings.tokens]


async def serve(settings: Settings, clock: Clock | None = None) -> None:
    """Until cancelled, or until a platform rejects its token."""
    if not settings.tokens:
        raise SetupError(NO_TOKEN)
    limits = Limits() if settings.majlis_flood_limits else Limits(presses=None)
    async with open_manager(
        settings.majlis_db, clock=clock, pace=settings.majlis_pace, limits=limits
    ) as manager:
        adapters = [platform.Adapter(manager, settings) for platform in platforms_of(settings)]
        serving = [asyncio.create_task(adapter.serve()) for adapter in adapters]
        try:
            ended, _ = await asyncio.wait(serving, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            # While the platforms can still carry what is in hand.
            await manager.close()
            for task in serving:
                task.cancel()
            await asyncio.gather(*serving, return_exceptions=True)


async def serve_until_signalled(settings: Settings, clock: Clock | None = None) -> None:
    serving, loop = asyncio.create_task(serve(settings, clock)), asyncio.get_running_loop()
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, lambda *_: loop.call_soon_threadsafe(serving.cancel))
    with suppress(asyncio.CancelledError):
        await serving
    log.info("stopped")
