"""A database that is locked, failing or damaged."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import get_args

import pytest

from bot.clock import Clock
from bot.errors import SetupError
from bot.model.chat import LANGUAGES, Place
from bot.screens.words import words_in
from bot.store.backup import back_up
from bot.store.database import open_database
from bot.store.trouble import Cause, Damaged, NotSaved
from bot.tables.context import MAX_NOTE
from tests import fixtures
from tests.bot.tables.test_failures import sql
from tests.standins.telegram import TelegramStandIn
from tests.support.bots import bot_process
from tests.support.party import Party


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as outside:
        outside.execute("BEGIN IMMEDIATE")
        yield


def root_pages(path):
    with closing(sqlite3.connect(path)) as connection:
        return dict(connection.execute("SELECT name, rootpage FROM sqlite_master"))


def zero_page(path, page, size=4096):
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


@pytest.fixture
async def played(tmp_path):
    path = Path(shutil.copy(Path(fixtures.__file__).with_name("version_1") / "majlis.db", tmp_path))
    async with open_database(path, Clock()):
        return path


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_cause_has_words_of_its_own_that_fit_a_note(language):
    words = words_in(language)
    said = {words("not-saved", reason=words(f"database-{cause}")) for cause in get_args(Cause)}
    assert len(said) == len(get_args(Cause))
    assert max(map(len, said)) <= MAX_NOTE


async def test_behind_a_lock_everyone_is_told_at_once_and_reading_goes_on(harness, caplog):
    people = ["Sara", "Omar", "Lina", "Noor"]
    places = [Place("app", f"group {number}") for number in range(4)]
    lobbies = [await harness.lobby(people=people, place=place) for place in places]
    cuts = [
        (who, f"cut-{live.table.id}", place)
        for live, place in zip(lobbies, places, strict=True)
        for who in people
    ]
    with locked(harness.path):
        began = time.monotonic()
        replies = await asyncio.gather(*(harness.press(*cut) for cut in cuts))
        assert (await harness.type("Sara", "/help", Place("app", "new group"))).screen
        assert time.monotonic() - began < 2.5
        await harness.wait(3600)
    assert all("has locked the bot's database" in reply.text for reply in replies)
    assert caplog.text.count("database is locked") == 1
    assert not (await harness.press(*cuts[0])).must_show


async def test_a_read_only_database_is_named(harness):
    live = await harness.game()
    await harness.manager.database._writer.executescript("PRAGMA query_only = ON")
    assert "read-only" in (await harness.move(live)).text


async def test_a_rollback_that_fails_loses_nothing_and_holds_no_table(harness, monkeypatch, caplog):
    live, writer = await harness.game(), harness.manager.database._writer

    async def fail():
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_FSYNC
        raise error

    monkeypatch.setattr(writer, "commit", fail)
    monkeypatch.setattr(writer, "rollback", fail)
    async with asyncio.timeout(10):
        for _ in range(2):
            assert "disk is failing" in (await harness.move(live)).text
    assert caplog.text.count("disk I/O error") == 1
    monkeypatch.undo()
    await harness.press("Sara", "set-direct-1")
    assert sql(harness, "SELECT count(*) FROM moves") == [(0,)]
    assert not (await harness.move(live)).must_show
    await harness.restart()
    assert (await harness.live_table()).play == live.play


async def test_an_unhurried_write_that_raises_holds_up_no_commit(played):
    async with open_database(played, Clock()) as database, asyncio.timeout(10):
        database.write_later("key", lambda: 1 / 0)
        await database.commit([("DELETE FROM notes", ())])
        assert await database.rows("SELECT * FROM notes") == []


async def test_a_zeroed_page_in_any_table_or_index_is_refused_and_left_as_it_is(played):
    sound, pages = played.read_bytes(), root_pages(played)
    assert {"requests", "moves", "seats_table"} < pages.keys()
    for page in (1, *pages.values(), len(sound) // 4096):
        played.write_bytes(sound)
        zero_page(played, page)
        before = played.read_bytes()
        with pytest.raises(Damaged):
            async with open_database(played, Clock()):
                pass
        with pytest.raises(Damaged):
            await back_up(played, played.with_name("copy.db"))
        assert played.read_bytes() == before


@pytest.mark.parametrize("size", [0, 1, 50, 4096, 20_000])
async def test_a_database_that_was_cut_short_is_refused(played, size):
    played.write_bytes(played.read_bytes()[:size])
    with pytest.raises(SetupError, match="is damaged"):
        async with open_database(played, Clock()):
            pass
    assert played.stat().st_size == size


async def test_the_log_beside_an_emptied_database_is_kept(played):
    log = played.with_name("majlis.db-wal")
    played.write_bytes(b"")
    log.write_bytes(b"the last moves")
    with pytest.raises(Damaged, match="is empty"):
        await back_up(played, played.with_name("copy.db"))
    with pytest.raises(Damaged, match="is empty"):
        async with open_database(played, Clock()):
            pass
    assert log.read_bytes() == b"the last moves"


async def test_nothing_is_written_once_damage_has_been_met(played):
    page = root_pages(played)["requests"]
    async with open_database(played, Clock()) as database:
        zero_page(played, page)
        await database._writer.executescript("PRAGMA shrink_memory")
        for statement in ("UPDATE requests SET number = 1", "DELETE FROM notes"):
            with pytest.raises(NotSaved, match="damaged"):
                await database.commit([(statement, ())])
        assert await database.rows("SELECT * FROM notes")


async def test_damage_met_in_play_is_told_to_the_player_and_once_to_the_host(played):
    page = root_pages(played)["people"]
    async with (
        TelegramStandIn(Clock(), flood_limits=False) as app,
        bot_process(
            [app], played, stderr=asyncio.subprocess.PIPE, MAJLIS_FLOOD_LIMITS="false"
        ) as bot,
    ):
        party = Party.in_group(app, "hand", ["Sara"])
        zero_page(played, page)
        await party.host.type("/help")
        _, log = await asyncio.wait_for(bot.communicate(), 30)
        [answer] = app.messages(party.host.chat, party.host.user)
    assert "database is damaged" in answer.text
    assert (bot.returncode, log.count(b"malformed"), b"ERROR" in log) == (2, 1, False)


async def test_a_bad_byte_in_a_move_sets_only_its_table_aside(harness, caplog):
    live = await harness.game()
    await harness.move(live)
    sql(harness, "UPDATE moves SET move = CAST(x'ff' AS TEXT)")
    await harness.restart()
    assert (await harness.lobby("hand")).table.game == "hand"
    caplog.clear()
