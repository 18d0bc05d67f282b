"""Queues that make one call at a time for each chat, as fast as its budgets allow.

A lane that is waiting holds a timer and no task. Urgent jobs go first, but never starve the rest,
and chats take turns at a budget that they share.
"""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf
from time import monotonic
from typing import Protocol

from cachetools import TTLCache

from bot.clock import Clock, back_off
from bot.delivery.fallbacks import Fallbacks
from bot.delivery.platform import Budget, Outage, Route, SlowDown, Undelivered
from bot.delivery.spare_time import SpareTime
from bot.tasks import Tasks

log = logging.getLogger(__name__)

ATTEMPTS = 4  # at a call that is made once
METER_SECONDS = 300  # longer than any budget takes to refill
MOST_PASSED_OVER = 4  # times in a row that one priority waits for others
SLOW_CALL = 4  # real seconds; Telegram's server sleeps through a short flood wait


class Priority(IntEnum):
    PLAYING = 0  # the panels of the presser and the mover
    BOARD = 1
    ONCE = 2  # replies, nudges and deletions
    WATCHING = 3  # the other panels


class Job(Protocol):
    priority: Priority

    @property
    def may_wait(self) -> bool:
        """Whether it takes long, and nobody has just asked for it, so spare time will do."""

    def begin(self, lane: str) -> Awaitable[None] | None:
        """Return the call to make, which handles its own errors; None if none is needed now."""


class Turns(Counter[Priority]):
    """How often each priority has been passed over since it was last served."""

    def next(self, waiting: Collection[Priority]) -> Priority:
        return min(waiting, key=lambda priority: (self[priority] < MOST_PASSED_OVER, priority))

    def served(self, served: Priority, waiting: Collection[Priority]) -> None:
        """Count a call. A job that turned out to need none uses up no turn."""
        for priority in Priority:
            self[priority] = self[priority] + 1 if priority != served and priority in waiting else 0


@dataclass(slots=True)
class Meter:
    """Token buckets, each kept as the time at which it will be full again."""

    emptied: float  # a bucket not yet used was empty at this time
    full_at: dict[Budget, float] = field(default_factory=dict)
    held_until: float = -inf

    def _full_at(self, budget: Budget) -> float:
        return self.full_at.get(budget, self.emptied + budget.burst * budget.interval)

    def ready_at(self, budgets: tuple[Budget, ...]) -> float:
        tokens = (
            self._full_at(budget) - (budget.burst - 1) * budget.interval for budget in budgets
        )
        return max(self.held_until, max(tokens, default=-inf))

    def spend(self, budgets: tuple[Budget, ...], now: float) -> None:
        for budget in budgets:
            self.full_at[budget] = max(self._full_at(budget), now) + budget.interval


@dataclass(slots=True, eq=False)
class Lane:
    platform: str
    route: Route  # of its latest job; they all have the same budgets
    meter: Meter
    jobs: dict[Job, None] = field(default_factory=dict)  # oldest first
    turns: Turns = field(default_factory=Turns)

    @property
    def priority(self) -> Priority:
        return min(job.priority for job in self.jobs)

    @property
    def may_wait(self) -> bool:
        return all(job.may_wait for job in self.jobs)

    def next_call(self) -> Awaitable[None] | None:
        """Take the job whose turn it is, and begin it."""
        waiting = {job.priority for job in self.jobs}
        priority = self.turns.next(waiting)
        job = next(job for job in self.jobs if job.priority == priority)
        del self.jobs[job]
        if call := job.begin(self.route.lane):
            self.turns.served(priority, waiting)
        return call


@dataclass(slots=True)
class Gate:
    """Lanes that wait for a budget which they share.

    Calls that leave evenly may arrive in a bunch. So each also counts against the budget's most
    for one second, from when it leaves until a second after its answer.
    """

    budget: Budget
    meter: Meter
    waiting: dict[Lane, tuple[Priority, str]] = field(default_factory=dict)
    queues: dict[Priority, dict[str, list[Lane]]] = field(default_factory=dict)  # then by chat
    turns: Turns = field(default_factory=Turns)
    attended: bool = False
    counted: int = 0

    @property
    def full(self) -> bool:
        return self.counted >= self.budget.burst + round(1 / self.budget.interval)

    def add(self, lane: Lane) -> None:
        priority, chat = self.waiting[lane] = lane.priority, lane.route.chat or lane.route.lane
        self.queues.setdefault(priority, {}).setdefault(chat, []).append(lane)

    def promote(self, lane: Lane) -> None:
        """Move a waiting lane up, if it has been given a more urgent job."""
        if lane in self.waiting and lane.priority < self.waiting[lane][0]:
            self._remove(lane)
            self.add(lane)

    def take(self, priority: Priority) -> Lane:
        chats = self.queues[priority]
        chat = next(iter(chats))
        lanes = chats[chat] = chats.pop(chat)  # its other lanes go to the back
        lane = lanes[0]
        self._remove(lane)
        return lane

    def _remove(self, lane: Lane) -> None:
        priority, chat = self.waiting.pop(lane)
        chats = self.queues[priority]
        chats[chat].remove(lane)
        if not chats[chat]:
            del chats[chat]
        if not chats:
            del self.queues[priority]


class Lanes:
    def __init__(self, clock: Clock, fallbacks: Fallbacks, *, spent: bool) -> None:
        """Start with budgets `spent` if an earlier run may just have used them."""
        self.tasks = Tasks()
        self.spare_time = SpareTime(self.tasks)
        self.closed = False
        self.written = 0  # screens
        self.merged = 0  # changes to a message that was still waiting to show an earlier one
        self.clock, self.fallbacks = clock, fallbacks
        self._emptied = clock.now() if spent else -inf
        self._lanes: dict[str, Lane] = {}
        self._meters = TTLCache[str, Meter](inf, METER_SECONDS, clock.now)
        self._gates: dict[tuple[str, Budget], Gate] = {}

    def __len__(self) -> int:
        return len(self._lanes)

    def submit(self, platform: str, route: Route, job: Job) -> None:
        if lane := self._lanes.get(route.lane):
            lane.route, lane.jobs[job] = route, None
            if gate := self._gate(lane):
                gate.promote(lane)
            if not job.may_wait:
                self.spare_time.hurry(lane)
        else:
            lane = Lane(platform, route, self._meter(route.lane), {job: None})
            self._lanes[route.lane] = lane
            self._advance(lane)

    def backlog(self, name: str) -> int:
        return len(lane.jobs) if (lane := self._lanes.get(name)) else 0

    def hold(self, name: str, seconds: float) -> None:
        """Stop a lane for a while, as a 429 asks."""
        meter = self._meters[name] = self._meter(name)
        meter.held_until = self.clock.now() + seconds

    def note_if_slow(self, platform: str, chat: str, began: float) -> None:
        """Tell the host if a call that `began` at this real time has crawled."""
        if (took := monotonic() - began) > SLOW_CALL:
            self.fallbacks.note(platform, chat, "slow-call", f"{took:.0f} s")

    def _meter(self, name: str) -> Meter:
        if lane := self._lanes.get(name):
            return lane.meter
        return self._meters.get(name) or Meter(self._emptied)

    def _gate(self, lane: Lane) -> Gate | None:
        if (budget := lane.route.shared) is None:
            return None
        if (lane.platform, budget) not in self._gates:
            self._gates[lane.platform, budget] = Gate(budget, Meter(self._emptied))
        return self._gates[lane.platform, budget]

    def _advance(self, lane: Lane) -> None:
        """Start a lane's next job, as soon as its own budgets allow."""
        if self.closed or not lane.jobs:
            del self._lanes[lane.route.lane]
            if lane.meter.full_at:
                self._meters[lane.route.lane] = lane.meter
            return
        wait = lane.meter.ready_at(lane.route.budgets) - self.clock.now()
        if wait > 1e-6:
            self.clock.call_later(wait, lambda: self._advance(lane))
        elif lane.may_wait:
            self.spare_time.add(lane, lambda: self._start(lane))
        else:
            self._start(lane)

    def _start(self, lane: Lane) -> None:
        if self.closed:  # while it waited for spare time
            self._advance(lane)
        elif gate := self._gate(lane):
            gate.add(lane)
            self._attend(gate)
        else:
            self.tasks.start(self._run(lane))

    async def _run(self, lane: Lane) -> None:
        await self._call(lane, lane.next_call())

    def _attend(self, gate: Gate) -> None:
        if not gate.attended and gate.waiting:
            gate.attended = True
            self.tasks.start(self._admit(gate))

    async def _admit(self, gate: Gate) -> None:
        while not self.closed and not gate.full and gate.waiting:
            wait = gate.meter.ready_at((gate.budget,)) - self.clock.now()
            if wait > 1e-6:
                self.clock.call_later(wait, lambda: self.tasks.start(self._admit(gate)))
                return
            priority = gate.turns.next(gate.queues)
            lane = gate.take(priority)
            if call := lane.next_call():
                gate.turns.served(priority, gate.queues)
                gate.meter.spend((gate.budget,), self.clock.now())
                gate.counted += 1
                self.tasks.start(self._call(lane, call, gate))
            else:
                self._advance(lane)
        gate.attended = False

    def _discount(self, gate: Gate) -> None:
        gate.counted -= 1
        if not self.closed:
            self._attend(gate)

    async def _call(
        self, lane: Lane, call: Awaitable[None] | None, gate: Gate | None = None
    ) -> None:
        route, began = lane.route, monotonic()
        try:
            if call:
                await call
                # Charged at the end, since the server may have counted it at any moment before.
                lane.meter.spend(route.budgets, self.clock.now())
                self.note_if_slow(lane.platform, route.chat or route.lane, began)
        finally:
            if gate:
                self.clock.call_later(1, lambda: self._discount(gate))
            self._advance(lane)


@dataclass(slots=True, eq=False)
class Call:
    """A job that is done once, such as a reply or a deletion."""

    lanes: Lanes
    platform: str
    route: Route
    call: Callable[[], Awaitable[object]]
    ended: Callable[[bool], None]  # told whether it was delivered
    priority: Priority = Priority.ONCE
    may_wait: bool = False
    failures: int = 0

    def submit(self) -> None:
        self.lanes.submit(self.platform, self.route, self)

    async def begin(self, lane: str) -> None:
        try:
            await self.call()
        except Undelivered as error:
            self.lanes.fallbacks.failure(self.platform, self.route.chat or lane, error)
            self.failures += 1
            if isinstance(error, SlowDown):
                self.lanes.hold(lane, error.seconds)
            if isinstance(error, SlowDown | Outage) and self.failures < ATTEMPTS:
                self.lanes.clock.call_later(back_off(self.failures), self.submit)
            else:
                self.ended(False)
        except Exception:
            log.exception("a call to %s failed", self.platform)
            self.ended(False)
        else:
            self.ended(True)
