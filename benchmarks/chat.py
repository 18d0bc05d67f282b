"""What a person waits for in a chat, with pictures on, from the tap or command to the screen.

Each figure is the median of several chats, and then the slowest, which is usually the first
after the start. Games cannot be ten times as long, so the large ones are the longest that their
rules allow.
"""

from collections import defaultdict
from collections.abc import AsyncIterator
from statistics import median
from time import perf_counter

from benchmarks.rig import stock
from benchmarks.rig.crowd import Crowd, Group
from benchmarks.rig.histories import history
from benchmarks.rig.processes import PLATFORMS, majlis, scratch, stand_in
from benchmarks.rig.results import store_results
from benchmarks.rig.rows import Row, ms, scaled
from games.catalog import GAME_NAMES
from tests.support.party import button_for

OPEN_TABLES, RESULTS = 1000, 100_000  # the usual size
REPEATS = len(GAME_NAMES)
STATS, MOST_STATS_MS = "/stats in a huge chat", 20

Waits = AsyncIterator[tuple[str, float]]


async def _pages(group: Group, number: int) -> Waits:
    """No page is asked for twice, since Telegram's adapter would merge the repeats."""
    game = GAME_NAMES[number]
    yield STATS, await group.type(f"/stats {game}")
    yield "/rules", await group.type(f"/rules {game}")
    if not number:
        yield "/help", await group.type("/help")


async def _lobby(group: Group, game: str) -> Waits:
    host, guest, *_ = group.users
    yield "/play, to the lobby", await group.type(f"/play {game}")
    await group.settle()
    yield "Join, to a panel", await group.tap(guest, group.board, button_for(group.board, "join"))
    await group.settle()
    yield (
        "Start, to the cards",
        await group.tap(host, group.board, button_for(group.board, "start")),
    )


async def _stored_game(group: Group) -> Waits:
    """The table is loaded, and its whole game replayed, by its first request."""
    yield f"Loading a whole game of {group.moment.game}", await group.type("/table")
    await group.settle()
    for user in group.users:
        yield "My hand", await group.tap(user, group.board, button_for(group.board, "hand"))
        await group.settle()
    user, panel, _ = await group.until(group.next_tap)
    began = perf_counter()
    await group.app.press(user, panel, button_for(panel, "hint"))
    yield f"Hint in {group.moment.game}", perf_counter() - began
    for voter in group.users[:3]:
        await group.app.command(voter, group.chat, "/stop")
    await group.until(lambda: group.over)
    await group.settle()
    checking = group.app.press(user, group.board, button_for(group.board, "check"))
    yield f"Check the deal of {group.moment.game}", await group.first_message(checking)


class Visit:
    """One platform's chats, and what is done in each."""

    def __init__(self, crowd: Crowd, repeats: int, *, large: bool) -> None:
        games = [history(game, dragging=large) for game in GAME_NAMES] * repeats
        self.repeats = repeats
        (self.huge,) = crowd.gather([None])
        self.lobbies = crowd.gather([None] * repeats)
        self.stored = crowd.gather(game.before(len(game.moves) - 1) for game in games)

    async def waits(self) -> dict[str, list[float]]:
        scripts = [
            *((group, _lobby(group, GAME_NAMES[n])) for n, group in enumerate(self.lobbies)),
            *((self.huge, _pages(self.huge, n)) for n in range(self.repeats)),
            *((group, _stored_game(group)) for group in self.stored),
        ]
        waits = defaultdict(list)
        for group, script in scripts:
            async for what, seconds in script:
                waits[what].append(seconds)
            await group.settle()
        return waits


async def _waits(scale: float, *, large: bool) -> dict[tuple[str, str], list[float]]:
    size = scale * (10 if large else 1)
    async with stand_in(PLATFORMS[0]) as one, stand_in(PLATFORMS[1]) as other:
        visits = [
            Visit(Crowd(app), scaled(REPEATS, min(scale, 1)), large=large) for app in (one, other)
        ]
        with scratch() as folder:
            database = folder / "majlis.db"
            tables = (group.stored(pictures=True) for visit in visits for group in visit.stored)
            await stock.store(database, stock.tables_elsewhere(scaled(OPEN_TABLES, size)), *tables)
            huge = [(visit.huge.place, visit.huge.users[0].id) for visit in visits]
            store_results(database, scaled(RESULTS, size), huge)
            async with majlis(database, one, other):
                return {
                    (platform, what): waits
                    for platform, visit in zip(PLATFORMS, visits, strict=True)
                    for what, waits in (await visit.waits()).items()
                }


def _told(waits: list[float]) -> str:
    return f"{ms(median(waits))} (slowest {ms(max(waits))})"


async def measure(scale: float) -> list[Row]:
    usual, large = await _waits(scale, large=False), await _waits(scale, large=True)
    rows = []
    for (platform, what), waits in large.items():
        cells = f"{platform.title()}: {what}", _told(usual[platform, what]), _told(waits)
        verdict = ("", f"under {MOST_STATS_MS} ms", 1000 * median(waits) < MOST_STATS_MS)
        rows.append(Row(*cells, *(verdict if what == STATS else ())))
    return rows
