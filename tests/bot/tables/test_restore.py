"""Tables in a database that was restored from a backup."""

import shutil
from pathlib import Path

import pytest

from bot.model.chat import Place
from bot.model.draft import Draft
from bot.store import tables
from bot.store.backup import back_up
from bot.tables.manager import open_manager
from games.catalog import GAME_NAMES
from games.record import check, read_record
from games.seed import commitment
from tests import fixtures
from tests.bot.tables.test_failures import sql
from tests.bot.tables.test_invitations import follow, invited
from tests.support.harness import GROUP, OTHER_GROUP

PAIR = ["Sara", "Omar"]
WHY = "restored from a backup"


async def backed_up(harness):
    copy = harness.path.with_name(f"copy {next(harness.ids)}.db")
    await back_up(harness.path, copy)
    return copy


async def put_back(harness, copy):
    await harness.stop()
    shutil.copy(copy, harness.path)


async def restore(harness, copy):
    await put_back(harness, copy)
    await harness.start()


async def record_of(harness, live):
    page = (await harness.press("Sara", f"check-{live.table.id}-0")).screen
    return read_record(page.file.content), page.text


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_a_game_keeps_its_scores_and_its_round_is_dealt_again(harness, game):
    old = await harness.game(game, PAIR)
    while old.play.deals < 2 or old.play.moves_since_deal < 3 or not old.mover:
        await (harness.move(old) if old.mover else harness.wait(2))
    who, old_button = harness.next_move(old)
    copy = await backed_up(harness)
    await harness.type("Sara", "/stop")
    assert old.secret in (await harness.tap("Sara", "Check the deal")).screen.text
    await restore(harness, copy)

    board, live = harness.board(), await harness.live_table()
    assert live.table.commitment == commitment(live.secret) != old.table.commitment
    for shown in (board, *map(harness.panel, PAIR)):
        assert WHY in shown.text
        assert live.table.commitment in shown.text
    assert (live.play.round_totals, live.play.match.round) == (old.play.round_totals, 2)
    assert live.play.moves_since_deal == 0
    assert live.play.starting_hands() != old.play.starting_hands()
    assert "earlier moment" in (await harness.press(who, old_button)).text

    for _ in range(5):
        await harness.move(live)
    await harness.restart()
    assert (await harness.live_table()).play == live.play
    await harness.type("Sara", "/stop")
    record, page = await record_of(harness, live)
    assert [each.secret for each in record.secrets] == [old.secret, live.secret]
    assert check(record).deals[-1] == live.play.starting_hands()
    assert all(each.secret in page and each.commitment in page for each in record.secrets)


async def test_the_notice_lasts_one_round_and_the_game_can_be_finished(harness):
    await harness.game("shayeb", PAIR)
    await restore(harness, await backed_up(harness))
    await restore(harness, await backed_up(harness))
    live = await harness.live_table()
    while live.play.deals < 2:
        await harness.move(live)
    assert WHY not in harness.board().text
    await harness.finish(live)
    record, _ = await record_of(harness, live)
    assert (len(record.secrets), check(record).result) == (3, live.play.result)


async def test_a_backup_restored_twice_honours_no_button_from_the_first_time(harness):
    await harness.game("shayeb", PAIR)
    copy = await backed_up(harness)
    await restore(harness, copy)
    await harness.wait(10)
    who, old_button = harness.next_move(await harness.live_table())
    await restore(harness, copy)
    await harness.wait(10)
    assert (await harness.live_table()).mover.name == who
    assert "earlier moment" in (await harness.press(who, old_button)).text


async def test_between_rounds_the_next_is_dealt_from_the_new_secret(harness):
    old = await harness.game("hand", PAIR)
    while old.play.turn is not None:
        await harness.move(old)
    await restore(harness, await backed_up(harness))
    live = await harness.live_table()
    assert (live.moves, live.play.round_totals) == (old.moves, old.play.round_totals)
    assert live.play.starting_hands() != old.play.dealt().starting_hands()


async def test_a_half_made_move_does_not_carry_over(harness):
    old = await harness.game("brazillia", PAIR)
    await harness.manager.registry.amend(
        old.table.id, lambda live: live.table.with_seat(0, draft=Draft(picked=(3,)))
    )
    await restore(harness, await backed_up(harness))
    assert (await harness.live_table()).table.seats[0].draft == Draft()


async def test_a_lobby_gets_a_new_seal_and_a_private_game_a_new_message(harness):
    old = await harness.lobby("hand", PAIR)
    await harness.type("Omar", "/cut yalla")
    await harness.type("Lina", "/play hand", Place("app", "Lina"))
    refs = set(harness.platform.messages)
    await restore(harness, await backed_up(harness))
    new = [shown for ref, shown in harness.platform.messages.items() if ref not in refs]
    assert [WHY in shown.text for shown in new] == [True, True]
    live = await harness.live_table()
    assert (len(live.secrets), live.table.cuts) == (1, [])
    assert live.table.commitment == commitment(live.secret) != old.table.commitment
    await harness.tap("Sara", "Start")
    assert WHY not in harness.board().text


async def test_a_lobby_stops_showing_an_invitation_that_the_restore_ended(harness):
    _, link = await invited(harness)
    await restore(harness, await backed_up(harness))
    assert "lapsed" in (await follow(harness, "Omar", link)).text
    assert "There is no link now" in harness.panel("Sara").text


async def test_a_restore_that_is_cut_off_is_finished_at_the_next_start_and_only_once(harness):
    done, cut_off = await harness.game("hand", PAIR), await harness.lobby(place=OTHER_GROUP)
    await put_back(harness, await backed_up(harness))
    async with open_manager(harness.path):
        pass
    refusing = f"WHEN new.id = '{cut_off.table.id}' BEGIN SELECT raise(FAIL, 'no'); END"
    sql(harness, f"CREATE TRIGGER refuse BEFORE UPDATE OF messages ON tables {refusing}")
    await harness.start()
    assert "could not be saved" in (await harness.tap("Sara", "Start", OTHER_GROUP)).text
    sql(harness, "DROP TRIGGER refuse")
    await harness.restart()
    assert [each.text for each in (await harness.live_table(GROUP)).secrets][:-1] == [done.secret]
    assert (await harness.live_table(OTHER_GROUP)).secret != cut_off.secret


async def test_a_plain_copy_of_a_stopped_bot_changes_nothing_nor_does_backing_up(harness):
    old = await harness.game("hand", PAIR)
    await harness.move(old)
    await backed_up(harness)
    await harness.stop()
    harness.path = Path(shutil.copy(harness.path, harness.path.with_name("moved.db")))
    await harness.start()
    live = await harness.live_table()
    assert (live.table, live.play) == (old.table, old.play)


async def test_a_copy_made_by_the_first_release_can_be_marked(tmp_path):
    old = Path(shutil.copy(Path(fixtures.__file__).with_name("version_1") / "majlis.db", tmp_path))
    await back_up(old, tmp_path / "marked.db")
    secrets = set()
    async with open_manager(tmp_path / "marked.db") as manager:
        for (table_id,) in await manager.database.rows("SELECT id FROM tables WHERE deals"):
            async with manager.registry.locked(table_id) as live:
                stored = await tables.load(manager.database, table_id)
            assert stored.history.replayed() == live.play
            secrets.add((live.table.phase, len(live.secrets)))
    assert secrets == {("finished", 1), ("playing", 2)}
