"""CPU for a press, in text, beside a bare bot that makes the same calls."""

from contextlib import AsyncExitStack
from dataclasses import replace

from benchmarks.bare.shape import Shape
from benchmarks.rig.loads import Load, no_games, real_games
from benchmarks.rig.rows import Row, at_least, at_most, ms, scaled

TABLES, AT_ONCE = 120, 30
ROUNDS, PRESSES = 4, 500
CONCURRENCIES = (1, 2, 4, 8, 16, 30)
MOST_EXTRA_CALLS = 1.03  # a bare bot that made more would be an easier one to beat


async def best_concurrency(shape: Shape, scale: float) -> int:
    """For python-telegram-bot's default transport, whose cost grows with the calls in flight."""
    costs = {}
    for at_once in CONCURRENCIES[: scaled(len(CONCURRENCIES), scale)]:
        async with no_games("telegram", AT_ONCE, replace(shape, at_once=at_once)) as bare:
            await bare.press(scaled(PRESSES // 2, scale, 20), AT_ONCE)
        costs[at_once] = bare.cpu_each
    return min(costs, key=costs.__getitem__)


async def _baselines(platform: str, shape: Shape, scale: float) -> list[Shape]:
    if platform == "telegram":
        return [replace(shape, at_once=await best_concurrency(shape, scale))]
    return [shape]


async def side_by_side(platform: str, scale: float) -> tuple[Load, dict[Shape, Load]]:
    """All the bots run at once, and take the load in turn."""
    tables, presses = scaled(TABLES, scale, 6), scaled(PRESSES, scale, 40)
    at_once, bare = min(AT_ONCE, tables // 2), {}
    async with real_games(platform, tables, pictures=False) as ours, AsyncExitStack() as stack:
        await ours.warm_up(presses, at_once)
        await ours.press(presses, at_once)
        for shape in await _baselines(platform, ours.shape(at_once), scale):
            bare[shape] = await stack.enter_async_context(no_games(platform, tables, shape))
            await bare[shape].warm_up(presses // 4, at_once)
        for load in [*bare.values(), *[ours, *bare.values()] * (scaled(ROUNDS, scale) - 1)]:
            await load.press(presses, at_once)
    for load in bare.values():
        if load.calls_each > MOST_EXTRA_CALLS * ours.calls_each:
            raise AssertionError(f"{load.calls_each} bare calls to {ours.calls_each} of ours")
    return ours, bare


def _calls(load: Load) -> str:
    return f"{load.calls_each:.1f} calls each"


async def _telegram(scale: float) -> Row:
    ours, baselines = await side_by_side("telegram", scale)
    ((shape, bare),) = baselines.items()
    return at_least(
        "Telegram: presses per CPU-second",
        f"{1 / ours.cpu_each:,.0f}, {_calls(ours)}",
        f"bare bot: {1 / bare.cpu_each:,.0f}, {_calls(bare)}, {shape.at_once} at once",
        bare.cpu_each / ours.cpu_each,
        2,
    )


async def _discord(scale: float) -> Row:
    ours, baselines = await side_by_side("discord", scale)
    (bare,) = baselines.values()
    return at_most(
        "Discord: CPU for a press",
        f"{ms(ours.cpu_each)}, {_calls(ours)}",
        f"bare bot that builds its views: {ms(bare.cpu_each)}, {_calls(bare)}",
        ours.cpu_each / bare.cpu_each,
        2,
    )


async def measure(scale: float) -> list[Row]:
    return [await _telegram(scale), await _discord(scale)]
