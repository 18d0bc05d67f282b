"""Keeps the bot logged in to Discord."""

import itertools
import logging

import discord
from discord.gateway import DiscordWebSocket
from yarl import URL

from bot.clock import back_off
from bot.hosting.settings import Settings
from bot.platforms.discord.client import Client
from bot.platforms.discord.failures import UNREACHABLE
from bot.platforms.discord.login import configure_library, log_in, token_rejected
from bot.platforms.discord.messages import Messages
from bot.platforms.discord.permissions import invite_link
from bot.tables.manager import Manager

log = logging.getLogger(__name__)

SPARE_LOGINS = 10  # of the day's 1,000; using the last one makes Discord reset the token
_AUTHENTICATION_FAILED = 4004


class Adapter(Messages):
    def __init__(self, manager: Manager, settings: Settings) -> None:
        super().__init__(
            manager.clock,
            manager.delivery,
            flood_limits=settings.majlis_flood_limits,
            processes=settings.discord_shard_count,
        )
        self._manager = manager
        self._settings = settings
        configure_library(settings)

    async def serve(self) -> None:
        """Runs until cancelled. Raises SetupError if the token is rejected."""
        for failures in itertools.count(1):
            delay = back_off(failures, first=2, longest=300)
            try:
                async with Client(self._manager, self) as client:
                    await self._listen(client)
            except (*UNREACHABLE, discord.DiscordException) as error:
                if getattr(error, "code", None) == _AUTHENTICATION_FAILED:
                    raise token_rejected() from None
                # Not its repr, which can hold the request's headers, and so the token.
                cause = f"{type(error).__name__}: {error}"
                log.warning("Discord cannot be reached (%s); trying again in %d s", cause, delay)
            await self.clock.sleep(delay)

    async def _listen(self, client: Client) -> None:
        """Once it is connected, discord.py reconnects by itself."""
        await log_in(client, self._settings)
        assert client.application_id
        log.info("Add Majlis to a Discord server: %s", invite_link(client.application_id))
        client.shard_count, gateway, logins = await client.http.get_bot_gateway()
        if self.processes > 1:
            client.shard_count, client.shard_ids = self.processes, [self._settings.discord_shard]
        # Where the library goes for each new session; it would not ask again.
        DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)
        if logins["remaining"] < client.shard_count + SPARE_LOGINS:
            wait = logins["reset_after"] / 1000
            log.error("Today's Discord logins are nearly used up; waiting %d s for more", wait)
            await self.clock.sleep(wait)
        await client.connect()
