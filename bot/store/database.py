"""The connections, and the writer that lets changes share a durable commit."""

import asyncio
import logging
import os
import sqlite3
from collections import defaultdict
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Hashable,
    Iterable,
    Sequence,
)
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from io import FileIO
from pathlib import Path
from typing import Any, Literal

import aiosqlite
from filelock import FileLock, Timeout

from bot.clock import Clock, Timer
from bot.errors import SetupError
from bot.store.migrations import migrate, version_of
from bot.store.trouble import (
    Cause,
    Damaged,
    DatabaseTrouble,
    NotSaved,
    cause_of,
    check_not_emptied,
    unusable,
)
from bot.tasks import Tasks

log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[object]]
Procedure = Callable[[aiosqlite.Connection], Awaitable[None]]  # reads as well as writes

UNHURRIED_SECONDS = 10
READER_WAIT_MS = 100  # for reads under way, before emptying the log
BACKUP_MARK = "this is a backup"  # a note's key, since every schema has notes
LOCK_WAIT_MS = 300  # for another program's lock; once that has run out, no later commit waits


@dataclass(frozen=True, slots=True)
class _Commit:
    statements: Sequence[Statement]
    procedure: Procedure | None
    done: asyncio.Future[None]


class Database:
    def __init__(
        self,
        path: Path,
        file: FileIO,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        searcher: aiosqlite.Connection,
        clock: Clock,
        new: bool,
    ) -> None:
        self.path, self.new = path, new
        self.tasks = Tasks()
        self._writer, self._reader, self._clock = writer, reader, clock
        self._file, self._searcher = file, searcher
        self._writer_lock = asyncio.Lock()
        self._waiting: list[_Commit] = []
        self._unhurried: dict[Hashable, Callable[[], Statement]] = {}
        self._timer: Timer | None = None
        self._due = False  # a batch is wanted
        self._writing = False
        self._trouble: Cause | None = None  # that the log last named
        self._damage: Damaged | None = None
        self._damaged = asyncio.Event()

    async def until_damaged(self) -> Damaged:
        """Wait until damage is found. From then on nothing is written, so that no more is lost."""
        await self._damaged.wait()
        assert self._damage
        return self._damage

    async def rows(self, sql: str, *parameters: object) -> list[Any]:
        """Reads see only what has been committed."""
        return await self._fetch(self._reader, sql, parameters)

    async def search(self, sql: str, **parameters: object) -> list[Any]:
        """Make a read that takes long, on a connection that no press waits for."""
        return await self._fetch(self._searcher, sql, parameters)

    async def _fetch(
        self, connection: aiosqlite.Connection, sql: str, parameters: Iterable[object]
    ) -> list[Any]:
        try:
            return list(await connection.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise DatabaseTrouble(self._report(error)) from error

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
        self._flush_later()

    def _flush_later(self) -> None:
        self._timer = self._timer or self._clock.call_later(UNHURRIED_SECONDS, self.flush)

    def flush(self) -> None:
        self._due = bool(self._waiting or self._unhurried)
        if self._due and not self._writing:
            self._writing = True
            self.tasks.start(self._write_all())

    async def _write_all(self) -> None:
        try:
            while self._due:
                async with self._writer_lock:
                    await self._write_batch()
        finally:
            self._writing = False

    async def _write_batch(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._due, self._timer = False, None
        batch, self._waiting = self._waiting, []
        unhurried, self._unhurried = self._unhurried, {}
        cause = await self._transact(batch, unhurried.values())
        if cause and unhurried:
            self._unhurried = unhurried | self._unhurried
            self._flush_later()
        # One bad change must not take the others with it, but a lock stops them all alike.
        singly = cause not in (None, "locked") and len(batch) + len(unhurried) > 1
        for commit in batch:
            failed = await self._transact([commit], ()) if singly else cause
            if commit.done.cancelled():
                continue
            if failed:
                commit.done.set_exception(NotSaved(failed))
            else:
                commit.done.set_result(None)

    async def _transact(
        self, batch: list[_Commit], unhurried: Iterable[Callable[[], Statement]]
    ) -> Cause | None:
        """Store these in one transaction, or return why that failed."""
        if self._damage:
            return "damaged"
        writer, before = self._writer, self._trouble
        grouped: defaultdict[str, list[Sequence[object]]] = defaultdict(list)
        try:
            if writer.in_transaction:  # the last rollback failed too
                await writer.rollback()
            extra = [statement() for statement in unhurried]
            for statements in (extra, *(commit.statements for commit in batch)):
                for sql, parameters in statements:
                    grouped[sql].append(parameters)
            for sql, rows in grouped.items():
                await writer.executemany(sql, rows)
            for commit in batch:
                if commit.procedure:
                    await commit.procedure(writer)
            await writer.commit()
        except Exception as error:
            cause = self._report(error)
            with suppress(sqlite3.Error):
                await writer.rollback()
            if cause == "locked":
                await self._wait_for_locks(0)
            return cause
        if before and grouped:
            self._trouble = None
            log.info("the database is taking commits again")
            await self._wait_for_locks(LOCK_WAIT_MS)
        return None

    async def _wait_for_locks(self, milliseconds: int) -> None:
        with suppress(sqlite3.Error):
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {milliseconds}")

    def _report(self, error: Exception) -> Cause:
        """Tell the host why the database failed, once for as long as that lasts."""
        cause = cause_of(error)
        if cause == "damaged":
            self._damage = self._damage or Damaged(self.path, error)
            self._damaged.set()
        elif cause == "other":
            log.warning("the database refused a statement", exc_info=error)
        elif cause != self._trouble:
            self._trouble = cause
            log.warning("the database %s cannot be used for now: %s", self.path, error)
        return cause

    async def empty_log(self) -> bool:
        """Move the write-ahead log into the file. False if another program is reading it."""
        await self._wait_for_locks(READER_WAIT_MS)
        try:
            ((busy, _, _),) = await self._between_commits("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await self._wait_for_locks(LOCK_WAIT_MS)
        return not busy

    async def rewrite(self) -> None:
        """Build the file afresh from its rows. Commits wait meanwhile."""
        await self._between_commits("VACUUM")

    async def _between_commits(self, sql: str) -> list[Any]:
        async with self._writer_lock:
            if self._damage:
                raise DatabaseTrouble("damaged")
            return await self._fetch(self._writer, sql, ())

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    async def file_holds(self, traces: Collection[bytes]) -> bool:
        """Tell whether any of these is in the file's bytes. Call it for one search at a time."""

        def search() -> bool:
            self._file.seek(0)
            # No text runs straight on from one page to the next, so pieces need not overlap.
            pieces = iter(partial(self._file.read, 2**20), b"")
            return any(trace in piece for piece in pieces for trace in traces)

        return await asyncio.to_thread(search)

    async def drain(self) -> None:
        self.flush()
        await self.tasks.finished()


def lock_for(path: Path) -> FileLock:
    """Held by the one process that serves from this database."""
    return FileLock(f"{path.resolve()}.lock", blocking=False)


async def check_sound(
    connection: aiosqlite.Connection, path: Path, check: Literal["quick_check", "integrity_check"]
) -> None:
    """Read every page, and raise Damaged at the first fault."""
    ((verdict,),) = await connection.execute_fetchall(f"PRAGMA {check}(1)")
    if verdict != "ok":
        raise Damaged(path, verdict.splitlines()[-1])


async def _take_up_backup(writer: aiosqlite.Connection) -> None:
    """Pass a backup's mark on to its open tables, in one commit, so that a crash loses neither."""
    if await writer.execute_fetchall("SELECT 1 FROM notes WHERE key = ?", (BACKUP_MARK,)):
        await writer.execute("DELETE FROM notes WHERE key = ?", (BACKUP_MARK,))
        await writer.execute("UPDATE tables SET restored = 1 WHERE ended IS NULL OR set_aside")
        await writer.execute("DELETE FROM invites")  # each may since have had its one use
        await writer.commit()
        log.info("this database is a backup: its open tables get new secrets")


@asynccontextmanager
async def _reader_of(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(path, timeout=LOCK_WAIT_MS / 1000) as reader:
        # One bad byte then spoils only its own row, and no error quotes the row.
        reader.text_factory = partial(str, encoding="utf-8", errors="replace")
        yield reader


@asynccontextmanager
async def open_database(path: Path, clock: Clock) -> AsyncIterator[Database]:
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(lock_for(path))
            check_not_emptied(path)
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)  # it holds every secret
            # Kept open to the end, since closing any handle on the file drops SQLite's locks.
            file = stack.enter_context(FileIO(descriptor))
            writer = await stack.enter_async_context(aiosqlite.connect(path))
            version = await version_of(writer)
            await check_sound(writer, path, "quick_check")
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            )
            await migrate(writer, version)
            await _take_up_backup(writer)
            await writer.execute_fetchall(f"PRAGMA busy_timeout = {LOCK_WAIT_MS}")
            reader = await stack.enter_async_context(_reader_of(path))
            searcher = await stack.enter_async_context(_reader_of(path))
        except Timeout:
            raise SetupError(f"another Majlis is already using the database {path}") from None
        except (OSError, sqlite3.Error, ValueError) as error:
            raise unusable(path, "open", error) from None
        database = Database(path, file, writer, reader, searcher, clock, new=version == 0)
        stack.push_async_callback(database.drain)
        yield database
