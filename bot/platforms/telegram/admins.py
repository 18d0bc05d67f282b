"""Asks whether a /stop came from an admin, without holding up other chats or losing it."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from telegram.error import TelegramError

from bot.platforms.telegram.api import Api, Json
from bot.store.trouble import NotSaved
from bot.tables.manager import Manager

log = logging.getLogger(__name__)

# One offset serves every chat, so after this long the command is stored and confirmed.
LOOKUP_SECONDS = 0.5
_NEEDED = ("message_id", "date", "chat", "from", "text", "message_thread_id", "is_topic_message")


class Admins:
    def __init__(self, api: Api, manager: Manager) -> None:
        self._api = api
        self._manager = manager
        self._held: list[Json] = []

    async def left_over(self) -> list[Json]:
        """The commands that the last run confirmed, and may not have carried out."""
        self._held = json.loads(await self._manager.recall(self._key) or "[]")
        return list(self._held)

    @asynccontextmanager
    async def asking(self, message: Json, confirm: Callable[[], None]) -> AsyncIterator[bool]:
        """Whether an admin sent it. Carry the command out inside."""
        kept = {field: message[field] for field in _NEEDED if field in message}
        lookup = asyncio.create_task(self._is_admin(message))
        try:
            await asyncio.wait([lookup], timeout=LOOKUP_SECONDS)
            if not lookup.done():
                with suppress(NotSaved):  # then it stays unconfirmed
                    await self._hold([*self._held, kept])
                    confirm()
            yield await lookup
        finally:
            lookup.cancel()
        if kept in self._held:
            with suppress(NotSaved):  # its id is known by now, so it cannot act again
                await self._hold([each for each in self._held if each != kept])

    async def _is_admin(self, message: Json) -> bool:
        """Telegram promises getChatMember only to a bot that is an admin itself."""
        group = {"chat_id": message["chat"]["id"]}
        try:
            admins = await self._api.call("getChatAdministrators", group)
        except TelegramError as error:
            log.warning("Telegram did not say who a group's admins are (%s)", error)
            return False
        return any(admin["user"]["id"] == message["from"]["id"] for admin in admins)

    async def _hold(self, messages: list[Json]) -> None:
        self._held = messages
        await self._manager.remember(self._key, json.dumps(messages))

    @property
    def _key(self) -> str:
        return f"telegram commands waiting for {self._api.username}"
