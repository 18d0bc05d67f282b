"""Long polling. An update is confirmed only once it has been dealt with, or stored."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from pydantic import TypeAdapter
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError, TimedOut

from bot.clock import Clock, back_off
from bot.platforms.telegram.api import Api
from bot.platforms.telegram.errors import seconds_to_wait
from bot.platforms.telegram.schema import Update
from bot.store.trouble import NotSaved
from bot.tables.manager import Manager
from bot.tasks import Tasks

log = logging.getLogger(__name__)

POLL_SECONDS = 10  # short, since a dead connection is noticed only when its poll times out
KINDS = ["message", "callback_query", "my_chat_member"]  # an edited command is no command
MOMENT = 0.25  # seconds that the next poll waits for a slow update, and then for its storing
REPEAT_SECONDS = 0.55  # the server gives only one update to a poll that is repeated sooner
_UPDATES = TypeAdapter(list[Update])  # it drops the fields that are not read


async def poll(api: Api, offset: int | None, seconds: int = POLL_SECONDS) -> list[Update]:
    """Confirm the updates before `offset`, and wait for the next."""
    asked = {"offset": offset, "timeout": seconds, "allowed_updates": KINDS}
    updates: list[Update] = await api.call("getUpdates", asked)
    return updates


async def wait_to_retry(clock: Clock, error: TelegramError, failures: int) -> None:
    """Wait after a failed call. The first retry comes at once, unless it would fight a rival."""
    if isinstance(error, RetryAfter):
        await clock.sleep(seconds_to_wait(error))
    elif failures > 1 or isinstance(error, Conflict):
        await clock.sleep(back_off(failures))


def trouble(error: TelegramError) -> str:
    if isinstance(error, InvalidToken):
        return "Telegram no longer accepts TELEGRAM_TOKEN"
    if isinstance(error, Conflict):
        return f"Telegram's updates go elsewhere, see `majlis doctor` ({error})"
    return f"Telegram cannot be reached ({error})"


class Inbox:
    """The updates that are being dealt with.

    One offset confirms every chat's updates. So a slow one is stored until it is done, and the
    next poll need not wait for it.
    """

    def __init__(self, api: Api, manager: Manager, tasks: Tasks) -> None:
        self._api, self._manager, self._tasks = api, manager, tasks
        self._open: dict[int, asyncio.Future[None]] = {}
        self._slow: dict[int, Update] = {}
        self._stored: set[int] = set()
        self._unstorable: set[int] = set()
        self._saving = asyncio.Lock()

    @property
    def _key(self) -> str:
        return f"telegram commands waiting for {self._api.username}"

    async def left_over(self) -> list[Update]:
        """Return what the last run confirmed, and may not have carried out."""
        stored = json.loads(await self._manager.recall(self._key) or "[]")
        for number, each in enumerate(stored):
            # Version 1 stored bare messages.
            update = each if "update_id" in each else Update(update_id=-number, message=each)
            self._slow[update["update_id"]] = update
        self._stored = set(self._slow)
        return list(self._slow.values())

    def add(self, update: Update) -> asyncio.Future[None]:
        """Return a future that ends when the update is done."""
        done = self._open[update["update_id"]] = asyncio.get_running_loop().create_future()
        return done

    def never_store(self, update: Update) -> None:
        """Leave an update unconfirmed until it is done, however long that takes."""
        self._unstorable.add(update["update_id"])

    def done(self, update: Update) -> None:
        """Let an update be confirmed, and take it out of the database."""
        number = update["update_id"]
        self._unstorable.discard(number)
        if done := self._open.pop(number, None):
            done.set_result(None)
        if self._slow.pop(number, None):
            self._tasks.start(self._save())

    async def first_unsafe(self, updates: list[Update]) -> int | None:
        """Store the updates that are not done, and return the first id that a crash would lose."""
        slow = {each["update_id"]: each for each in updates if each["update_id"] in self._open}
        self._slow |= {
            number: each for number, each in slow.items() if number not in self._unstorable
        }
        if self._slow.keys() != self._stored:
            await asyncio.wait([self._tasks.start(self._save())], timeout=MOMENT if slow else 0)
        return next((each for each in slow if each in self._open.keys() - self._stored), None)

    async def _save(self) -> None:
        async with self._saving:
            if (slow := dict(self._slow)).keys() != self._stored:
                kept = _UPDATES.dump_json(_UPDATES.validate_python(list(slow.values())))
                with suppress(NotSaved):  # the next poll tries again
                    await self._manager.remember(self._key, kept.decode())
                    self._stored = set(slow)


class Poller:
    def __init__(
        self,
        api: Api,
        inbox: Inbox,
        clock: Clock,
        tasks: Tasks,
        handle: Callable[[Update], Awaitable[None]],
    ) -> None:
        self._api, self._inbox, self._clock, self._tasks = api, inbox, clock, tasks
        self._handle = handle
        self.listening_since: float | None = None

    async def run(self) -> None:
        try:
            offset, begun = None, set[int]()
            await self._begin(await self._inbox.left_over(), begun)
            while True:
                updates = await self._fetch(offset)
                fetched_at = monotonic()
                await self._begin(updates, begun)
                if (offset := await self._inbox.first_unsafe(updates)) is not None:
                    await asyncio.sleep(fetched_at + REPEAT_SECONDS - monotonic())
                elif updates:
                    # Never the highest id ever seen: ids start afresh after an idle week.
                    offset = updates[-1]["update_id"] + 1
                begun = {each for each in begun if offset is not None and each >= offset}
                if self.listening_since is None:
                    self.listening_since = self._clock.now()
        finally:
            self.listening_since = None

    async def _begin(self, updates: list[Update], begun: set[int]) -> None:
        """Give each new update a task of its own, and wait a moment for them."""
        waiting = []
        for update in updates:
            if update["update_id"] not in begun:
                begun.add(update["update_id"])
                waiting.append(self._inbox.add(update))
                self._tasks.start(self._deal_with(update))
        if waiting:
            await asyncio.wait(waiting, timeout=MOMENT)

    async def _deal_with(self, update: Update) -> None:
        try:
            await self._handle(update)
        except Exception:
            log.exception("an update could not be dealt with")
        self._inbox.done(update)  # not if it was cancelled: the next run does it then

    async def _fetch(self, offset: int | None) -> list[Update]:
        failures = 0
        while True:
            # Until the bot knows that it is heard, it wants its answer at once.
            seconds = 0 if self.listening_since is None else POLL_SECONDS
            try:
                return await poll(self._api, offset, seconds)
            except TelegramError as error:
                failures += 1
                # Presses wait on the server, so one quick failure is no break in listening.
                if failures > 1 or isinstance(error, TimedOut | Conflict | RetryAfter):
                    self.listening_since = None
                    log.warning("%s; trying again", trouble(error))
                await wait_to_retry(self._clock, error, failures)
