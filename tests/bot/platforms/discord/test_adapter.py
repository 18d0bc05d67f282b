"""Logging in, staying logged in, and `majlis doctor`."""

import logging

import pytest

from bot.delivery.address import Board
from bot.delivery.platform import Budget
from bot.errors import SetupError
from bot.model.chat import Place
from bot.platforms.discord import diagnose, incoming
from bot.screens.commands import COMMANDS
from bot.screens.presenter import presenter_of
from games.catalog import GAME_NAMES
from tests.bot.platforms.discord.rig import FACE_DOWN, Rig, has
from tests.standins.discord.app import TOKEN
from tests.standins.discord.wire import installing
from tests.standins.discord.world import INVITED
from tests.support.bots import settings_for
from tests.support.driver import until


def remedies(findings):
    return [finding.remedy for finding in findings if finding.remedy]


@pytest.mark.parametrize("token", ["wrong.token", "two\nlines", "رمز"])
async def test_a_rejected_token_is_a_setup_error_that_does_not_quote_it(idle_rig, token):
    await idle_rig.launch(discord_token=token)
    with pytest.raises(SetupError, match="DISCORD_TOKEN") as raised:
        await idle_rig.serving
    assert token not in str(raised.value)


async def test_a_token_pasted_with_its_prefix_works(idle_rig):
    await idle_rig.launch(discord_token=f" Bot {TOKEN} ")
    await idle_rig.app.connected()


async def test_a_token_reset_while_serving_is_a_setup_error(rig):
    rig.app.gateway.token = "a.new.one"
    rig.app.gateway.cut()
    with pytest.raises(SetupError, match="DISCORD_TOKEN"):
        await rig.serving


async def test_an_unreachable_discord_is_tried_again_ever_more_slowly(idle_rig, caplog):
    rig = idle_rig
    rig.app.server.down = True
    await rig.launch()
    for attempt, delay in enumerate((2, 4, 8), 1):
        await until(lambda: caplog.text.count("trying again") == attempt)  # noqa: B023
        assert f"again in {delay} s" in caplog.records[-1].getMessage()
        rig.app.server.down = delay < 8
        await rig.wait(delay)
    await rig.type(rig.sara, "/play hand")
    assert has(rig.board(), "Join")


async def test_the_last_logins_of_the_day_are_not_used(idle_rig, caplog):
    idle_rig.app.server.api.daily_logins = 5
    await idle_rig.launch()
    await until(lambda: "nearly used up" in caplog.text)
    caplog.clear()
    assert idle_rig.app.gateway.logins == 0
    await idle_rig.wait(3600)
    await idle_rig.app.connected()


async def test_commands_are_synced_only_when_they_have_changed(rig, monkeypatch):
    listed = rig.app.world.commands
    assert list(listed) == [command.name for command in COMMANDS]
    choices = listed["play"]["options"][0]["choices"]
    assert [choice["value"] for choice in choices] == list(GAME_NAMES)
    assert choices[0]["name"] == "El-Shayeb · الشايب"
    await rig.stop()
    await rig.start()
    assert rig.routes["sync"] == 1
    monkeypatch.setattr(incoming, "COMMANDS", COMMANDS[:-1])
    await rig.stop()
    await rig.start()
    assert rig.routes["sync"] == 2


async def test_after_a_restart_old_buttons_work_and_panels_still_follow(rig):
    await rig.deal()
    await rig.stop()
    await rig.start()
    panels = [rig.panel(user) for user in rig.people]
    await rig.draw()
    for user, old in zip(rig.people, panels, strict=True):
        assert (rig.panel(user).id, rig.panel(user).text == old.text) == (old.id, False)


@pytest.mark.parametrize(
    ("how", "logins"),
    [("cut", 1), ("asked", 1), pytest.param("forgotten", 2, marks=pytest.mark.long)],
)
async def test_play_goes_on_after_a_reconnect_with_a_fresh_clock(rig, how, logins):
    await rig.deal()
    most_of_a_turn = presenter_of("shayeb").turn_seconds - 10
    await rig.wait(most_of_a_turn)
    if how == "asked":
        rig.app.gateway.ask_to_reconnect()
    else:
        rig.app.gateway.cut(resumable=how == "cut")
    await until(lambda: rig.listening_since == most_of_a_turn)
    await rig.wait(15)  # past the turn's end
    assert rig.moves == 0, "time spent disconnected is not held against the mover"
    await rig.draw()
    assert (rig.moves, rig.app.gateway.logins) == (1, logins)


async def test_a_new_server_is_told_how_to_start(rig):
    chat = rig.app.group(rig.sara, joining=True)
    await until(lambda: rig.public(chat))
    assert ("/play" in rig.board(chat).text, rig.public()) == (True, [])
    await rig.tap(rig.sara, rig.board(chat), "Hand")
    assert [has(shown, "Join") for shown in rig.public(chat)] == [True]
    assert has(rig.panel(rig.sara, chat), "Start")


async def test_logs_have_the_invite_link_and_no_token_or_card(idle_rig, caplog):
    rig = idle_rig
    caplog.set_level(logging.DEBUG)
    await rig.start()
    await rig.deal()
    for route in ("respond", "respond", "token_edit", "edit"):
        rig.app.fail_next(route, after=True)
    await rig.draw()
    await rig.wait(5)
    assert f"permissions={INVITED}" in caplog.text
    ours = "\n".join(r.getMessage() for r in caplog.records if r.name != "aiosqlite")
    for secret in (TOKEN, "interaction-", "♥", "\\u2665", FACE_DOWN):
        assert secret not in ours


async def test_the_doctor_finds_a_sound_bot_and_gives_its_invite_link(idle_rig):
    findings = await diagnose(settings_for(idle_rig.app))
    assert remedies(findings) == []
    assert f"scope=bot+applications.commands&permissions={INVITED}" in findings[-1].text
    assert (idle_rig.app.gateway.logins, idle_rig.routes["sync"]) == (0, 0)


@pytest.mark.parametrize(
    ("portal", "remedy"),
    [
        ({"interactions_endpoint_url": "https://example.com"}, "Clear that field"),
        ({"bot_require_code_grant": True}, "Code Grant"),
        ({"integration_types_config": installing("applications.commands")}, "the scope bot"),
    ],
)
async def test_the_doctor_finds_a_wrong_setting_in_the_portal(idle_rig, portal, remedy):
    idle_rig.app.server.api.settings = portal
    [found] = remedies(await diagnose(settings_for(idle_rig.app)))
    assert remedy in found


@pytest.mark.parametrize("config", [{}, {"0": {}}])
async def test_the_doctor_does_not_ask_for_an_add_app_button(idle_rig, config):
    idle_rig.app.server.api.settings = {"integration_types_config": config}
    assert remedies(await diagnose(settings_for(idle_rig.app))) == []


async def test_the_library_stores_no_view(rig, monkeypatch):
    stored = []
    monkeypatch.setattr("discord.ui.view.ViewStore.add_view", lambda *view: stored.append(view))
    await rig.deal()
    await rig.wait(30)
    await rig.type(rig.sara, "/table")
    await rig.draw()
    assert {"respond", "send", "edit", "follow_up", "token_edit"} <= rig.routes.keys()
    assert stored == []


async def test_the_doctor_tells_a_bad_token_from_an_outage_and_a_restart_loop(idle_rig):
    app = idle_rig.app
    [rejected] = await diagnose(settings_for(app, discord_token="wrong.token"))
    assert ("Reset Token" in rejected.remedy, "wrong.token" in str(rejected)) == (True, False)
    app.server.api.daily_logins = 3
    assert "restarting" in remedies(await diagnose(settings_for(app)))[0]
    app.server.down = True
    [unreachable] = await diagnose(settings_for(app))
    assert "network" in unreachable.remedy


async def test_one_of_several_processes_runs_its_own_shard_alone(idle_rig):
    await idle_rig.launch(discord_shard_count=4, discord_shard=2)
    await until(lambda: idle_rig.listening_since is not None)
    assert (idle_rig.app.gateway.shard, idle_rig.app.gateway.logins) == ([2, 4], 1)


async def test_processes_divide_the_bots_global_limit(tmp_path):
    async with Rig(tmp_path / "majlis.db", flood_limits=True) as rig:
        await rig.launch(discord_shard_count=4)
        await until(lambda: rig.listening_since is not None)
        board = Board("table", Place("discord", "1"))
        assert rig.platform.route(board, None).shared == Budget(burst=2, interval=1 / 8)
