"""From a press to the presser's new panel, with pictures, beside a bare bot that sends text."""

from statistics import median

from benchmarks.rig.loads import no_games, real_games
from benchmarks.rig.processes import PLATFORMS
from benchmarks.rig.rows import Row, at_most, ms, p99, scaled

TABLES, RATE, PRESSES = 1000, 50, 1000
MOST_MORE = {"median": (median, 0.010), "p99": (p99, 0.050)}
MOST_BESIDE_EXPERTS = 1.5
BARE_AT_ONCE = 8  # more than this load ever brings, so that no press waits for a slot


async def _compared(platform: str, scale: float) -> list[Row]:
    tables, presses = scaled(TABLES, scale, 10), scaled(PRESSES, scale, 20)
    async with real_games(platform, tables, pictures=True) as ours:
        waits = await ours.press_at(RATE, presses)
        cost = f"{ms(ours.cpu_each)} of CPU a press, {ours.bot.resident_bytes() / 1e6:.0f} MB"
        shape = ours.shape(BARE_AT_ONCE)
        async with ours.experts_thinking():
            beside_experts = await ours.crowd.press_at(RATE, presses // 2)
    async with no_games(platform, tables, shape) as bare:
        bare_waits = await bare.press_at(RATE, presses)
    rows = []
    for name, (figure, most) in MOST_MORE.items():
        what = f"{platform.title()}: press to new panel, {name}"
        usual, least, busy = figure(waits), figure(bare_waits), figure(beside_experts)
        more, target = f"{1000 * (usual - least):+.0f} ms", f"at most {1000 * most:+.0f} ms"
        rows += [
            Row(what, ms(usual), f"bare bot: {ms(least)}", more, target, usual - least <= most),
            at_most(f"{what}, experts thinking", ms(busy), "", busy / usual, MOST_BESIDE_EXPERTS),
        ]
    return [*rows, Row(f"{platform.title()}: that load's cost", cost)]


async def measure(scale: float) -> list[Row]:
    return [row for platform in PLATFORMS for row in await _compared(platform, scale)]
