"""The tables in memory: loading one, holding it for a request, and committing its changes."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from weakref import WeakValueDictionary

from bot.clock import Clock
from bot.delivery.address import Address, Board
from bot.delivery.burial import Burial
from bot.delivery.courier import Courier
from bot.delivery.platform import Undelivered
from bot.delivery.posted import Posted, load_posted
from bot.model.chat import Account, Place
from bot.model.table import Table
from bot.store import tables
from bot.store.database import Database, NotSaved, Statement
from bot.tables import ratings
from bot.tables.change import Change, Refusal
from bot.tables.due import due
from bot.tables.lobby import stored_history
from bot.tables.sitting import Sitting
from bot.tasks import Tasks
from games.history import BadHistory

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self,
        database: Database,
        delivery: Courier,
        clock: Clock,
        pace: float,
        new_secret: Callable[[], str],
    ) -> None:
        self.database, self.delivery, self.clock, self.pace = database, delivery, clock, pace
        self.new_secret = new_secret
        self.sittings: dict[str, Sitting] = {}
        self.burials: dict[Place, Burial] = {}
        self.tasks = Tasks()
        self.counts = Counter[str]()
        # Set by the manager: what follows a change or a showing, and a message that failed.
        self.on_change: Callable[[Sitting], None]
        self.on_failure: Callable[[str, Address, Undelivered], None]
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def lock(self, key: Hashable) -> asyncio.Lock:
        """One for each table or place. Take a place's before a table's."""
        lock = self._locks.get(key)
        if lock is None:
            lock = self._locks[key] = asyncio.Lock()
        return lock

    @asynccontextmanager
    async def holding(self, table_id: str) -> AsyncIterator[Sitting]:
        """Have a table alone. Never call a platform while holding it."""
        async with self.lock(table_id):
            sitting = self.sittings.get(table_id) or await self._load(table_id)
            try:
                yield sitting
            finally:
                self._dismiss_if_done(sitting)

    async def _load(self, table_id: str) -> Sitting:
        try:
            stored = await tables.load(self.database, table_id)
            if stored is None:
                raise Refusal("unknown-table")
            play = None
            if stored.deals:
                play = stored_history(
                    stored.table, stored.secret, stored.moves, stored.deals
                ).replayed()
            posted = load_posted(stored.messages)
        except (ValueError, BadHistory) as error:
            # The error's own text may quote a hidden card or the secret.
            log.error(
                "table %s cannot be read (%s), and is kept aside", table_id, type(error).__name__
            )
            await self.database.commit(tables.set_aside(table_id, self.clock.wall()))
            raise Refusal("table-unreadable") from None
        sitting = Sitting(
            stored.table, stored.secret, self, play, stored.version, len(stored.moves)
        )
        self._seat(sitting, posted)
        if stored.behind:
            sitting.show()
        else:
            sitting.display.keep(sitting.addresses())
        self._follow(sitting, None)
        return sitting

    def _seat(self, sitting: Sitting, posted: Sequence[Posted]) -> None:
        self.sittings[sitting.table.id] = sitting
        sitting.display = self.delivery.open(sitting.table.id, sitting, posted)

    async def open(
        self, change: Change, secret: str, presser: Account, panels: Sequence[Posted] = ()
    ) -> Sitting:
        """Open a new table. A rematch takes over the last one's `panels`."""
        sitting = Sitting(change.table, secret, self)
        async with self.lock(change.table.id):
            await self._store(sitting, None, change)
            self._seat(sitting, panels)
            self._adopt(sitting, None, change, presser)
            if panels:
                self._save_messages(sitting)
                self.database.flush()
        return sitting

    async def commit(
        self, sitting: Sitting, change: Change, presser: Account | None = None
    ) -> None:
        """Store, and only then show. If this raises, nothing has changed."""
        before = sitting.table
        await self._store(sitting, before, change)
        self._adopt(sitting, before, change, presser)

    async def _store(self, sitting: Sitting, before: Table | None, change: Change) -> None:
        table, play, now = change.table, change.play or sitting.play, self.clock.wall()
        next_due = due(table, play, self.pace)
        deals, wait = play.deals if play else 0, next_due.seconds if next_due else None
        statements = [
            tables.save(table, sitting.secret, sitting.version + 1, deals, wait, now),
            *tables.add_moves(table.id, sitting.moves, change.moves),
            *tables.reindex(before, table),
            *change.statements,
        ]
        ends = play and before and before.open and not table.open
        record = partial(ratings.record, table, play.result, now) if play and ends else None
        try:
            await self.database.commit(statements, record)
        except NotSaved:
            sitting.unsaved_at = self.clock.now()
            raise

    def _adopt(
        self, sitting: Sitting, before: Table | None, change: Change, presser: Account | None
    ) -> None:
        table = sitting.table = change.table
        sitting.play = change.play or sitting.play
        sitting.version += 1
        sitting.moves += len(change.moves)
        self.counts["moves"] += len(change.moves)
        if before is None or before.phase != table.phase:
            log.info("table %s (%s): %s", table.id, table.game, table.phase)
            self.counts[table.phase] += 1
        if table.open or before is None or before.open:
            sitting.show(presser)
        else:
            # Redrawing a closed table, to drop a name, would only crowd out live ones.
            sitting.display.keep(sitting.addresses())
            self._save_messages(sitting)
        self._follow(sitting, before)

    def _follow(self, sitting: Sitting, before: Table | None) -> None:
        held = tables.places_held(sitting.table)
        for place in tables.places_held(before) - held:
            if burial := self.burials.pop(place, None):
                burial.end()
        for place in held:
            if burial := self.burials.get(place):
                burial.played()
            elif board := sitting.display.message(Board(sitting.table.id, place)):
                self.burials[place] = Burial(board, self.clock, self.clock.now())
        self.on_change(sitting)

    def written(self, sitting: Sitting, *, new_message: bool) -> None:
        if self.sittings.get(sitting.table.id) is not sitting:
            return
        self._save_messages(sitting)
        if new_message:
            self.database.flush()
        self.on_change(sitting)
        self._dismiss_if_done(sitting)

    def failed(self, sitting: Sitting, address: Address, error: Undelivered) -> None:
        self.counts["undelivered"] += 1
        self.on_failure(sitting.table.id, address, error)

    def _save_messages(self, sitting: Sitting) -> None:
        self.database.write_later(sitting.table.id, partial(messages_statement, sitting))

    def _dismiss_if_done(self, sitting: Sitting) -> None:
        if not sitting.table.open and sitting.display.settled:
            self.tasks.start(self._dismiss(sitting))

    async def _dismiss(self, sitting: Sitting) -> None:
        table_id = sitting.table.id
        async with self.lock(table_id):
            if self.sittings.get(table_id) is sitting and sitting.display.settled:
                await self.database.commit([])  # carries its messages' last state
                if sitting.display.settled:
                    del self.sittings[table_id]
                    self.delivery.close(table_id)


def messages_statement(sitting: Sitting) -> Statement:
    shown = sitting.version if sitting.display.settled else 0
    return tables.save_messages(sitting.table.id, shown, sitting.display.stored())
