"""How much a process grows for each table that is one move from the end of a round.

Tables are in text, since a table holds no picture and the art's caches would blur the figure.
"""

from random import Random

from benchmarks.rig import stock
from benchmarks.rig.crowd import Crowd
from benchmarks.rig.histories import late_in_a_round
from benchmarks.rig.processes import PLATFORMS, majlis, scratch, stand_in
from benchmarks.rig.rows import Row, scaled
from games.catalog import GAME_NAMES

WARMING, TABLES = 40, 200
MOST_KB = 50


async def _kilobytes(platform: str, scale: float) -> dict[str, float]:
    count, rng, each = scaled(TABLES, scale), Random(2), {}
    async with stand_in(platform) as app:
        crowd = Crowd(app)
        warming = crowd.gather(
            late_in_a_round(game, rng) for game in GAME_NAMES * scaled(WARMING, scale)
        )
        groups = {
            game: crowd.gather(late_in_a_round(game, rng) for _ in range(count))
            for game in GAME_NAMES
        }
        everyone = [*warming, *(group for game in GAME_NAMES for group in groups[game])]
        with scratch() as folder:
            database = folder / "majlis.db"
            await stock.store(database, *(group.stored(pictures=False) for group in everyone))
            async with majlis(database, app) as bot:
                await crowd.open(warming)
                for game in GAME_NAMES:
                    before = bot.resident_bytes()
                    await crowd.open(groups[game])
                    each[game] = (bot.resident_bytes() - before) / count / 1000
    return each


async def measure(scale: float) -> list[Row]:
    rows = []
    for platform in PLATFORMS:
        each = await _kilobytes(platform, scale)
        figure, most = (
            ", ".join(f"{game} {kb:.0f}" for game, kb in each.items()),
            max(each.values()),
        )
        what = f"{platform.title()}: KB for a table, late in a round"
        rows.append(
            Row(what, figure, "", f"{most:.0f} KB", f"at most {MOST_KB} KB", most <= MOST_KB)
        )
    return rows
