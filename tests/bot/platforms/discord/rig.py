"""The real adapter and manager, logged in to the loopback stand-in, with three friends there."""

import asyncio

from bot.platforms.discord import Adapter
from bot.screens.buttons import button_parts, data
from tests.standins.base import Button
from tests.standins.discord import DiscordStandIn
from tests.support.clocks import ManualClock
from tests.support.driver import AdapterDriver
from tests.support.party import button

FACE_DOWN = "🎴"


def has(message, label):
    return any(label in each.label for each in message.buttons)


class Rig(AdapterDriver):
    name, adapter_type, usual_game, secret, seed = "discord", Adapter, "shayeb", "5" * 64, 1

    def __init__(self, path, *, flood_limits=False):
        clock = ManualClock()
        super().__init__(DiscordStandIn(clock, flood_limits), path, clock)
        self.routes = self.app.server.routes

    async def __aenter__(self):
        await self.app.__aenter__()
        return self

    async def __aexit__(self, *failure):
        await self.stop()
        await self.app.__aexit__(*failure)

    async def settle(self):
        await self.manager.idle()
        while tasks := [t for t in asyncio.all_tasks() if "discord.py: on_" in t.get_name()]:
            await asyncio.wait(tasks)
            await self.manager.idle()

    def board(self, chat=None):
        return [shown for shown in self.public(chat) if not shown.pings][-1]

    def panels(self, user, chat=None):
        return [shown for shown in self.ephemeral(user, chat) if shown.buttons]

    def panel(self, user, chat=None):
        return self.panels(user, chat)[-1]

    def mover(self, chat=None):
        return next(user for user in self.people if has(self.panel(user, chat), FACE_DOWN))

    async def choose_dms(self, user):
        await self.type(user, "/settings")
        await self.tap(user, self.panel(user), "Panel in private")
        self.app.delete(self.panel(user))

    async def deal(self, chat=None, *, pictures=True):
        """El-Shayeb for the three of them. Without `pictures`, a test can read cards and faces."""
        await self.lobby(chat=chat)
        await self.start_without_computers(chat, pictures=pictures)

    async def start_without_computers(self, chat=None, *, pictures=True):
        board = self.board(chat)
        _, table, _ = button_parts(button(board, "Start").data)
        for verb in ("bots",) if pictures else ("bots", "pictures"):
            await self.act(self.app.press(self.sara, board, Button("", data(verb, table, 0))))
        await self.tap(self.sara, board, "Start")

    async def draw(self, chat=None):
        mover = self.mover(chat)
        return await self.tap(mover, self.panel(mover, chat), FACE_DOWN)

    @property
    def moves(self):
        return self.manager.counts["moves"]
