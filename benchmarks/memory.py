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

WARMING, TABLES = 100, 250
MOST_KB = 50


async def _kilobytes(platform: str, game: str, scale: float) -> float:
    """In a process of its own, or one game's tables would fill the gaps that another's left."""
    rng = Random(2)
    async with stand_in(platform) as app:
        crowd = Crowd(app)
        warming, measured = (
            crowd.gather(late_in_a_round(game, rng) for _ in range(scaled(count, scale)))
            for count in (WARMING, TABLES)
        )
        with scratch() as folder:
            database = folder / "majlis.db"
            await stock.store(database, *(g.stored(pictures=False) for g in warming + measured))
            async with majlis(database, app) as bot:
                await crowd.open(warming)
                before = bot.resident_bytes()
                await crowd.open(measured)
                return (bot.resident_bytes() - before) / len(measured) / 1000


async def measure(scale: float) -> list[Row]:
    rows = []
    for platform in PLATFORMS:
        each = {game: await _kilobytes(platform, game, scale) for game in GAME_NAMES}
        figure, most = (
            ", ".join(f"{game} {kb:.0f}" for game, kb in each.items()),
            max(each.values()),
        )
        what = f"{platform.title()}: KB for a table, late in a round"
        rows.append(
            Row(what, figure, "", f"{most:.0f} KB", f"at most {MOST_KB} KB", most <= MOST_KB)
        )
    return rows
