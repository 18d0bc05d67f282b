"""What a table does when its alarm rings."""

import logging
from dataclasses import replace

from bot.store import tables
from bot.store.trouble import DatabaseTrouble
from bot.tables.computers import Computers
from bot.tables.handlers import turns
from bot.tables.handlers.lobby import reseated
from bot.tables.handlers.seats import closed_lobby, with_host_present
from bot.tables.live_table import Change, LiveTable
from bot.tables.registry import Registry
from bot.tables.request import Refusal
from bot.tables.timers import DAY, GRACE_SECONDS, Action, Alarm
from games.play import Play

log = logging.getLogger(__name__)

RETRY_SECONDS = 10
READ_AT_ONCE = 200
LONGEST_OUTAGE = 30 * DAY  # after which a platform is taken to have been given up


async def resume_stored(registry: Registry) -> None:
    """After a start, set an alarm for each stored table that will need one, and load none."""
    last = ""
    while batch := await tables.unsettled(registry.database, last, READ_AT_ONCE):
        for table_id, wait, active_at in batch:
            if table_id not in registry.loaded:
                alarm = Alarm(table_id, "load", None, registry.clock.now())
                registry.timers.begin(alarm, wait, active_at)
        last = batch[-1][0]


async def ring(registry: Registry, computers: Computers, alarm: Alarm) -> None:
    """Do what an alarm is for, and try again later if that fails."""
    timers = registry.timers
    try:
        await (
            _load(registry, alarm) if alarm.action == "load" else _act(registry, computers, alarm)
        )
    except Refusal:
        timers.cancel(alarm.table)
    except Exception as error:
        if not isinstance(error, DatabaseTrouble):
            log.exception("table %s: could not %s; trying again", alarm.table, alarm.action)
        if timers.is_set(alarm):
            timers.set(alarm, RETRY_SECONDS)


async def _load(registry: Registry, alarm: Alarm) -> None:
    # One at a time, so that people's requests never queue behind a crowd of loads.
    async with registry.lock(_load):
        if registry.timers.is_set(alarm):
            await registry.load(alarm.table)


async def _act(registry: Registry, computers: Computers, alarm: Alarm) -> None:
    timers, turn = registry.timers, None
    if alarm.action in ("computer", "time-out") and timers.is_set(alarm):
        # Outside the table's lock, so that a press need not wait for it.
        turn = await computers.play_turn(registry.loaded[alarm.table])
    if not timers.is_set(alarm):
        return
    async with registry.locked(alarm.table) as live:
        if not timers.is_set(alarm):
            return
        if alarm.action == "unload":
            await registry.unload(live)
            timers.cancel(alarm.table)
        elif grace := _grace_left(registry, live, alarm):
            timers.set(alarm, grace)
        elif alarm.action == "time-out" and (left := _time_left(registry, live, alarm)):
            if _listening_since(registry, live) is None and len(live.table.rooms) > 1:
                # Players elsewhere may then seat a computer, and not wait for that platform.
                await registry.commit(live, Change(replace(live.table, absent=True)))
            if timers.is_set(alarm):
                timers.set(alarm, left)
        else:
            # Someone whose turn is played for them is shown it, as if they had pressed.
            mover = live.mover.account if live.mover else None
            await registry.commit(live, _outcome(live, alarm.action, turn), mover)
            is_elsewhere = live.turn_time is not None and live.turn_time.elsewhere
            if alarm.action == "nudge" and is_elsewhere and (panel := live.messages.panel(mover)):
                panel.post_anew()


def _grace_left(registry: Registry, live: LiveTable, alarm: Alarm) -> float:
    """Return how much longer a long wait must last, since a platform is or has just been down."""
    clock, platforms = registry.clock, registry.delivery.platforms
    if alarm.long_until is None or clock.wall() > alarm.long_until + LONGEST_OUTAGE:
        return 0
    # A side table outlives its group.
    rooms = [room for room in live.table.rooms if not room.gone] or live.table.rooms
    used = (platforms.get(room.place.platform) for room in rooms)
    since = [platform.listening_since if platform else None for platform in used]
    left = max(GRACE_SECONDS - (0 if each is None else clock.now() - each) for each in since)
    return left if left >= 1 else 0


def _time_left(registry: Registry, live: LiveTable, alarm: Alarm) -> float:
    """Return what is left of a turn, from when presses could arrive and be saved again."""
    assert alarm.due
    since, now = _listening_since(registry, live), registry.clock.now()
    heard_since = now if since is None else max(since, live.unsaved_at)
    left = heard_since + alarm.due.seconds - now
    return left if heard_since > alarm.set_at and left > 1e-6 else 0


def _listening_since(registry: Registry, live: LiveTable) -> float | None:
    mover = live.mover
    platform = registry.delivery.platforms.get(mover.account.platform) if mover else None
    return platform.listening_since if platform else None


def _outcome(live: LiveTable, action: Action, turn: tuple[Play, list[str]] | None) -> Change:
    table, play = live.table, live.play
    if action == "expire":
        return Change(replace(table, phase="expired"))
    if action == "lapse":
        return Change(replace(table, link=None))
    if action == "stop":
        return Change(replace(table, phase="stopped"))
    if action == "release":
        joined = [s for s in table.seats if s.person and not table.is_called(s)]
        return Change(with_host_present(reseated(table, joined)) if joined else closed_lobby(table))
    if action == "nudge":
        return Change(
            replace(table, nudged=True, group_nudges=table.group_nudges + live.nudges_in_chat())
        )
    if action == "absent":
        return Change(replace(table, absent=True))
    assert play is not None
    if action == "answer":
        return turns.play_standing(table, play)
    if turn is None:
        return turns.next_round(table, play)
    assert play.turn is not None
    if action == "time-out":
        table = turns.timed_out(table, play.turn)
    return turns.advanced(table, play.turn, *turn)
