import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.clock import Clock
from bot.errors import SetupError
from bot.store import migrations, preferences
from bot.store.database import open_database
from bot.store.requests import REMEMBERED, KnownRequests
from tests.support.clocks import ManualClock


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "majlis.db"


async def test_commits_are_durable_and_the_file_is_private(path):
    async with open_database(path, Clock()) as database:
        pragmas = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
        assert await database._writer.execute_fetchall(pragmas) == [("wal", 2)]
    assert path.stat().st_mode & 0o077 == 0


async def test_changes_that_arrive_together_share_one_commit(path):
    async with open_database(path, Clock()) as database:
        said = []
        await database._writer.set_trace_callback(said.append)
        await asyncio.gather(
            *(database.commit([preferences.save_note(str(n), "")]) for n in range(50))
        )
        assert said.count("COMMIT") == 1
        assert await database.rows("SELECT count(*) FROM notes") == [(50,)]


async def test_a_later_step_migrates_and_one_that_fails_changes_nothing(path, monkeypatch):
    async with open_database(path, Clock()) as database:
        await database.commit([preferences.save_note("kept", "yes")])
    step, released = "ALTER TABLE notes ADD COLUMN added DEFAULT 7", migrations.STEPS
    monkeypatch.setattr(migrations, "STEPS", (*released, f"{step}; nonsense"))
    with pytest.raises(SetupError, match="cannot open"):
        async with open_database(path, Clock()):
            pass
    monkeypatch.setattr(migrations, "STEPS", (*released, step))
    async with open_database(path, Clock()) as database:
        assert await database.rows("SELECT * FROM notes") == [("kept", "yes", 7)]
    monkeypatch.undo()
    with pytest.raises(SetupError, match="a newer Majlis wrote it"):
        async with open_database(path, Clock()):
            pass


async def test_another_programs_database_is_left_untouched(tmp_path):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE theirs (x)")
    before = path.read_bytes()
    with pytest.raises(SetupError, match="another program"):
        async with open_database(path, Clock()):
            pass
    assert path.read_bytes() == before


async def test_one_platforms_traffic_does_not_push_out_anothers_request_ids(path):
    async with open_database(path, Clock()) as database:
        known = await KnownRequests.load(database)
        busy = [known.admit("busy", str(number)) for number in range(REMEMBERED + 1)]
        await database.commit([known.admit("quiet", "0"), *busy])
        known = await KnownRequests.load(database)
        assert await database.rows("SELECT count(*) FROM requests") == [(REMEMBERED + 1,)]
    assert (known.admit("quiet", "0"), known.admit("busy", "1")) == (None, None)
    assert known.admit("busy", "0")


async def test_an_unhurried_write_costs_no_commit_of_its_own_until_it_is_overdue(path):
    clock = ManualClock()
    async with open_database(path, clock) as database:
        committing = database.commit([preferences.save_note("first", "")])
        await asyncio.sleep(0)
        database.write_later("key", lambda: preferences.save_note("later", "kept"))
        await committing
        await clock.advance(9, database.tasks.finished)
        assert await preferences.note(database, "later") is None
        await clock.advance(1, database.tasks.finished)
        assert await preferences.note(database, "later") == "kept"
