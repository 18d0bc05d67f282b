"""CPU for a press with 1,000 tables in play and with 10, in text, under the same load."""

from benchmarks.rig.loads import real_games
from benchmarks.rig.processes import PLATFORMS
from benchmarks.rig.rows import Row, at_most, ms, scaled

FEW, MANY, AT_ONCE = 10, 1000, 5
ROUNDS, PRESSES = 8, 250


async def _compared(platform: str, scale: float) -> Row:
    tables, presses = scaled(MANY, scale, FEW), scaled(PRESSES, scale, 20)
    async with (
        real_games(platform, tables, pictures=False) as many,
        real_games(platform, FEW, pictures=False) as few,
    ):
        for load in (many, few):
            await load.warm_up(presses, AT_ONCE)
        for _ in range(scaled(ROUNDS, scale)):
            for load in (many, few):
                await load.press(presses, AT_ONCE)
    what = f"{platform.title()}: CPU for a press, {tables:,} tables"
    ratio = many.cpu_each / few.cpu_each
    return at_most(what, ms(many.cpu_each), f"{FEW} tables: {ms(few.cpu_each)}", ratio, 1.2)


async def measure(scale: float) -> list[Row]:
    return [await _compared(platform, scale) for platform in PLATFORMS]
