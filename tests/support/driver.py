"""What the in-process drivers share: the real manager, on a clock that the test moves.

`Harness` puts a platform in memory before it, and each platform's `Rig` the real adapter and a
stand-in. `Party` needs none of this, since it goes by screens alone.
"""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from random import Random

from bot.tables.manager import open_manager
from tests.support import command
from tests.support.bots import settings_for
from tests.support.party import button

until = partial(command.until, seconds=20)


class Driver:
    def __init__(self, path, clock):
        self.path, self.clock = path, clock
        self.rng = Random(0)  # of the people
        self.stack = AsyncExitStack()

    async def open(self, **options):
        opening = open_manager(self.path, clock=self.clock, **options)
        self.manager = await self.stack.enter_async_context(opening)

    async def stop(self):
        await self.stack.aclose()

    async def settle(self):
        """Wait until only a timer or a person can make anything happen."""
        await self.manager.idle()

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.settle)


class AdapterDriver(Driver):
    """A real adapter, served by a stand-in on which three friends share a group."""

    name: str  # the platform's
    adapter_type: type
    usual_game: str
    secret: str  # these two fix the deal and the computers' play
    seed: int

    def __init__(self, app, path, clock, **settings):
        super().__init__(path, clock)
        self.app, self.settings = app, settings
        self.people = self.sara, self.omar, self.lina = [*map(app.user, ("Sara", "Omar", "Lina"))]
        self.group = app.group(*self.people)

    async def launch(self, **settings):
        """Start serving, and wait for nothing."""
        await self.open(pace=0, new_secret=lambda: self.secret, rng=Random(self.seed))
        settings = settings_for(self.app, majlis_db=self.path, **self.settings | settings)
        self.adapter = self.adapter_type(self.manager, settings)
        self.serving = asyncio.create_task(self.adapter.serve())
        self.stack.push_async_callback(self._stop_serving)

    async def _stop_serving(self):
        if self.serving.cancel():
            with suppress(asyncio.CancelledError):
                await self.serving

    async def start(self):
        await self.launch()
        await until(lambda: self.listening_since is not None or self.serving.done())
        assert not self.serving.done(), self.serving.exception()
        await self.app.connected()
        await self.wait(0)

    @asynccontextmanager
    async def running(self):
        try:
            await self.start()
            yield self
        finally:
            await self.stop()

    @property
    def platform(self):
        return self.manager.delivery.platforms.get(self.name)

    @property
    def listening_since(self):
        return self.platform and self.platform.listening_since

    def fallbacks(self):
        return {kind: count for (_, kind), count in self.manager.delivery.fallbacks.counts.items()}

    async def act(self, action):
        """Do something as a person, and let the bot deal with it."""
        result = await action
        await self.wait(0)
        return result

    async def type(self, user, text, chat=None, **fields):
        await self.act(self.app.command(user, chat or self.group, text, **fields))

    async def tap(self, user, message, label):
        return await self.act(self.app.press(user, message, button(message, label)))

    def public(self, chat=None):
        return self.app.messages(chat or self.group)

    def ephemeral(self, user, chat=None):
        return [each for each in self.app.messages(chat or self.group, user) if each.viewer]

    def private(self, user):
        return self.app.messages(self.app.private(user))

    async def lobby(self, game=None, chat=None):
        await self.type(self.sara, f"/play {game or self.usual_game}", chat)
        for user in self.people[1:]:
            await self.tap(user, self.board(chat), "Join")
