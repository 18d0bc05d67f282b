"""Whatever people, the clock and restarts do, in whatever order, the table stays whole."""

import asyncio
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.delivery.address import Board, Panel
from bot.delivery.platform import Outage
from bot.screens.text import COUNTDOWN
from bot.store import tables
from bot.tables.request import Menu
from games.catalog import GAME_NAMES
from tests.support.harness import GROUP, Harness

people = st.sampled_from(["Sara", "Omar", "Lina"])


def untimed(screen):
    """A restart begins the turn's clock again, and redraws nothing for that alone."""
    text, full_text = (COUNTDOWN.sub("", each) for each in (screen.text, screen.full_text))
    return replace(screen, text=text, full_text=full_text)


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = Path(tempfile.mkdtemp()), asyncio.Runner()
        self.run, self.harness = self.runner.run, Harness(self.folder / "majlis.db")
        self.run(self.harness.start())
        self.logs = {}  # by table: its moves, as last seen

    def teardown(self):
        self.run(self.harness.stop())
        self.runner.close()
        shutil.rmtree(self.folder)

    def live_table(self):
        database = self.harness.manager.database
        return self.run(tables.table_at(database, GROUP)) and self.run(self.harness.live_table())

    def press(self, who, data):
        reply = self.run(self.harness.press(who, data))
        assert isinstance(reply, Menu) or "went wrong" not in reply.text
        return reply

    @initialize(game=st.sampled_from(GAME_NAMES), started=st.sampled_from([True, True, False]))
    def open_table(self, game, started):
        self.game = game
        self.run((self.harness.game if started else self.harness.lobby)(game, ["Sara", "Omar"]))

    @rule(who=people, verb=st.sampled_from(["join", "join", "leave", "start", "pause", "resume"]))
    def come_and_go(self, who, verb):
        if live := self.live_table():
            self.press(who, f"{verb}-{live.table.id}")
        else:
            self.run(self.harness.type(who, f"/play {self.game}"))

    @rule(taps=st.integers(1, 12))
    def play(self, taps):
        for _ in range(taps):
            if (live := self.live_table()) and live.mover:
                self.press(live.mover.name, f"hand-{live.table.id}")
                who, data = self.harness.next_move(live)
                assert not self.press(who, data).must_show
                moves = live.moves
                self.press(who, data)
                assert live.moves == moves

    @rule(who=people, which=st.integers(0, 10_000))
    def press_any_button_ever_shown(self, who, which):
        shown = [choice.data for each in self.harness.platform.writes for choice in each.choices]
        self.press(who, shown[-1 - which % len(shown)])

    @rule(seconds=st.sampled_from([2, 30, 130, 2000]))
    def let_time_pass(self, seconds):
        self.run(self.harness.wait(seconds))

    @rule(lane=st.sampled_from(["group", "Sara"]))
    def lose_a_write(self, lane):
        self.harness.platform.failures[lane].append(Outage())
        self.play(1) if lane == "group" else self.let_time_pass(2)
        self.harness.platform.failures.clear()
        self.let_time_pass(1)

    @rule(down_for=st.sampled_from([0, 3600]))
    def restart(self, down_for):
        before = self.live_table()
        self.run(self.harness.restart(down_for))
        if before:
            after = self.live_table()
            assert (after.table, after.play) == (before.table, before.play)

    @invariant()
    def the_table_is_whole(self):
        if not (live := self.live_table()):
            return
        table, manager = live.table, self.harness.manager
        accounts = [person.account for person in table.people]
        assert len(set(accounts)) == len(accounts)
        assert table.deserted or [seat.present for seat in table.seats if seat.host] == [True]
        assert table.id in manager.timers.alarms, "nothing would ever move it on"
        log = self.run(tables.moves_of(manager.database, table.id))
        earlier, self.logs[table.id] = self.logs.get(table.id, []), log
        assert log[: len(earlier)] == earlier
        if live.play and live.play.turn is None:
            stored = self.run(tables.load(manager.database, table.id))
            assert stored.history.replayed() == live.play
        for message in live.messages.all.values():
            address, shown = message.posted.address, self.harness.platform.messages.get(message.ref)
            if shown and isinstance(address, Board | Panel):
                wanted = live.messages.screen(address)
                assert wanted is None or untimed(wanted) == untimed(shown.screen)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=30,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
