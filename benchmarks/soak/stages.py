"""The order of a soak, and the moments at which a table can be found stuck.

Now and then, and after the last kill, people stop pressing: every table's screens must catch up
unasked, with no nudge or time-out to redraw them. Then every clock must run out. Then people come
back, and each circle must make a move.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random

from benchmarks.soak import rest
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.people import Circle, Evening
from benchmarks.soak.plan import Plan
from benchmarks.soak.process import Bot

DOWN = (6, 12)  # seconds on the tables' clock: longer than a slow call that is still on its way
MEMORY_READINGS = 6


class Stages:
    def __init__(
        self, plan: Plan, evening: Evening, circles: list[Circle], bot: Bot, rng: Random
    ) -> None:
        self._plan, self._evening, self._circles = plan, evening, circles
        self._bot, self._rng = bot, rng
        self._auditor, self._report = evening.auditor, evening.report
        self._stuck: set[Circle] = set()

    async def go_through(self) -> None:
        plan = self._plan
        for done in range(0, plan.kills, plan.quiet_every):
            kills = min(plan.quiet_every, plan.kills - done)
            async with self._people_playing():
                await self._warm_up()
                for kill in range(1, kills + 1):
                    await self._live_and_die(then_quiet=kill == kills)
            await self._expect(self._caught_up)
            self._bot.release_deadlines()
        await self._expect(self._clocks_running())
        self._evening.unruly = False
        async with self._people_playing():
            await self._expect(self._played_on())
            self._evening.unruly = True
            for circle in self._circles:
                circle.resting = False
            await self._play_and_weigh()
            await self._play_until(lambda: not self._report.missing, plan.overtime)
        await self._expect(self._caught_up)

    @asynccontextmanager
    async def _people_playing(self) -> AsyncIterator[None]:
        self._evening.playing = True
        async with asyncio.TaskGroup() as tasks:
            for circle in self._circles:
                tasks.create_task(circle.play())
            try:
                yield
            finally:
                # Also when cancelled: a press that is just ending can swallow its cancellation.
                self._evening.playing = False

    async def _warm_up(self) -> None:
        """Until half the tables have begun, so that kills fall on games as well as on lobbies."""
        begun, half = self._auditor.pressed_moves, len(self._circles) / 2
        await self._play_until(lambda: len(begun) >= half, self._plan.patience)

    async def _play_until(self, enough: Callable[[], bool], seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not enough() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _live_and_die(self, *, then_quiet: bool) -> None:
        mean = self._plan.mean_life
        await asyncio.sleep(min(self._rng.expovariate(1 / mean), 4 * mean))
        self._evening.playing = not then_quiet
        await self._bot.kill()
        if then_quiet:
            self._bot.hold_deadlines()
        self._report.did["kills"] += 1
        await self._evening.clock.sleep(self._rng.uniform(*DOWN))
        await self._bot.start()

    async def _play_and_weigh(self) -> None:
        before = self._games_finished()
        for reading in range(MEMORY_READINGS + 1 if self._plan.last_life else 1):
            await asyncio.sleep(self._plan.last_life / MEMORY_READINGS if reading else 0)
            self._report.memory.append((self._games_finished() - before, self._bot.megabytes()))

    def _games_finished(self) -> int:
        return sum(each.table.phase == "finished" for each in self._auditor.ledgers.values())

    async def _expect(self, amiss: Callable[[Circle], str]) -> None:
        """A table is stuck if something is still `amiss` with it when patience runs out."""
        deadline = time.monotonic() + self._plan.patience
        waiting = [circle for circle in self._circles if circle not in self._stuck]
        while waiting:
            await asyncio.sleep(0.1 + len(waiting) / 200)
            faults = {circle: fault for circle in waiting if (fault := amiss(circle))}
            waiting = list(faults)
            if time.monotonic() > deadline:
                for circle, fault in faults.items():
                    self._report.find("stuck", f"{circle.tables[-1:]} ({circle}): {fault}")
                self._stuck.update(faults)
                return

    def _ledger(self, circle: Circle) -> Ledger | None:
        """The circle's newest table in the file, whether or not anyone has been shown it."""
        self._evening.find_tables()
        return circle.ledger

    def _caught_up(self, circle: Circle) -> str:
        ledger = self._ledger(circle)
        return rest.behind(circle, ledger) if ledger else ""

    def _clocks_running(self) -> Callable[[Circle], str]:
        first_seen: dict[Circle, int] = {}

        def amiss(circle: Circle) -> str:
            ledger = self._ledger(circle)
            if not (ledger and rest.awaits_a_person(ledger)) or ledger.table.setup.clock == "off":
                return ""
            moved = first_seen.setdefault(circle, len(ledger.moves)) < len(ledger.moves)
            return "" if moved else "the turn's time never ran out"

        return amiss

    def _played_on(self) -> Callable[[Circle], str]:
        def pressed(circle: Circle) -> int:
            return sum(self._auditor.pressed_moves[table] for table in circle.tables)

        before = {circle: pressed(circle) for circle in self._circles}

        def amiss(circle: Circle) -> str:
            # Those who have moved make way, or a crowd could outrun a short clock for the rest.
            circle.resting = pressed(circle) > before[circle]
            return "" if circle.resting else "nobody could move"

        return amiss
