"""The connections, and the writer that lets changes share a durable commit."""

import asyncio
import logging
import os
import sqlite3
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout

from bot.clock import Clock, Timer
from bot.errors import SetupError
from bot.store.migrations import migrate, version_of
from bot.tasks import Tasks

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[object]]
Procedure = Callable[[aiosqlite.Connection], Awaitable[None]]  # reads as well as writes

UNHURRIED_SECONDS = 10


class NotSaved(Exception):
    """The commit failed, and nothing of it was stored."""


@dataclass(frozen=True, slots=True)
class _Commit:
    statements: Sequence[Statement]
    procedure: Procedure | None
    done: asyncio.Future[None]


class Database:
    def __init__(
        self, writer: aiosqlite.Connection, reader: aiosqlite.Connection, clock: Clock, new: bool
    ) -> None:
        self.new = new
        self.tasks = Tasks()
        self._writer, self._reader, self._clock = writer, reader, clock
        self._waiting: list[_Commit] = []
        self._unhurried: dict[Hashable, Callable[[], Statement]] = {}
        self._timer: Timer | None = None
        self._due = False  # a batch is wanted
        self._writing = False

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        """Reads see only what has been committed."""
        return list(await self._reader.execute_fetchall(sql, parameters))

    def commit(
        self, statements: Sequence[Statement], procedure: Procedure | None = None
    ) -> asyncio.Future[None]:
        """Store all or nothing. Statements are batched, so they must not rely on their order."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Commit(statements, procedure, done))
        self.flush()
        return done

    def write_later(self, key: Hashable, statement: Callable[[], Statement]) -> None:
        """For what a crash may lose: the newest for each key rides on the next commit."""
        self._unhurried[key] = statement
        self._timer = self._timer or self._clock.call_later(UNHURRIED_SECONDS, self.flush)

    def flush(self) -> None:
        self._due = bool(self._waiting or self._unhurried)
        if self._due and not self._writing:
            self._writing = True
            self.tasks.start(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._due:
                await self._write_batch()
        finally:
            self._writing = False

    async def _write_batch(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._due, self._timer = False, None
        batch, self._waiting = self._waiting, []
        unhurried, self._unhurried = self._unhurried, {}
        try:
            await self._transact(batch, [statement() for statement in unhurried.values()])
        except NotSaved:
            self._unhurried = unhurried | self._unhurried
            # One bad change must not take the others with it.
            for commit in batch:
                try:
                    await self._transact([commit], [])
                except NotSaved as error:
                    if not commit.done.cancelled():
                        commit.done.set_exception(error)

    async def _transact(self, batch: list[_Commit], extra: list[Statement]) -> None:
        grouped: defaultdict[str, list[Sequence[object]]] = defaultdict(list)
        for statements in (extra, *(commit.statements for commit in batch)):
            for sql, parameters in statements:
                grouped[sql].append(parameters)
        try:
            for sql, rows in grouped.items():
                await self._writer.executemany(sql, rows)
            for commit in batch:
                if commit.procedure:
                    await commit.procedure(self._writer)
            await self._writer.commit()
        except Exception as error:
            log.warning("the database refused a commit: %s", error)
            await self._writer.rollback()
            raise NotSaved(str(error)) from error
        for commit in batch:
            if not commit.done.cancelled():
                commit.done.set_result(None)

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what has been deleted."""
        await self._reader.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def drain(self) -> None:
        self.flush()
        await self.tasks.finished()


def lock_for(path: Path) -> FileLock:
    """Held by the one process that serves from this database."""
    return FileLock(f"{path.resolve()}.lock", blocking=False)


@asynccontextmanager
async def open_database(path: Path, clock: Clock) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(lock_for(path))
            os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))  # it holds every secret
            writer = await stack.enter_async_context(aiosqlite.connect(path))
            version = await version_of(writer)
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
            await migrate(writer, version)
            reader = await stack.enter_async_context(aiosqlite.connect(path))
        except Timeout:
            raise SetupError(f"another Majlis is already using the database {path}") from None
        except (OSError, sqlite3.Error, ValueError) as error:
            raise SetupError(f"cannot open the database {path} (MAJLIS_DB): {error}") from None
        database = Database(writer, reader, clock, new=version == 0)
        stack.push_async_callback(database.drain)
        yield database
