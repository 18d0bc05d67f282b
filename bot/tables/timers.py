"""Deadlines: what each table will do by itself, and when. An idle table costs one timer."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from math import inf
from typing import Literal

from bot.clock import Clock, Timer
from bot.model.chat import Account
from bot.model.table import Table
from bot.tables.live_table import LiveTable
from bot.tables.turn_time import (
    NUDGE_SECONDS,
    TurnTime,
    nudge_seconds,
    standing_move,
    turn_limit,
    usual_nudge_seconds,
)
from games.play import Play

MINUTE, DAY = 60, 86_400
LOBBY_SECONDS = 30 * MINUTE
LINK_SECONDS = 7 * DAY
ELSEWHERE_SECONDS = 5 * MINUTE  # since their last press, after which a player is not looking
SILENT_HOST_SECONDS = 3 * MINUTE  # after this, whoever acts as a lobby's host becomes it
REMATCH_SECONDS = 4 * MINUTE  # for which seats are kept after a game, and then in its rematch
UNOPPOSED_SECONDS = 2 * MINUTE
DESERTED_SECONDS = 30 * MINUTE
PAUSED_SECONDS = 7 * DAY
ABSENT_SECONDS = 10 * MINUTE
FORGOTTEN_SECONDS = 14 * DAY
GRACE_SECONDS = 60 * MINUTE  # in which players can act after an outage, before a long wait ends
READING_PACES = 4  # a round's result stands alone for this many of a computer's pauses

Action = Literal[
    "load",
    "unload",
    "expire",
    "lapse",
    "release",
    "stop",
    "deal",
    "computer",
    "answer",
    "nudge",
    "time-out",
    "absent",
]


@dataclass(frozen=True, slots=True)
class Due:
    action: Action
    seconds: float


def due(
    table: Table, play: Play | None, pace: float, active_at: float, live: LiveTable | None = None
) -> Due | None:
    """Return an open table's next deadline. A turn's are counted from when it was shown."""
    if not table.open:
        return None
    if play is None:
        if any(map(table.is_called, table.seats)):
            return Due("release", REMATCH_SECONDS)
        if table.link:
            return Due("lapse", table.link.expires - active_at)
        return Due("expire", LINK_SECONDS if table.kind == "invited" else LOBBY_SECONDS)
    if table.deserted:
        return Due("expire", DESERTED_SECONDS)
    if table.paused:
        return Due("expire", PAUSED_SECONDS)
    if play.turn is None:
        return Due("deal", READING_PACES * pace)
    if not table.seats[play.turn].present:
        return Due("computer", pace)
    if standing_move(table, play) is not None:
        return Due("answer", pace)
    if table.stops_unopposed(play.turn):
        return Due("stop", 2 * DAY if table.takes_days else UNOPPOSED_SECONDS)
    if table.absent and table.setup.clock == "off":
        return Due("expire", FORGOTTEN_SECONDS)
    turn = live.turn_time if live else None
    patient = live is not None and ((turn is not None and turn.touched) or live.must_nudge_less())
    mover = table.seats[play.turn]
    is_willing = mover.person is not None and mover.person.preferences.tell_turns != "never"
    if turn and turn.elsewhere and is_willing and not (turn.touched or table.nudged):
        return Due("nudge", 0)
    if nudge := nudge_seconds(table, mover, patient=patient):
        return Due("nudge", nudge)
    limit = turn.limit if turn else turn_limit(table)
    return Due("time-out", limit) if limit else _absence(table)


def _absence(table: Table) -> Due:
    return Due("absent", absent_seconds(table))


def absent_seconds(table: Table) -> float:
    """Return how long a mover with no clock is waited for, before a computer may be seated."""
    return DAY if table.takes_days else ABSENT_SECONDS


def wait_after_restart(table: Table, next_due: Due | None) -> float | None:
    """Return when a new process must load a table: soon, if its countdown will be wrong."""
    if next_due and next_due.action in ("nudge", "time-out") and turn_limit(table):
        return min(next_due.seconds, NUDGE_SECONDS)
    return next_due.seconds if next_due else None


def is_long(seconds: float) -> bool:
    """Tell whether a wait runs from the table's last sign of life, and so across restarts."""
    return seconds >= DAY


@dataclass(slots=True, eq=False)
class Alarm:
    table: str
    action: Action
    moment: Hashable  # while this stays the same, the alarm keeps running
    set_at: float
    due: Due | None = None
    timer: Timer | None = None
    long_until: float | None = None  # Unix time at which a long wait ends


class Timers:
    def __init__(self, clock: Clock, pace: float, ring: Callable[[Alarm], None]) -> None:
        self.pace = pace  # seconds before a computer moves
        self.alarms: dict[str, Alarm] = {}
        self._clock, self._ring = clock, ring
        self._started, self._closed = clock.now(), False

    def watch(self, live: LiveTable) -> None:
        """Set a table's alarm, unless the right one is running."""
        table, play = live.table, live.play
        running = self.alarms.get(table.id)
        # A table that has just been loaded has been waiting since the start.
        waited = self._clock.now() - running.set_at if running and running.action == "load" else 0
        moment: Hashable = (play.turn_number, table.extensions) if play else live.version
        self._time_turn(live, waited)
        next_due = due(table, play, self.pace, live.active_at, live)
        if next_due and next_due.action in ("nudge", "time-out", "absent"):
            if running and running.moment == moment and running.action in ("nudge", "time-out"):
                waited = self._clock.now() - running.set_at
            elif not _turn_shown(live):
                never_shown = Due("expire", FORGOTTEN_SECONDS)
                next_due = never_shown if table.absent else _absence(table)
        if not table.open and live.messages.settled:
            next_due = Due("unload", 0)
        if next_due and next_due.action == "expire":
            moment = (live.active_at if is_long(next_due.seconds) else moment, next_due.seconds)
        elif next_due and next_due.action == "release":
            moment = None
        if running and next_due and (running.due, running.moment) == (next_due, moment):
            return
        self.cancel(table.id)
        if next_due:
            alarm = Alarm(table.id, next_due.action, moment, self._clock.now() - waited, next_due)
            self.begin(alarm, next_due.seconds, live.active_at, waited)

    def touch(self, live: LiveTable, account: Account | None, *, for_panel: bool) -> None:
        """Note that someone has pressed something. If it is the mover, they are there."""
        turn, mover = live.turn_time, live.mover
        if account and live.table.takes_days:
            live.pressed_at[account] = self._clock.now()
        if turn and not turn.touched and mover and mover.account == account:
            is_late = self._clock.now() - turn.began >= usual_nudge_seconds(live.table)
            turn.touched, turn.needed_nudge = True, live.table.nudged and (is_late or for_panel)
            self.watch(live)

    def _time_turn(self, live: LiveTable, waited: float) -> None:
        """Fix the times that panels count down to, so that no later screen differs in them."""
        table, play, mover, turn = live.table, live.play, live.mover, live.turn_time
        if play is None or mover is None:
            live.turn_time = None
        elif turn is None or turn.turn != (play.turn_number, table.pauses):
            limit = turn_limit(table, has_panel=live.messages.has_panel(mover.account))
            ends_at, now = limit and self._clock.wall() + limit - waited, self._clock.now()
            key = (play.turn_number, table.pauses)
            live.turn_time = TurnTime(key, now - waited, limit, ends_at, ends_at, table.extensions)
            unseen = now - live.pressed_at.get(mover.account, -inf)
            live.turn_time.elsewhere = table.takes_days and unseen > ELSEWHERE_SECONDS
        elif turn.extensions != table.extensions:
            turn.limit, turn.extensions = turn_limit(table), table.extensions
            turn.own_ends_at = turn.limit and self._clock.wall() + turn.limit

    def begin(self, alarm: Alarm, seconds: float, active_at: float, waited: float = 0) -> None:
        """Set an alarm for what is left of a wait."""
        if is_long(seconds) or alarm.action == "lapse":
            alarm.long_until = active_at + seconds
            grace = self._started + GRACE_SECONDS - self._clock.now()
            self.set(alarm, max(alarm.long_until - self._clock.wall(), grace))
        else:
            self.set(alarm, seconds - waited)

    def restart(self, live: LiveTable) -> None:
        """Set a table's alarm and its countdown afresh."""
        live.turn_time = None
        self.cancel(live.table.id)
        self.watch(live)

    def set(self, alarm: Alarm, seconds: float) -> None:
        if not self._closed:
            self.alarms[alarm.table] = alarm
            alarm.timer = self._clock.call_later(seconds, lambda: self._ring(alarm))

    def is_set(self, alarm: Alarm) -> bool:
        """Tell whether an alarm still stands; a press that crossed with it has set another."""
        return self.alarms.get(alarm.table) is alarm

    def cancel(self, table_id: str) -> None:
        if (alarm := self.alarms.pop(table_id, None)) and alarm.timer:
            alarm.timer.cancel()

    def close(self) -> None:
        self._closed = True
        for table_id in list(self.alarms):
            self.cancel(table_id)


def _turn_shown(live: LiveTable) -> bool:
    mover = live.mover
    if mover is None:
        return True
    panel = live.messages.panel(mover.account)
    if panel and (panel.exists or live.table.private):
        return panel.current
    board = live.messages.board(mover.place)
    return board is None or board.current
