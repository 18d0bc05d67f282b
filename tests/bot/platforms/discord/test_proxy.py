"""Discord under a name that only a proxy on loopback can reach."""

import logging

import pytest
from yarl import URL

from bot.platforms.discord import diagnose
from tests.support.bots import settings_for
from tests.support.driver import until
from tests.support.proxy import PASSWORD, proxy_to

HOST = "discord.invalid"
ADDRESS = f"https://{HOST}"


@pytest.fixture
async def proxy(idle_rig, tmp_path, monkeypatch):
    idle_rig.app.gateway.url = f"wss://{HOST}/gateway"
    async with proxy_to(URL(idle_rig.app.url).port, HOST, tmp_path, monkeypatch) as serving:
        yield serving
        await idle_rig.stop()


async def test_the_gateway_and_every_kind_of_call_go_through_the_proxy(idle_rig, proxy, caplog):
    rig = idle_rig
    caplog.set_level(logging.DEBUG)
    await rig.launch(discord_api_url=ADDRESS)
    await until(lambda: rig.listening_since is not None)
    await rig.deal()
    await rig.type(rig.sara, "/table")
    rig.app.delete(rig.board())
    await rig.draw()
    assert {"respond", "send", "edit", "follow_up", "token_edit"} <= rig.routes.keys()
    assert (rig.moves, rig.fallbacks(), PASSWORD in caplog.text) == (1, {}, False)
    findings = await diagnose(settings_for(rig.app, discord_api_url=ADDRESS))
    assert "accepts the token" in findings[0].text


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ("certificate", f"The certificate of {HOST}"),
        ("password", "The proxy refused to connect to Discord (407)"),
        ("down", "The proxy at 127.0.0.1"),
    ],
)
async def test_the_doctor_and_the_log_name_the_fault(
    idle_rig, proxy, monkeypatch, caplog, fault, says
):
    listening, address = proxy
    if fault == "certificate":
        monkeypatch.delenv("SSL_CERT_FILE")
    elif fault == "down":
        listening.close()
    else:
        monkeypatch.setenv("https_proxy", f"http://me:{PASSWORD}x@{address}")
    [finding] = await diagnose(settings_for(idle_rig.app, discord_api_url=ADDRESS))
    assert (finding.text.startswith(says), bool(finding.remedy)) == (True, True), finding
    await idle_rig.launch(discord_api_url=ADDRESS)
    await until(lambda: says in caplog.text)
    assert PASSWORD not in f"{finding} {caplog.text}"


async def test_the_doctor_says_when_a_proxy_cannot_be_used(idle_rig, proxy, monkeypatch):
    monkeypatch.setenv("https_proxy", f"socks5://me:{PASSWORD}@{proxy[1]}")
    [finding] = await diagnose(settings_for(idle_rig.app, discord_api_url=ADDRESS))
    assert ("SOCKS" in finding.text, bool(finding.remedy)) == (True, True)
