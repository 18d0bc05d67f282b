"""People who are slow, leave, come back or want to stop."""

import asyncio

import pytest

from bot.delivery.address import Nudge
from bot.delivery.platform import NoWayIn, Outage
from bot.model.chat import Place
from games.catalog import GAME_NAMES
from tests.support.lounge import PACE

SECONDS = {"shayeb": 45, "hand": 60, "brazillia": 120}
every_game = pytest.mark.parametrize("game", GAME_NAMES)


@every_game
async def test_an_idle_player_is_nudged_halfway_and_then_a_computer_plays_the_turn(lounge, game):
    sitting = await lounge.game(game)
    who, data = lounge.next_move(sitting)
    await lounge.wait(SECONDS[game] / 2 - 0.1)
    assert lounge.shown(Nudge) == []
    await lounge.wait(SECONDS[game] / 2)
    (nudge,) = lounge.shown(Nudge)
    assert (nudge.address.account.id, nudge.address.in_chat) == (who, False)
    assert nudge.data("My hand")
    assert sitting.moves == 0
    await lounge.wait(0.2)
    assert sitting.play.turns_played == 1
    assert lounge.shown(Nudge) == []
    assert "time ran out" in lounge.panel(who).text
    assert (await lounge.press(who, data)).insist
    assert len([each for each in lounge.platform.writes if isinstance(each.address, Nudge)]) == 1


async def test_a_nudge_goes_to_the_chat_for_someone_who_cannot_be_reached(lounge):
    sitting = await lounge.game()
    lounge.platform.failures[sitting.mover.name].append(NoWayIn())
    await lounge.wait(23)
    assert [each.address.in_chat for each in lounge.shown(Nudge)] == [True]


async def test_only_those_who_ask_are_told_of_every_turn(lounge):
    await lounge.press("Omar", "set-tell_turns-1")
    sitting = await lounge.game()
    for _ in range(8):
        await lounge.wait(20)
        await lounge.move(sitting)
    nudges = [each.address for each in lounge.platform.writes if isinstance(each.address, Nudge)]
    assert {nudge.account.id for nudge in nudges} == {"Omar"}
    assert len(nudges) == len({nudge.turn for nudge in nudges}) >= 2


@every_game
async def test_after_two_time_outs_a_computer_keeps_the_seat_until_it_is_taken_back(lounge, game):
    sitting = await lounge.game(game)
    idler, seat = sitting.mover.name, sitting.play.turn
    for _ in range(2):
        while not sitting.mover or sitting.mover.name != idler:
            await (lounge.move(sitting) if sitting.mover else lounge.wait(PACE))
        await lounge.wait(SECONDS[game])
    assert f"🤖 Computer for {idler}" in lounge.board().text
    assert "Every seat is a player's" in (await lounge.tap("Hamad", "Join")).note
    await lounge.tap_panel(idler, "Take my seat back")
    assert sitting.table.seats[seat].present
    assert "🤖" not in lounge.board().text


async def test_a_turn_played_in_between_forgives_a_time_out(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"])
    for _ in range(3):
        await lounge.wait(60)
        turns = sitting.play.turns_played
        while sitting.play.turns_played < turns + 3:
            await lounge.move(sitting)
    assert all(seat.present for seat in sitting.table.seats)


async def test_a_half_made_turn_is_finished_when_time_runs_out(lounge):
    sitting = await lounge.game("brazillia")
    await lounge.wait(50)
    await lounge.move(sitting)
    await lounge.wait(119)
    assert (sitting.play.turns_played, sitting.play.step) == (0, 1)
    await lounge.wait(1)
    assert (sitting.play.turns_played, sitting.moves) == (1, 2)


async def test_the_fast_clock_is_half_and_someone_without_a_panel_gets_more(lounge):
    sitting = await lounge.lobby("hand", ["Sara"])
    await lounge.tap("Omar", "Join", panel=False)
    await lounge.press("Sara", f"clock-{sitting.table.id}-fast")
    await lounge.tap("Sara", "Start")
    for turns in (0, 1):
        await lounge.wait((30 if sitting.mover.name == "Sara" else 90) - 0.5)
        assert sitting.play.turns_played == turns
        await lounge.wait(0.5)
    assert sitting.play.turns_played == 2


async def test_the_clock_starts_only_when_the_turn_has_been_shown(lounge):
    sitting = await lounge.game()
    following = sitting.table.seats[(sitting.play.turn + 1) % 4].person.name
    lounge.platform.failures[following].extend([Outage()] * 8)  # a minute and a half of retries
    await lounge.move(sitting)
    await lounge.wait(130)
    assert (sitting.mover.name, sitting.moves) == (following, 1)
    await lounge.wait(10)
    assert sitting.moves == 2


async def test_time_while_presses_cannot_arrive_is_not_counted(lounge):
    sitting = await lounge.game()
    lounge.platform.listening_since = None
    await lounge.wait(600)
    lounge.platform.listening_since = lounge.clock.now()
    await lounge.wait(44)
    assert sitting.moves == 0
    await lounge.wait(30)
    assert sitting.moves == 1


@pytest.mark.parametrize("head_start", range(8))
async def test_a_press_that_crosses_with_the_clock_counts_once_or_not_at_all(lounge, head_start):
    sitting = await lounge.game()
    who, data = lounge.next_move(sitting)
    await lounge.wait(44.9)
    *_, alarm = min(
        (each for each in lounge.clock.alarms if each[2].callback),
        key=lambda each: abs(each[0] - 45),
    )
    ring, alarm.callback = alarm.callback, None
    ring()
    for _ in range(head_start):
        await asyncio.sleep(0)
    reply = await lounge.press(who, data)
    assert sitting.moves == 1
    assert reply.insist == any(seat.missed for seat in sitting.table.seats)


async def test_with_no_clock_the_host_may_seat_a_computer_for_someone_long_absent(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar", "Lina"], "Clock")
    while sitting.mover.name != "Omar":
        await lounge.move(sitting)
    moves = sitting.moves
    await lounge.wait(3 * 86_400)
    assert (sitting.moves, len(lounge.shown(Nudge))) == (moves, 1)
    assert "Only the host" in (await lounge.tap("Lina", "Seat a computer")).note
    await lounge.tap("Sara", "Seat a computer")
    await lounge.wait(PACE)
    assert sitting.mover.name == "Lina"
    await lounge.wait(15 * 86_400)
    assert sitting.table.phase == "expired"


async def test_any_player_pauses_and_resumes(lounge):
    sitting = await lounge.game()
    who, data = lounge.next_move(sitting)
    assert "no seat" in (await lounge.tap("Bystander", "Pause")).note
    await lounge.tap("Omar", "Pause")
    await lounge.wait(3600)
    assert "paused" in (await lounge.press(who, data)).note
    await lounge.tap_panel("Lina", "Resume")
    await lounge.wait(44)
    assert sitting.moves == 0
    assert not (await lounge.press(who, data)).insist


@every_game
async def test_leaving_on_ones_own_turn_hands_over_the_seat_and_the_crown(lounge, game):
    sitting = await lounge.game(game)
    while sitting.mover.name != "Sara":
        await lounge.move(sitting)
    turns = sitting.play.turns_played
    await lounge.type("Sara", "/leave")
    await lounge.wait(PACE)
    assert sitting.play.turns_played == turns + 1
    assert [seat.host for seat in sitting.table.seats] == [False, True, False, False]
    await lounge.tap("Sara", "Join")
    assert [person.name for person in sitting.table.people] == ["Sara", "Omar", "Lina", "Noor"]


async def test_a_newcomer_takes_only_a_seat_that_was_always_a_computers_and_only_one(lounge):
    sitting = await lounge.game("shayeb", ["Sara", "Omar"])
    join = lounge.board().data("Join")
    await lounge.type("Omar", "/leave")
    for command in ("join", "leave", "join"):
        await lounge.press("Lina", join.replace("join", command))
    assert [seat.person and seat.person.name for seat in sitting.table.seats] == [
        "Sara",
        "Omar",
        "Lina",
        None,
    ]


async def test_when_everyone_has_gone_the_table_waits_and_then_closes(lounge):
    sitting = await lounge.game("shayeb", ["Sara"])
    await lounge.type("Sara", "/leave")
    await lounge.wait(1700)
    assert (sitting.moves, "Everyone has gone" in lounge.board().text) == (0, True)
    await lounge.tap("Sara", "Join")
    await lounge.wait(3 * PACE + 3 * 45 + 1800)
    assert sitting.table.phase == "expired"
    assert sitting.secret in lounge.board().text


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
async def test_who_can_stop_a_table(lounge, stoppers, admin, stopped):
    sitting = await lounge.game()
    for who in stoppers:
        await lounge.type(who, "/stop", admin=admin)
    assert (sitting.table.phase == "stopped") == stopped


async def test_being_admin_of_ones_own_private_chat_stops_nothing(lounge):
    sitting = await lounge.game()
    assert "1 of 3" in (await lounge.type("Omar", "/stop", Place("app", "Omar"), admin=True)).note
    assert sitting.table.open


async def test_a_buried_board_is_posted_again_at_most_once_a_minute(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"], "Clock")
    place, reposts = sitting.table.rooms[0].place, []
    for second in range(10, 310, 10):
        before = next(
            ref for ref, each in lounge.platform.messages.items() if each is lounge.board()
        )
        lounge.manager.chatter(place, 8)
        if second < 150:
            await lounge.move(sitting)
        await lounge.wait(10)
        if before not in lounge.platform.messages:
            reposts.append(second)
    assert reposts == [60, 120, 180]  # and no more, since nothing has been played
    assert len(lounge.chat()) == 1


async def test_pausing_cannot_dodge_the_clock_for_ever(lounge):
    sitting = await lounge.game()
    for _ in range(3):
        await lounge.tap("Omar", "Pause")
        await lounge.tap("Omar", "Resume")
    assert "paused enough" in (await lounge.tap("Omar", "Pause")).note
    await lounge.move(sitting)
    assert not (await lounge.tap("Omar", "Pause")).insist


async def test_votes_to_stop_are_counted_again_when_someone_leaves(lounge):
    sitting = await lounge.game()
    for who in ("Omar", "Lina"):
        await lounge.type(who, "/stop")
    await lounge.type("Noor", "/leave")
    assert sitting.table.phase == "stopped"


async def test_a_vote_in_the_lobby_is_not_carried_into_the_game(lounge):
    sitting = await lounge.lobby()
    await lounge.type("Omar", "/stop")
    await lounge.tap("Sara", "Start")
    assert sitting.table.stop_votes == 0


async def test_a_paused_table_that_everyone_has_left_can_be_joined(lounge):
    sitting = await lounge.game("shayeb", ["Sara"])
    await lounge.tap("Sara", "Pause")
    await lounge.type("Sara", "/leave")
    await lounge.tap("Sara", "Join")
    await lounge.tap("Sara", "Resume")
    assert not (await lounge.move(sitting)).insist


async def test_a_closed_tables_buried_board_stays_buried(lounge):
    sitting = await lounge.game()
    lounge.manager.chatter(sitting.table.rooms[0].place, 8)
    await lounge.type("Sara", "/stop")
    await lounge.lobby("hand")
    await lounge.wait(120)
    assert "a new table" in lounge.board().text
