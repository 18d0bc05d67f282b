"""Nobody who has gone holds the others up, and nobody gets a result that they did not earn."""

import pytest

from bot.delivery.address import Nudge
from bot.delivery.platform import PlaceGone
from tests.bot.tables.test_shared_tables import invite
from tests.bot.tables.test_statistics import THREE_ROUNDS, behind_after_a_round, stats
from tests.support.harness import OTHER_GROUP, Shown

FOUR = ["Sara", "Omar", "Lina", "Noor"]


def names(live):
    return [person.name for person in live.table.people]


async def stalled_on(harness, who):
    live = await harness.game("hand", FOUR, "Clock")
    while live.mover.name != who:
        await harness.move(live)
    await harness.wait(601)
    return live


async def test_the_crown_passes_to_whoever_acts_for_a_silent_host(harness):
    live = await harness.lobby(people=["Sara", "Omar"])
    await harness.wait(170)
    await harness.tap("Sara", "العربية")
    await harness.restart()
    await harness.wait(170)
    start = f"start-{live.table.id}"
    assert (await harness.press("Omar", start)).must_show
    await harness.wait(10)
    assert (await harness.press("Bystander", start)).must_show
    await harness.press("Omar", start)
    table = (await harness.live_table()).table
    assert (table.phase, table.host.name) == ("playing", "Omar")


async def test_a_silent_hosts_lobby_can_be_stopped(harness):
    live = await harness.lobby(people=["Sara", "Omar"])
    await harness.wait(200)
    await harness.type("Omar", "/stop")
    assert live.table.phase == "stopped"


async def test_a_quiet_host_keeps_the_crown_in_a_game(harness):
    live = await harness.game("hand", FOUR, "Clock")
    await harness.wait(500)
    assert "1 of 3" in (await harness.type("Omar", "/stop")).text
    assert live.table.open


async def test_those_present_can_stop_when_the_host_and_the_mover_have_gone(harness):
    live = await stalled_on(harness, "Omar")
    await harness.type("Lina", "/stop")
    await harness.type("Noor", "/stop")
    assert live.table.phase == "stopped"


@pytest.mark.parametrize("opposed", [False, True])
async def test_the_last_one_present_can_stop_unless_someone_plays_on(harness, opposed):
    live = await stalled_on(harness, "Omar")
    assert "stops in 2 minutes" in (await harness.type("Lina", "/stop")).text
    assert "stops in 2 minutes" in harness.board().text
    if opposed:
        await harness.tap("Noor", "Seat a computer")
    await harness.wait(121)
    assert live.table.open == opposed


async def test_a_player_cannot_stop_a_game_by_stalling_it(harness):
    live = await stalled_on(harness, "Omar")
    await harness.type("Omar", "/stop")
    await harness.wait(600)
    assert live.table.open


async def test_the_crown_leaves_a_chat_that_has_lost_the_bot(harness):
    live = await harness.lobby(people=["Sara"])
    await harness.type("Omar", f"/link {await invite(harness)}", OTHER_GROUP)
    harness.platform.failures["group"].append(PlaceGone())
    await harness.tap("Omar", "Join", OTHER_GROUP)
    await harness.tap("Omar", "Start", OTHER_GROUP)
    await harness.type("Omar", "/stop", OTHER_GROUP)
    assert (live.play is not None, live.table.phase) == (True, "stopped")


async def test_a_seat_that_was_left_is_taken_over_with_the_hosts_consent(harness):
    live = await harness.game("shayeb", FOUR, *THREE_ROUNDS)
    await harness.type("Noor", "/leave")
    join = harness.board().data("Join")
    assert "will not count" in (await harness.tap("Hamad", "Join")).text
    assert "Only the host" in (await harness.tap("Omar", "Let them in")).text
    await harness.tap_panel("Sara", "No")
    assert names(live) == FOUR
    await harness.tap("Ali", "Join")
    for_ali = harness.board().data("Let them in")
    await harness.tap("Hamad", "Join")
    assert (await harness.press("Sara", for_ali)).must_show
    await harness.tap_panel("Sara", "Let them in")
    assert names(live) == [*FOUR[:3], "Hamad"]
    await harness.tap("Hamad", "My hand")
    assert "will not count" in harness.panel("Hamad").text
    await harness.type("Lina", "/leave")
    assert "taken over your seat" in (await harness.press("Noor", join)).text
    await harness.finish(live)
    assert "Noor: 1 game" in await stats(harness, "Noor")
    assert "Hamad" not in await stats(harness, "Hamad")


async def test_forgetting_is_no_way_to_a_second_seat_after_a_takeover(harness):
    live = await harness.game("shayeb", FOUR)
    await harness.type("Noor", "/leave")
    await harness.tap("Hamad", "Join")
    await harness.tap("Sara", "Let them in")
    await harness.type("Lina", "/leave")
    await harness.tap("Ali", "Join")
    for who in ("Noor", "Ali"):
        await harness.press(who, "forget-yes")
        assert who not in repr(live.table)
    assert "taken over your seat" in (await harness.tap("Noor", "Join")).text


async def finished_game(harness):
    live = await harness.game("shayeb", FOUR[:3], *THREE_ROUNDS)
    await harness.finish(live)
    harness.platform.writes.clear()
    return harness.board().data("Rematch")


def calls(harness):
    return [each.address for each in harness.platform.writes if isinstance(each.address, Nudge)]


async def test_a_late_rematch_calls_the_others_once_and_seats_none_of_them(harness):
    rematch = await finished_game(harness)
    await harness.wait(20 * 3600)
    await harness.press("Omar", rematch)
    live = await harness.live_table()
    assert names(live) == ["Omar"]
    await harness.press("Sara", harness.shown(Nudge)[0].data("Join"))
    assert names(live) == ["Omar", "Sara"]
    await harness.type("Omar", "/stop")
    await harness.press("Omar", rematch)
    (call,) = calls(harness)
    assert (call.in_chat, call.name, call.others) == (True, "Sara", (("Lina", "Lina"),))
    assert harness.shown(Nudge) == []


async def test_a_rematch_keeps_seats_for_a_few_minutes_and_takes_present_names(harness):
    rematch = await finished_game(harness)
    harness.names |= {"Omar": "Abu Ali", "Sara": "Sarah"}
    await harness.press("Omar", rematch)
    live = await harness.live_table()
    await harness.wait(200)
    await harness.press("Sara", rematch)
    assert names(live) == ["Sarah", "Abu Ali", "Lina"]
    await harness.wait(41)
    assert names(live) == ["Sarah", "Abu Ali"]


async def test_someone_who_neither_joined_nor_played_a_rematch_gets_no_result(harness):
    await harness.press("Omar", await finished_game(harness))
    live = await harness.live_table()
    await harness.tap("Omar", "Start")
    while live.table.open:
        await (harness.move(live) if live.mover and live.mover.name != "Lina" else harness.wait(5))
    for who, games in (("Omar", "2 games"), ("Sara", "2 games"), ("Lina", "1 game")):
        assert f"{who}: {games}" in await stats(harness, who)


async def test_a_vote_that_failed_costs_nothing_when_an_admin_stops_the_game(harness):
    live, loser = await behind_after_a_round(harness, FOUR[:3])
    loser = next(name for name in FOUR[1:3] if live.play.result.places[FOUR.index(name)] > 1)
    await harness.type(loser, "/stop")
    await harness.type("Admin", "/stop", admin=True)
    assert not live.table.open
    assert "No game" in await stats(harness, loser)


async def test_an_anonymous_admin_stops_a_scored_game_with_a_tap_that_names_them(harness):
    live, loser = await behind_after_a_round(harness, FOUR[:2])
    question = Shown(None, (await harness.type(None, "/stop", admin=True)).screen)
    assert live.table.open
    assert (await harness.press("Bystander", question.data("Stop"))).must_show
    await harness.ask(harness.request(loser, data=question.data("Stop"), admin=True))
    assert f"{loser}: 1 game · won 0" in await stats(harness, loser)


async def test_a_bystander_is_told_to_join_only_where_there_is_room(harness):
    await harness.game("shayeb", FOUR)
    assert "table is full" in (await harness.tap("Hamad", "My hand")).text
    await harness.type("Noor", "/leave")
    assert "Tap Join" in (await harness.tap("Hamad", "My hand")).text


async def test_leaving_and_coming_back_cannot_dodge_the_clock_for_ever(harness):
    live = await harness.game("hand", FOUR)
    who, turn, refused = live.mover.name, live.play.turn_number, []
    for _ in range(4):
        await harness.type(who, "/leave")
        refused.append((await harness.tap(who, "Join")).must_show)
        await harness.wait(5)
    assert (refused, live.play.turn_number > turn) == ([False, False, False, True], True)
    assert not (await harness.tap(who, "Join")).must_show


async def test_a_rematchs_crown_goes_to_someone_who_has_joined(harness):
    await harness.game("hand", FOUR)
    await harness.type("Sara", "/stop")
    await harness.tap("Sara", "Rematch")
    await harness.tap("Noor", "Join")
    await harness.type("Sara", "/leave")
    assert (await harness.live_table()).table.host.name == "Noor"


async def test_after_a_restart_the_countdown_ends_when_the_turn_does(harness):
    await harness.game("hand", FOUR)
    await harness.restart(down_for=600)
    await harness.wait(20)
    live = await harness.live_table()
    turn = live.play.turn_number
    await harness.wait(live.turn_time.ends_at - harness.clock.wall() - 1)
    assert live.play.turn_number == turn
    await harness.wait(1)
    assert live.play.turn_number > turn


async def test_with_no_clock_picking_cards_cannot_hold_the_table_for_ever(harness):
    live = await harness.game("brazillia", FOUR[:2], "Clock")
    who = live.mover.name
    for minutes in range(0, 35, 5):
        choices = harness.panel(who).choices
        pick = next(each.data for each in choices if each.data.startswith("p-"))
        assert live.table.absent == (minutes >= 25)
        await harness.press(who, pick)
        await harness.wait(300)


async def test_the_standings_say_who_stopped_the_game_unless_it_was_agreed(harness):
    for stoppers, is_named in ((["Sara"], True), (["Omar", "Sara"], False)):
        await harness.game("hand", FOUR[:2])
        for who in stoppers:
            await harness.type(who, "/stop")
        assert ("Sara stopped the game" in harness.board().text) == is_named


async def test_a_rematch_says_how_to_keep_a_seat_and_its_computers_keep_their_names(harness):
    live = await harness.lobby("shayeb", FOUR[:2])
    await harness.press("Sara", f"level-{live.table.id}-3-easy")
    await harness.tap("Sara", "Start")
    await harness.type("Sara", "/stop")
    await harness.tap("Omar", "Rematch")
    assert "kept for a few minutes. Tap Join" in harness.panel("Sara").text
    await harness.wait(240)
    assert ("Sara" in harness.board().text, "Dana · easy" in harness.board().text) == (False, True)
    await harness.tap("Sara", "Join")
    assert "Dana · easy" in harness.board().text
    assert "few minutes" not in harness.panel("Sara").text
