import asyncio
from dataclasses import replace

import pytest

from bot.delivery.address import Board, Nudge, Panel
from bot.delivery.courier import MOST_WAITING
from bot.delivery.platform import Budget, NoWayIn, Outage, PictureRefused, Rejected, Route, SlowDown
from bot.delivery.posted import Posted, dump_posted, load_posted
from bot.model.chat import Account, Place
from tests.support.lounge import OTHER_GROUP


def rerouted(lounge, **changes):
    route = lounge.platform.route
    lounge.platform.route = lambda address, ref: route(address, ref)._replace(**changes)


def is_current(lounge, sitting):
    return lounge.board().screen == sitting.public_screen(lounge.board().address)


async def send(lounge, route, times):
    async def call():
        times.append(lounge.clock.now())

    return lounge.manager.delivery.send("app", route, call)


async def test_a_lane_keeps_to_its_burst_and_then_its_interval(lounge):
    times, route = [], Route("chat", (Budget(1, 1), Budget(3, 10)))
    for _ in range(5):
        await send(lounge, route, times)
    await lounge.wait(60)
    assert times == [0, 1, 2, 10, 20]


async def test_calls_held_up_on_their_way_do_not_arrive_in_a_flood(lounge):
    arrivals, unblocked = [], asyncio.Event()

    async def call():
        await unblocked.wait()
        arrivals.append(lounge.clock.now())

    for chat in range(12):
        lounge.manager.delivery.send("app", Route(str(chat), shared=Budget(2, 1 / 4)), call)
    await lounge.clock.advance(5, lambda: asyncio.sleep(0))
    unblocked.set()
    await lounge.wait(5)
    assert arrivals == [5] * 6 + [6, 6, 6.25, 6.5, 6.75, 7]


async def test_after_a_restart_budgets_begin_empty(lounge):
    await lounge.restart()
    times = []
    await send(lounge, Route("chat", (Budget(3, 10),)), times)
    await lounge.wait(60)
    assert times == [10]


async def test_replies_cannot_pile_up_in_front_of_a_board(lounge):
    times, route = [], Route("chat", (Budget(1, 1),))
    sent = [await send(lounge, route, times) for _ in range(30)]
    await lounge.wait(60)
    assert sum(each.result() for each in sent) == len(times) == MOST_WAITING


async def test_edits_merge_while_a_lane_waits_and_the_newest_is_shown(lounge):
    sitting = await lounge.game("shayeb", ["Sara"])
    lounge.platform.failures["group"].append(SlowDown(30))
    await lounge.move(sitting)
    lounge.platform.writes.clear()
    for _ in range(3):
        await lounge.wait(9.9)
        await lounge.tap_panel("Sara", "😂")
    assert not any(isinstance(each.address, Board) for each in lounge.platform.writes)
    await lounge.wait(0.5)
    assert sum(isinstance(each.address, Board) for each in lounge.platform.writes) == 1
    assert is_current(lounge, sitting)


async def test_under_a_shared_budget_the_player_to_move_is_served_first(lounge):
    sitting = await lounge.game()
    rerouted(lounge, shared=Budget(1, 1))
    lounge.platform.writes.clear()
    await lounge.move(sitting)
    assert [each.address.account for each in lounge.platform.writes] == [sitting.mover.account]
    await lounge.wait(4)
    assert len(lounge.platform.writes) == 5


async def test_a_panel_that_does_not_follow_play_is_written_for_the_presser_and_the_mover(lounge):
    sitting = await lounge.game()
    rerouted(lounge, follows_play=False)
    lounge.platform.writes.clear()
    presser = sitting.mover
    await lounge.move(sitting)
    panels = {
        each.address.account for each in lounge.platform.writes if isinstance(each.address, Panel)
    }
    assert panels == {presser.account, sitting.mover.account}


async def test_a_chat_that_hangs_delays_no_game_and_no_other_chat(lounge):
    sitting = await lounge.game()
    await lounge.lobby(people=["Hamad"], place=OTHER_GROUP)
    lounge.platform.held["group"] = answered = asyncio.Event()
    for _ in range(3):
        await lounge.press(*lounge.next_move(sitting), settle=False)
    await lounge.tap("Hamad", "Start", OTHER_GROUP, settle=False)
    assert (sitting.moves, "Round 1" in lounge.board(OTHER_GROUP).text) == (3, True)
    lounge.platform.writes.clear()
    answered.set()
    await lounge.wait(0)
    assert len(lounge.platform.writes) == 2  # the one that hung, then the newest
    assert is_current(lounge, sitting)


async def test_a_write_outside_the_lane_waits_for_the_one_in_flight(lounge):
    sitting = await lounge.game()
    lounge.platform.held["group"] = answered = asyncio.Event()
    reply = await lounge.press(*lounge.next_move(sitting), settle=False)
    written = []

    async def writer(ref, screen):
        written.append(screen)
        return ref

    writing = asyncio.create_task(lounge.manager.delivery.write_now(reply.board, writer))
    await asyncio.sleep(0)
    assert (lounge.manager.delivery.busy(reply.board), written) == (True, [])
    answered.set()
    assert await writing
    assert written == [lounge.board().screen]


async def test_an_outage_is_retried_ever_more_slowly_until_it_ends(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"], "Clock")
    lounge.platform.failures["group"].extend([Outage()] * 6)
    await lounge.move(sitting)
    left = []
    for _ in range(8):
        await lounge.wait(4)
        left.append(len(lounge.platform.failures["group"]))
    assert left == [2, 1, 1, 0, 0, 0, 0, 0]
    assert lounge.board().text == lounge.platform.writes[-1].text
    assert "threw" in lounge.board().text


async def test_a_deleted_board_is_posted_anew(lounge):
    sitting = await lounge.game()
    lounge.platform.messages = {
        r: m for r, m in lounge.platform.messages.items() if m is not lounge.board()
    }
    await lounge.move(sitting)
    assert is_current(lounge, sitting)


async def test_a_failed_upload_shows_the_text_and_pictures_come_back_later(lounge):
    sitting = await lounge.game("hand", ["Sara", "Omar"], "Clock")
    lounge.platform.failures["group"].append(PictureRefused())
    await lounge.move(sitting)
    wanted = sitting.public_screen(lounge.board().address)
    assert lounge.board().screen == replace(wanted, picture=None) != wanted
    await lounge.wait(300)
    for _ in range(2):
        await lounge.move(sitting)
    assert lounge.board().screen.picture


@pytest.mark.parametrize("error", [NoWayIn(), Rejected("no")])
async def test_what_retrying_cannot_mend_is_not_retried(lounge, error):
    sitting = await lounge.game("hand", ["Sara", "Omar"], "Clock")
    lounge.platform.failures["Omar"].extend([error] * 2)
    await lounge.move(sitting)
    await lounge.wait(500)
    assert len(lounge.platform.failures["Omar"]) == 1


async def test_a_lost_panel_is_marked_on_the_board_until_my_hand(lounge):
    sitting = await lounge.game()
    lounge.platform.failures["Omar"].append(NoWayIn())
    await lounge.move(sitting)
    assert "Omar: tap My hand" in lounge.board().text
    await lounge.tap("Omar", "My hand")
    assert "📭" not in lounge.board().text


async def test_a_stale_press_redraws_a_screen_that_was_thought_current(lounge):
    sitting = await lounge.game()
    who, data = lounge.next_move(sitting)
    await lounge.press(who, data)
    lounge.platform.writes.clear()
    await lounge.press(who, data)
    assert {type(each.address) for each in lounge.platform.writes} == {Board, Panel}


def test_each_kind_of_address_is_read_back_as_itself():
    account, place = Account("app", "1"), Place("app", "2")
    addresses = (
        Board("t", place),
        Panel("t", account, place),
        Nudge("t", account, place, "Sara", 3),
    )
    posted = [Posted(address, "ref", 2, 3, True, ["old"]) for address in addresses]
    assert load_posted(dump_posted(posted)) == posted


async def test_a_panel_that_does_not_follow_play_still_shows_its_own_time_out(lounge):
    sitting = await lounge.game()
    rerouted(lounge, follows_play=False)
    idler = sitting.mover.name
    await lounge.wait(45)
    assert "time ran out" in lounge.panel(idler).text
