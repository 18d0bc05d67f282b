"""The tables in memory: loading one, locking it, and committing its changes."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.delivery.address import Posted, load_posted
from bot.delivery.service import Delivery
from bot.model.chat import Account
from bot.model.table import Table
from bot.store import tables
from bot.store.database import Database
from bot.store.tables import Progress, StoredTable
from bot.store.trouble import DatabaseTrouble, NotSaved
from bot.store.wiper import Wiper
from bot.tables import ratings
from bot.tables.live_table import Change, LiveTable
from bot.tables.request import Refusal, TableUnreadable
from bot.tables.restore import resealed
from bot.tables.timers import Timers, due, wait_after_restart
from games.catalog import game_named
from games.history import History, Secret
from games.play import Play
from games.seed import seed_from
from games.turn import Turn

log = logging.getLogger(__name__)

MOVES_AT_ONCE = 25  # of a replay, between which other tables are served


def first_deal(table: Table, secret: str) -> Play:
    seed = seed_from(secret, table.cuts)
    return Play.start(
        game_named(table.game), table.rules, len(table.seats), seed, table.rules_version
    )


class _Before(NamedTuple):
    """What is stored of a table before a change, where that is not a LiveTable."""

    table: Table
    play: Play | None
    version: int
    moves: int


class Registry:
    def __init__(
        self,
        database: Database,
        delivery: Delivery,
        timers: Timers,
        clock: Clock,
        new_secret: Callable[[], str],
    ) -> None:
        self.database, self.delivery, self.timers, self.clock = database, delivery, timers, clock
        self.new_secret = new_secret
        self.wiper = Wiper(database, clock)
        self.loaded: dict[str, LiveTable] = {}
        self.counts = Counter[str]()
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: Hashable) -> asyncio.Lock:
        """Return the lock of a table's id or of a place. Take a place's before a table's."""
        lock = self._locks.get(key)
        if lock is None:
            lock = self._locks[key] = asyncio.Lock()
        return lock

    @asynccontextmanager
    async def locked(self, table_id: str) -> AsyncIterator[LiveTable]:
        """Lock a table, loading it if need be. Never call a platform inside."""
        async with self.lock(table_id):
            yield self.loaded.get(table_id) or await self._load(table_id)

    async def load(self, table_id: str) -> LiveTable:
        """Return a table, for reading only, loading it if need be."""
        async with self.locked(table_id) as live:
            return live

    async def open(self, change: Change, secret: str, panels: Sequence[Posted] = ()) -> LiveTable:
        """Store and show a new table. A rematch takes over the last one's `panels`."""
        table, secrets, now = change.table, (Secret(secret),), self.clock.wall()
        async with self.lock(table.id):
            await self._store(None, change, secrets, now)
            live = self.loaded[table.id] = LiveTable(
                table, secrets, change.play, self.delivery, panels, active_at=now
            )
            self._count(None, change)
            live.show()
            if panels:
                live.messages.save(at_once=True)
            self.timers.watch(live)
        return live

    async def commit(
        self,
        live: LiveTable,
        change: Change,
        presser: Account | None = None,
        *,
        pressed: bool = False,
    ) -> None:
        """Store a change, then tell delivery and the timers. If it raises, nothing has changed.

        It is a sign of life if the game moves on, or if someone who stays seated `pressed` for it.
        """
        scene = live.scene
        before, seat = live.table, change.table.seat_of(presser) if pressed else None
        is_alive = change.play or (seat is not None and change.table.seats[seat].present)
        active_at = self.clock.wall() if is_alive else live.active_at
        try:
            await self._store(live, change, live.secrets, active_at)
        except NotSaved:
            live.unsaved_at = self.clock.now()
            raise
        live.table, live.play = change.table, change.play or live.play
        live.version, live.active_at = live.version + 1, active_at
        live.moves += len(change.moves)
        self._count(before, change)
        if before.open:
            live.show(presser, big_moment=live.scene != scene)
        else:
            # Redrawing a closed table, to drop a name, would only crowd out live ones.
            live.messages.keep()
            live.messages.save()
        self.timers.watch(live)

    async def amend(self, table_id: str, amended: Callable[[LiveTable], Table]) -> None:
        """Lock a table, and commit what `amended` makes of it if that differs."""
        async with self.locked(table_id) as live:
            table = amended(live)
            if table != live.table:
                await self.commit(live, Change(table))

    async def unload(self, live: LiveTable) -> None:
        """Drop a closed table from memory, once its messages are stored. Lock it first."""
        await self.database.commit([])
        if live.messages.settled:
            del self.loaded[live.table.id]
            self.delivery.close(live.table.id)

    async def start(self) -> None:
        """Put the stored tables in order, before any request is taken."""
        with suppress(NotSaved):
            await self.database.commit([tables.start_long_waits(self.clock.wall())])
        await self.wiper.load()
        await self._retry_set_aside()

    async def _retry_set_aside(self) -> None:
        """Bring back each table that could not be read and now can.

        One whose chat has opened another meanwhile comes back closed, and counts for nobody.
        """
        for table_id in await tables.all_set_aside(self.database):
            with suppress(Refusal, DatabaseTrouble):
                stored, _, _ = await self._read(table_id, aside=True)
                table = stored.table
                for place in tables.places_held(table):
                    if await tables.table_at(self.database, place):
                        table = replace(table, phase="expired")
                back = tables.bring_back(table, redraw=stored.table.open, now=self.clock.wall())
                await self.database.commit(list(back))
                log.info("table %s can be read again: %s", table_id, table.phase)

    async def _store(
        self,
        live: LiveTable | _Before | None,
        change: Change,
        secrets: Sequence[Secret],
        active_at: float,
    ) -> None:
        table, before, now = change.table, live.table if live else None, self.clock.wall()
        play = change.play or (live.play if live else None)
        wait = wait_after_restart(table, due(table, play, self.timers.pace, active_at))
        version = live.version + 1 if live else 1
        statements = [
            tables.save(table, secrets, version, Progress.of(play), wait, active_at, now),
            *tables.add_moves(table.id, live.moves if live else 0, change.moves),
            *tables.reindex(before, table),
            *change.statements,
        ]
        ends = play and before and before.open and not table.open
        record = partial(ratings.record, table, play.result, now) if play and ends else None
        await self.database.commit(statements, record)

    def _count(self, before: Table | None, change: Change) -> None:
        table = change.table
        self.counts["moves"] += len(change.moves)
        if before is None or before.phase != table.phase:
            log.info("table %s (%s): %s", table.id, table.game, table.phase)
            self.counts[table.phase] += 1

    async def _read(
        self, table_id: str, *, aside: bool = False
    ) -> tuple[StoredTable, Play | None, list[Posted]]:
        """Read a table and replay its game, or raise TableUnreadable."""
        try:
            stored = await tables.load(self.database, table_id, aside=aside)
            if stored is None:
                raise Refusal("unknown-table")
            play = None
            if stored.progress.deals:
                async for step in replay(stored.history):
                    play = step
            if play and stored.table.open:
                Turn.of(play, stored.table.held)
            return stored, play, load_posted(stored.messages)
        except (Refusal, DatabaseTrouble):
            raise
        except Exception as error:
            # The error's own text may quote a hidden card or the secret.
            log.error(
                "table %s cannot be read (%s); it is kept aside, and tried again at the next start",
                table_id,
                type(error).__name__,
            )
            raise TableUnreadable from None

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored, play, posted = await self._read(table_id)
        except TableUnreadable:
            await self.database.commit(tables.set_aside(table_id, self.clock.wall()))
            raise
        if stored.restored and stored.table.open:
            now = self.clock.wall()
            change, secrets = resealed(stored, play, posted, self.new_secret(), now)
            before = _Before(stored.table, play, stored.version, len(stored.moves))
            await self._store(before, change, secrets, now)
            return await self._load(table_id)
        live = self.loaded[table_id] = LiveTable(
            stored.table,
            stored.secrets,
            play,
            self.delivery,
            posted,
            stored.version,
            len(stored.moves),
            stored.active_at or self.clock.wall(),
        )
        if stored.behind:
            live.show()
        else:
            live.messages.keep()
        self.timers.watch(live)
        mover, turn = live.mover, live.turn_time
        if mover and turn and turn.limit and (panel := live.messages.panel(mover.account)):
            panel.touch()  # its clock has begun again
        return live


async def replay(history: History) -> AsyncIterator[Play]:
    """Replay a game step by step, letting other tables be served in between."""
    for number, play in enumerate(history.replay(), 1):
        yield play
        if number % MOVES_AT_ONCE == 0:
            await asyncio.sleep(0)
