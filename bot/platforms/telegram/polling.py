"""Long polling. An update is confirmed only after it has been dealt with."""

import asyncio
import logging
from collections.abc import Callable

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError, TimedOut

from bot.clock import Clock, back_off
from bot.platforms.telegram.api import Api, Json
from bot.platforms.telegram.failures import seconds_to_wait

log = logging.getLogger(__name__)

POLL_SECONDS = 10  # short, since a dead connection is noticed only when its poll times out
KINDS = ["message", "callback_query", "my_chat_member"]  # an edited command is no command


async def wait_to_retry(clock: Clock, error: TelegramError, failures: int) -> None:
    """The first retry comes at once, unless that would fight with another poller."""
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


class Poller:
    def __init__(self, api: Api, clock: Clock, take: Callable[[Json], asyncio.Event]) -> None:
        self._api = api
        self._clock = clock
        self._take = take
        self.listening_since: float | None = None

    async def run(self) -> None:
        try:
            offset = None
            while True:
                updates = await self._fetch(offset)
                for taken in [self._take(update) for update in updates]:
                    await taken.wait()
                # Never the highest id ever seen: ids start afresh after an idle week.
                offset = updates[-1]["update_id"] + 1 if updates else None
                if self.listening_since is None:
                    self.listening_since = self._clock.now()
        finally:
            self.listening_since = None

    async def _fetch(self, offset: int | None) -> list[Json]:
        failures = 0
        while True:
            # Until the bot knows that it is heard, it wants its answer at once.
            seconds = 0 if self.listening_since is None else POLL_SECONDS
            asked = {"offset": offset, "timeout": seconds, "allowed_updates": KINDS}
            try:
                updates: list[Json] = await self._api.call("getUpdates", asked)
            except TelegramError as error:
                failures += 1
                # Presses wait on the server, so one quick failure is no break in listening.
                if failures > 1 or isinstance(error, TimedOut | Conflict | RetryAfter):
                    self.listening_since = None
                    log.warning("%s; trying again", trouble(error))
                await wait_to_retry(self._clock, error, failures)
            else:
                return updates
