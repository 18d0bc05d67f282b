"""/forget, judged by the bytes of the database's files."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from bot.clock import Clock
from bot.model.chat import Account, Place
from bot.store.wiper import RETRY_SECONDS
from bot.tables.manager import open_manager
from bot.tables.request import Request
from bot.tables.sweeper import SWEEP_SECONDS
from games.history import History
from games.record import check, read_record
from tests import fixtures
from tests.bot.store.test_trouble import locked
from tests.bot.tables.test_failures import sql
from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.bots import bot_process
from tests.support.harness import OTHER_GROUP
from tests.support.party import Friend, Party, button

ID, NAME = "4815162342", "Zubaydah"
OWN_CHAT = Place("app", ID)
GONE = "are gone"


@pytest.fixture(autouse=True)
def named(harness):
    harness.names[ID] = NAME


def on_disk(path, texts=(ID, NAME)):
    stored = b"".join(file.read_bytes() for file in path.parent.iterdir())
    return [text for text in texts if text.encode() in stored]


async def forget(harness):
    reply = await harness.press(ID, "forget-yes", OWN_CHAT)
    return reply.screen.text


async def stopped_game(harness):
    live = await harness.game("hand", ["Sara", ID])
    await harness.move(live)
    await harness.type("Sara", "/stop")
    return live


@contextmanager
def outside_reader(path):
    with closing(sqlite3.connect(path)) as outside:
        outside.execute("BEGIN")
        outside.execute("SELECT * FROM tables").fetchall()
        yield


def leave_in_free_pages(harness):
    with closing(sqlite3.connect(harness.path)) as outside:
        outside.executescript(
            "PRAGMA secure_delete = OFF;"
            "CREATE TABLE copy AS SELECT snapshot, zeroblob(9000) FROM tables; DROP TABLE copy"
        )


async def test_it_is_gone_while_a_panel_still_waits_to_be_deleted(harness):
    await harness.game("hand", ["Sara", ID])
    harness.manager.delivery.lanes.closed = True
    assert on_disk(harness.path) == [ID, NAME]
    assert GONE in await forget(harness)
    await harness.wait(20)
    assert on_disk(harness.path) == []


async def test_it_reaches_a_private_lobby_with_no_seats_and_an_adapters_notes(harness):
    await harness.press(ID, "setup-hand", OWN_CHAT)
    await harness.manager.registry.amend(
        (await harness.live_table(OWN_CHAT)).table.id,
        lambda live: replace(live.table, seats=(), phase="stopped"),
    )
    await harness.manager.remember("held", json.dumps([{"from": {"id": int(ID), "name": NAME}}]))
    await harness.manager.remember("other", "kept")
    await harness.restart()
    assert GONE in await forget(harness)
    assert on_disk(harness.path) == []
    assert await harness.manager.recall("other") == "kept"


@pytest.mark.parametrize(
    ("damage", "is_kept"),
    [
        ("UPDATE tables SET deals = deals + 5", True),
        ("UPDATE tables SET snapshot = substr(snapshot, 2)", False),
        ("UPDATE tables SET messages = substr(messages, 2)", False),
    ],
)
@pytest.mark.parametrize("found_before", [True, False])
async def test_it_reaches_a_table_that_cannot_be_read(
    harness, caplog, damage, is_kept, found_before
):
    await harness.game("hand", ["Sara", ID])
    await harness.stop()
    sql(harness, damage)
    await harness.start()
    if found_before:
        await harness.lobby(people=["Lina"])
    assert GONE in await forget(harness)
    assert on_disk(harness.path) == []
    assert sql(harness, "SELECT count(*) FROM tables WHERE set_aside") == [(is_kept,)]
    caplog.clear()


async def test_old_copies_in_unused_space_go_too(harness):
    await stopped_game(harness)
    leave_in_free_pages(harness)
    assert GONE in await forget(harness)
    assert on_disk(harness.path) == []


async def test_a_large_file_is_rewritten_later_and_that_is_said(harness, monkeypatch):
    monkeypatch.setattr("bot.store.wiper.QUICK_REWRITE_BYTES", 0)
    await stopped_game(harness)
    leave_in_free_pages(harness)
    said = await forget(harness)
    assert ("unused space" in said, GONE in said, on_disk(harness.path)) == (
        True,
        False,
        [ID, NAME],
    )
    await harness.wait(SWEEP_SECONDS)
    assert on_disk(harness.path) == []


@pytest.mark.parametrize("restarts", [False, True])
async def test_with_a_reader_open_it_says_what_is_left_and_finishes_later(harness, restarts):
    await stopped_game(harness)
    leave_in_free_pages(harness)
    with outside_reader(harness.path):
        said = await forget(harness)
        assert ("Another program is reading" in said, GONE in said) == (True, False)
        if restarts:
            await harness.restart()
        await harness.wait(2 * RETRY_SECONDS)
        assert on_disk(harness.path) == [ID, NAME]
    await harness.wait(RETRY_SECONDS)
    assert on_disk(harness.path) == []
    assert sql(harness, "SELECT * FROM notes") == []


async def test_behind_a_lock_it_does_not_claim_to_be_done(harness):
    await stopped_game(harness)
    with locked(harness.path):
        reply = await harness.press(ID, "forget-yes")
    assert "could not finish forgetting you. Another program has locked" in reply.text


@pytest.mark.parametrize("cut", [f"{ID}:12", f"yalla {NAME}"])
async def test_a_game_dealt_from_a_cut_that_names_them_goes_once_it_is_over(harness, cut):
    for stop in (True, False):
        live = await harness.lobby("hand", ["Sara", ID])
        await harness.type(ID, f"/cut {cut}")
        await harness.tap("Sara", "Start")
        if stop:
            await harness.type("Sara", "/stop")
    for _ in range(2):
        said = await forget(harness)
        assert ("still being played" in said, GONE in said) == (True, False)
    await harness.restart()
    assert sql(harness, "SELECT id FROM tables") == [(live.table.id,)]
    assert not (await harness.move(await harness.live_table())).must_show
    await harness.type("Sara", "/stop")
    await harness.wait(SWEEP_SECONDS)
    assert on_disk(harness.path) == []


async def test_300_stored_games_are_not_replayed_and_hold_up_no_move(harness, monkeypatch):
    old = await stopped_game(harness)
    await harness.stop()
    with closing(sqlite3.connect(harness.path)) as outside, outside:
        for name, key in (("tables", "id"), ("moves", "table_id"), ("seats", "table_id")):
            outside.execute(f"CREATE TEMP TABLE one_{name} AS SELECT * FROM {name}")
            for number in range(300):
                outside.execute(f"UPDATE one_{name} SET {key} = ?", (f"copy{number}",))
                outside.execute(f"INSERT INTO {name} SELECT * FROM one_{name}")
        outside.execute("UPDATE tables SET snapshot = json_set(snapshot, '$.id', id)")
    await harness.start()
    other = await harness.lobby("hand", ["Lina", "Noor"], OTHER_GROUP)
    with monkeypatch.context() as patch:
        patch.delattr(History, "replay")
        asked = harness.request(ID, OTHER_GROUP, data="forget-yes")
        forgetting, served = asyncio.create_task(harness.manager.handle(asked)), 0
        while not forgetting.done():
            cut = harness.request("Lina", OTHER_GROUP, command="cut")
            served += not (await harness.manager.handle(cut)).must_show
    assert served == other.version - 2 >= 5
    assert GONE in forgetting.result().screen.text
    assert on_disk(harness.path) == []
    page = (await harness.press("Sara", "check-copy7-0")).screen
    assert check(read_record(page.file.content)).result == old.play.result


async def test_it_reaches_what_the_first_release_stored(tmp_path):
    (folder := tmp_path / "old").mkdir()
    path = Path(shutil.copy(Path(fixtures.__file__).with_name("version_1") / "majlis.db", folder))
    account = Account("telegram", "7000000316")
    place = Place("telegram", account.id)
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT INTO requests VALUES ('telegram', 1999, 1999, '7000000316:5')")
    async with open_manager(path) as manager:
        again = Request("7000000316:5", account, "عمر", place, True, command="help")
        assert "already done" in (await manager.handle(again)).text
        reply = await manager.handle(Request("9", account, "عمر", place, True, data="forget-yes"))
        assert GONE in reply.screen.text
        assert on_disk(path, [account.id, "7000000315"]) == ["7000000315"]


@pytest.mark.parametrize("stand_in", [TelegramStandIn, DiscordStandIn])
async def test_through_each_app_nothing_is_left_when_it_says_gone(stand_in, tmp_path):
    (folder := tmp_path / "bot").mkdir()
    path, settings = folder / "majlis.db", {"MAJLIS_PACE": "0", "MAJLIS_FLOOD_LIMITS": "false"}
    async with stand_in(Clock(), flood_limits=False) as app, bot_process([app], path, **settings):
        party = Party.in_group(app, "hand", ["Sara", NAME])
        user = party.friends[1].user
        alone, traces = Friend(app, user, app.private(user)), [str(user.id), NAME]
        await party.gather()
        await alone.type("/cut")
        await party.until(lambda: party.host.board().text.count("✂️"))
        await party.start()
        await party.play(4)
        await alone.type("/play shayeb")
        await alone.type("/forget")

        def question():
            return next((each for each in alone.own() if "cannot be undone" in each.text), None)

        asked = await party.until(question)
        assert on_disk(path, traces) == traces
        await alone.tap(asked, button(asked, "Yes"))
        await party.until(lambda: any(GONE in each.text for each in alone.own()))
        assert on_disk(path, traces) == []
        await party.host.type("/stop")
        await party.until(lambda: "stopped" in party.host.board().text)
        assert on_disk(path, traces) == []
