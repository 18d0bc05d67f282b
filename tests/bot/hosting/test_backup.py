import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.clock import Clock
from bot.errors import SetupError
from bot.store.backup import back_up
from bot.store.database import open_database


async def test_a_copy_made_amid_commits_is_one_whole_moment(folder):
    path, copy = folder / "a #1?.db", folder / "it's a copy.db"

    async def commit_pair(number):
        rows = [(f"{number}{half}", "x" * 500) for half in "ab"]
        await database.commit([("INSERT INTO notes VALUES (?, ?)", row) for row in rows])

    async with open_database(path, Clock()) as database:
        await asyncio.gather(*map(commit_pair, range(500)))
        copying, pairs = asyncio.create_task(back_up(path, copy)), 500
        while not copying.done():
            await commit_pair(pairs)
            pairs += 1
        await copying
    assert copy.stat().st_mode & 0o777 == 0o600
    async with open_database(copy, Clock()) as restored:
        [(notes,)] = await restored.rows("SELECT count(*) FROM notes")
        assert not restored.new
    assert notes in range(1000, 2 * pairs + 1, 2)


@pytest.mark.parametrize(
    ("source", "copy", "cause"),
    [
        ("majlis.db", "majlis.db", "already exists"),
        ("majlis.db", "other.db", "already exists"),
        ("majlis.db", "nowhere/copy.db", "cannot write .*copy.db: No such file or directory$"),
        ("missing.db", "copy.db", "cannot read .*MAJLIS_DB"),
        ("other.db", "copy.db", "another program"),
    ],
)
async def test_a_refusal_changes_nothing(folder, source, copy, cause):
    async with open_database(folder / "majlis.db", Clock()):
        pass
    with closing(sqlite3.connect(folder / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with pytest.raises(SetupError, match=cause):
        await back_up(folder / source, folder / copy)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
