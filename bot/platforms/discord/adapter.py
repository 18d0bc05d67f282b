"""Keeps the bot logged in to Discord, and passes the gateway's events on to the tables."""

import asyncio
import itertools
import logging
from typing import Any

import discord

from bot.clock import back_off
from bot.hosting.network import connection_fault
from bot.hosting.settings import Settings
from bot.model.chat import Place
from bot.platforms.discord import incoming
from bot.platforms.discord.api import NAME, Api, Connection
from bot.platforms.discord.errors import UNREACHABLE, TokenRejected
from bot.platforms.discord.incoming import place_of
from bot.platforms.discord.messages import Messages
from bot.platforms.discord.replies import Replier
from bot.screens.screen import Screen
from bot.tables.manager import Manager
from bot.tables.request import Menu

log = logging.getLogger(__name__)

SPARE_LOGINS = 20  # of the day's 1,000; using the last one makes Discord reset the token
CLOSING_SECONDS = 1  # for replies on their way
_BAD_TOKEN = 4004  # the gateway's closing code
_ANSWERED = (discord.InteractionType.application_command, discord.InteractionType.component)


class Adapter:
    def __init__(self, manager: Manager, settings: Settings) -> None:
        self._manager, self._settings = manager, settings

    async def serve(self) -> None:
        """Run until cancelled. Raises SetupError if the token is rejected."""
        for failures in itertools.count(1):
            delay = back_off(failures, first=2, longest=300)
            try:
                async with Client(self._manager, self._settings) as client:
                    await client.listen()
            except (*UNREACHABLE, discord.DiscordException) as error:
                if isinstance(error, discord.ConnectionClosed) and error.code == _BAD_TOKEN:
                    raise TokenRejected from None
                # Not its repr, which can hold the request's headers, and so the token.
                fault = connection_fault("Discord", error)
                cause = fault.text if fault else f"{type(error).__name__}: {error}"
                log.warning("Discord cannot be reached (%s); trying again in %d s", cause, delay)
            await self._manager.clock.sleep(delay)


class Client(Connection):
    """One login. It stores no view, so a button of any age arrives the same way."""

    def __init__(self, manager: Manager, settings: Settings) -> None:
        is_shared = settings.discord_shard_count > 1
        super().__init__(
            settings,
            # None is privileged. No message's text is read: they are counted, or get the games.
            discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            shard_count=settings.discord_shard_count if is_shared else None,
            shard_ids=[settings.discord_shard] if is_shared else None,
        )
        self._manager = manager
        api = Api(self, manager.clock, manager.delivery.fallbacks)
        self._messages = Messages(api, manager.clock, manager.delivery, settings)
        self.tree = incoming.Commands(self)
        self._replying: set[asyncio.Task[Any]] = set()
        self._shards_up: set[int] = set()

    async def listen(self) -> None:
        """Log in and open the gateway. From then on, discord.py reconnects by itself."""
        await self.log_in()
        assert self.application_id
        log.info("Add Majlis to a Discord server: %s", incoming.invite_link(self.application_id))
        logins = await self.fetch_session_start_limits()
        if logins.remaining <= SPARE_LOGINS:
            wait = logins.reset_after / 1000
            log.error("Today's Discord logins are nearly used up; waiting %d s for more", wait)
            await self._manager.clock.sleep(wait)
        await self.connect()

    async def setup_hook(self) -> None:
        await self.tree.sync_if_changed(self._manager)
        self._manager.attach(self._messages)

    async def close(self) -> None:
        self._messages.listening_since = None
        if self._replying:
            await asyncio.wait(self._replying, timeout=CLOSING_SECONDS)
        await super().close()
        for late in self._replying:
            late.cancel()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ANSWERED or interaction.channel is None:
            return
        request = incoming.request_of(interaction, interaction.channel)
        task = asyncio.current_task()
        assert task
        self._replying.add(task)
        task.add_done_callback(self._replying.discard)
        await Replier(interaction, request, self._messages).run(self._manager)

    async def on_message(self, message: discord.Message) -> None:
        if message.author == self.user:  # its ephemeral ones come too, and look like DMs
            return
        self._messages.count_message(message.channel.id, message.id)
        if not isinstance(message.channel, discord.DMChannel):
            self._manager.delivery.chatter(place_of(message.channel))
        elif not message.is_system():
            request = incoming.request_for_games(message)
            self._messages.learn_from(request)
            reply = await self._manager.handle(request)
            screen = reply.screen if isinstance(reply, Menu) else Screen(reply.text)
            self._messages.send_page(request.place, screen, request.account)

    async def on_shard_connect(self, shard: int) -> None:
        self._shards_up.add(shard)
        expected = len(self.shard_ids) if self.shard_ids else self.shard_count
        if len(self._shards_up) == expected and self._messages.listening_since is None:
            self._messages.listening_since = self._manager.clock.now()
            log.info("Listening on Discord as %s", self.user)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_up.discard(shard)
        self._messages.listening_since = None

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            place = place_of(channel)
            if not incoming.missing_permissions(channel, place, channel.permissions_for(guild.me)):
                self._messages.send_page(place, await self._manager.greeting(place, None))
                return

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in guild.channels:
            await self.on_guild_channel_delete(channel)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._manager.place_gone(place_of(channel))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._manager.place_gone(Place(NAME, str(thread.parent_id), str(thread.thread_id)))
