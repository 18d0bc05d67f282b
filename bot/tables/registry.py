"""The tables in memory: loading one, locking it, and committing its changes."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.delivery.address import Posted, load_posted
from bot.delivery.service import Delivery
from bot.model.chat import Account
from bot.model.table import Table
from bot.store import tables
from bot.store.database import Database, NotSaved
from bot.tables import ratings
from bot.tables.live_table import Change, LiveTable
from bot.tables.request import Refusal, TableUnreadable
from bot.tables.timers import Timers, due
from games.catalog import game_named
from games.history import BadHistory, History, Secret
from games.play import Play
from games.seed import seed_from

log = logging.getLogger(__name__)

MOVES_AT_ONCE = 25  # of a replay, between which other tables are served


def first_deal(table: Table, secret: str) -> Play:
    seed = seed_from(secret, table.cuts)
    return Play.start(
        game_named(table.game), table.rules, len(table.seats), seed, table.rules_version
    )


def stored_history(table: Table, secret: str, moves: Sequence[str], deals: int) -> History:
    return History(
        game=table.game,
        version=table.rules_version,
        rules=table.rules,
        seats=len(table.seats),
        secrets=(Secret(secret),),
        cuts=tuple(table.cuts),
        moves=tuple(moves),
        deals=deals,
    )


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

    async def open(self, change: Change, secret: str, panels: Sequence[Posted] = ()) -> LiveTable:
        """Store and show a new table. A rematch takes over the last one's `panels`."""
        table = change.table
        async with self.lock(table.id):
            await self._store(None, change, secret)
            live = self.loaded[table.id] = LiveTable(
                table, secret, change.play, self.delivery, panels
            )
            self._count(None, change)
            live.show()
            if panels:
                live.messages.save(at_once=True)
            self.timers.watch(live)
        return live

    async def commit(self, live: LiveTable, change: Change, presser: Account | None = None) -> None:
        """Store a change, then tell delivery and the timers. If it raises, nothing has changed."""
        before = live.table
        try:
            await self._store(live, change, live.secret)
        except NotSaved:
            live.unsaved_at = self.clock.now()
            raise
        live.table, live.play = change.table, change.play or live.play
        live.version += 1
        live.moves += len(change.moves)
        self._count(before, change)
        if before.open:
            live.show(presser)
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

    async def _store(self, live: LiveTable | None, change: Change, secret: str) -> None:
        table, before, now = change.table, live.table if live else None, self.clock.wall()
        play = change.play or (live.play if live else None)
        next_due = due(table, play, self.timers.pace)
        deals, wait = play.deals if play else 0, next_due.seconds if next_due else None
        statements = [
            tables.save(table, secret, live.version + 1 if live else 1, deals, wait, now),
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

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await tables.load(self.database, table_id)
            if stored is None:
                raise Refusal("unknown-table")
            play = None
            if stored.deals:
                history = stored_history(stored.table, stored.secret, stored.moves, stored.deals)
                async for step in replay(history):
                    play = step
            posted = load_posted(stored.messages)
        except (ValueError, BadHistory) as error:
            # The error's own text may quote a hidden card or the secret.
            log.error(
                "table %s cannot be read (%s), and is kept aside", table_id, type(error).__name__
            )
            await self.database.commit(tables.set_aside(table_id, self.clock.wall()))
            raise TableUnreadable from None
        live = self.loaded[table_id] = LiveTable(
            stored.table,
            stored.secret,
            play,
            self.delivery,
            posted,
            stored.version,
            len(stored.moves),
        )
        if stored.behind:
            live.show()
        else:
            live.messages.keep()
        self.timers.watch(live)
        return live


async def replay(history: History) -> AsyncIterator[Play]:
    """Replay a game step by step, letting other tables be served in between."""
    for number, play in enumerate(history.replay(), 1):
        yield play
        if number % MOVES_AT_ONCE == 0:
            await asyncio.sleep(0)
