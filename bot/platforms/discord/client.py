"""The gateway's events, passed on to the tables."""

import asyncio
import logging
from typing import Any

import discord

from bot.model.chat import Place
from bot.platforms.discord import commands, permissions
from bot.platforms.discord.answer import Answer
from bot.platforms.discord.asking import place_of, request_of
from bot.platforms.discord.exchange import Exchange
from bot.platforms.discord.messages import NAME, Messages
from bot.platforms.discord.rest import Rest
from bot.tables.manager import Manager
from bot.tasks import Tasks

log = logging.getLogger(__name__)

CLOSING_SECONDS = 1  # for answers on their way
_ANSWERED = (discord.InteractionType.application_command, discord.InteractionType.component)


class Client(discord.AutoShardedClient):
    """It holds no View and no command tree, so any button of any age arrives the same way."""

    def __init__(self, manager: Manager, messages: Messages) -> None:
        super().__init__(
            # Neither is privileged. Messages are only counted, to notice a buried board.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            guild_ready_timeout=0,  # nothing waits for the list of servers
            max_ratelimit_timeout=30,  # the least allowed; a longer wait is left to delivery
        )
        self._manager = manager
        self._messages = messages
        self._rest: Rest | None = None
        self._deferrals = Tasks()
        self._exchanges: set[asyncio.Task[Any]] = set()
        self._shards_up: set[int] = set()
        # Each edit of a board comes back as an event, which the library would parse in full.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _: None

    async def setup_hook(self) -> None:
        await commands.sync(self, self._manager)
        self._rest = Rest(
            self,
            self._manager.clock,
            flood_limits=self._messages.flood_limits,
            processes=self._messages.processes,
        )
        self._messages.rest = self._rest
        self._manager.attach(self._messages)

    async def close(self) -> None:
        self._messages.listening_since = None
        await super().close()
        if self._exchanges:
            _, late = await asyncio.wait(self._exchanges, timeout=CLOSING_SECONDS)
            for exchange in late:
                exchange.cancel()
        await self._deferrals.cancel()
        if self._rest:
            await self._rest.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ANSWERED or interaction.channel is None:
            return
        request = request_of(interaction, interaction.channel)
        now = self._manager.clock.wall()
        answer = Answer(interaction, self._messages.rest, now, self._deferrals)
        task = asyncio.current_task()
        assert task
        self._exchanges.add(task)
        try:
            await Exchange(interaction, request, answer, self._messages).run(self._manager)
        finally:
            self._exchanges.discard(task)
            answer.close()

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self._manager.delivery.chatter(place_of(message.channel))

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
            if not permissions.missing(place, channel.permissions_for(guild.me)):
                self._messages.announce(channel.id, await self._manager.greeting(place, None))
                return

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for channel in guild.channels:
            await self.on_guild_channel_delete(channel)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._manager.place_gone(place_of(channel))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._manager.place_gone(Place(NAME, str(thread.parent_id), str(thread.thread_id)))
