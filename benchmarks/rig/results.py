"""The rows that a year of results leaves. Statistics are running totals, not a list of games."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from time import time

from benchmarks.rig.histories import SEATS
from benchmarks.rig.stock import ELSEWHERE
from bot.model.chat import Place
from bot.model.standing import ALL_TIME, month_of
from bot.store.standings import EVERYWHERE
from bot.tables.timers import DAY
from games.catalog import GAME_NAMES

RESULTS_EACH = 40  # for each person, on average
SMALL_CHAT = 8


def store_results(database: Path, results: int, huge: Sequence[tuple[Place, int]]) -> int:
    """Half fall in the `huge` chats, each given with one of its members. Returns the rows made."""
    rng, games, wins = Random(5), Counter[tuple](), Counter[tuple]()
    people = max(results // RESULTS_EACH // 2, SMALL_CHAT * len(huge))
    crowds = [(place, range(one, one + people // len(huge))) for place, one in huge]
    circles = [
        (Place(huge[0][0].platform, str(first)), range(first, first + SMALL_CHAT))
        for first in range(2 * ELSEWHERE, 2 * ELSEWHERE + people, SMALL_CHAT)
    ]
    months = [month_of(time() - 31 * DAY * ago) for ago in range(12)]
    for number in range(results // SEATS):
        place, members = rng.choice(crowds if number % 2 else circles)
        game, month = rng.choice(GAME_NAMES), rng.choice(months)
        for seat, member in enumerate(rng.sample(members, SEATS)):
            for chat, period in ((place, month), (place, ALL_TIME), (EVERYWHERE, ALL_TIME)):
                key = (place.platform, str(member), chat.platform, chat.chat, game, period)
                games[key] += 1
                wins[key] += seat == 0
    rows = (
        (*key[2:], *key[:2], f"Player {key[1][-5:]}", games[key], wins[key], rng.gauss(25, 4))
        for key in sorted(games)
    )
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany(
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 1, 1, ?, 6)", rows
        )
    return len(games)
