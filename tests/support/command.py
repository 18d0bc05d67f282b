"""The `majlis` command in a process of its own, which sees none of the developer's settings."""

import asyncio
import os
import socket
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import DEVNULL, PIPE

ROOT = Path(__file__).parents[2]
SETTINGS = ("DISCORD_", "TELEGRAM_", "MAJLIS_")


def clean_environment(*also_without: str) -> dict[str, str]:
    """Without the developer's own settings, whose tokens would reach a live service."""
    dropped = (*SETTINGS, *also_without)
    kept = {
        name: value for name, value in os.environ.items() if not name.upper().startswith(dropped)
    }
    return kept | {"PYTHONPATH": str(ROOT)}


@dataclass(frozen=True)
class Ended:
    status: int
    out: str
    err: str


class Majlis:
    """It works in `folder`, which is its home too. Without `installed`, it runs this checkout."""

    def __init__(self, folder, installed=None):
        self.folder = folder
        self.program = [installed] if installed else [sys.executable, "-m", "bot"]
        self.environment = clean_environment("XDG_") | {"HOME": str(folder)}
        if installed:
            del self.environment["PYTHONPATH"]

    @asynccontextmanager
    async def started(self, *arguments, **settings):
        process = await asyncio.create_subprocess_exec(
            *self.program,
            *arguments,
            env=self.environment | {name: str(value) for name, value in settings.items()},
            cwd=self.folder,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=PIPE,
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def __call__(self, *arguments, **settings):
        async with self.started(*arguments, **settings) as process:
            return await ended(process)


async def ended(process):
    out, err = await process.communicate()
    return Ended(process.returncode, out.decode(), err.decode())


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.001)
