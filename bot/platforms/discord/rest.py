"""The calls that show messages, made through discord.py's two rate-limited transports.

Bodies are plain JSON: the library's View and Message objects would cost more than the game.
"""

import asyncio
import io
import json
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.clock import Clock
from bot.platforms.discord.content import Content
from bot.platforms.discord.failures import translated
from bot.platforms.discord.layout import Json
from bot.platforms.discord.ref import Ref

# For each attempt. Cancelling a call from outside could strand the library's global lock.
_TIMEOUT = aiohttp.ClientTimeout(total=15)
# Of 50. Delivery paces writes, but one may take several calls, as the first DM to someone does.
_CALLS_A_SECOND = 48
_MESSAGES = "/channels/{channel_id}/messages"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"


class Rest:
    """Every call raises an Undelivered when it fails."""

    def __init__(
        self, client: discord.Client, clock: Clock, *, flood_limits: bool, processes: int
    ) -> None:
        self._client, self._clock = client, clock
        self._allowance = asyncio.Semaphore(_CALLS_A_SECOND // processes) if flood_limits else None
        # Not the client's own session: it keeps a bucket for each token, and sweeps them all
        # whenever it adds one.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            # Discord may block a call without it, and the library's token transport sets none.
            headers={"User-Agent": client.http.user_agent},
            timeout=_TIMEOUT,
        )

    async def close(self) -> None:
        await self._session.close()

    async def open_dm(self, user: str) -> int:
        route = Route("POST", "/users/@me/channels")
        return int((await self._as_bot(route, Content({"recipient_id": user})))["id"])

    async def send(self, channel: int, content: Content) -> Json:
        return await self._as_bot(Route("POST", _MESSAGES, channel_id=channel), content)

    async def edit(self, ref: Ref, content: Content) -> Json:
        return await self._on_message("PATCH", ref, content)

    async def read(self, ref: Ref) -> Json:
        return await self._on_message("GET", ref)

    async def delete(self, ref: Ref) -> None:
        await self._on_message("DELETE", ref)

    async def respond(self, interaction: int, token: str, kind: int, content: Content) -> Json:
        """Returns the message that it made or updated, if any."""
        route = Route("POST", _CALLBACK, webhook_id=interaction, webhook_token=token)
        body = {"type": kind, "data": content.body} if content.body else {"type": kind}
        response = Content(body, content.uploads)
        answer = await self._by_token(route, response, with_response="1")
        message: Json = answer.get("resource", {}).get("message", {})
        return message

    async def follow_up(self, token: str, content: Content) -> Json:
        return await self._by_token(self._webhook("POST", _WEBHOOK, token), content)

    async def _on_message(self, method: str, ref: Ref, content: Content | None = None) -> Json:
        if not ref.token:
            path = _MESSAGES + "/{message_id}"
            route = Route(method, path, channel_id=ref.channel, message_id=ref.message)
            return await self._as_bot(route, content)
        path = f"{_WEBHOOK}/messages/{'@original' if ref.original else ref.message}"
        return await self._by_token(self._webhook(method, path, ref.token), content)

    def _webhook(self, method: str, path: str, token: str) -> Route:
        return Route(method, path, webhook_id=self._client.application_id, webhook_token=token)

    async def _as_bot(self, route: Route, content: Content | None) -> Json:
        sent = _encoded(content, plain="json", with_files="form")
        if self._allowance:
            await self._allowance.acquire()
        try:
            with translated(content):
                answer: Json = await self._client.http.request(route, timeout=_TIMEOUT, **sent)
        finally:
            if self._allowance:
                self._clock.call_later(1, self._allowance.release)
        return answer

    async def _by_token(self, route: Route, content: Content | None, **query: str) -> Json:
        sent = _encoded(content, plain="payload", with_files="multipart")
        transport = async_context.get()
        with translated(content):
            answer: Json = await transport.request(route, self._session, params=query, **sent)
        return answer


def _encoded(content: Content | None, *, plain: str, with_files: str) -> dict[str, Any]:
    """A call's arguments, which the two transports name differently."""
    if content is None:
        return {}
    if not content.uploads:
        return {plain: content.body}
    files = [discord.File(io.BytesIO(upload.content), upload.name) for upload in content.uploads]
    form = [{"name": "payload_json", "value": json.dumps(content.body)}] + [
        # As bytes: aiohttp would read a stream in another thread.
        {"name": f"files[{index}]", "value": upload.content, "filename": upload.name}
        for index, upload in enumerate(content.uploads)
    ]
    return {with_files: form, "files": files}
