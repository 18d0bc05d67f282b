"""The one manager that every adapter talks to."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random

from bot.chat import Language, Place
from bot.clock import Clock
from bot.delivery.courier import Courier
from bot.delivery.platform import Platform
from bot.screens import pages
from bot.screens.buttons import Press
from bot.screens.presenter import presenter_of
from bot.screens.screen import MAX_DATA, PublicScreen
from bot.screens.words import words_in
from bot.store import preferences, tables
from bot.store.database import Database, NotSaved, open_database
from bot.store.requests import KnownRequests
from bot.tables import actions, linking, menus, mishaps, seats
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal
from bot.tables.checking import Checking
from bot.tables.hall import Hall
from bot.tables.limits import MAX_ARGUMENT, Allowance, Limits
from bot.tables.opening import Opening, fresh_secret
from bot.tables.request import Reply, Request
from bot.tables.timekeeper import Timekeeper
from games.game import IllegalMove

log = logging.getLogger(__name__)

CLOSING_SECONDS = 3  # for writes in flight; what is left is redrawn at the next start
# A link may show its follower something, and never act for them.
_OPENS_A_SCREEN = re.compile(r"(hand|invite)-\w+|settings|forget|help")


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
        self.hall = hall = Hall(database, self.delivery, clock, pace)
        self._database, self._known, self._limits = database, known, limits
        self._timekeeper = Timekeeper(hall, rng)
        self._opening, self._linking = Opening(new_secret), linking.Linking(clock)
        self._checking = Checking(clock)
        self._presses = Allowance(limits.presses, clock) if limits.presses else None
        hall.on_change = self._timekeeper.watch
        hall.on_failure = lambda *failure: hall.tasks.start(mishaps.undelivered(hall, *failure))

    def attach(self, platform: Platform) -> None:
        """Call it once the platform can send. Stored tables carry on from the first call."""
        if not self.delivery.platforms:
            self.hall.tasks.start(self._timekeeper.resume())
        self.delivery.attach(platform)

    async def handle(self, request: Request) -> Reply:
        """Returns once the request is committed or refused. Cancel it only to shut down."""
        self.hall.counts["requests"] += 1
        caller = Caller(self.hall, self._limits, request, (), words_in(request.language or "en"))
        served = asyncio.get_running_loop().create_future()
        self._timekeeper.requests.add(served)
        try:
            return await self._route(self._admitted(caller))
        except Refusal as refusal:
            return self._refused(caller, caller.words(refusal.key, **refusal.values), refusal.key)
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
            self._timekeeper.requests.discard(served)
            served.set_result(None)

    def _admitted(self, caller: Caller) -> Caller:
        request = caller.request
        if self._presses:
            asker = request.account or request.place
            if self._presses.spent(asker):
                raise Refusal("too-fast")
            self._presses.spend(asker)
        if len(request.argument) > MAX_ARGUMENT:
            raise Refusal("too-long", most=MAX_ARGUMENT)
        if len(request.data) > MAX_DATA or not request.data.isascii():
            raise Refusal("unknown-button")
        if request.by_link and not _OPENS_A_SCREEN.fullmatch(request.data):
            raise Refusal("unknown-button")
        receipt = self._known.admit(request.place.platform, request.id)
        if receipt is None:
            raise Refusal("already-done")
        caller.receipt = (receipt,)
        return caller

    def _refused(self, caller: Caller, note: str, key: str = "") -> Reply:
        self.hall.counts["refusals"] += 1
        for receipt in caller.receipt:
            # Delivered again after a crash, it might otherwise find that it is now allowed.
            self._database.write_later(receipt[1][:2], lambda: receipt)  # noqa: B023
        reply = caller.reply(note, insist=True)
        if caller.sitting and reply.panel:
            for address in (reply.panel, reply.board) if key == "old-screen" else (reply.panel,):
                if address and (message := caller.sitting.display.message(address)):
                    if key == "old-screen":
                        message.distrust()
                    message.touch()
        return reply

    async def _route(self, caller: Caller) -> Reply:
        request = caller.request
        if request.command:
            verb, subject, wanted = request.command.lower(), request.argument, ""
        else:
            press = Press.read(request.data)
            verb, subject, wanted = press.verb, press.subject, press.wanted
            if verb in actions.ACTIONS:
                return await actions.act(caller, verb, subject, wanted)
            if verb == "rematch":
                return await self._opening.rematch(caller, subject)
            if verb == "invite":
                return await linking.invite(caller, subject)
            if verb == "check":
                return await self._checking.check_deal(caller, subject, wanted)
        async with self.hall.lock(request.place):
            return await self._in_place(caller, verb, subject, wanted)

    async def _in_place(self, caller: Caller, verb: str, subject: str, wanted: str) -> Reply:
        pressed = not caller.request.command
        match verb:
            case "play" | "setup":
                return await self._opening.play(caller, subject, lobby_first=verb == "setup")
            case "hand" | "leave" | "stop" | "cut":
                return await actions.act_here(caller, verb)
            case "table":
                await caller.look_up()
                if table_id := await tables.table_at(self._database, caller.request.place):
                    return await actions.bring_board(caller, table_id)
                raise Refusal("no-table")
            case "link" if not pressed:
                return await self._linking.link(caller, subject)
            case "rules":
                return await menus.rules(caller, subject)
            case "details" if pressed:
                return await menus.details(caller, subject)
            case "stats":
                return await menus.stats(caller, subject)
            case "settings":
                return await menus.settings(caller)
            case "set" if pressed:
                return await menus.settings(caller, subject, wanted)
            case "forget":
                return await menus.forget(caller, subject if pressed else "")
        if pressed and verb != "help":
            await caller.look_up()
            raise Refusal("unknown-button")
        return await menus.help_page(caller)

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
        while any(groups) or self._timekeeper.requests:
            for tasks in groups:
                await tasks.finished()
            if self._timekeeper.requests:
                await asyncio.wait(self._timekeeper.requests)

    async def close(self) -> None:
        """Stop the clocks, and let what is in hand finish."""
        self._timekeeper.close()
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
