"""A bot with a crowd at its tables, and what each press costs it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from random import Random
from statistics import mean

from benchmarks.bare.shape import Shape, Size
from benchmarks.rig import stock
from benchmarks.rig.crowd import Crowd, Group, settle
from benchmarks.rig.histories import SEARCHING, any_moment, history
from benchmarks.rig.processes import (
    Running,
    Start,
    bare_bot,
    majlis,
    moves_stored,
    scratch,
    stand_in,
)
from games.catalog import GAME_NAMES
from tests.standins.base import Message

SPARE_TABLES, EXPERTS_TABLES = 60, 5
# The rest are questions, such as whether to throw a joker.
LEAST_MOVES_A_PRESS = 0.9


@dataclass
class Load:
    bot: Running
    crowd: Crowd
    tables: int
    spare: list[Group] = field(default_factory=list)  # to replace tables whose games end
    against_experts: list[Group] = field(default_factory=list)  # one person each, with spares
    made: int = 0  # presses, measured or not
    presses: int = 0
    calls: int = 0
    cpu_seconds: float = 0
    boards: list[Size] = field(default_factory=list)
    panels: list[Size] = field(default_factory=list)

    @property
    def cpu_each(self) -> float:
        return self.cpu_seconds / self.presses

    @property
    def calls_each(self) -> float:
        return self.calls / self.presses

    async def warm_up(self, count: int, at_once: int) -> None:
        self.made += await self.crowd.press(count, at_once)

    async def press(self, count: int, at_once: int) -> None:
        async with self._measuring():
            self.presses += (made := await self.crowd.press(count, at_once))
            self.made += made

    async def press_at(self, rate: float, count: int) -> list[float]:
        async with self._measuring():
            waits = await self.crowd.press_at(rate, count)
            await settle(self.crowd.app)
            self.presses += len(waits)
            self.made += len(waits)
        return waits

    @asynccontextmanager
    async def experts_thinking(self) -> AsyncIterator[None]:
        """Keep five tables of experts in play. It fails if an expert is ever late."""

        async def keep_playing() -> None:
            while True:
                group = self.against_experts.pop()
                await group.open()
                while await group.play() is not None:
                    pass

        async with asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(keep_playing()) for _ in range(EXPERTS_TABLES)]
            yield
            for task in playing:
                task.cancel()
        if "gave no move" in self.bot.log.read_text():
            raise AssertionError("an expert's move fell back")

    @asynccontextmanager
    async def _measuring(self) -> AsyncIterator[None]:
        await self.crowd.open([self.spare.pop() for _ in self._vacancies()])
        app = self.crowd.app
        app.watchers.append(self._note_size)
        calls, cpu = app.calls, self.bot.cpu_seconds()
        yield
        self.calls += app.calls - calls
        self.cpu_seconds += self.bot.cpu_seconds() - cpu
        app.watchers.remove(self._note_size)

    def _vacancies(self) -> range:
        return range(self.tables - len(self.crowd.playing))

    def _note_size(self, message: Message) -> None:
        size = Size(len(message.text), len(message.rows), len(message.buttons))
        (self.panels if message.viewer else self.boards).append(size)

    def shape(self, at_once: int) -> Shape:
        """For a bare bot that is to make the calls that this one has."""
        board, panel = (
            Size(*(round(mean(each)) for each in zip(*sizes, strict=True)))
            for sizes in (self.boards, self.panels)
        )
        boards, panels = (len(sizes) / self.presses for sizes in (self.boards, self.panels))
        return Shape(board, panel, boards, panels, at_once)


@asynccontextmanager
async def real_games(
    platform: str, tables: int, *, pictures: bool, start: Start = majlis
) -> AsyncIterator[Load]:
    """The games in equal shares, each table at its own point of a whole game."""
    async with stand_in(platform) as app:
        crowd, rng = Crowd(app), Random(1)
        games = islice(cycle(GAME_NAMES), tables + SPARE_TABLES + tables // 10)
        groups = crowd.gather(any_moment(game, rng) for game in games)
        starts = (history(game).before(0) for game in SEARCHING * EXPERTS_TABLES)
        alone = crowd.gather(starts, people=1)
        with scratch() as folder:
            database = folder / "majlis.db"
            await stock.store(database, *(g.stored(pictures=pictures) for g in groups + alone))
            before = moves_stored(database)
            async with start(database, app) as bot:
                await crowd.open(groups[:tables])
                yield (load := Load(bot, crowd, tables, groups[tables:], alone))
            if (moves := moves_stored(database) - before) < LEAST_MOVES_A_PRESS * load.made:
                raise AssertionError(f"{load.made} presses made only {moves} moves")


@asynccontextmanager
async def no_games(platform: str, tables: int, shape: Shape) -> AsyncIterator[Load]:
    async with stand_in(platform) as app:
        crowd = Crowd(app)
        groups = crowd.gather([None] * tables)
        async with bare_bot(app, shape) as bot:
            await crowd.open(groups)
            yield Load(bot, crowd, tables)
