"""Calls to the Bot API, as plain dicts, whose errors never hold the token."""

import json
import logging
import os
import re
from collections.abc import Mapping
from typing import Any, Self, cast

import aiohttp
from pydantic_core import to_json
from telegram import Bot
from telegram.error import (
    BadRequest,
    Forbidden,
    InvalidToken,
    NetworkError,
    TelegramError,
    TimedOut,
)
from telegram.request import BaseRequest, RequestData
from urllib3 import encode_multipart_formdata

from bot.errors import SetupError
from bot.hosting.network import connection_fault, proxy_for, ssl_context
from bot.hosting.settings import Settings

NAME = "telegram"
TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")
TIMEOUT = 10.0


class Api:
    """An async context manager. What it knows of the bot and the server comes from `introduce`."""

    def __init__(self, settings: Settings) -> None:
        self.token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
        self._url = settings.telegram_api_url
        self._transport = Transport(proxy_for(self._url))
        self.id, self.username = 0, ""
        self.can_join_groups = self.has_ephemerals = False

    async def __aenter__(self) -> Self:
        if not TOKEN.fullmatch(self.token):
            raise SetupError("TELEGRAM_TOKEN is not a bot token: digits, a colon, then letters")
        # The library's debug lines hold the token and every panel.
        logging.getLogger("telegram").setLevel(logging.INFO)
        os.environ.setdefault("PTB_TIMEDELTA", "true")  # its documented way to avoid a warning
        transport = self._transport
        self._bot = Bot(
            self.token, f"{self._url}/bot", request=transport, get_updates_request=transport
        )
        await transport.initialize()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._transport.shutdown()

    async def call(self, method: str, parameters: Mapping[str, Any]) -> Any:
        """Call a method, without the library's objects, which cost more than a move does."""
        seconds = TIMEOUT + parameters.get("timeout", 0)
        try:
            # Telegram ignores the case. The library warns of a name that it has a wrapper for.
            return await self._bot.do_api_request(
                method.lower(), dict(parameters), read_timeout=seconds
            )
        except TelegramError as error:
            # The library may have changed its case, and a URL escapes its colon.
            token = self.token.replace(":", "(:|%3A)")
            error.message = re.sub(token, "…", error.message, flags=re.IGNORECASE)
            raise error from None

    async def introduce(self) -> None:
        """Check the token, and learn what the server can do."""
        try:
            me = await self.call("getMe", {})
        except InvalidToken:
            raise SetupError("Telegram rejected TELEGRAM_TOKEN") from None
        self.id, self.username = me["id"], me["username"]
        self.can_join_groups = me.get("can_join_groups", True)
        self.has_ephemerals = await self._knows_ephemerals()

    async def _knows_ephemerals(self) -> bool:
        """Ask about a message that cannot exist, which shows nobody anything."""
        nothing = {"chat_id": self.id, "receiver_user_id": self.id, "ephemeral_message_id": 1}
        try:
            await self.call("deleteEphemeralMessage", nothing)
        except InvalidToken:  # the library's name for a 404 as well
            return False
        except (BadRequest, Forbidden):
            pass
        return True

    def start_link(self, data: str) -> str:
        return f"https://t.me/{self.username}?start={data}"

    def add_to_group_link(self) -> str:
        return f"https://t.me/{self.username}?startgroup=true"


class Transport(BaseRequest):
    """python-telegram-bot's requests on aiohttp, which costs far less CPU than its default."""

    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy

    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        # No cap on connections, or slow chats would hold them all; lanes bound the calls.
        connector = aiohttp.TCPConnector(limit=0, ssl=ssl_context())
        self._session = aiohttp.ClientSession(
            connector=connector, cookie_jar=aiohttp.DummyCookieJar(), proxy=self._proxy
        )

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        body, kind = _body(request_data or RequestData())
        seconds = read_timeout if isinstance(read_timeout, float) else TIMEOUT
        try:
            async with self._session.request(
                method,
                url,
                data=body,
                headers={"Content-Type": kind},
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(total=seconds),
            ) as response:
                if response.content_type != "application/json":
                    # The library would read a proxy's 403 as Telegram's, and quote its page.
                    raise NetworkError(f"Answer {response.status} is not from a Bot API server")
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            fault = connection_fault("Telegram", error)
            reason = fault.text if fault else f"{type(error).__name__}: {error}"
            raise NetworkError(reason) from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a body that is not JSON, and a proxy's page may quote the token."""
        try:
            parsed: dict[str, Any] = json.loads(payload)
        except ValueError:
            raise TelegramError("The answer is not from a Bot API server") from None
        return parsed


def _body(data: RequestData) -> tuple[bytes, str]:
    """Return a request's body and its type. aiohttp's own forms take a write for each field."""
    if data.contains_files:
        files = cast(dict[str, tuple[str, bytes, str]], data.multipart_data)  # none is a stream
        return encode_multipart_formdata([*data.json_parameters.items(), *files.items()])
    return to_json(data.parameters), "application/json"
