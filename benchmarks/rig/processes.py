"""A bot in a process of its own, pointed at stand-ins that serve from this one."""

import asyncio
import json
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    closing,
    contextmanager,
    suppress,
)
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.bare.shape import Shape
from bot.clock import Clock
from tests.standins.base import StandIn
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.command import clean_environment

PLATFORMS = ("telegram", "discord")


def stand_in(platform: str) -> StandIn:
    if platform == "discord":
        return DiscordStandIn(flood_limits=False)
    return TelegramStandIn(Clock(), flood_limits=False, validate=False)


def platform_of(app: StandIn) -> str:
    return "discord" if isinstance(app, DiscordStandIn) else "telegram"


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="majlis-bench-") as folder:
        yield Path(folder)


@dataclass(frozen=True, slots=True)
class Running:
    process: psutil.Process
    log: Path

    def cpu_seconds(self) -> float:
        """User and system time, of every thread."""
        times = self.process.cpu_times()
        return times.user + times.system

    def resident_bytes(self) -> int:
        return self.process.memory_info().rss


Start = Callable[..., AbstractAsyncContextManager[Running]]  # given a database and stand-ins


@asynccontextmanager
async def _running(
    apps: Sequence[StandIn], command: Sequence[str], settings: Mapping[str, str]
) -> AsyncIterator[Running]:
    addresses = {name: value for app in apps for name, value in app.environment().items()}
    with scratch() as folder, (folder / "log").open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", *command),
            env=clean_environment() | addresses | dict(settings),
            cwd=folder,
            stdout=log,
            stderr=log,
        )
        try:
            for app in apps:
                await app.connected()
            yield Running(psutil.Process(process.pid), folder / "log")
        except Exception as error:
            error.add_note(f"The bot's log ends:\n{(folder / 'log').read_text()[-3000:]}")
            raise
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    for app in apps:
        if app.refused or app.unanswered:
            raise AssertionError(f"{app.unanswered} went unanswered; refused: {app.refused[:3]}")


def majlis(database: Path, *apps: StandIn, command: Sequence[str] = ("bot", "run"), **changed: str):
    """`majlis run`, with no pause between rounds and no flood limits, unless they are `changed`."""
    settings = {"MAJLIS_DB": str(database), "MAJLIS_PACE": "0", "MAJLIS_FLOOD_LIMITS": "false"}
    return _running(apps, command, settings | changed)


def bare_bot(app: StandIn, shape: Shape):
    module = f"benchmarks.bare.on_{platform_of(app)}"
    return _running([app], (module, json.dumps(asdict(shape))), {})


def moves_stored(database: Path) -> int:
    """Count the moves, with those that are still held for Undo."""
    held = "SELECT total(json_array_length(snapshot, '$.held')) FROM tables"
    with closing(sqlite3.connect(database)) as connection:
        return int(connection.execute(f"SELECT count(*) + ({held}) FROM moves").fetchone()[0])
