"""Restarts, a failing disk, broken rows, and chats that vanish or refuse."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.platform import NamesRefused, NotAllowed, PlaceGone, PlaceMoved, Rejected
from bot.model.chat import Place
from bot.screens.presenter import presenter_of
from games.catalog import GAME_NAMES
from tests.support.lounge import GROUP, OTHER_GROUP, PACE


def sql(lounge, statement, *values):
    with closing(sqlite3.connect(lounge.path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_after_a_restart_the_game_is_the_same_and_old_buttons_work(lounge, game):
    before = await lounge.game(game)
    for _ in range(7):
        await lounge.move(before)
    who, data = lounge.next_move(before)
    lounge.platform.writes.clear()
    await lounge.restart(down_for=86_400)
    assert (lounge.platform.writes, lounge.manager.hall.sittings) == ([], {})
    after = await lounge.sitting()
    assert (after.table, after.play) == (before.table, before.play)
    refs = list(lounge.platform.messages)
    assert not (await lounge.press(who, data)).insist
    assert list(lounge.platform.messages) == refs


async def test_after_a_restart_clocks_start_afresh_without_anyone_asking(lounge):
    await lounge.game()
    await lounge.wait(22)
    await lounge.restart(down_for=3600)
    await lounge.wait(44)
    assert sql(lounge, "SELECT count(*) FROM moves") == [(0,)]
    await lounge.wait(24)
    assert sql(lounge, "SELECT count(*) FROM moves") == [(1,)]


async def test_screens_that_were_behind_catch_up_after_a_restart(lounge):
    sitting = await lounge.game()
    stale = lounge.board().text
    lounge.manager.delivery.lanes.closed = True
    await lounge.move(sitting)
    assert lounge.board().text == stale
    await lounge.restart()
    assert lounge.board().text != stale
    assert len(lounge.chat()) == 1


async def test_a_move_is_stored_before_anyone_is_shown_it(lounge):
    sitting = await lounge.game()
    stored, write = [], lounge.platform.write_panel

    async def checking(*message):
        stored.append(sql(lounge, "SELECT count(*) FROM moves")[0][0])
        return await write(*message)

    lounge.platform.write_panel = checking
    await lounge.move(sitting)
    assert stored == [1] * 5


async def test_a_full_disk_refuses_the_move_and_harms_nothing(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"], "Clock")
    writer = lounge.manager.hall.database._writer
    await writer.executescript(
        "CREATE TABLE filler (x); CREATE TRIGGER growth AFTER INSERT ON moves"
        " BEGIN INSERT INTO filler VALUES (zeroblob(100000)); END; PRAGMA max_page_count = 1"
    )
    who, data = lounge.next_move(sitting)
    before, shown = sitting.play, len(lounge.platform.writes)
    assert "could not be saved" in (await lounge.press(who, data)).note
    assert (sitting.play, len(lounge.platform.writes)) == (before, shown)
    await writer.executescript("PRAGMA max_page_count = 100000")
    assert not (await lounge.press(who, data)).insist
    await lounge.restart()
    assert (await lounge.sitting()).play == sitting.play != before


async def test_a_commit_that_fails_does_not_take_the_others_of_its_batch(lounge):
    broken, sound = await lounge.lobby(), await lounge.lobby(place=OTHER_GROUP)
    refusing = f"WHEN new.id = '{broken.table.id}' BEGIN SELECT raise(FAIL, 'no'); END"
    sql(lounge, f"CREATE TRIGGER refuse BEFORE UPDATE OF snapshot ON tables {refusing}")
    await asyncio.gather(lounge.tap("Sara", "Start"), lounge.tap("Sara", "Start", OTHER_GROUP))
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
    lounge, caplog, damage
):
    broken = await lounge.game("hand")
    await lounge.move(broken)
    await lounge.lobby(place=OTHER_GROUP)
    await lounge.stop()
    sql(lounge, damage, broken.table.id)
    await lounge.start()
    await lounge.type("Sara", "/play shayeb")
    assert f"table {broken.table.id} cannot be read" in caplog.text
    assert "7H" not in caplog.text
    assert (await lounge.sitting()).table.game == "shayeb"
    assert not (await lounge.tap("Sara", "Start", OTHER_GROUP)).insist
    await lounge.restart(down_for=40 * 86_400)
    assert sql(lounge, "SELECT count(*) FROM moves WHERE table_id = ?", broken.table.id) == [(1,)]
    caplog.clear()


async def test_an_error_in_one_table_stops_no_other(lounge, caplog, monkeypatch):
    broken = await lounge.game("hand")
    await lounge.lobby(place=OTHER_GROUP)
    monkeypatch.setattr(presenter_of("hand"), "decide", lambda *_: 1 / 0)
    assert "went wrong" in (await lounge.move(broken)).note
    assert "ZeroDivisionError" in caplog.text
    assert not (await lounge.tap("Sara", "Start", OTHER_GROUP)).insist
    monkeypatch.undo()
    assert not (await lounge.move(broken)).insist
    caplog.clear()


async def test_finished_games_leave_nothing_in_memory_and_later_nothing_on_disk(lounge):
    for _ in range(2):
        await lounge.finish(await lounge.game("shayeb", ["Sara"]))
    hall = lounge.manager.hall
    assert (hall.sittings, hall.burials, len(hall.delivery.lanes), len(hall._locks)) == (
        {},
        {},
        0,
        0,
    )
    assert (lounge.manager._timekeeper._alarms, hall.delivery._displays) == ({}, {})
    await lounge.restart(down_for=29 * 86_400)
    assert sql(lounge, "SELECT count(*) FROM tables") == [(2,)]
    await lounge.wait(86_400 + 3600)
    left = [sql(lounge, f"SELECT * FROM {name}") for name in ("tables", "moves", "seats", "places")]
    assert left == [[]] * 4
    assert "2 games" in (await lounge.type("Sara", "/stats")).screen.text


async def test_a_missing_permission_pauses_the_table_and_is_named(lounge):
    sitting = await lounge.game()
    lounge.platform.failures["group"].extend([NotAllowed("Send Messages")] * 2)
    await lounge.move(sitting)
    await lounge.wait(600)
    assert (sitting.moves, len(lounge.platform.failures["group"])) == (1, 1)
    assert "Send Messages" in lounge.panel("Omar").text
    assert "Send Messages" in (await lounge.type("Lina", "/hand")).note
    lounge.platform.failures.clear()
    await lounge.type("Lina", "/table")
    await lounge.tap("Lina", "Resume")
    assert not (await lounge.move(sitting)).insist


async def test_a_chat_that_is_gone_closes_its_table(lounge):
    sitting = await lounge.game()
    lounge.platform.failures["group"].append(PlaceGone())
    await lounge.move(sitting)
    assert "closed unfinished" in lounge.panel("Omar").text
    assert lounge.manager.hall.sittings == {}


async def test_a_deleted_chat_takes_its_threads_and_a_thread_only_itself(lounge):
    places = [GROUP, Place("app", "group", "one"), Place("app", "group", "two")]
    sittings = [await lounge.lobby(place=place) for place in places]
    await lounge.manager.place_gone(places[1])
    assert [each.table.open for each in sittings] == [True, False, True]
    await lounge.manager.place_gone(GROUP)
    assert not any(each.table.open for each in sittings)


async def test_a_chat_with_a_new_id_keeps_its_table_settings_and_statistics(lounge):
    await lounge.finish(await lounge.game("shayeb", ["Sara", "Omar"], "Rounds", "Rounds"))
    sitting = await lounge.game("shayeb", ["Sara", "Omar"])
    while sitting.play.deals < 2:
        await lounge.move(sitting)
    lounge.platform.failures["group"].append(PlaceMoved("other group"))
    await lounge.move(sitting)
    await lounge.wait(PACE)
    assert await lounge.sitting(OTHER_GROUP) is sitting
    assert ["Round 2 of 3" in each.text for each in lounge.chat(OTHER_GROUP)] == [True]
    assert "1 game" in (await lounge.type("Sara", "/stats", OTHER_GROUP)).screen.text
    await lounge.finish(sitting)
    assert len(lounge.chat(OTHER_GROUP)) == 3


async def test_names_that_a_filter_blocks_give_way_to_seat_colours(lounge):
    await lounge.lobby(people=["Sara"])
    lounge.platform.failures["group"].append(NamesRefused())
    await lounge.tap("Rude", "Join")
    assert "🔵 Player 2" in lounge.board().text
    assert "Rude" not in lounge.board().text


async def test_time_while_moves_cannot_be_saved_is_not_counted(lounge):
    sitting = await lounge.game()
    await lounge.wait(40)
    sql(lounge, "CREATE TRIGGER full BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'no'); END")
    assert "could not be saved" in (await lounge.move(sitting)).note
    sql(lounge, "DROP TRIGGER full")
    await lounge.wait(22)
    assert sitting.moves == 0
    await lounge.wait(23)
    assert sitting.moves == 1


async def test_after_a_restart_a_platform_that_is_late_costs_its_player_nothing(lounge):
    await lounge.game()
    await lounge.wait(23)
    await lounge.restart()
    lounge.platform.listening_since = None
    await lounge.wait(21)
    lounge.platform.listening_since = lounge.clock.now()
    await lounge.wait(22)
    assert sql(lounge, "SELECT count(*) FROM moves") == [(0,)]


async def test_a_result_that_is_rejected_does_not_hold_back_the_board(lounge):
    sitting, write = await lounge.game(), lounge.platform.write_board

    async def fussy(board, ref, screen):
        if "Round 1:" in screen.text:
            raise Rejected
        return await write(board, ref, screen)

    lounge.platform.write_board = fussy
    await lounge.finish(sitting)
    assert len(lounge.chat()) == 5
    assert lounge.board().data("Rematch")
