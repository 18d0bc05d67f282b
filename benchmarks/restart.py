"""From starting `majlis run` to its first answer, with 10,000 open tables and with none."""

from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.rig import stock
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.processes import PLATFORMS, majlis, scratch, stand_in
from benchmarks.rig.rows import Row, at_most, ms, scaled

TABLES, STARTS = 10_000, 3


async def _seconds_to_answer(platform: str, database: Path) -> float:
    async with stand_in(platform) as app:
        (group,) = Crowd(app).gather([None])
        began = perf_counter()
        async with majlis(database, app):
            await group.type("/help")
            return perf_counter() - began


async def measure(scale: float) -> list[Row]:
    rows, tables = [], scaled(TABLES, scale)
    with scratch() as folder:
        empty, full = folder / "empty.db", folder / "full.db"
        await stock.store(empty)
        await stock.store(full, stock.tables_elsewhere(tables))
        for platform in PLATFORMS:
            pairs = [
                [await _seconds_to_answer(platform, database) for database in (full, empty)]
                for _ in range(scaled(STARTS, scale))
            ]
            many, none = map(median, zip(*pairs, strict=True))
            what = f"{platform.title()}: restart with {tables:,} open tables"
            rows.append(at_most(what, ms(many), f"with none: {ms(none)}", many / none, 2))
    return rows
