"""Messages that no table keeps up to date, such as help. They keep to the chat's budget too."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.delivery.platform import Outage, PictureRefused
from bot.model.chat import Place
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.messenger import Messenger, Ref, fits_caption
from bot.platforms.telegram.routes import NAME, Routes
from bot.screens.screen import Screen
from bot.tables.manager import Manager


class Outbox:
    def __init__(
        self, manager: Manager, messenger: Messenger, routes: Routes, chatter: Chatter
    ) -> None:
        self._manager = manager
        self._messenger = messenger
        self._routes = routes
        self._chatter = chatter

    async def post(self, place: Place, screen: Screen, **extra: Any) -> bool:
        """Whether it arrived."""
        if screen.file and not fits_caption(screen):
            await self.post(place, replace(screen, file=None), **extra)
            screen = type(screen)("", file=screen.file)

        async def call() -> None:
            nonlocal screen
            try:
                ref = await self._messenger.post(place, screen, **extra)
            except PictureRefused as error:
                if screen.picture is None:
                    raise
                screen = replace(screen, picture=None)
                raise Outage from error  # so that it is tried again
            self._chatter.saw(place, ref.message)

        arrived = await self._send(place.chat, call)
        if not arrived and screen.file and screen.text:  # a group may forbid files
            return await self.post(place, replace(screen, file=None), **extra)
        return arrived

    async def replace(self, place: Place, old: Ref, screen: Screen) -> None:
        async def call() -> None:
            await self._messenger.edit(old, screen)

        if not await self._send(place.chat, call) and await self.post(place, screen):
            await self.delete(old)

    async def delete(self, ref: Ref) -> None:
        await self._send(ref.chat, lambda: self._messenger.delete(ref))

    def _send(self, chat: int | str, call: Callable[[], Awaitable[None]]) -> asyncio.Future[bool]:
        return self._manager.delivery.send(NAME, self._routes.chat(chat), call)
