"""What a person waits for in a chat, with pictures on, from the tap or command to the screen.

Each figure is the median of several chats, and then the slowest, which is usually the first
after the start. Games cannot be ten times as long, so the large ones are the longest that their
rules allow.
"""

from collections import defaultdict
from collections.abc import AsyncIterator
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.rig import stock
from benchmarks.rig.crowd import Crowd, Group
from benchmarks.rig.histories import history
from benchmarks.rig.processes import PLATFORMS, Start, majlis, scratch, stand_in
from benchmarks.rig.results import store_results
from benchmarks.rig.rows import Row, ms, scaled
from games.catalog import GAME_NAMES
from tests.support.party import Friend, button_for, code_in

OPEN_TABLES, RESULTS = 1000, 100_000  # the usual size
REPEATS, PAGES_TURNED = len(GAME_NAMES), 2
STATS, MOST_STATS_MS = "/stats in a huge chat", 20

Waits = AsyncIterator[tuple[str, float]]


async def _pages(group: Group, number: int) -> Waits:
    """No page is asked for twice, since Telegram's adapter would merge the repeats."""
    game = GAME_NAMES[number]
    yield STATS, await group.type(f"/stats {game}")
    yield "/rules", await group.type(f"/rules {game}")
    if not number:
        yield "/help", await group.type("/help")
        asker = group.users[0]
        asking = group.app.command(asker, group.chat, "/stats")
        yield "/stats of every game, first page", await group.screen_with("stats", asking)
        for page in range(1, 1 + PAGES_TURNED):
            await group.settle()
            turning = group.press(asker, f"stats*-{page}")
            yield "/stats, next page", await group.screen_with(f"stats*-{page - 1}", turning)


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


async def _side_table(group: Group, game: str) -> Waits:
    """The group's own table has begun, and its third and fourth members are not at it."""
    host, guest = group.users[2:]
    asking = group.app.command(host, group.chat, f"/play {game}")
    yield "/play in a busy chat, to the offer", await group.screen_with("side", asking)
    await group.settle()
    yield "Side table, to its lobby", await group.screen_with("start", group.press(host, "side"))
    await group.settle()
    yield "Join a side table", await group.first_message(group.press(guest, "join"))


async def _invitation(group: Group, game: str) -> Waits:
    """Two friends, each in their private chat."""
    host, guest = group.users[:2]
    inviting = group.app.command(host, group.app.private(host), f"/invite {game}")
    yield "/invite, to the link", await group.screen_with("start", inviting)
    await group.settle()
    opening = Friend(group.app, guest, group.app.private(guest)).follow(code_in(group.page))
    yield "Opening an invitation", await group.screen_with("sit", opening)
    await group.settle()
    yield "Join by invitation", await group.screen_with("leave", group.press(guest, "sit"))


async def _hint(group: Group) -> Waits:
    await group.open()
    user, panel, _ = await group.until(group.next_tap)
    await group.settle()
    began = perf_counter()
    await group.app.press(user, panel, button_for(panel, "hint"))
    yield f"Hint in {group.moment.game}", perf_counter() - began


async def _stored_game(group: Group) -> Waits:
    """The table is loaded, and its whole game replayed, by its first request."""
    yield f"Loading a whole game of {group.moment.game}", await group.type("/table")
    await group.settle()
    for user in group.users:
        yield "My hand", await group.tap(user, group.board, button_for(group.board, "hand"))
        await group.settle()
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
        self.friends = crowd.gather([None] * repeats)
        self.stored = crowd.gather(game.before(len(game.moves) - 1) for game in games)
        rng = Random(2)
        self.hinted = crowd.gather(game.before(rng.randrange(len(game.moves))) for game in games)

    async def seconds(self) -> dict[str, list[float]]:
        scripts = [
            *((group, _lobby(group, GAME_NAMES[n])) for n, group in enumerate(self.lobbies)),
            *((group, _side_table(group, GAME_NAMES[n])) for n, group in enumerate(self.lobbies)),
            *((group, _invitation(group, GAME_NAMES[n])) for n, group in enumerate(self.friends)),
            *((group, _hint(group)) for group in self.hinted),
            *((self.huge, _pages(self.huge, n)) for n in range(self.repeats)),
            *((group, _stored_game(group)) for group in self.stored),
        ]
        found = defaultdict(list)
        for group, script in scripts:
            async for what, seconds in script:
                found[what].append(seconds)
            await group.settle()
        return found


async def waits(
    scale: float, *, large: bool, start: Start = majlis
) -> dict[tuple[str, str], list[float]]:
    size = scale * (10 if large else 1)
    async with stand_in(PLATFORMS[0]) as one, stand_in(PLATFORMS[1]) as other:
        visits = [
            Visit(Crowd(app), scaled(REPEATS, min(scale, 1)), large=large) for app in (one, other)
        ]
        with scratch() as folder:
            database = folder / "majlis.db"
            groups = [group for visit in visits for group in visit.stored + visit.hinted]
            tables = (group.stored(pictures=True) for group in groups)
            await stock.store(database, stock.tables_elsewhere(scaled(OPEN_TABLES, size)), *tables)
            huge = [(visit.huge.place, visit.huge.users[0].id) for visit in visits]
            store_results(database, scaled(RESULTS, size), huge)
            async with start(database, one, other):
                return {
                    (platform, what): seconds
                    for platform, visit in zip(PLATFORMS, visits, strict=True)
                    for what, seconds in (await visit.seconds()).items()
                }


def _told(seconds: list[float]) -> str:
    return f"{ms(median(seconds))} (slowest {ms(max(seconds))})"


async def measure(scale: float) -> list[Row]:
    usual, large = await waits(scale, large=False), await waits(scale, large=True)
    rows = []
    for (platform, what), seconds in large.items():
        cells = f"{platform.title()}: {what}", _told(usual[platform, what]), _told(seconds)
        verdict = ("", f"under {MOST_STATS_MS} ms", 1000 * median(seconds) < MOST_STATS_MS)
        rows.append(Row(*cells, *(verdict if what == STATS else ())))
    return rows
