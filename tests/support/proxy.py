"""An HTTP proxy on loopback, which carries every tunnel to one stand-in."""

import asyncio
import base64
import ssl
from contextlib import asynccontextmanager

import trustme

from bot.hosting.network import ssl_context

PASSWORD = "hunter2"


async def _copy(reader, writer):
    try:
        while chunk := await reader.read(65536):
            writer.write(chunk)
    finally:
        writer.close()


@asynccontextmanager
async def proxy_to(port, host, folder, monkeypatch):
    """Serve https://HOST from a port, and set the environment to use and trust that.

    It yields the proxy's server and its address.
    """
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(host).configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    tunnels = []

    async def tunnel(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"me:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return writer.close()
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        await writer.start_tls(context)
        answers, calls = await asyncio.open_connection("127.0.0.1", port)
        return await asyncio.gather(_copy(reader, calls), _copy(answers, writer))

    listening = await asyncio.start_server(
        lambda *ends: tunnels.append(asyncio.create_task(tunnel(*ends))), "127.0.0.1", 0
    )
    address = f"127.0.0.1:{listening.sockets[0].getsockname()[1]}"
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("https_proxy", f"http://me:{PASSWORD}@{address}")
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "authority.pem"))
    ssl_context.cache_clear()
    try:
        yield listening, address
    finally:
        ssl_context.cache_clear()
        listening.close()
        for each in tunnels:
            each.cancel()
        await asyncio.gather(*tunnels, return_exceptions=True)
