"""The real adapter and manager against the stand-in, on a clock that the test moves."""

import asyncio

from bot.platforms.telegram import Adapter
from tests.support.driver import AdapterDriver
from tests.support.party import choice_among


class Rig(AdapterDriver):
    name, adapter_type, usual_game, secret, seed = "telegram", Adapter, "hand", "ab" * 32, 0

    def __init__(self, server, path, **settings):
        settings = {"majlis_flood_limits": server.flood is not None} | settings
        super().__init__(server, path, server.clock, **settings)
        self.shown = []
        server.watchers.append(self.shown.append)
        self.in_flight = 0

    async def launch(self, **settings):
        await super().launch(**settings)
        self.count_calls(self.adapter.api)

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
        calm = 0
        while calm < 5:
            await self.manager.idle()
            await asyncio.sleep(0.0005 if self.in_flight else 0)
            calm = 0 if self.in_flight else calm + 1

    async def act(self, action):
        """Let time pass for as long as the bot makes the person wait."""
        acting = asyncio.ensure_future(action)
        while not (await asyncio.wait([acting], timeout=0.05))[0]:
            if self.app.flood:
                await self.wait(0.25)
        await self.settle()
        return acting.result()

    async def open_private(self, *users):
        for user in users:
            await self.type(user, "/start", self.app.private(user))

    def board(self, chat=None):
        boards = reversed(self.public(chat))
        return next(each for each in boards if "Join" in str(each.rows) or is_live(each))

    def panel(self, user):
        panels = [each for each in self.private(user) + self.ephemeral(user) if is_panel(each)]
        return panels[-1] if panels else None

    def panels(self):
        """Their addresses, at the one table."""
        [live] = self.manager.registry.loaded.values()
        return [live.panel_of(person) for person in live.table.people]

    async def game(self, game="hand", chat=None):
        await self.lobby(game, chat)
        await self.tap(self.sara, self.board(chat), "Start")

    def choice(self, game="hand"):
        """The player to move, their panel and what they would tap; None if nobody can."""
        for user in self.people:
            panel = self.panel(user)
            if panel and (choice := choice_among(game, panel.text, panel.buttons, self.rng)):
                return user, panel, choice
        return None

    async def move(self, game="hand"):
        """One tap by whoever can move, after My hand from anyone whose panel has gone."""
        for _ in range(240):
            if choice := self.choice(game):
                return await self.act(self.app.press(*choice))
            if lacking := [user for user in self.people if self.panel(user) is None]:
                await self.tap(lacking[0], self.board(), "My hand")
            await self.wait(0.25)
        raise AssertionError("nobody can move")


def is_live(message):
    return any(each.data.startswith(("pause-", "resume-")) for each in message.buttons)


def is_panel(message):
    return is_live(message) or any(each.data.startswith("leave-") for each in message.buttons)
