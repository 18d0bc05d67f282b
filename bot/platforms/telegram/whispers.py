"""Ephemeral messages: shown inside a group, to the one member who just pressed."""

from contextlib import suppress
from dataclasses import replace

from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery.platform import NoWayIn, PictureRefused, PostAnew, SlowDown, Undelivered
from bot.platforms.telegram.api import Api
from bot.platforms.telegram.incoming import Press
from bot.platforms.telegram.messenger import CARD_BACKS, Messenger, Ref, fits_caption
from bot.screens.screen import PublicScreen, Screen

GIVE_UP_SECONDS = 24 * 3600


class Whispers:
    def __init__(self, api: Api, messenger: Messenger, clock: Clock) -> None:
        self._api = api
        self._messenger = messenger
        # Groups where one drew a 429. The board needs their budget, so they use private chats.
        self._crowded = TTLCache[int, bool](100_000, GIVE_UP_SECONDS, clock.now)

    def possible_in(self, chat: int) -> bool:
        return chat < 0 and self._api.has_ephemerals and chat not in self._crowded

    async def open(self, press: Press, screen: Screen) -> Ref:
        """Raises NoWayIn if the screen must go another way."""
        if not (self.possible_in(press.on.chat) and fits(screen)):
            raise NoWayIn
        try:
            return await self._open(press, screen)
        except PictureRefused:
            if screen.picture is None:
                raise NoWayIn from None
            return await self.open(press, replace(screen, picture=None))
        except SlowDown:
            self._crowded[press.on.chat] = True
            raise NoWayIn from None
        except Undelivered as error:
            raise NoWayIn from error

    async def _open(self, press: Press, screen: Screen) -> Ref:
        # A server that ignores the parameter shows this to everyone, so it holds no secret.
        blank = PublicScreen("🃏 …", picture=screen.picture and CARD_BACKS)
        only_for = {"receiver_user_id": press.user, "callback_query_id": press.id}
        ref = await self._messenger.post(press.place, blank, ephemeral_message_parameters=only_for)
        try:
            if not ref.viewer:
                self._api.has_ephemerals = False
                raise NoWayIn
            return await self._messenger.edit(ref, screen)
        except Undelivered:
            await self.close(ref)
            raise

    async def edit(self, ref: Ref, screen: Screen) -> Ref:
        """Raises PostAnew, with the message gone, if the screen must go another way."""
        if self.possible_in(ref.chat) and fits(screen):
            try:
                return await self._messenger.edit(ref, screen)
            except SlowDown:
                self._crowded[ref.chat] = True
        await self.close(ref)
        raise PostAnew

    async def close(self, ref: Ref) -> None:
        """Tried once and at once: its id may soon be another message's."""
        with suppress(Undelivered):
            await self._messenger.delete(ref)


def fits(screen: Screen) -> bool:
    return screen.file is None and fits_caption(screen)
