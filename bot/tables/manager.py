"""The one way in to the tables: for requests, alarms and messages that failed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

from bot.clock import Clock
from bot.delivery.address import Address
from bot.delivery.platform import Platform, Undelivered
from bot.delivery.service import Delivery
from bot.delivery.table_messages import Reservation
from bot.model.chat import Language, Place
from bot.screens.presenter import presenter_of
from bot.screens.screen import MAX_DATA, PublicScreen
from bot.screens.shared import pages
from bot.screens.words import words_in
from bot.store import preferences
from bot.store.database import Database, Statement, open_database
from bot.store.requests import KnownRequests
from bot.store.trouble import DatabaseTrouble
from bot.tables import router
from bot.tables.computers import Computers, Runner
from bot.tables.context import Context
from bot.tables.handlers import deadlines, delivery_errors, seats
from bot.tables.limits import MAX_ARGUMENT, Guards, Limits
from bot.tables.live_table import Change
from bot.tables.registry import Registry
from bot.tables.request import Note, OldScreen, Refusal, Reply, Request, WhichTable
from bot.tables.sweeper import Sweeper
from bot.tables.timers import Alarm, Timers
from bot.tasks import Tasks
from bot.workers import run_in_worker
from games.game import IllegalMove
from games.seed import fresh_secret

log = logging.getLogger(__name__)

CLOSING_SECONDS = 3  # for writes in flight; what is left is redrawn at the next start


class Manager:
    def __init__(
        self,
        database: Database,
        known: KnownRequests,
        clock: Clock,
        pace: float,
        limits: Limits,
        new_secret: Callable[[], str],
        rng: Random,
        run: Runner,
    ) -> None:
        self.clock, self.database = clock, database
        self.delivery = Delivery(clock, database, self._shown, self._undelivered)
        self.timers = Timers(clock, pace, self._ring)
        self.registry = Registry(database, self.delivery, self.timers, clock, new_secret)
        self.counts = self.registry.counts
        self._computers = Computers(run, rng, clock, self.counts)
        self._known, self._guards = known, Guards(limits, clock)
        self._tasks = Tasks()
        self._sweeper = Sweeper(self.registry, self._tasks)
        self._requests: set[asyncio.Future[None]] = set()  # being handled

    def attach(self, platform: Platform) -> None:
        """Add a platform, once it can send. Stored tables carry on from the first."""
        if not self.delivery.platforms:
            self._tasks.start(deadlines.resume_stored(self.registry))
            self._sweeper.start()
        self.delivery.attach(platform)

    async def handle(self, request: Request, reservation: Reservation | None = None) -> Reply:
        """Commit or refuse a request, and return the reply. Cancel it only to shut down."""
        self.counts["requests"] += 1
        words = words_in(request.language or "en")
        context = Context(request, reservation, self.registry, self._computers, self._guards, words)
        served = asyncio.get_running_loop().create_future()
        self._requests.add(served)
        try:
            context.receipt = (self._admit(request),)
            with self.delivery.lanes.spare_time.held_back():
                return await router.route(context)
        except WhichTable as question:
            return context.menu(question.choice, for_all=isinstance(question.choice, PublicScreen))
        except Exception as error:
            return self._refused(context, error)
        finally:
            self._requests.discard(served)
            served.set_result(None)

    def _admit(self, request: Request) -> Statement:
        """Check a request against the limits, and return the statement that stores its id."""
        if presses := self._guards.presses:
            asker = request.account or request.place
            if presses.spent(asker):
                raise Refusal("too-fast")
            presses.spend(asker)
        if len(request.argument) > MAX_ARGUMENT:
            raise Refusal("too-long", most=MAX_ARGUMENT)
        if len(request.data) > MAX_DATA or not request.data.isascii():
            raise Refusal("unknown-button")
        receipt = self._known.admit(request.place.platform, request.id)
        if receipt is None:
            raise Refusal("already-done")
        return receipt

    def _refused(self, context: Context, error: Exception) -> Note:
        self.counts["refusals"] += 1
        if context.receipt:
            # Delivered again after a crash, it might otherwise find that it is now allowed.
            self.database.write_later(context.request, lambda: context.receipt[0])
        context.refresh(board=isinstance(error, OldScreen))
        return context.note(_reason(context, error), must_show=True)

    def _ring(self, alarm: Alarm) -> None:
        self._tasks.start(deadlines.ring(self.registry, self._computers, alarm))

    def _shown(self, table_id: str) -> None:
        self.timers.watch(self.registry.loaded[table_id])

    def _undelivered(self, address: Address, error: Undelivered) -> None:
        self.counts["undelivered"] += 1
        self._tasks.start(delivery_errors.undelivered(self.registry, address, error))

    async def greeting(self, place: Place, language: Language | None) -> PublicScreen:
        """Return what to say in a chat that the bot has just joined."""
        stored = await preferences.of_chat(self.database, place)
        return pages.greeting(words_in(stored[0] if stored else language or "en"))

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        await delivery_errors.chat_moved(self.registry, platform, old, new)

    async def place_gone(self, place: Place) -> None:
        await delivery_errors.place_gone(self.registry, place)

    async def recall(self, key: str) -> str | None:
        """Read what an adapter has stored with `remember`."""
        return await preferences.note(self.database, key)

    async def remember(self, key: str, value: str) -> None:
        await self.database.commit([preferences.save_note(key, value)])

    async def play_out(self, table_id: str) -> None:
        """Let computers finish a game for the people at it, without pauses."""
        self.timers.pace = 0
        async with self.registry.locked(table_id) as live:
            await self.registry.commit(live, Change(seats.played_out(live.table)))
            self.timers.restart(live)

    async def idle(self) -> None:
        """Wait until nothing is left to do but wait for a person or a timer."""
        groups = (self._tasks, self.database.tasks, self.delivery.lanes.tasks)
        while any(groups) or self._requests:
            for tasks in groups:
                await tasks.finished()
            if self._requests:
                await asyncio.wait(self._requests)

    async def close(self) -> None:
        """Stop the clocks, and let the work under way finish."""
        self.timers.close()
        self._sweeper.stop()
        self.delivery.lanes.closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), CLOSING_SECONDS)
        await self.delivery.lanes.tasks.cancel()
        await self._tasks.cancel()


def _reason(context: Context, error: Exception) -> str:
    """Say why a request failed."""
    words = context.words
    if isinstance(error, Refusal):
        return words(error.key, **error.values)
    if isinstance(error, IllegalMove):
        if context.live is None or error.reason == "unreadable":
            return words("unknown-button")
        return presenter_of(context.table.game).refusal(words, error)
    if isinstance(error, DatabaseTrouble):
        return words("not-saved", reason=words(f"database-{error.cause}"))
    log.error("a request from %s failed", context.request.place.platform, exc_info=error)
    return words("went-wrong")


@asynccontextmanager
async def open_manager(
    path: Path,
    *,
    clock: Clock | None = None,
    pace: float = 2.0,
    limits: Limits | None = None,
    new_secret: Callable[[], str] = fresh_secret,
    rng: Random | None = None,
    run: Runner = run_in_worker,
) -> AsyncIterator[Manager]:
    clock = clock or Clock()
    async with open_database(path, clock) as database:
        known = await KnownRequests.load(database)
        manager = Manager(
            database, known, clock, pace, limits or Limits(), new_secret, rng or Random(), run
        )
        try:
            await manager.registry.start()
            yield manager
        finally:
            await manager.close()
