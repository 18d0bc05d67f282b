"""The timers that move a table on when nobody does: one for each table, and no task."""

import asyncio
import logging
from collections.abc import Hashable
from dataclasses import dataclass, replace

from bot.clock import Timer
from bot.delivery.address import Board
from bot.store import tables
from bot.tables import turns
from bot.tables.change import Change, Refusal
from bot.tables.computers import Computers
from bot.tables.due import due
from bot.tables.hall import Hall
from bot.tables.sitting import Sitting
from games.play import Play

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
BATCH = 200


@dataclass(slots=True, eq=False)
class Alarm:
    action: str
    moment: Hashable  # while this stays the same, the alarm keeps running
    set_at: float
    timer: Timer | None = None


class Timekeeper:
    def __init__(self, hall: Hall, computers: Computers) -> None:
        self._hall, self._clock, self._computers = hall, hall.clock, computers
        self._alarms: dict[str, Alarm] = {}
        self._waking = asyncio.Lock()
        self._closed = False

    def watch(self, sitting: Sitting, *, waited: float = 0) -> None:
        """Set the table's alarm, unless the right one is running."""
        table, play, mover = sitting.table, sitting.play, sitting.mover
        running = self._alarms.get(table.id)
        moment: Hashable = (play.turn_number, table.extensions) if play else sitting.version
        ticking = running and running.moment == moment and running.action in ("nudge", "time-out")
        next_due = due(
            table,
            play,
            self._hall.pace,
            shown=bool(ticking) or _turn_shown(sitting),
            has_panel=mover is None or sitting.display.has_panel(mover.account),
        )
        if next_due and next_due.action == "expire":
            moment = (moment, next_due.seconds)
        if running and next_due and (running.action, running.moment) == (next_due.action, moment):
            return
        self.forget(table.id)
        if next_due:
            alarm = Alarm(next_due.action, moment, self._clock.now() - waited)
            self._set(table.id, alarm, next_due.seconds - waited)

    def forget(self, table_id: str) -> None:
        if (alarm := self._alarms.pop(table_id, None)) and alarm.timer:
            alarm.timer.cancel()

    def _set(self, table_id: str, alarm: Alarm, seconds: float) -> None:
        if self._closed:
            return
        self._alarms[table_id] = alarm
        alarm.timer = self._clock.call_later(
            seconds, lambda: self._hall.tasks.start(self._ring(table_id, alarm))
        )

    async def _ring(self, table_id: str, alarm: Alarm) -> None:
        try:
            await self._act(table_id, alarm)
        except Refusal:
            self.forget(table_id)
        except Exception:
            log.exception("table %s: could not %s; trying again", table_id, alarm.action)
            if self._alarms.get(table_id) is alarm:
                self._set(table_id, alarm, RETRY_SECONDS)

    async def _act(self, table_id: str, alarm: Alarm) -> None:
        if alarm.action == "wake":
            return await self._wake(table_id, alarm)
        thought = None
        if alarm.action in ("computer", "time-out") and self._alarms.get(table_id) is alarm:
            # Outside the table's lock, so that a press need not wait for it.
            thought = await self._computers.play_turn(self._hall.sittings[table_id])
        if self._alarms.get(table_id) is not alarm:
            return None
        async with self._hall.holding(table_id) as sitting:
            # A press may have crossed with the clock; then it has set another alarm.
            if self._alarms.get(table_id) is not alarm:
                return None
            if alarm.action in ("nudge", "time-out") and not self._was_heard(sitting, alarm):
                return await self._start_again(sitting)
            # Someone whose turn is played for them is shown it, as if they had pressed.
            mover = sitting.mover.account if sitting.mover else None
            await self._hall.commit(sitting, _outcome(sitting, alarm.action, thought), mover)
        return None

    def _was_heard(self, sitting: Sitting, alarm: Alarm) -> bool:
        """Whether the mover's presses could arrive, and be saved, ever since the alarm was set."""
        since = self._listening_since(sitting)
        return since is not None and max(since, sitting.unsaved_at) <= alarm.set_at

    def _listening_since(self, sitting: Sitting) -> float | None:
        mover = sitting.mover
        platform = self._hall.delivery.platforms.get(mover.account.platform) if mover else None
        return platform.listening_since if platform else None

    async def _start_again(self, sitting: Sitting) -> None:
        if self._listening_since(sitting) is None and sitting.table.shared:
            # Players elsewhere may then seat a computer, and not wait for that platform.
            await self._hall.commit(sitting, Change(replace(sitting.table, absent=True)))
        self.forget(sitting.table.id)
        self.watch(sitting)

    async def resume(self) -> None:
        """After a start, give each stored table its full wait again, without loading it."""
        last = ""
        while batch := await tables.unsettled(self._hall.database, last, BATCH):
            for table_id, wait in batch:
                if table_id not in self._hall.sittings:
                    self._set(table_id, Alarm("wake", None, self._clock.now()), wait)
            last = batch[-1][0]

    async def _wake(self, table_id: str, alarm: Alarm) -> None:
        waited = self._clock.now() - alarm.set_at
        # One at a time, so that people's requests never queue behind a crowd of loads.
        async with self._waking:
            if self._alarms.get(table_id) is not alarm:
                return
            async with self._hall.holding(table_id) as sitting:
                self.forget(table_id)
                self.watch(sitting, waited=waited)

    def close(self) -> None:
        self._closed = True
        for table_id in list(self._alarms):
            self.forget(table_id)


def _turn_shown(sitting: Sitting) -> bool:
    mover, display = sitting.mover, sitting.display
    if mover is None:
        return True
    panel = display.message(sitting.panel_of(mover))
    if panel and (panel.exists or sitting.table.private):
        return panel.current
    board = display.message(Board(sitting.table.id, mover.place))
    return board is None or board.current


def _outcome(sitting: Sitting, action: str, thought: tuple[Play, list[str]] | None) -> Change:
    table, play = sitting.table, sitting.play
    if action == "expire":
        return Change(replace(table, phase="expired"))
    if action == "nudge":
        return Change(replace(table, nudged=True))
    if action == "absent":
        return Change(replace(table, absent=True))
    assert play is not None
    if thought is None:
        return turns.next_round(table, play)
    assert play.turn is not None
    if action == "time-out":
        table = turns.timed_out(table, play.turn)
    return turns.advanced(table, play.turn, *thought)
