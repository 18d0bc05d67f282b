import asyncio

import pytest

from bot.delivery.address import Board, Nudge, Panel, Posted, dump_posted, load_posted
from bot.delivery.platform import Budget, NoWayIn, Outage, PictureRefused, Rejected, Route, SlowDown
from bot.delivery.service import MOST_WAITING
from bot.delivery.table_messages import Reservation
from bot.model.chat import Account, Place
from tests.support.harness import GROUP, OTHER_GROUP


def rerouted(harness, **changes):
    route = harness.platform.route
    harness.platform.route = lambda address, ref: route(address, ref)._replace(**changes)


def is_current(harness, live):
    return harness.board().screen == live.messages.screen(harness.board().address)


async def send(harness, route, times):
    async def call():
        times.append(harness.clock.now())

    return harness.manager.delivery.send("app", route, call)


async def test_a_lane_keeps_to_its_burst_and_then_its_interval(harness):
    times, route = [], Route("chat", (Budget(1, 1), Budget(3, 10)))
    for _ in range(5):
        await send(harness, route, times)
    await harness.wait(60)
    assert times == [0, 1, 2, 10, 20]


async def test_calls_held_up_on_their_way_do_not_arrive_in_a_flood(harness):
    arrivals, unblocked = [], asyncio.Event()

    async def call():
        await unblocked.wait()
        arrivals.append(harness.clock.now())

    for chat in range(12):
        harness.manager.delivery.send("app", Route(str(chat), shared=Budget(2, 1 / 4)), call)
    await harness.clock.advance(5, lambda: asyncio.sleep(0))
    unblocked.set()
    await harness.wait(5)
    assert arrivals == [5] * 6 + [6, 6, 6.25, 6.5, 6.75, 7]


async def test_after_a_restart_budgets_begin_empty(harness):
    await harness.restart()
    times = []
    await send(harness, Route("chat", (Budget(3, 10),)), times)
    await harness.wait(60)
    assert times == [10]


async def test_replies_cannot_pile_up_in_front_of_a_board(harness):
    times, route = [], Route("chat", (Budget(1, 1),))
    sent = [await send(harness, route, times) for _ in range(30)]
    await harness.wait(60)
    assert sum(each.result() for each in sent) == len(times) == MOST_WAITING


async def test_edits_merge_while_a_lane_waits_and_the_newest_is_shown(harness):
    live = await harness.game("shayeb", ["Sara"])
    harness.platform.failures["group"].append(SlowDown(30))
    await harness.move(live)
    harness.platform.writes.clear()
    lanes, version = harness.manager.delivery.lanes, live.version
    merged = lanes.merged
    for _ in range(3):
        await harness.wait(9.9)
        await harness.tap_panel("Sara", "😂")
    assert lanes.merged - merged == live.version - version >= 3
    assert not any(isinstance(each.address, Board) for each in harness.platform.writes)
    await harness.wait(0.5)
    assert sum(isinstance(each.address, Board) for each in harness.platform.writes) == 1
    assert is_current(harness, live)


async def test_no_edit_counts_as_merged_while_every_lane_is_free(harness):
    live, lanes = await harness.game(), harness.manager.delivery.lanes
    merged, written = lanes.merged, lanes.written
    await harness.move(live)
    assert (lanes.merged - merged, lanes.written - written) == (0, 5)


async def test_under_a_shared_budget_the_presser_and_the_mover_are_served_first(harness):
    live = await harness.game()
    rerouted(harness, shared=Budget(1, 1))
    harness.platform.writes.clear()
    presser = live.mover.account
    await harness.move(live)
    await harness.wait(1)
    first = {each.address.account for each in harness.platform.writes}
    assert first == {presser, live.mover.account}
    await harness.wait(3)
    assert len(harness.platform.writes) == 5


async def test_a_panel_that_does_not_follow_play_is_written_for_the_presser_and_the_mover(harness):
    live = await harness.game()
    rerouted(harness, follows_play=False)
    await harness.move(live)  # each says that it has stopped
    harness.platform.writes.clear()
    presser = live.mover
    await harness.move(live)
    panels = {
        each.address.account for each in harness.platform.writes if isinstance(each.address, Panel)
    }
    assert panels == {presser.account, live.mover.account}


async def test_a_chat_that_hangs_delays_no_game_and_no_other_chat(harness):
    live = await harness.game()
    await harness.lobby(people=["Hamad"], place=OTHER_GROUP)
    harness.platform.held["group"] = answered = asyncio.Event()
    for _ in range(3):
        await harness.press(*harness.next_move(live), settle=False)
    await harness.tap("Hamad", "Start", OTHER_GROUP, settle=False)
    assert (live.moves, "Round 1" in harness.board(OTHER_GROUP).text) == (3, True)
    harness.platform.writes.clear()
    answered.set()
    await harness.wait(0)
    assert len(harness.platform.writes) == 2  # the one that hung, then the newest
    assert is_current(harness, live)


async def test_a_write_outside_the_lane_waits_for_the_one_in_flight(harness):
    live = await harness.game()
    harness.platform.held["group"] = answered = asyncio.Event()
    reply = await harness.press(*harness.next_move(live), settle=False)
    written = []

    async def writer(ref, screen):
        written.append(screen)
        return ref

    writing = asyncio.create_task(harness.manager.delivery.write_with(reply.board, writer))
    await asyncio.sleep(0)
    assert (harness.manager.delivery.busy(reply.board), written) == (True, [])
    answered.set()
    assert await writing
    assert written == [harness.board().screen]


async def test_an_outage_is_retried_ever_more_slowly_until_it_ends(harness):
    live = await harness.game("hand", ["Sara", "Omar"], "Clock")
    harness.platform.failures["group"].extend([Outage()] * 6)
    await harness.move(live)
    left = []
    for _ in range(8):
        await harness.wait(4)
        left.append(len(harness.platform.failures["group"]))
    assert left == [2, 1, 1, 0, 0, 0, 0, 0]
    assert harness.board().text == harness.platform.writes[-1].text
    assert "threw" in harness.board().text


async def test_a_deleted_board_is_posted_anew(harness):
    live = await harness.game()
    harness.platform.messages = {
        r: m for r, m in harness.platform.messages.items() if m is not harness.board()
    }
    await harness.move(live)
    assert is_current(harness, live)


async def test_a_failed_upload_shows_the_text_and_pictures_come_back_later(harness):
    live = await harness.game("hand", ["Sara", "Omar"], "Clock")
    harness.platform.failures["group"].append(PictureRefused())
    await harness.move(live)
    wanted = live.messages.screen(harness.board().address)
    assert harness.board().screen == wanted.without_picture() != wanted
    await harness.wait(300)
    for _ in range(2):
        await harness.move(live)
    assert harness.board().screen.picture


@pytest.mark.parametrize("error", [NoWayIn(), Rejected("no")])
async def test_what_retrying_cannot_mend_is_not_retried(harness, error):
    live = await harness.game("hand", ["Sara", "Omar"], "Clock")
    await harness.press("Omar", "set-tell_turns-never")  # a nudge would be a second write
    harness.platform.failures["Omar"].extend([error] * 2)
    await harness.move(live)
    await harness.wait(500)
    assert len(harness.platform.failures["Omar"]) == 1


async def test_a_lost_panel_is_marked_on_the_board_until_my_hand(harness):
    live = await harness.game()
    harness.platform.failures["Omar"].append(NoWayIn())
    await harness.move(live)
    assert "Omar: tap My hand" in harness.board().text
    await harness.tap("Omar", "My hand")
    assert "📭" not in harness.board().text


async def test_a_stale_press_redraws_a_screen_that_was_thought_current(harness):
    live = await harness.game()
    who, data = harness.next_move(live)
    await harness.press(who, data)
    harness.platform.writes.clear()
    await harness.press(who, data)
    assert {type(each.address) for each in harness.platform.writes} == {Board, Panel}


def test_each_kind_of_address_is_read_back_as_itself():
    account, place = Account("app", "1"), Place("app", "2")
    addresses = (
        Board("t", place),
        Panel("t", account, place),
        Nudge("t", account, place, "Sara", 3),
    )
    posted = [Posted(address, "ref", 2, 3, True, ["old"]) for address in addresses]
    assert load_posted(dump_posted(posted)) == posted


async def test_a_panel_that_does_not_follow_play_still_shows_its_own_time_out(harness):
    live = await harness.game()
    rerouted(harness, follows_play=False)
    idler = live.mover.name
    await harness.wait(45)
    assert "time ran out" in harness.panel(idler).text


async def test_a_reserved_message_waits_for_its_adapter_however_long_that_takes(harness):
    live = await harness.game()
    who, data = harness.next_move(live)
    before = harness.panel(who).screen
    with Reservation(panel=True) as reservation:
        await harness.manager.handle(harness.request(who, data=data), reservation)
        await harness.wait(1)
        assert is_current(harness, live)
        assert harness.panel(who).screen == before
    await harness.wait(0)
    assert harness.panel(who).screen != before


async def test_a_reservation_does_not_hold_the_board_against_other_peoples_moves(harness):
    live = await harness.game()
    with Reservation(board=True) as reservation:
        request = harness.request("Bystander", data=harness.board().data("Pause"))
        await harness.manager.handle(request, reservation)
        await harness.move(live)
        assert is_current(harness, live)


async def test_greedy_tappers_in_twelve_chats_do_not_starve_a_thirteenth(harness):
    tappers = []
    for number in range(12):
        who, place = f"Tapper {number}", Place("app", f"group {number}")
        live = await harness.lobby("hand", [who, f"Friend {number}"], place)
        await harness.tap(who, "Start", place)
        tappers.append((live.mover.name, place, live.table.id))
    rerouted(harness, shared=Budget(4, 1 / 24))
    for tick in range(40):
        for who, place, table in tappers:
            await harness.press(who, f"sort-{table}-{('rank', 'suit', 'melds')[tick % 3]}", place)
        if tick == 25:
            await harness.type("Sara", "/play hand", OTHER_GROUP)
        await harness.wait(0.2)
        assert tick < 30 or harness.chat(OTHER_GROUP)


async def test_one_chats_many_lanes_get_one_turn_among_the_chats(harness):
    order = []
    for lane, chat in ("a1", "a"), ("a2", "a"), ("a3", "a"), ("b1", "b"), ("c1", "c"):

        async def call(lane=lane):
            order.append(lane)

        harness.manager.delivery.send("app", Route(lane, (), Budget(1, 1), chat), call)
    await harness.wait(10)
    assert order == ["a1", "b1", "c1", "a2", "a3"]


async def test_the_board_keeps_its_share_against_a_stream_of_replies(harness):
    live = await harness.game("shayeb", ["Sara", "Omar", "Lina", "Noor"], "Clock")
    harness.platform.budgets, replies = (Budget(1, 4),), []
    harness.platform.writes.clear()
    for second in range(120):
        await harness.tap_panel("Sara", "😂" if second % 3 else "😱" if second % 2 else "😏")
        await send(harness, harness.platform.route(live.board_at(GROUP), None), replies)
        await harness.wait(1)
    boards = sum(isinstance(each.address, Board) for each in harness.platform.writes)
    assert boards >= 18
    assert len(replies) >= 5


async def test_repeats_of_one_reply_merge_for_a_while(harness):
    times = []

    async def call():
        times.append(harness.clock.now())

    for _ in range(20):
        harness.manager.delivery.send("app", Route("chat"), call, key="help")
        await harness.wait(3)
    assert times == [0, 30]


@pytest.mark.parametrize(
    ("error", "kind"),
    [(SlowDown(1), "rate-limited"), (Rejected("odd"), "refused"), (PictureRefused(), "text-only")],
)
async def test_a_fallback_is_counted_and_logged_once_for_a_chat(harness, caplog, error, kind):
    live = await harness.game("shayeb", ["Sara", "Omar", "Lina", "Noor"], "Clock")
    for _ in range(2):
        harness.platform.failures["group"].append(error)
        await harness.move(live)
        await harness.wait(301)
    assert [each.getMessage() for each in caplog.records if each.levelname == "WARNING"] == [
        f"app chat group: {kind} ({error!r})"
    ]
    assert harness.manager.delivery.fallbacks.counts == {("app", kind): 2}


async def test_a_call_that_crawls_is_logged(harness, caplog, monkeypatch):
    monkeypatch.setattr("bot.delivery.lanes.SLOW_CALL", 0.005)
    await harness.manager.delivery.send("app", Route("l", chat="7"), lambda: asyncio.sleep(0.01))
    assert "app chat 7: slow-call" in caplog.text


async def test_an_answer_that_crawls_outside_its_lane_is_logged(harness, caplog, monkeypatch):
    live = await harness.game()
    reply = await harness.press(*harness.next_move(live), settle=False)
    monkeypatch.setattr("bot.delivery.lanes.SLOW_CALL", 0.2)
    await harness.manager.delivery.write_with(reply.board, lambda ref, _: asyncio.sleep(0.25, ref))
    assert "app chat group: slow-call" in caplog.text
