"""Restarts, a failing disk, broken rows, and chats that vanish or refuse."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.platform import NamesRefused, NotAllowed, PlaceGone, PlaceMoved, Rejected
from bot.model.chat import Place
from bot.screens.presenter import presenter_of
from games.catalog import GAME_NAMES
from tests.support.harness import GROUP, OTHER_GROUP, PACE


def sql(harness, statement, *values):
    with closing(sqlite3.connect(harness.path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_after_a_restart_the_game_is_the_same_and_old_buttons_work(harness, game):
    before = await harness.game(game)
    for _ in range(7):
        await harness.move(before)
    who, data = harness.next_move(before)
    harness.platform.writes.clear()
    await harness.restart(down_for=86_400)
    assert (harness.platform.writes, harness.manager.registry.loaded) == ([], {})
    after = await harness.live_table()
    assert (after.table, after.play) == (before.table, before.play)
    refs = list(harness.platform.messages)
    assert not (await harness.press(who, data)).must_show
    assert list(harness.platform.messages) == refs


async def test_after_a_restart_clocks_start_afresh_without_anyone_asking(harness):
    await harness.game()
    await harness.wait(22)
    await harness.restart(down_for=3600)
    await harness.wait(44)
    assert sql(harness, "SELECT count(*) FROM moves") == [(0,)]
    await harness.wait(24)
    assert sql(harness, "SELECT count(*) FROM moves") == [(1,)]


async def test_screens_that_were_behind_catch_up_after_a_restart(harness):
    live = await harness.game()
    stale = harness.board().text
    harness.manager.delivery.lanes.closed = True
    await harness.move(live)
    assert harness.board().text == stale
    await harness.restart()
    assert harness.board().text != stale
    assert len(harness.chat()) == 1


async def test_a_move_is_stored_before_anyone_is_shown_it(harness):
    live = await harness.game()
    stored, write = [], harness.platform.write_panel

    async def checking(*message):
        stored.append(sql(harness, "SELECT count(*) FROM moves")[0][0])
        return await write(*message)

    harness.platform.write_panel = checking
    await harness.move(live)
    assert stored == [1] * 5


async def test_a_full_disk_refuses_the_move_and_harms_nothing(harness):
    live = await harness.game("hand", ["Sara", "Omar"], "Clock")
    writer = harness.manager.database._writer
    await writer.executescript(
        "CREATE TABLE filler (x); CREATE TRIGGER growth AFTER INSERT ON moves"
        " BEGIN INSERT INTO filler VALUES (zeroblob(100000)); END; PRAGMA max_page_count = 1"
    )
    who, data = harness.next_move(live)
    before, shown = live.play, harness.board().screen
    assert "disk is full" in (await harness.press(who, data)).text
    assert (live.play, harness.board().screen) == (before, shown)
    await writer.executescript("PRAGMA max_page_count = 100000")
    assert not (await harness.press(who, data)).must_show
    await harness.restart()
    assert (await harness.live_table()).play == live.play != before


async def test_a_commit_that_fails_does_not_take_the_others_of_its_batch(harness):
    broken, sound = await harness.lobby(), await harness.lobby(place=OTHER_GROUP)
    refusing = f"WHEN new.id = '{broken.table.id}' BEGIN SELECT raise(FAIL, 'no'); END"
    sql(harness, f"CREATE TRIGGER refuse BEFORE UPDATE OF snapshot ON tables {refusing}")
    await asyncio.gather(harness.tap("Sara", "Start"), harness.tap("Sara", "Start", OTHER_GROUP))
    assert (broken.table.phase, sound.table.phase) == ("lobby", "playing")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET snapshot = '{\"id\": 5' WHERE id = ?",
        "UPDATE tables SET messages = 'null' WHERE id = ?",
        "UPDATE tables SET deals = 3 WHERE id = ?",
        "UPDATE tables SET deals = 'x' WHERE id = ?",
        "UPDATE moves SET move = 'throw 7H 8H' WHERE table_id = ?",
    ],
)
async def test_a_row_that_cannot_be_read_is_logged_and_kept_and_stops_nothing(
    harness, caplog, damage
):
    broken = await harness.game("hand")
    await harness.move(broken)
    await harness.lobby(place=OTHER_GROUP)
    await harness.stop()
    sql(harness, damage, broken.table.id)
    await harness.start()
    await harness.type("Sara", "/play shayeb")
    assert f"table {broken.table.id} cannot be read" in caplog.text
    assert "7H" not in caplog.text.replace(broken.table.id, "")
    assert (await harness.live_table()).table.game == "shayeb"
    assert not (await harness.tap("Sara", "Start", OTHER_GROUP)).must_show
    await harness.restart(down_for=40 * 86_400)
    assert sql(harness, "SELECT count(*) FROM moves WHERE table_id = ?", broken.table.id) == [(1,)]
    caplog.clear()


async def test_an_error_in_one_table_stops_no_other(harness, caplog, monkeypatch):
    broken = await harness.game("hand")
    await harness.lobby(place=OTHER_GROUP)
    monkeypatch.setattr(presenter_of("hand"), "decide", lambda *_: 1 / 0)
    assert "went wrong" in (await harness.move(broken)).text
    assert "ZeroDivisionError" in caplog.text
    assert not (await harness.tap("Sara", "Start", OTHER_GROUP)).must_show
    monkeypatch.undo()
    assert not (await harness.move(broken)).must_show
    caplog.clear()


async def test_finished_games_leave_nothing_in_memory_and_later_nothing_on_disk(harness):
    for _ in range(2):
        await harness.finish(await harness.game("shayeb", ["Sara"]))
    registry, delivery = harness.manager.registry, harness.manager.delivery
    held = (registry.loaded, registry._locks, registry.timers.alarms)
    assert list(map(len, (*held, delivery.lanes, delivery.tables, delivery.reposters))) == [0] * 6
    await harness.restart(down_for=29 * 86_400)
    assert sql(harness, "SELECT count(*) FROM tables") == [(2,)]
    await harness.wait(86_400 + 3600)
    left = [
        sql(harness, f"SELECT * FROM {name}") for name in ("tables", "moves", "seats", "places")
    ]
    assert left == [[]] * 4
    assert "2 games" in (await harness.type("Sara", "/stats")).screen.text


async def test_a_missing_permission_pauses_the_table_and_is_named(harness):
    live = await harness.game()
    harness.platform.failures["group"].extend([NotAllowed("Send Messages")] * 2)
    await harness.move(live)
    await harness.wait(600)
    assert (live.moves, len(harness.platform.failures["group"])) == (1, 1)
    assert "Send Messages" in harness.panel("Omar").text
    assert "Send Messages" in (await harness.type("Lina", "/hand")).text
    harness.platform.failures.clear()
    await harness.type("Lina", "/table")
    await harness.tap("Lina", "Resume")
    assert not (await harness.move(live)).must_show


async def test_a_chat_that_is_gone_closes_its_table(harness):
    live = await harness.game()
    harness.platform.failures["group"].append(PlaceGone())
    await harness.move(live)
    assert "closed unfinished" in harness.panel("Omar").text
    assert harness.manager.registry.loaded == {}


async def test_a_deleted_chat_takes_its_threads_and_a_thread_only_itself(harness):
    places = [GROUP, Place("app", "group", "one"), Place("app", "group", "two")]
    tables = [await harness.lobby(place=place) for place in places]
    await harness.manager.place_gone(places[1])
    assert [each.table.open for each in tables] == [True, False, True]
    await harness.manager.place_gone(GROUP)
    assert not any(each.table.open for each in tables)


async def test_a_chat_with_a_new_id_keeps_its_table_settings_and_statistics(harness):
    await harness.finish(await harness.game("shayeb", ["Sara", "Omar"], "Rounds", "Rounds"))
    live = await harness.game("shayeb", ["Sara", "Omar"])
    while live.play.deals < 2:
        await harness.move(live)
    harness.platform.failures["group"].append(PlaceMoved("other group"))
    await harness.move(live)
    await harness.wait(PACE)
    assert await harness.live_table(OTHER_GROUP) is live
    assert ["Round 2 of 3" in each.text for each in harness.chat(OTHER_GROUP)] == [True]
    assert "1 game" in (await harness.type("Sara", "/stats", OTHER_GROUP)).screen.text
    await harness.finish(live)
    assert len(harness.chat(OTHER_GROUP)) == 3


async def test_names_that_a_filter_blocks_give_way_to_seat_colours(harness):
    await harness.lobby(people=["Sara"])
    harness.platform.failures["group"].append(NamesRefused())
    await harness.tap("Rude", "Join")
    assert "🔵 Player 2" in harness.board().text
    assert "Rude" not in harness.board().text


async def test_time_while_moves_cannot_be_saved_is_not_counted(harness):
    live = await harness.game()
    await harness.wait(40)
    sql(harness, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'no'); END")
    assert "could not be saved" in (await harness.move(live)).text
    sql(harness, "DROP TRIGGER full")
    await harness.wait(22)
    assert live.moves == 0
    await harness.wait(23)
    assert live.moves == 1


async def test_after_a_restart_a_platform_that_is_late_costs_its_player_nothing(harness):
    await harness.game()
    await harness.wait(23)
    await harness.restart()
    harness.platform.listening_since = None
    await harness.wait(21)
    harness.platform.listening_since = harness.clock.now()
    await harness.wait(22)
    assert sql(harness, "SELECT count(*) FROM moves") == [(0,)]


async def test_a_result_that_is_rejected_does_not_hold_back_the_board(harness):
    live, write = await harness.game(), harness.platform.write_board

    async def fussy(board, ref, screen):
        if "Round 1:" in screen.text:
            raise Rejected
        return await write(board, ref, screen)

    harness.platform.write_board = fussy
    await harness.finish(live)
    assert len(harness.chat()) == 5
    assert harness.board().data("Rematch")
