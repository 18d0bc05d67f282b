"""What is stored of a game: its rules' version, its totals, and its waits of days."""

import shutil
from pathlib import Path

import pytest

from bot.delivery.platform import NamesRefused
from bot.model.chat import Account, Place
from bot.store import tables
from bot.tables.timers import DAY, GRACE_SECONDS
from games.catalog import game_named
from games.record import check, read_record
from tests import fixtures
from tests.bot.tables.test_failures import sql
from tests.support.harness import GROUP

PRIVATE = Place("app", "Sara")
PAIR = ["Sara", "Omar"]


def is_open(harness):
    return bool(sql(harness, "SELECT * FROM places"))


async def in_second_round(harness):
    live = await harness.game("hand", PAIR)
    while live.play.deals < 2:
        await harness.move(live)
    return live


async def paused(harness):
    live = await harness.game("hand", [*PAIR, "Lina"])
    await harness.press("Sara", f"pause-{live.table.id}")
    return live


async def test_a_game_is_refused_when_its_scoring_has_changed_and_is_back_when_that_is_undone(
    harness, monkeypatch, caplog
):
    before = await in_second_round(harness)
    who, data = harness.next_move(before)
    monkeypatch.setattr("games.hand.scoring.FINISHER_POINTS", -30)
    await harness.restart()
    assert "could not be read" in (await harness.press(who, data)).text
    await harness.restart()
    assert caplog.text.count("cannot be read (BadHistory)") == 2
    assert not is_open(harness)
    monkeypatch.undo()
    await harness.restart()
    assert (await harness.live_table()).play == before.play
    assert not (await harness.press(who, data)).must_show
    caplog.clear()


async def test_a_table_whose_chat_has_another_comes_back_closed_and_unrated(harness, caplog):
    old = await in_second_round(harness)
    await harness.stop()
    sql(harness, "UPDATE tables SET deals = deals + 5")
    await harness.start()
    new = await harness.lobby("shayeb", PAIR)
    sql(harness, "UPDATE tables SET deals = deals - 5 WHERE set_aside")
    await harness.restart()
    assert (await harness.live_table()).table == new.table
    assert any("closed unfinished" in each.text for each in harness.chat())
    reply = await harness.press("Sara", f"check-{old.table.id}-0")
    assert check(read_record(reply.screen.file.content)).result == old.play.result
    assert sql(harness, "SELECT * FROM standings") == []
    caplog.clear()


async def test_a_game_keeps_the_version_of_the_rules_that_it_began_under(harness, monkeypatch):
    await harness.game("hand", PAIR)
    monkeypatch.setattr(game_named("hand"), "version", 2)
    await harness.restart()
    assert (await harness.live_table()).play.version == 1
    await harness.type("Sara", "/stop")
    live = await harness.game("hand", PAIR)
    await harness.type("Sara", "/stop")
    await harness.restart()
    reply = await harness.press("Sara", f"check-{live.table.id}-0")
    record = read_record(reply.screen.file.content)
    assert (record.version, record.rules_version) == (2, 2)


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE setups SET setup = '{"rules": {"withdrawn": 1}}'""",
        """UPDATE setups SET setup = '{"rules": {"rounds": "many"}}'""",
        """UPDATE setups SET setup = '{"clock": "sundial"}'""",
        "UPDATE setups SET setup = '{'",
        "UPDATE people SET preferences = '{'",
        """UPDATE people SET preferences = '{"language": "tlh"}'""",
        "UPDATE chats SET language = 'tlh'",
    ],
)
async def test_what_was_remembered_and_no_longer_parses_gives_way_to_defaults(harness, damage):
    await harness.press("Sara", "set-direct-1")
    first = await harness.game("hand", PAIR)
    await harness.type("Sara", "/stop")
    sql(harness, damage)
    live = await harness.game("hand", PAIR)
    assert (live.table.phase, live.table.rules) == ("playing", first.table.rules)
    assert not (await harness.press("Sara", f"sort-{live.table.id}-rank")).must_show


async def test_an_abandoned_private_game_closes_after_two_weeks_of_restarts(harness):
    await harness.type("Sara", "/play hand", PRIVATE)
    await harness.wait(DAY)
    for _ in range(12):
        await harness.restart()
        await harness.wait(DAY)
        assert is_open(harness)
        assert harness.manager.registry.loaded == {}
    await harness.wait(DAY + 60)
    assert not is_open(harness)
    assert await tables.tables_of(harness.manager.database, Account("app", "Sara")) == []


async def test_only_a_sign_of_life_begins_a_long_wait_again(harness):
    live = await paused(harness)
    await harness.wait(6 * DAY)
    await harness.press("Omar", f"sort-{live.table.id}-rank")
    await harness.wait(6 * DAY)
    harness.platform.failures[GROUP.chat].append(NamesRefused())
    await harness.press("Lina", "forget-yes")
    assert live.table.rooms[0].nameless
    await harness.restart()
    await harness.wait(DAY - 1)
    assert is_open(harness)
    await harness.wait(2)
    assert not is_open(harness)


@pytest.mark.parametrize("resumes", [True, False])
async def test_after_a_long_outage_players_have_time_to_act(harness, resumes):
    live = await paused(harness)
    await harness.restart(down_for=90 * DAY)
    await harness.type("Omar", "/hand")
    await harness.wait(GRACE_SECONDS - 1)
    if resumes:
        await harness.press("Omar", f"resume-{live.table.id}")
    await harness.wait(2)
    assert is_open(harness) == resumes


async def test_a_long_wait_does_not_end_while_its_platform_is_down(harness):
    await paused(harness)
    harness.platform.listening_since = None
    await harness.wait(8 * DAY + 100)
    harness.platform.listening_since = harness.clock.now()
    await harness.wait(GRACE_SECONDS - 1)
    assert is_open(harness)
    await harness.wait(2)
    assert not is_open(harness)


async def test_the_first_releases_tables_wait_from_the_upgrade(harness):
    await harness.stop()
    shutil.copy(Path(fixtures.__file__).with_name("version_1") / "majlis.db", harness.path)
    upgraded = harness.clock.wall()
    await harness.start()
    await harness.restart(down_for=DAY)
    assert sql(harness, "SELECT DISTINCT active_at FROM tables WHERE ended IS NULL") == [
        (upgraded,)
    ]
    assert sql(harness, "SELECT id FROM tables WHERE messages LIKE '%litter%'") == []


@pytest.mark.parametrize("version", [1, 2])
async def test_details_list_only_the_house_rules_that_a_game_has(harness, monkeypatch, version):
    monkeypatch.setattr(game_named("brazillia"), "version", version)
    await harness.game("brazillia", PAIR)
    details = (await harness.press("Sara", "details-brazillia")).screen.text
    assert ("thrown straight back: off" in details) == (version == 2)
