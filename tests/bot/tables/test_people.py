"""People who are slow, leave, come back or want to stop."""

import asyncio

import pytest

from bot.delivery.address import Nudge
from bot.delivery.platform import NoWayIn, Outage
from bot.model.chat import Place
from games.catalog import GAME_NAMES
from tests.support.harness import PACE

SECONDS = {
    "shayeb": 45,
    "hand": 60,
    "brazillia": 120,
    "tarneeb": 45,
    "trix": 45,
    "hand51": 120,
    "baloot": 45,
}
every_game = pytest.mark.parametrize("game", GAME_NAMES)


@every_game
async def test_an_idle_player_is_nudged_once_and_then_a_computer_plays_the_turn(harness, game):
    live = await harness.game(game)
    who, data = harness.next_move(live)
    early = min(SECONDS[game] / 4, 15)
    await harness.wait(early - 0.1)
    assert harness.shown(Nudge) == []
    await harness.wait(0.2)
    assert harness.shown(Nudge)
    await harness.wait(SECONDS[game] - early - 0.2)
    (nudge,) = harness.shown(Nudge)
    assert (nudge.address.account.id, nudge.address.in_chat) == (who, False)
    assert nudge.data("My hand")
    assert live.moves == 0
    await harness.wait(0.2)
    assert live.play.turns_played == 1
    assert harness.shown(Nudge) == []
    assert "time ran out" in harness.panel(who).text
    assert (await harness.press(who, data)).must_show
    assert len([each for each in harness.platform.writes if isinstance(each.address, Nudge)]) == 1


async def test_a_nudge_goes_to_the_chat_for_someone_who_cannot_be_reached(harness):
    live = await harness.game()
    harness.platform.failures[live.mover.name].append(NoWayIn())
    await harness.wait(23)
    assert [each.address.in_chat for each in harness.shown(Nudge)] == [True]


async def test_only_those_who_ask_are_told_of_every_turn(harness):
    await harness.press("Omar", "set-tell_turns-1")
    live = await harness.game()
    for _ in range(8):
        await harness.wait(10)
        await harness.move(live)
    nudges = [each.address for each in harness.platform.writes if isinstance(each.address, Nudge)]
    assert {nudge.account.id for nudge in nudges} == {"Omar"}
    assert len(nudges) == len({nudge.turn for nudge in nudges}) >= 2


@every_game
async def test_after_two_time_outs_a_computer_keeps_the_seat_until_it_is_taken_back(harness, game):
    live = await harness.game(game)
    idler, seat = live.mover.name, live.play.turn
    for _ in range(2):
        while not live.mover or live.mover.name != idler:
            await (harness.move(live) if live.mover else harness.wait(PACE))
        await harness.wait(SECONDS[game])
    assert f"🤖 Computer for {idler}" in harness.board().screen.without_picture().text
    assert "Every seat is a player's" in (await harness.tap("Hamad", "Join")).text
    await harness.tap_panel(idler, "Take my seat back")
    assert live.table.seats[seat].present
    assert "🤖" not in harness.board().screen.without_picture().text


async def test_a_turn_played_in_between_forgives_a_time_out(harness):
    live = await harness.game("hand", ["Sara", "Omar"])
    for _ in range(3):
        await harness.wait(60)
        turns = live.play.turns_played
        while live.play.turns_played < turns + 3:
            await harness.move(live)
    assert all(seat.present for seat in live.table.seats)


async def test_a_half_made_turn_is_finished_when_time_runs_out(harness):
    live = await harness.game("brazillia")
    await harness.wait(50)
    await harness.tap_panel(live.mover.name, "Pick")
    await harness.wait(119)
    assert (live.play.turns_played, live.turn.play.step) == (0, 1)
    await harness.wait(1)
    assert (live.play.turns_played, live.moves) == (1, 2)


async def test_the_fast_clock_is_half_and_someone_without_a_panel_gets_more(harness):
    live = await harness.lobby("hand", ["Sara"])
    await harness.tap("Omar", "Join", panel=False)
    await harness.press("Sara", f"clock-{live.table.id}-fast")
    await harness.tap("Sara", "Start")
    for turns in (0, 1):
        await harness.wait((30 if live.mover.name == "Sara" else 90) - 0.5)
        assert live.play.turns_played == turns
        await harness.wait(0.5)
    assert live.play.turns_played == 2


async def test_the_clock_starts_only_when_the_turn_has_been_shown(harness):
    live = await harness.game()
    following = live.table.seats[(live.play.turn + 1) % 4].person.name
    harness.platform.failures[following].extend([Outage()] * 8)  # a minute and a half of retries
    await harness.move(live)
    await harness.wait(130)
    assert (live.mover.name, live.moves) == (following, 1)
    await harness.wait(10)
    assert live.moves == 2


async def test_time_while_presses_cannot_arrive_is_not_counted(harness):
    live = await harness.game()
    harness.platform.listening_since = None
    await harness.wait(600)
    harness.platform.listening_since = harness.clock.now()
    await harness.wait(44)
    assert live.moves == 0
    await harness.wait(30)
    assert live.moves == 1


@pytest.mark.parametrize("head_start", range(8))
async def test_a_press_that_crosses_with_the_clock_counts_once_or_not_at_all(harness, head_start):
    live = await harness.game()
    who, data = harness.next_move(live)
    await harness.wait(44.9)
    *_, alarm = min(
        (each for each in harness.clock.alarms if each[2].callback),
        key=lambda each: abs(each[0] - 45),
    )
    ring, alarm.callback = alarm.callback, None
    ring()
    for _ in range(head_start):
        await asyncio.sleep(0)
    reply = await harness.press(who, data)
    assert live.moves == 1
    assert reply.must_show == any(seat.missed for seat in live.table.seats)


async def test_with_no_clock_any_player_may_seat_a_computer_for_someone_long_absent(harness):
    live = await harness.game("hand", ["Sara", "Omar", "Lina"], "Clock")
    while live.mover.name != "Omar":
        await harness.move(live)
    moves = live.moves
    await harness.wait(3 * 86_400)
    assert (live.moves, len(harness.shown(Nudge))) == (moves, 1)
    assert "no seat" in (await harness.tap("Bystander", "Seat a computer")).text
    await harness.tap("Lina", "Seat a computer")
    await harness.wait(PACE)
    assert live.mover.name == "Lina"
    await harness.wait(15 * 86_400)
    assert live.table.phase == "expired"


async def test_any_player_pauses_and_resumes(harness):
    live = await harness.game()
    who, data = harness.next_move(live)
    assert "no seat" in (await harness.tap("Bystander", "Pause")).text
    await harness.tap("Omar", "Pause")
    await harness.wait(3600)
    assert "paused" in (await harness.press(who, data)).text
    await harness.tap_panel("Lina", "Resume")
    await harness.wait(44)
    assert live.moves == 0
    assert not (await harness.press(who, data)).must_show


@every_game
async def test_leaving_on_ones_own_turn_hands_over_the_seat_and_the_crown(harness, game):
    live = await harness.game(game)
    while live.mover.name != "Sara":
        await harness.move(live)
    turns = live.play.turns_played
    await harness.type("Sara", "/leave")
    await harness.wait(PACE)
    assert live.play.turns_played == turns + 1
    assert [seat.host for seat in live.table.seats] == [False, True, False, False]
    await harness.tap("Sara", "Join")
    assert [person.name for person in live.table.people] == ["Sara", "Omar", "Lina", "Noor"]


async def test_a_newcomer_takes_only_a_seat_that_was_always_a_computers_and_only_one(harness):
    live = await harness.game("shayeb", ["Sara", "Omar"])
    join = harness.board().data("Join")
    await harness.type("Omar", "/leave")
    for command in ("join", "leave", "join"):
        await harness.press("Lina", join.replace("join", command))
    assert [seat.person and seat.person.name for seat in live.table.seats] == [
        "Sara",
        "Omar",
        "Lina",
        None,
    ]


async def test_when_everyone_has_gone_the_table_waits_and_then_closes(harness):
    live = await harness.game("shayeb", ["Sara"])
    await harness.type("Sara", "/leave")
    await harness.wait(1700)
    assert (live.moves, "Everyone has gone" in harness.board().text) == (0, True)
    await harness.tap("Sara", "Join")
    await harness.wait(3 * PACE + 3 * 45 + 1800)
    assert live.table.phase == "expired"
    assert harness.board().data("Check the deal")


@pytest.mark.parametrize(
    ("stoppers", "admin", "stopped"),
    [
        (["Sara"], False, True),
        (["Bystander"], True, True),
        ([None], True, True),
        (["Omar", "Lina", "Noor"], False, True),
        (["Omar", "Omar", "Lina"], False, False),
        (["A", "B", "C", None], False, False),
    ],
)
async def test_who_can_stop_a_table(harness, stoppers, admin, stopped):
    live = await harness.game()
    for who in stoppers:
        await harness.type(who, "/stop", admin=admin)
    assert (live.table.phase == "stopped") == stopped


async def test_being_admin_of_ones_own_private_chat_stops_nothing(harness):
    live = await harness.game()
    assert "1 of 3" in (await harness.type("Omar", "/stop", Place("app", "Omar"), admin=True)).text
    assert live.table.open


async def test_a_buried_board_is_posted_again_at_most_once_a_minute(harness):
    live = await harness.game("hand", ["Sara", "Omar"], "Clock")
    place, reposts = live.table.rooms[0].place, []
    for second in range(10, 310, 10):
        before = next(
            ref for ref, each in harness.platform.messages.items() if each is harness.board()
        )
        harness.manager.delivery.chatter(place, 8)
        if second < 150:
            await harness.move(live)
        await harness.wait(10)
        if before not in harness.platform.messages:
            reposts.append(second)
    assert reposts == [60, 120, 180]  # and no more, since nothing has been played
    assert len(harness.chat()) == 1


async def test_pausing_cannot_dodge_the_clock_for_ever(harness):
    live = await harness.game()
    for _ in range(3):
        await harness.tap("Omar", "Pause")
        await harness.tap("Omar", "Resume")
    assert "paused enough" in (await harness.tap("Omar", "Pause")).text
    await harness.move(live)
    assert not (await harness.tap("Omar", "Pause")).must_show


async def test_votes_to_stop_are_counted_again_when_someone_leaves(harness):
    live = await harness.game()
    for who in ("Omar", "Lina"):
        await harness.type(who, "/stop")
    await harness.type("Noor", "/leave")
    assert live.table.phase == "stopped"


async def test_a_vote_in_the_lobby_is_not_carried_into_the_game(harness):
    live = await harness.lobby()
    await harness.type("Omar", "/stop")
    await harness.tap("Sara", "Start")
    assert live.table.stop_votes == 0


async def test_a_paused_table_that_everyone_has_left_can_be_joined(harness):
    live = await harness.game("shayeb", ["Sara"])
    await harness.tap("Sara", "Pause")
    await harness.type("Sara", "/leave")
    await harness.tap("Sara", "Join")
    await harness.tap("Sara", "Resume")
    assert not (await harness.move(live)).must_show


async def test_a_closed_tables_buried_board_stays_buried(harness):
    live = await harness.game()
    harness.manager.delivery.chatter(live.table.rooms[0].place, 8)
    await harness.type("Sara", "/stop")
    await harness.lobby("hand")
    await harness.wait(120)
    assert "a new table" in harness.board().text
