"""Twelve people at three tables of one Telegram group, timed by the stand-in's clock."""

import pytest

from bot.platforms.telegram.messages import EACH_CHAT, EACH_GROUP
from bot.screens.buttons import button_parts, data
from tests.bot.platforms.telegram.rig import Rig
from tests.standins.base import Button
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import ManualClock
from tests.support.party import Friend, Party, button_for

TURN = 5  # seconds, so that the board alone takes most of the group's budget


class Evening:
    """Each table takes a turn every few seconds, whatever else goes on."""

    def __init__(self, rig):
        self.rig, self.parties = rig, []
        self.moved_at, self.shown_at = [], []  # at the group's own table, and on its board
        self._mover = None  # until their panel shows their move
        rig.app.watchers.append(self._note_time)

    def _note_time(self, message):
        if self._mover and message.viewer == self._mover:
            self._mover = None
            self.moved_at.append(self.rig.clock.now())
        if message.viewer is None and button_for(message, "pause"):
            self.shown_at.append(self.rig.clock.now())

    async def open_table(self):
        """The group's own, or else a side table. Someone joins it with each turn."""
        rig, number = self.rig, len(self.parties)
        users = [rig.app.user(f"{name} {number}") for name in ("Sara", "Omar", "Lina", "Noor")]
        host = users[0]
        await rig.type(host, "/play shayeb")
        if number:
            await self.take_turns()
            await rig.tap(host, rig.ephemeral(host)[-1], "side table")
        while not (lobbies := [each for each in rig.public() if host.name in each.text]):
            await self.take_turns()
        for user in users[1:]:
            await rig.tap(user, lobbies[0], "Join")
            await self.take_turns()
        table = button_parts(button_for(lobbies[0], "start").data)[1]
        # A side table plays fewer rounds, so that it ends first. Pictures only take time here.
        rounds = data("rule", table, 0, 0 if number else 2)
        for wish in (rounds, *(data(verb, table, 0) for verb in ("pictures", "start", "hand"))):
            await rig.act(rig.app.press(host, lobbies[0], Button("", wish)))
        self.parties.append(Party([Friend(rig.app, user, rig.group) for user in users], "shayeb"))

    async def take_turns(self):
        for party in self.parties:
            if tap := party.next_tap():
                friend, panel, button = tap
                self._mover = friend.user if party is self.parties[0] else self._mover
                await self.rig.act(friend.tap(panel, button))
        await self.rig.wait(TURN)


@pytest.mark.parametrize(("turns", "ended"), [(12, 0), pytest.param(90, 2, marks=pytest.mark.long)])
async def test_side_tables_draw_no_429_and_do_not_slow_the_board(tmp_path, turns, ended):
    async with (
        TelegramStandIn(ManualClock(), validate=False) as app,
        Rig(app, tmp_path / "majlis.db").running() as rig,
    ):
        evening = Evening(rig)
        for _ in range(3):
            await evening.open_table()
        opening = len(evening.moved_at)
        await rig.wait(30)
        for _ in range(turns):
            await evening.take_turns()
        await rig.wait(30)

    assert (app.floods, app.refused, rig.fallbacks()) == (0, [], {})
    assert all(sum(each.taps for each in party.friends) >= turns / 2 for party in evening.parties)
    assert sum(bool(button_for(each, "rematch")) for each in rig.public()) == ended
    waits = [
        min(at for at in evening.shown_at if at > move - 0.5) - move for move in evening.moved_at
    ]
    assert len(waits) == opening + turns
    # While side tables open, an invitation and the board's own repost may go before it.
    assert max(waits[:opening]) <= 3 * EACH_GROUP.interval
    # In play, only a round's result or a side table's standings can, which is rare.
    assert max(waits[opening:]) <= EACH_CHAT.interval * (1 + ended) + 0.01
    assert sum(wait > 0.5 for wait in waits[opening:]) <= turns / 10 + ended
