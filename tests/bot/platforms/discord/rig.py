"""The real adapter and manager, logged in to the loopback stand-in, with three friends there."""

import asyncio
from contextlib import AsyncExitStack, suppress
from functools import partial
from random import Random

from bot.hosting.settings import Settings
from bot.platforms.discord import Adapter
from bot.screens.buttons import button_parts, data
from bot.tables.manager import open_manager
from tests.standins.base import Button
from tests.standins.discord import DiscordStandIn
from tests.support import command
from tests.support.clocks import ManualClock
from tests.support.party import button

FACE_DOWN = "🎴"
until = partial(command.until, seconds=10)


def settings_for(app, **changes):
    values = {name.lower(): value for name, value in app.environment().items()}
    return Settings(_env_file=None, **values | changes)


def has(message, label):
    return any(label in each.label for each in message.buttons)


class Rig:
    def __init__(self, database, *, flood_limits=False):
        self.database = database
        self.clock = ManualClock()
        self.app = app = DiscordStandIn(self.clock, flood_limits)
        self.people = self.sara, self.omar, self.noor = [*map(app.user, ("Sara", "Omar", "Noor"))]
        self.chat = app.group(*self.people)
        self.routes = app.server.routes
        self._running = AsyncExitStack()

    async def __aenter__(self):
        await self.app.__aenter__()
        return self

    async def __aexit__(self, *failure):
        await self.stop()
        await self.app.__aexit__(*failure)

    async def launch(self, **settings):
        self.manager = await self._running.enter_async_context(
            open_manager(
                self.database, clock=self.clock, pace=0, new_secret=lambda: "5" * 64, rng=Random(1)
            )
        )
        adapter = Adapter(self.manager, settings_for(self.app, **settings))
        self.serving = asyncio.create_task(adapter.serve())
        self._running.push_async_callback(self._stop_serving)

    @property
    def platform(self):
        return self.manager.delivery.platforms.get("discord")

    @property
    def listening_since(self):
        return self.platform and self.platform.listening_since

    @property
    def fallbacks(self):
        return {kind: count for (_, kind), count in self.manager.delivery.fallbacks.counts.items()}

    async def start(self):
        await self.launch()
        await until(lambda: self.listening_since is not None or self.serving.done())
        assert not self.serving.done(), self.serving.exception()
        await self.wait(0)

    async def stop(self):
        await self._running.aclose()

    async def _stop_serving(self):
        if self.serving.cancel():
            with suppress(asyncio.CancelledError):
                await self.serving

    async def settle(self):
        """Until the bot has dealt with every event that it has received."""
        await self.manager.idle()
        while tasks := [t for t in asyncio.all_tasks() if "discord.py: on_" in t.get_name()]:
            await asyncio.wait(tasks)
            await self.manager.idle()

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.settle)

    async def command(self, user, text, chat=None):
        await self.app.command(user, chat or self.chat, text)
        await self.wait(0)

    async def press(self, user, message, label):
        note = await self.app.press(user, message, button(message, label))
        await self.wait(0)
        return note

    def public(self, chat=None):
        return self.app.messages(chat or self.chat)

    def board(self, chat=None):
        return [shown for shown in self.public(chat) if not shown.pings][-1]

    def private(self, user, chat=None):
        return [shown for shown in self.app.messages(chat or self.chat, user) if shown.viewer]

    def panels(self, user, chat=None):
        return [shown for shown in self.private(user, chat) if shown.buttons]

    def panel(self, user, chat=None):
        return self.panels(user, chat)[-1]

    def dms(self, user):
        return self.app.messages(self.app.private(user))

    def mover(self, chat=None):
        return next(user for user in self.people if has(self.panel(user, chat), FACE_DOWN))

    async def choose_dms(self, user):
        await self.command(user, "/settings")
        await self.press(user, self.panel(user), "Panel in private")
        self.app.delete(self.panel(user))

    async def lobby(self, game="shayeb", chat=None):
        await self.command(self.sara, f"/play {game}", chat)
        for user in self.people[1:]:
            await self.press(user, self.board(chat), "Join")

    async def deal(self, chat=None):
        """El-Shayeb for the three of them."""
        await self.lobby(chat=chat)
        await self.start_without_computers(chat)

    async def start_without_computers(self, chat=None):
        board = self.board(chat)
        _, table, _ = button_parts(button(board, "Start").data)
        await self.app.press(self.sara, board, Button("− Computer", data("bots", table, 0)))
        await self.wait(0)
        await self.press(self.sara, board, "Start")

    async def draw(self, chat=None):
        mover = self.mover(chat)
        return await self.press(mover, self.panel(mover, chat), FACE_DOWN)

    @property
    def moves(self):
        return self.manager.counts["moves"]
