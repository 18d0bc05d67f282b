"""Reads the live check's own updates, and leaves everyone else's for the bot.

An offset confirms every update before it. So it only ever passes the check's own, at the head of
the queue. Those behind a player's are read in place, and the bot later ignores them.
"""

import asyncio
from contextlib import suppress
from time import monotonic

from telegram.error import Conflict, TelegramError

from bot.clock import Clock
from bot.hosting.live.chat import Stopped
from bot.platforms.telegram.api import Api
from bot.platforms.telegram.incoming import COMMAND
from bot.platforms.telegram.polling import REPEAT_SECONDS, poll, trouble, wait_to_retry
from bot.platforms.telegram.schema import Update
from bot.screens.buttons import LIVE_CHECK, button_parts

PAGE = 100  # the most that a poll shows; nothing behind them can be read
ROOM = 30  # for the owner's taps
MOST_FAILURES = 4
CROWDED = "too many players' updates are waiting to see past them; run the bot for a minute first"


def data_of(update: Update) -> str:
    """Return a press's data, or what follows /start."""
    if query := update.get("callback_query"):
        return query.get("data", "")
    typed = COMMAND.fullmatch(update.get("message", {}).get("text", ""))
    return typed[3].strip().lower() if typed and typed[1].lower() == "start" else ""


class OwnUpdates:
    def __init__(self, api: Api, clock: Clock) -> None:
        self._api, self._clock = api, clock
        self._offset: int | None = None
        self._repeat_at = 0.0  # real time, from which a poll may have the last one's offset
        self._read: set[int] = set()
        self._unread: list[Update] = []

    async def check_room(self) -> None:
        if (await self._api.call("getWebhookInfo", {}))["pending_update_count"] > PAGE - ROOM:
            raise Stopped(CROWDED)

    async def next(self) -> Update:
        failures = 0
        while not self._unread:
            try:
                await self._poll()
                failures = 0
            except TelegramError as error:
                failures += 1
                if isinstance(error, Conflict) or failures == MOST_FAILURES:
                    raise Stopped(trouble(error)) from None
                await wait_to_retry(self._clock, error, failures)
        return self._unread.pop(0)

    async def _poll(self) -> None:
        await asyncio.sleep(self._repeat_at - monotonic())
        offset, is_head = self._offset, True
        updates = await poll(self._api, offset)
        for update in updates:
            is_own = button_parts(data_of(update))[0] == LIVE_CHECK
            if is_head := is_head and is_own:
                self._offset = update["update_id"] + 1
            if is_own and update["update_id"] not in self._read:
                self._read.add(update["update_id"])
                self._unread.append(update)
        if self._offset == offset:
            self._repeat_at = monotonic() + REPEAT_SECONDS
            if len(updates) == PAGE and not self._unread:
                raise Stopped(CROWDED)

    async def confirm(self) -> None:
        """Confirm the last of the check's own. The bot would only ignore them."""
        if self._offset:
            with suppress(TelegramError):
                await self._api.call("getUpdates", {"offset": self._offset, "limit": 1})
