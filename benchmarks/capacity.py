"""Busy tables under the platforms' limits: how long people wait, and how many edits merge."""

from functools import partial
from operator import sub
from statistics import median
from time import perf_counter

import aiohttp
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.rig.crowd import settle
from benchmarks.rig.loads import real_games
from benchmarks.rig.processes import majlis
from benchmarks.rig.rows import Row, ms, p99, scaled

LOADS = (("telegram", 45), ("telegram", 65), ("telegram", 100), ("discord", 300))
PRESSES_APART, SECONDS = 10, 40
QUIET = 2  # seconds without a call, after which no message is waiting for a budget


async def _counts(port: int) -> tuple[float, float]:
    """Return how many screens the bot has written, and how many edits it has merged."""
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        families = text_string_to_metric_families(await response.text())
    values = {sample.name: sample.value for family in families for sample in family.samples}
    return values["majlis_screens_total"], values["majlis_edits_merged_total"]


async def _carried(platform: str, tables: int, scale: float) -> Row:
    port, rate, shown_at = unused_port(), tables / PRESSES_APART, []
    limited = partial(majlis, MAJLIS_FLOOD_LIMITS="true", MAJLIS_METRICS_PORT=str(port))
    async with real_games(platform, tables, pictures=True, start=limited) as load:
        app = load.crowd.app
        await settle(app, QUIET)
        before = await _counts(port)
        app.watchers.append(lambda _: shown_at.append(perf_counter()))
        waits = await load.crowd.press_at(rate, scaled(round(rate * SECONDS), scale, 5))
        ended = perf_counter()
        await settle(app, QUIET)
        written, merged = map(sub, await _counts(port), before)
    return Row(
        f"{platform.title()}: press to new panel at {tables} busy tables, with flood limits",
        f"median {ms(median(waits))}, p99 {ms(p99(waits))}",
        f"all screens current {max(0, shown_at[-1] - ended):.1f} s after the last press",
        f"{merged:,.0f} of {written + merged:,.0f} edits merged",
    )


async def measure(scale: float) -> list[Row]:
    return [await _carried(platform, scaled(tables, scale, 8), scale) for platform, tables in LOADS]
