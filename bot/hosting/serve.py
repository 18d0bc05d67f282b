"""One process that serves every platform with a token."""

import asyncio
import logging
import signal
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from bot.clock import Clock, back_off
from bot.errors import SetupError
from bot.hosting.monitoring import Monitor, open_port
from bot.hosting.settings import Settings
from bot.hosting.warm_up import warm_up
from bot.tables.limits import Limits
from bot.tables.manager import Manager, open_manager

log = logging.getLogger(__name__)

NO_TOKEN = "no token: set DISCORD_TOKEN or TELEGRAM_TOKEN, in the environment or in .env"
# Seconds. A platform that keeps crashing logs in far less often than Discord's 1,000 a day.
FIRST_RESTART, LONGEST_RESTART = 5, 300
LAST_ANSWER_SECONDS = 1  # for telling whoever met the damage


def platform_named(name: str) -> ModuleType:
    """Each exports Adapter and diagnose. Only those with a token are ever imported."""
    return import_module(f"bot.platforms.{name}")


async def serve(settings: Settings, clock: Clock | None = None) -> None:
    """Until cancelled. Raises SetupError for what only the host can mend."""
    if not settings.tokens:
        raise SetupError(NO_TOKEN)
    limits = Limits() if settings.majlis_flood_limits else Limits(presses=None)
    opening = open_manager(
        settings.majlis_db, clock=clock, pace=settings.majlis_pace, limits=limits
    )
    async with opening as manager, open_port(settings, Monitor(manager, settings.tokens).routes()):
        serving = {
            asyncio.create_task(_keep_serving(name, manager, settings)): name
            for name in settings.tokens
        }
        endings = (
            asyncio.create_task(_until_rejected(serving, manager)),
            asyncio.create_task(_until_damaged(manager)),
        )
        try:
            await next(asyncio.as_completed(endings))
        finally:
            for ending in endings:
                ending.cancel()
            # While the platforms can still carry the writes under way.
            await manager.close()
            for task in serving:
                task.cancel()
            await asyncio.gather(*serving, return_exceptions=True)


async def _keep_serving(name: str, manager: Manager, settings: Settings) -> SetupError:
    """An adapter rides out outages by itself. This starts it afresh after a crash."""
    clock, crashes = manager.clock, 0
    while True:
        began = clock.now()
        try:
            await platform_named(name).Adapter(manager, settings).serve()
        except SetupError as rejection:
            return rejection
        except Exception:
            log.exception("the %s adapter crashed", name)
        crashes = 1 if clock.now() - began > LONGEST_RESTART else crashes + 1
        delay = back_off(crashes, FIRST_RESTART, LONGEST_RESTART)
        log.warning("starting the %s adapter again in %d s", name, delay)
        await clock.sleep(delay)


async def _until_rejected(serving: dict[asyncio.Task[SetupError], str], manager: Manager) -> None:
    """A token that never worked stops the process. One that is revoked stops only its platform."""
    running = set(serving)
    while True:
        ended, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        for task in ended:
            if not running or serving[task] not in manager.delivery.platforms:
                raise task.result()
            log.error("%s has stopped until the next start: %s", serving[task], task.result())


async def _until_damaged(manager: Manager) -> None:
    damage = await manager.database.until_damaged()
    await asyncio.sleep(LAST_ANSWER_SECONDS)
    raise damage


async def serve_until_signalled(settings: Settings, clock: Clock | None = None) -> None:
    for name in settings.tokens:
        platform_named(name)
    warm_up()
    serving, loop = asyncio.create_task(serve(settings, clock)), asyncio.get_running_loop()
    stopping = False

    def stop(*_: object) -> None:
        nonlocal stopping
        # A second signal must not cut short the last commit.
        if not stopping and not serving.done():
            stopping = True
            loop.call_soon_threadsafe(serving.cancel)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    with suppress(asyncio.CancelledError):
        await serving
    log.info("stopped")
