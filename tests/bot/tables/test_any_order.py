"""Whatever people, the clock and restarts do, in whatever order, the table stays whole."""

import asyncio
import shutil
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.delivery.address import Board, Panel
from bot.delivery.platform import Outage
from bot.store import tables
from bot.tables.lobby import stored_history
from games.catalog import GAME_NAMES
from tests.support.lounge import GROUP, Lounge

people = st.sampled_from(["Sara", "Omar", "Lina"])


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = Path(tempfile.mkdtemp()), asyncio.Runner()
        self.run, self.lounge = self.runner.run, Lounge(self.folder / "majlis.db")
        self.run(self.lounge.start())
        self.logs = {}  # by table: its moves, as last seen

    def teardown(self):
        self.run(self.lounge.stop())
        self.runner.close()
        shutil.rmtree(self.folder)

    def sitting(self):
        database = self.lounge.manager.hall.database
        return self.run(tables.table_at(database, GROUP)) and self.run(self.lounge.sitting())

    def press(self, who, data):
        reply = self.run(self.lounge.press(who, data))
        assert "went wrong" not in reply.note
        return reply

    @initialize(game=st.sampled_from(GAME_NAMES), started=st.sampled_from([True, True, False]))
    def open_table(self, game, started):
        self.game = game
        self.run((self.lounge.game if started else self.lounge.lobby)(game, ["Sara", "Omar"]))

    @rule(who=people, verb=st.sampled_from(["join", "join", "leave", "start", "pause", "resume"]))
    def come_and_go(self, who, verb):
        if sitting := self.sitting():
            self.press(who, f"{verb}-{sitting.table.id}")
        else:
            self.run(self.lounge.type(who, f"/play {self.game}"))

    @rule(taps=st.integers(1, 12))
    def play(self, taps):
        for _ in range(taps):
            if (sitting := self.sitting()) and sitting.mover:
                self.press(sitting.mover.name, f"hand-{sitting.table.id}")
                who, data = self.lounge.next_move(sitting)
                assert not self.press(who, data).insist
                moves = sitting.moves
                self.press(who, data)
                assert sitting.moves == moves

    @rule(who=people, which=st.integers(0, 10_000))
    def press_any_button_ever_shown(self, who, which):
        shown = [choice.data for each in self.lounge.platform.writes for choice in each.choices]
        self.press(who, shown[-1 - which % len(shown)])

    @rule(seconds=st.sampled_from([2, 30, 130, 2000]))
    def let_time_pass(self, seconds):
        self.run(self.lounge.wait(seconds))

    @rule(lane=st.sampled_from(["group", "Sara"]))
    def lose_a_write(self, lane):
        self.lounge.platform.failures[lane].append(Outage())
        self.play(1) if lane == "group" else self.let_time_pass(2)
        self.lounge.platform.failures.clear()
        self.let_time_pass(1)

    @rule(down_for=st.sampled_from([0, 3600]))
    def restart(self, down_for):
        before = self.sitting()
        self.run(self.lounge.restart(down_for))
        if before:
            after = self.sitting()
            assert (after.table, after.play) == (before.table, before.play)

    @invariant()
    def the_table_is_whole(self):
        if not (sitting := self.sitting()):
            return
        table, manager = sitting.table, self.lounge.manager
        accounts = [person.account for person in table.people]
        assert len(set(accounts)) == len(accounts)
        assert table.deserted or [seat.present for seat in table.seats if seat.host] == [True]
        assert table.id in manager._timekeeper._alarms, "nothing would ever move it on"
        log = self.run(tables.moves_of(manager.hall.database, table.id))
        earlier, self.logs[table.id] = self.logs.get(table.id, []), log
        assert log[: len(earlier)] == earlier
        if sitting.play and sitting.play.turn is None:
            history = stored_history(table, sitting.secret, log, sitting.play.deals)
            assert history.replayed() == sitting.play
        for message in sitting.display.messages.values():
            address, shown = message.posted.address, self.lounge.platform.messages.get(message.ref)
            if shown and isinstance(address, Board | Panel):
                screen_of = (
                    sitting.panel_screen if isinstance(address, Panel) else sitting.public_screen
                )
                assert screen_of(address) in (shown.screen, None)


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=30,
    stateful_step_count=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
