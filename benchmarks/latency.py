"""From a press to the presser's new panel, with pictures, beside a bare bot that sends text."""

from statistics import median

from benchmarks.rig.loads import no_games, real_games
from benchmarks.rig.processes import PLATFORMS
from benchmarks.rig.rows import Row, ms, p99, scaled

TABLES, RATE, PRESSES = 1000, 50, 1000
MOST_MORE = 0.050
BARE_AT_ONCE = 8  # more than this load ever brings, so that no press waits for a slot


async def _compared(platform: str, scale: float) -> list[Row]:
    tables, presses = scaled(TABLES, scale, 10), scaled(PRESSES, scale, 20)
    async with real_games(platform, tables, pictures=True) as ours:
        waits = await ours.press_at(RATE, presses)
        megabytes = ours.bot.resident_bytes() / 1e6
    async with no_games(platform, tables, ours.shape(BARE_AT_ONCE)) as bare:
        bare_waits = await bare.press_at(RATE, presses)
    more, name = p99(waits) - p99(bare_waits), platform.title()
    return [
        Row(
            f"{name}: press to new panel, p99, pictures",
            f"{ms(p99(waits))} (median {ms(median(waits))})",
            f"bare bot: {ms(p99(bare_waits))} (median {ms(median(bare_waits))})",
            f"{1000 * more:+.0f} ms",
            f"at most {1000 * MOST_MORE:+.0f} ms",
            more <= MOST_MORE,
        ),
        Row(f"{name}: that load's cost", f"{ms(ours.cpu_each)} of CPU a press, {megabytes:.0f} MB"),
    ]


async def measure(scale: float) -> list[Row]:
    return [row for platform in PLATFORMS for row in await _compared(platform, scale)]
