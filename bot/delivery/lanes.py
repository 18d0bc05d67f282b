"""Queues that make one call at a time for each chat, as fast as its budgets allow.

A lane that is waiting holds a timer and no task.
"""

from collections import deque
from collections.abc import Awaitable
from dataclasses import dataclass, field
from math import inf
from typing import Protocol

from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery.platform import Budget, Route
from bot.tasks import Tasks

METER_SECONDS = 300  # longer than any budget takes to refill


class Job(Protocol):
    urgent: bool

    def begin(self, lane: str) -> Awaitable[None] | None:
        """The call to make, which handles its own errors; None if none is needed any more."""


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
    name: str
    meter: Meter
    jobs: dict[Job, Route] = field(default_factory=dict)

    def next_job(self) -> Job:
        return next((job for job in self.jobs if job.urgent), None) or next(iter(self.jobs))


@dataclass(slots=True)
class Gate:
    """Lanes that wait for a budget which they share.

    Calls that leave evenly may arrive in a bunch. So each also counts against the budget's most
    for one second, from when it leaves until a second after its answer.
    """

    budget: Budget
    meter: Meter
    urgent: deque[Lane] = field(default_factory=deque)
    others: deque[Lane] = field(default_factory=deque)
    attended: bool = False
    counted: int = 0

    @property
    def full(self) -> bool:
        return self.counted >= self.budget.burst + round(1 / self.budget.interval)


class Lanes:
    def __init__(self, clock: Clock, *, spent: bool) -> None:
        """Start with budgets `spent` if an earlier run may just have used them."""
        self.tasks = Tasks()
        self.closed = False
        self.clock = clock
        self._emptied = clock.now() if spent else -inf
        self._lanes: dict[str, Lane] = {}
        self._meters = TTLCache[str, Meter](inf, METER_SECONDS, clock.now)
        self._gates: dict[tuple[str, Budget], Gate] = {}

    def __len__(self) -> int:
        return len(self._lanes)

    def submit(self, platform: str, route: Route, job: Job) -> None:
        if lane := self._lanes.get(route.lane):
            lane.jobs[job] = route
            return
        lane = self._lanes[route.lane] = Lane(route.lane, self._meter(route.lane), {job: route})
        self._advance(platform, lane)

    def backlog(self, name: str) -> int:
        return len(lane.jobs) if (lane := self._lanes.get(name)) else 0

    def hold(self, name: str, seconds: float) -> None:
        meter = self._meters[name] = self._meter(name)
        meter.held_until = self.clock.now() + seconds

    def _meter(self, name: str) -> Meter:
        if lane := self._lanes.get(name):
            return lane.meter
        return self._meters.get(name) or Meter(self._emptied)

    def _advance(self, platform: str, lane: Lane) -> None:
        if self.closed or not lane.jobs:
            del self._lanes[lane.name]
            if lane.meter.full_at:
                self._meters[lane.name] = lane.meter
            return
        job = lane.next_job()
        route = lane.jobs[job]
        wait = lane.meter.ready_at(route.budgets) - self.clock.now()
        if wait > 1e-6:
            self.clock.call_later(wait, lambda: self._advance(platform, lane))
        elif route.shared:
            gate = self._gates.get((platform, route.shared))
            if gate is None:
                gate = self._gates[platform, route.shared] = Gate(
                    route.shared, Meter(self._emptied)
                )
            (gate.urgent if job.urgent else gate.others).append(lane)
            self._attend(platform, gate)
        else:
            self.tasks.start(self._run(platform, lane))

    async def _run(self, platform: str, lane: Lane) -> None:
        job = lane.next_job()
        route = lane.jobs.pop(job)
        await self._call(platform, lane, route, job.begin(lane.name))

    def _attend(self, platform: str, gate: Gate) -> None:
        if not gate.attended and (gate.urgent or gate.others):
            gate.attended = True
            self.tasks.start(self._admit(platform, gate))

    async def _admit(self, platform: str, gate: Gate) -> None:
        while not self.closed and not gate.full and (waiting := gate.urgent or gate.others):
            wait = gate.meter.ready_at((gate.budget,)) - self.clock.now()
            if wait > 1e-6:
                self.clock.call_later(wait, lambda: self.tasks.start(self._admit(platform, gate)))
                return
            lane = waiting.popleft()
            job = lane.next_job()
            route = lane.jobs.pop(job)
            if call := job.begin(lane.name):
                gate.meter.spend((gate.budget,), self.clock.now())
                gate.counted += 1
                self.tasks.start(self._call(platform, lane, route, call, gate))
            else:
                self._advance(platform, lane)
        gate.attended = False

    def _discount(self, platform: str, gate: Gate) -> None:
        gate.counted -= 1
        if not self.closed:
            self._attend(platform, gate)

    async def _call(
        self,
        platform: str,
        lane: Lane,
        route: Route,
        call: Awaitable[None] | None,
        gate: Gate | None = None,
    ) -> None:
        try:
            if call:
                await call
                # Charged at the end, since the server may have counted it at any moment before.
                lane.meter.spend(route.budgets, self.clock.now())
        finally:
            if gate:
                self.clock.call_later(1, lambda: self._discount(platform, gate))
            self._advance(platform, lane)
