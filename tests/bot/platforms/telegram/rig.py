"""The real adapter and manager against the stand-in, on a clock that the test moves."""

import asyncio
import importlib
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random

from bot.hosting.settings import Settings
from bot.platforms.telegram import Adapter
from bot.tables.manager import open_manager
from tests.support import command
from tests.support.party import button

until = partial(command.until, seconds=20)


def settings_for(server, path, **changes):
    given = {name.lower(): value for name, value in server.environment().items()}
    given |= {"majlis_flood_limits": server.flood is not None, "majlis_db": path}
    return Settings(_env_file=None, **(given | changes))


class Rig:
    def __init__(self, server, path, **settings):
        self.settings = settings
        self.server, self.clock, self.path = server, server.clock, path
        self.rng = Random(0)
        self.sara, self.omar, self.lina = self.people = [
            server.user(name) for name in ("Sara", "Omar", "Lina")
        ]
        self.group = server.group(*self.people)
        self.shown = []
        server.watchers.append(self.shown.append)
        self.in_flight = 0

    @asynccontextmanager
    async def running(self):
        opening = open_manager(
            self.path, clock=self.clock, pace=0, new_secret=lambda: "ab" * 32, rng=Random(0)
        )
        async with opening as self.manager:
            self.adapter = Adapter(
                self.manager, settings_for(self.server, self.path, **self.settings)
            )
            self.count_calls(self.adapter.api)
            serving = asyncio.create_task(self.adapter.serve())
            try:
                await until(lambda: self.adapter.listening_since is not None or serving.done())
                await self.server.connected()
                await self.settle()
                yield self
            finally:
                serving.cancel()
                with suppress(asyncio.CancelledError):
                    await serving

    def count_calls(self, api):
        call = api.call

        async def counted(method, parameters):
            self.in_flight += method != "getUpdates"
            try:
                return await call(method, parameters)
            finally:
                self.in_flight -= method != "getUpdates"

        api.call = counted

    async def settle(self):
        """Wait until only a timer or a person can make anything happen."""
        calm = 0
        while calm < 5:
            await self.manager.idle()
            await asyncio.sleep(0.0005 if self.in_flight else 0)
            calm = 0 if self.in_flight else calm + 1

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.settle)

    async def act(self, action):
        """Let time pass for as long as the bot makes the person wait."""
        acting = asyncio.ensure_future(action)
        while not (await asyncio.wait([acting], timeout=0.05))[0]:
            if self.server.flood:
                await self.wait(0.25)
        await self.settle()
        return acting.result()

    async def type(self, user, text, chat=None, **fields):
        await self.act(self.server.command(user, chat or self.group, text, **fields))

    async def tap(self, user, message, label):
        return await self.act(self.server.press(user, message, button(message, label)))

    async def open_private(self, *users):
        for user in users:
            await self.type(user, "/start", self.server.private(user))

    def board(self, chat=None):
        boards = self.server.messages(chat or self.group)
        return next(each for each in reversed(boards) if "Join" in str(each.rows) or is_live(each))

    def whispered(self, user, chat=None):
        return [each for each in self.server.messages(chat or self.group, user) if each.viewer]

    def private(self, user):
        return self.server.messages(self.server.private(user))

    def panel(self, user):
        panels = [each for each in self.private(user) + self.whispered(user) if is_panel(each)]
        return panels[-1] if panels else None

    def panels(self):
        """Their addresses, at the one table."""
        [live] = self.manager.registry.loaded.values()
        return [live.panel_of(person) for person in live.table.people]

    def fallbacks(self):
        return {kind for _, kind in self.manager.delivery.fallbacks.counts}

    async def lobby(self, game="hand", chat=None):
        await self.type(self.sara, f"/play {game}", chat)
        for user in (self.omar, self.lina):
            await self.tap(user, self.board(chat), "Join")

    async def game(self, game="hand", chat=None):
        await self.lobby(game, chat)
        await self.tap(self.sara, self.board(chat), "Start")

    def choice(self, game="hand"):
        """The player to move, their panel and what they would tap; None if nobody can."""
        choose = importlib.import_module(f"tests.players.{game}").choose
        for user in self.people:
            if panel := self.panel(user):
                index = choose(panel.text, [each.label for each in panel.buttons], self.rng)
                if index is not None:
                    return user, panel, panel.buttons[index]
        return None

    async def move(self, game="hand"):
        """One tap by whoever can move, after My hand from anyone whose panel has gone."""
        for _ in range(240):
            if choice := self.choice(game):
                return await self.act(self.server.press(*choice))
            if lacking := [user for user in self.people if self.panel(user) is None]:
                await self.tap(lacking[0], self.board(), "My hand")
            await self.wait(0.25)
        raise AssertionError("nobody can move")


def is_live(message):
    return any(each.data.startswith(("pause-", "resume-")) for each in message.buttons)


def is_panel(message):
    return is_live(message) or any(each.data.startswith("leave-") for each in message.buttons)
