"""Telegram behind a proxy on loopback, which carries every tunnel to the stand-in."""

import asyncio
import base64
import logging
import ssl

import pytest
import trustme

from bot.hosting.network import ssl_context
from bot.platforms.telegram import diagnose, doctor
from tests.bot.platforms.telegram.rig import Rig, settings_for

HOST, PASSWORD = "telegram.invalid", "hunter2"
URL = f"https://{HOST}"


async def copy(reader, writer):
    while chunk := await reader.read(65536):
        writer.write(chunk)
    writer.close()


@pytest.fixture
async def proxy(server, tmp_path, monkeypatch):
    """Its address. Its certificate is trusted through SSL_CERT_FILE."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(HOST).configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    tunnels = []

    async def tunnel(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"me:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return writer.close()
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await writer.start_tls(context)
        answers, calls = await asyncio.open_connection("127.0.0.1", server.port)
        return await asyncio.gather(copy(reader, calls), copy(answers, writer))

    listening = await asyncio.start_server(
        lambda *ends: tunnels.append(asyncio.create_task(tunnel(*ends))), "127.0.0.1", 0
    )
    address = f"127.0.0.1:{listening.sockets[0].getsockname()[1]}"
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("https_proxy", f"http://me:{PASSWORD}@{address}")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    monkeypatch.setattr(doctor, "LISTEN_SECONDS", 0)
    ssl_context.cache_clear()
    yield listening, address
    ssl_context.cache_clear()
    listening.close()
    for each in tunnels:
        each.cancel()
    await asyncio.gather(*tunnels, return_exceptions=True)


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
    [finding] = await diagnose(settings_for(server, path, telegram_api_url=URL))
    assert (finding.text.startswith(says), bool(finding.remedy)) == (True, True), finding
    assert PASSWORD not in str(finding)
