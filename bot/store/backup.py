"""Reading a database from outside the process that serves it."""

import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
from filelock import Timeout

from bot.errors import SetupError
from bot.store.database import BACKUP_MARK, check_sound, lock_for
from bot.store.migrations import version_of
from bot.store.preferences import save_note
from bot.store.trouble import check_not_emptied, unusable


def in_use(path: Path) -> bool:
    """Whether a bot is serving from it now."""
    lock = lock_for(path)
    if not os.path.exists(lock.lock_file):  # trying the lock would make the file
        return False
    try:
        with lock:
            return False
    except Timeout:
        return True
    except OSError:  # another user's; opening the database will say so
        return False


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    # aiosqlite leaves a failed connection's thread running, which may then print a traceback.
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        raise SetupError(f"cannot read the database {path} (MAJLIS_DB): no readable file is there")
    check_not_emptied(path)
    # Neither mode makes a missing database, but "ro" would leave -wal and -shm files behind.
    try:
        async with aiosqlite.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True) as connection:
            await version_of(connection)
            yield connection
    except (sqlite3.Error, ValueError) as error:
        raise unusable(path, "read", error) from None


async def back_up(path: Path, copy: Path) -> None:
    """Copy one consistent moment, marked as a backup. It appears whole or not at all."""
    if os.path.lexists(copy):
        raise SetupError(f"{copy} already exists; name a new file")
    async with reading(path) as connection:
        await check_sound(connection, path, "quick_check")
        try:
            with TemporaryDirectory(dir=copy.parent) as folder:
                partial = Path(folder, "copy")
                await connection.execute("VACUUM INTO ?", (str(partial),))
                async with aiosqlite.connect(partial) as marking:
                    await marking.execute(*save_note(BACKUP_MARK, ""))
                    await marking.commit()
                partial.chmod(0o600)
                partial.rename(copy)
        except OSError as error:
            raise SetupError(f"cannot write {copy}: {error.strerror}") from None
        except sqlite3.Error as error:
            raise SetupError(f"cannot copy the database {path} to {copy}: {error}") from None
