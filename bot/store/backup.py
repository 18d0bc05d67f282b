"""Reading a database from outside the process that serves it."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite

from bot.errors import SetupError
from bot.store.migrations import version_of


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    try:
        async with aiosqlite.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True) as connection:
            await version_of(connection)
            yield connection
    except (sqlite3.Error, ValueError) as error:
        raise SetupError(f"cannot read the database {path} (MAJLIS_DB): {error}") from None


async def back_up(path: Path, copy: Path) -> None:
    """The copy is one consistent moment, and appears whole or not at all."""
    if copy.exists():
        raise SetupError(f"{copy} already exists; name a new file")
    async with reading(path) as connection:
        try:
            with TemporaryDirectory(dir=copy.parent) as folder:
                partial = Path(folder, "copy")
                await connection.execute("VACUUM INTO ?", (str(partial),))
                partial.chmod(0o600)
                partial.rename(copy)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"cannot write {copy}: {error}") from None
