"""The one manager that every adapter talks to."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

from bot.clock import Clock
from bot.delivery.courier import Courier
from bot.delivery.platform import Platform
from bot.model.chat import Language, Place
from bot.screens.buttons import Press
from bot.screens.presenter import presenter_of
from bot.screens.screen import MAX_DATA, PublicScreen
from bot.screens.shared import pages
from bot.screens.words import words_in
from bot.store import preferences
from bot.store.database import Database, NotSaved, Statement, open_database
from bot.store.requests import KnownRequests
from bot.tables import mishaps, routes, seats
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal
from bot.tables.computers import Computers
from bot.tables.forgetting import Sweeper
from bot.tables.hall import Hall
from bot.tables.limits import MAX_ARGUMENT, Guards, Limits
from bot.tables.request import Reply, Request
from bot.tables.timekeeper import Timekeeper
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
    ) -> None:
        self.clock = clock
        self.delivery = Courier(clock, spent=not database.new)
        self.hall = hall = Hall(database, self.delivery, clock, pace, new_secret)
        self._database, self._known, self._guards = database, known, Guards(limits, clock)
        self._requests: set[asyncio.Future[None]] = set()  # in hand
        self._timekeeper = Timekeeper(hall, Computers(rng, self._requests))
        self._sweeper = Sweeper(hall)
        hall.on_change = self._timekeeper.watch
        hall.on_failure = lambda *failure: hall.tasks.start(mishaps.undelivered(hall, *failure))

    def attach(self, platform: Platform) -> None:
        """Call it once the platform can send. Stored tables carry on from the first call."""
        if not self.delivery.platforms:
            self.hall.tasks.start(self._timekeeper.resume())
            self._sweeper.start()
        self.delivery.attach(platform)

    async def handle(self, request: Request) -> Reply:
        """Returns once the request is committed or refused. Cancel it only to shut down."""
        self.hall.counts["requests"] += 1
        typed = Press(request.command.lower(), request.argument, "")
        parts = typed if request.command else Press.read(request.data)
        caller = Caller(
            self.hall, self._guards, request, words_in(request.language or "en"), *parts
        )
        served = asyncio.get_running_loop().create_future()
        self._requests.add(served)
        try:
            caller.receipt = (self._admit(request),)
            return await routes.answer(caller)
        except Refusal as refusal:
            note = caller.words(refusal.key, **refusal.values)
            return self._refused(caller, note, stale=refusal.key == "old-screen")
        except IllegalMove as illegal:
            if caller.sitting is None or illegal.reason == "unreadable":
                return self._refused(caller, caller.words("unknown-button"))
            presenter = presenter_of(caller.sitting.table.game)
            return self._refused(caller, presenter.refusal(caller.words, illegal))
        except NotSaved:
            return self._refused(caller, caller.words("not-saved"))
        except Exception:
            log.exception("a request from %s failed", request.place.platform)
            return self._refused(caller, caller.words("went-wrong"))
        finally:
            self._requests.discard(served)
            served.set_result(None)

    def _admit(self, request: Request) -> Statement:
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

    def _refused(self, caller: Caller, note: str, *, stale: bool = False) -> Reply:
        self.hall.counts["refusals"] += 1
        if caller.receipt:
            # Delivered again after a crash, it might otherwise find that it is now allowed.
            self._database.write_later(caller.request, lambda: caller.receipt[0])
        reply = caller.reply(note, insist=True)
        if caller.sitting and reply.panel:
            for address in (reply.panel, reply.board) if stale else (reply.panel,):
                if address and (message := caller.sitting.display.message(address)):
                    if stale:
                        message.distrust()
                    message.touch()
        return reply

    def chatter(self, place: Place, count: int = 1) -> None:
        """Other messages have appeared under the board."""
        if burial := self.hall.burials.get(place):
            burial.chatter(count)

    async def greeting(self, place: Place, language: Language | None) -> PublicScreen:
        stored = await preferences.of_chat(self._database, place)
        return pages.greeting(words_in(stored[0] if stored else language or "en"))

    async def chat_moved(self, platform: str, old: str, new: str) -> None:
        await mishaps.chat_moved(self.hall, platform, old, new)

    async def place_gone(self, place: Place) -> None:
        await mishaps.place_gone(self.hall, place)

    async def recall(self, key: str) -> str | None:
        return await preferences.note(self._database, key)

    async def remember(self, key: str, value: str) -> None:
        await self._database.commit([preferences.save_note(key, value)])

    async def play_out(self, table_id: str) -> None:
        """Let computers finish a game for the people at it, without pauses."""
        self.hall.pace = 0
        async with self.hall.holding(table_id) as sitting:
            await self.hall.commit(sitting, Change(seats.played_out(sitting.table)))
            self._timekeeper.forget(table_id)
            self._timekeeper.watch(sitting)

    async def idle(self) -> None:
        """Wait until nothing is left to do but wait for a person or a timer."""
        groups = (self.hall.tasks, self._database.tasks, self.delivery.lanes.tasks)
        while any(groups) or self._requests:
            for tasks in groups:
                await tasks.finished()
            if self._requests:
                await asyncio.wait(self._requests)

    async def close(self) -> None:
        """Stop the clocks, and let what is in hand finish."""
        self._timekeeper.close()
        self._sweeper.stop()
        self.delivery.lanes.closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.idle(), CLOSING_SECONDS)
        await self.delivery.lanes.tasks.cancel()
        await self.hall.tasks.cancel()


@asynccontextmanager
async def open_manager(
    path: Path,
    *,
    clock: Clock | None = None,
    pace: float = 2.0,
    limits: Limits | None = None,
    new_secret: Callable[[], str] = fresh_secret,
    rng: Random | None = None,
) -> AsyncIterator[Manager]:
    clock = clock or Clock()
    async with open_database(path, clock) as database:
        known = await KnownRequests.load(database)
        manager = Manager(
            database, known, clock, pace, limits or Limits(), new_secret, rng or Random()
        )
        try:
            yield manager
        finally:
            await manager.close()
