"""Telegram behind a proxy on loopback, which carries every tunnel to the stand-in."""

import logging

import pytest

from bot.platforms.telegram import diagnose
from tests.bot.platforms.telegram.rig import Rig
from tests.support.bots import settings_for
from tests.support.proxy import PASSWORD, proxy_to

HOST = "telegram.invalid"
URL = f"https://{HOST}"


@pytest.fixture
async def proxy(server, tmp_path, monkeypatch):
    async with proxy_to(server.port, HOST, tmp_path, monkeypatch) as serving:
        yield serving


async def test_a_game_is_played_through_the_proxy(server, path, proxy, caplog):
    caplog.set_level(logging.DEBUG)
    async with Rig(server, path, telegram_api_url=URL).running() as rig:
        await rig.game()
        await rig.move()
    assert rig.panel(rig.omar).picture
    assert PASSWORD not in caplog.text


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ("certificate", f"The certificate of {HOST}"),
        ("password", "The proxy refused to connect to Telegram (407)"),
        ("down", "The proxy at 127.0.0.1"),
        ("socks", "HTTPS_PROXY: SOCKS is not supported"),
    ],
)
async def test_the_doctor_names_what_is_in_the_way(server, path, proxy, monkeypatch, fault, says):
    listening, address = proxy
    if fault == "certificate":
        monkeypatch.delenv("SSL_CERT_FILE")
    elif fault == "down":
        listening.close()
    else:
        scheme = "socks5" if fault == "socks" else "http"
        monkeypatch.setenv("https_proxy", f"{scheme}://me:{PASSWORD}x@{address}")
    [finding] = await diagnose(settings_for(server, majlis_db=path, telegram_api_url=URL))
    assert (finding.text.startswith(says), bool(finding.remedy)) == (True, True), finding
    assert PASSWORD not in str(finding)
