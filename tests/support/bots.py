"""The whole bot, pointed at stand-ins: in this process, or in one of its own."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.hosting.serve import serve
from bot.hosting.settings import Settings
from tests.support.command import clean_environment


def environment(apps, database, **settings):
    given = {name: value for app in apps for name, value in app.environment().items()}
    return given | {"MAJLIS_DB": str(database)} | settings


def settings_for(*apps, **changes):
    given = {name.lower(): value for app in apps for name, value in app.environment().items()}
    # A token in the developer's own environment must not reach a live service.
    tokens = {"discord_token": None, "telegram_token": None}
    return Settings(_env_file=None, **tokens | given | changes)


@asynccontextmanager
async def bot_here(apps, database, clock, **settings):
    changes = {name.lower(): value for name, value in settings.items()}
    serving = asyncio.create_task(serve(settings_for(*apps, majlis_db=database, **changes), clock))
    try:
        await _connected(apps, serving)
        yield
    finally:
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving


@asynccontextmanager
async def bot_process(apps, database, speed=1, stderr=None, **settings):
    """Killed, and not asked to stop, on leaving."""
    command = ("bot", "run") if speed == 1 else ("tests.support.fast_bot", str(speed))
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", *command),
        env=clean_environment() | environment(apps, database, **settings),
        cwd=Path(database).parent,
        stderr=stderr,
    )
    ended = asyncio.create_task(process.wait())
    try:
        await _connected(apps, ended)
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await ended


async def _connected(apps, bot):
    ready = asyncio.gather(*(app.connected() for app in apps))
    await asyncio.wait([ready, bot], return_when=asyncio.FIRST_COMPLETED)
    if bot.done():
        ready.cancel()
        raise AssertionError(f"the bot ended as it started: {bot.result()}")
    await ready
