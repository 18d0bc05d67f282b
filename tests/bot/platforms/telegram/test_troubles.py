"""Limits, outages and a bad set-up."""

import asyncio
import logging
import traceback

import pytest

from bot.errors import SetupError
from bot.platforms.telegram import Adapter, diagnose, doctor
from bot.tables.manager import open_manager
from tests.bot.platforms.telegram.rig import Rig
from tests.standins.base import Faults
from tests.standins.telegram import ApiError
from tests.support.bots import settings_for
from tests.support.driver import until
from tests.support.party import button

limited = pytest.mark.parametrize("options", [{"flood_limits": True, "ephemeral": "ignores"}])
SERVER_ERROR = ApiError(500, "Internal Server Error")


@limited
async def test_a_restless_lobby_and_its_commands_draw_no_429(rig):
    await rig.type(rig.sara, "/play hand")
    await rig.tap(rig.sara, rig.board(), "Seats")
    await rig.wait(1)
    lobby = rig.board()
    for second in range(90):
        await rig.tap(rig.sara, lobby, "+ Computer" if second % 2 else "− Computer")
        if second % 10 == 9:
            await rig.type(rig.omar, "/help", old_app=True)
        await rig.wait(1)
    assert rig.app.floods == 0
    assert len(rig.shown) >= 24


@limited
async def test_a_lobby_shows_each_of_its_first_changes_within_a_second(rig):
    await rig.type(rig.sara, "/play shayeb")
    for number in range(5):
        await rig.tap(rig.app.user(f"Guest {number}"), rig.board(), "Join")
        await rig.wait(1)
        assert f"Guest {number}" in rig.board().text


@limited
async def test_many_chats_at_once_keep_to_the_limit_for_the_whole_bot(rig):
    chats = [rig.app.group(rig.sara) for _ in range(70)]
    await asyncio.gather(
        *(rig.app.command(rig.sara, chat, "/help", old_app=True) for chat in chats)
    )
    await rig.wait(3)
    assert (len(rig.shown), rig.app.floods) == (70, 0)


async def test_a_limited_chat_waits_as_told_and_delays_no_other(rig):
    rig.app.fail("send", ApiError(429, "Too Many Requests", retry_after=30), chat=rig.group)
    other = rig.app.group(*rig.people)
    await rig.type(rig.sara, "/play hand", old_app=True)
    await rig.game("hand", other)
    assert "Round 1" in rig.board(other).text
    await rig.wait(29)
    assert rig.app.messages(rig.group) == []
    await rig.wait(1)
    assert rig.board()


async def test_a_hanging_chat_delays_no_other(rig):
    rig.app.delay("send", 5, chat=rig.group)
    other = rig.app.group(rig.omar)
    await rig.app.command(rig.sara, rig.group, "/play hand", old_app=True)
    await rig.app.command(rig.omar, other, "/play hand")
    await until(lambda: rig.app.messages(other))
    assert rig.app.messages(rig.group) == []
    rig.clock.time += 5
    await rig.clock.advance(0, lambda: asyncio.sleep(0))
    await until(lambda: rig.app.messages(rig.group))


async def test_a_deleted_board_is_posted_anew(rig):
    await rig.game()
    rig.app.delete_message(rig.board())
    for _ in range(2):
        await rig.move()
    assert "Round 1" in rig.board().text


async def test_a_missing_right_is_named_at_the_next_press(rig):
    await rig.lobby()
    panel = rig.panel(rig.omar)
    rig.app.rooms[rig.group.id].allows_text = False
    await rig.type(rig.sara, "/table")
    assert "Send Messages" in await rig.tap(rig.omar, panel, "Cut")
    assert rig.app.last_answer["show_alert"]


async def test_a_move_stands_though_its_press_is_too_old_to_answer(rig):
    await rig.game()
    user, panel, choice = rig.choice()
    pressing = asyncio.create_task(rig.app.press(user, panel, choice))
    await asyncio.sleep(0)
    rig.clock.time += 16
    assert await rig.act(pressing) == ""
    assert rig.panel(user) != panel


async def test_a_lost_answer_is_sent_again(rig):
    await rig.lobby()
    rig.app.fail("answer", ApiError(0, "dropped"))
    assert "Only the host" in await rig.tap(rig.omar, rig.board(), "Start")


async def test_an_outage_stops_the_listening_until_it_is_over(rig):
    began = rig.adapter.listening_since
    rig.clock.time += 1
    rig.app.updates.wake(SERVER_ERROR)
    await rig.type(rig.sara, "/play hand")
    assert rig.adapter.listening_since == began, "one failed poll is no outage"

    rig.app.fail("getUpdates", SERVER_ERROR, times=1)
    await until(lambda: rig.adapter.listening_since is None)
    joining = asyncio.create_task(rig.app.press(rig.omar, rig.board(), button(rig.board(), "Join")))
    await rig.wait(1)
    await rig.act(joining)
    assert rig.adapter.listening_since > began
    assert "Omar" in rig.board().text


async def test_an_update_is_not_confirmed_before_it_is_dealt_with(rig):
    handle, gate = rig.manager.handle, asyncio.Event()

    async def held(*request):
        reached.set()
        await gate.wait()
        return await handle(*request)

    rig.manager.handle, reached = held, asyncio.Event()
    polls = rig.app.calls_by_method["getupdates"]
    typing = asyncio.create_task(rig.app.command(rig.sara, rig.group, "/play hand"))
    await reached.wait()
    await asyncio.wait([typing], timeout=0.05)
    assert rig.app.calls_by_method["getupdates"] == polls
    gate.set()
    await typing
    assert not rig.app.updates.pending


async def test_an_update_that_cannot_be_read_is_logged_and_passed(server, path, caplog):
    async with Rig(server, path).running() as rig:
        server.schema = None
        await server.deliver("message", {"unheard_of": True})
        await rig.type(rig.sara, "/play hand")
    assert rig.board()
    assert "KeyError" in caplog.text


async def test_old_buttons_and_presses_made_meanwhile_work_after_a_restart(server, path):
    rig = Rig(server, path)
    async with rig.running():
        await rig.game()
    user, panel, choice = rig.choice()
    pressing = asyncio.create_task(server.press(user, panel, choice))
    async with rig.running():
        await rig.act(pressing)
        assert (rig.panel(user).id, rig.panel(user).text != panel.text) == (panel.id, True)


async def test_failing_calls_leak_neither_the_token_nor_a_card_to_the_log(rig, caplog):
    caplog.set_level(logging.DEBUG)
    await rig.game()
    rig.app.faults, rig.app.patience = Faults(failing=0.1), 0.2
    rig.app.fail("getUpdates", ApiError(502, "a proxy's page"), times=2)
    await until(lambda: rig.adapter.listening_since is None)
    for _ in range(10):
        await rig.wait(4)
        await rig.move()
    rig.app.unanswered = 0
    assert "Answer 502" in caplog.text
    assert rig.app.token.partition(":")[2] not in caplog.text
    assert "♠" not in caplog.text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"telegram_token": "1:a_wrong_secret"}, "rejected TELEGRAM_TOKEN"),
        ({"telegram_token": "a_wrong_secret/../x"}, "not a bot token"),
    ],
)
async def test_a_bad_setting_is_one_line_without_the_token(server, path, changes, cause):
    settings = settings_for(server, majlis_db=path, **changes)
    async with open_manager(path) as manager:
        with pytest.raises(SetupError, match=cause) as raised:
            await Adapter(manager, settings).serve()
    assert "a_wrong_secret" not in "".join(traceback.format_exception(raised.value))
    [finding] = await diagnose(settings)
    assert (finding.text, bool(finding.remedy)) == (str(raised.value), True)


async def test_a_server_that_is_down_at_the_start_is_waited_for(server, path, caplog):
    caplog.set_level(logging.INFO)
    server.fail("getMe", ApiError(0, "dropped"), times=2)
    async with open_manager(path, clock=server.clock) as manager:
        serving = asyncio.create_task(
            Adapter(manager, settings_for(server, majlis_db=path)).serve()
        )
        await until(lambda: caplog.text.count("cannot be reached") == 2)
        assert not manager.delivery.platforms
        await server.clock.advance(1, manager.idle)
        await server.connected()
        serving.cancel()
        await asyncio.wait([serving])
    assert serving.cancelled()
    assert "https://t.me/MajlisTestBot?startgroup" in caplog.text


def faults(findings):
    return " ".join(each.text for each in findings if each.remedy)


async def test_the_doctor_gives_the_link_and_consumes_nothing(server, path):
    server.updates.push(
        "message", server.written({"id": 1, "is_bot": False, "first_name": "Sara"}, server.group())
    )
    findings = await diagnose(settings_for(server, majlis_db=path))
    assert faults(findings) == ""
    assert "https://t.me/MajlisTestBot?startgroup" in findings[-1].text
    assert len(server.updates.pending) == 1


async def test_the_doctor_finds_a_webhook_and_groups_switched_off(server, path):
    server.webhook, server.can_join_groups = "https://example.org/hook", False
    found = faults(await diagnose(settings_for(server, majlis_db=path)))
    assert "webhook" in found
    assert "groups" in found


async def test_the_doctor_finds_another_poller(rig, monkeypatch):
    monkeypatch.setattr(doctor, "LISTEN_SECONDS", 20)
    examining = asyncio.create_task(
        diagnose(settings_for(rig.app, majlis_db=rig.path.with_name("other.db")))
    )
    await until(lambda: rig.adapter.listening_since is None)
    await rig.wait(1)
    assert "Another process" in faults(await examining)


async def test_the_doctor_says_when_telegram_cannot_be_reached(server, path):
    server.fail("getMe", ApiError(502, "a proxy's page"))
    found = faults(await diagnose(settings_for(server, majlis_db=path)))
    assert "cannot be reached" in found
    assert server.token not in found


async def test_the_doctor_leaves_the_poll_of_its_own_running_bot_alone(rig):
    polls = rig.app.calls_by_method["getupdates"]
    assert faults(await diagnose(settings_for(rig.app, majlis_db=rig.path))) == ""
    assert rig.app.calls_by_method["getupdates"] == polls


@pytest.mark.parametrize(
    ("method", "error", "kind"),
    [
        ("sendPhoto", ApiError(400, "Bad Request: SOMETHING_NEW"), "refused"),
        ("sendPhoto", ApiError(400, "Bad Request: IMAGE_PROCESS_FAILED"), "text-only"),
        ("editEphemeral", SERVER_ERROR, "outage"),
        ("editEphemeral", ApiError(429, "Too Many Requests", retry_after=5), "rate-limited"),
        ("answer", ApiError(400, "Bad Request: query is too old"), "refused"),
    ],
)
async def test_each_failure_that_the_adapter_rides_out_is_logged(rig, caplog, method, error, kind):
    await rig.game()
    rig.app.fail(method, error)
    rig.app.patience = 0.5
    await rig.tap(rig.omar, rig.board(), "My hand")
    rig.app.unanswered = 0
    assert rig.manager.delivery.fallbacks.counts["telegram", kind] == 1
    assert f"chat {rig.group.id}: {kind}" in caplog.text
    assert rig.panel(rig.omar)


async def test_each_call_that_crawls_is_noted_once(rig, monkeypatch):
    await rig.type(rig.sara, "/settings")
    [page] = rig.ephemeral(rig.sara)
    monkeypatch.setattr("bot.delivery.lanes.SLOW_CALL", 0)
    before = rig.app.calls
    await rig.tap(rig.sara, page, "Pictures")
    assert rig.fallbacks() == {"slow-call": 2}  # the page's edit, and the press's answer
    assert rig.app.calls == before + 2


@pytest.mark.parametrize(
    ("error", "kind", "attempts"),
    [
        (SERVER_ERROR, "outage", 2),
        (ApiError(429, "Too Many Requests: retry after 3", retry_after=3), "rate-limited", 1),
        (ApiError(400, "Bad Request: query is too old"), "refused", 1),
    ],
)
async def test_only_a_lost_answer_to_a_press_is_sent_again(rig, error, kind, attempts):
    await rig.type(rig.sara, "/play hand")
    rig.app.fail("answer", error, after=attempts == 1)
    await rig.tap(rig.omar, rig.board(), "Join")
    assert (rig.fallbacks(), rig.app.calls_by_method["answercallbackquery"]) == (
        {kind: 1},
        attempts,
    )
