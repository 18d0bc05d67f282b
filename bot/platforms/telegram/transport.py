"""python-telegram-bot's requests on aiohttp, which costs far less CPU than its default."""

import json
from typing import Any

import aiohttp
from pydantic_core import to_json
from telegram.error import NetworkError, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

TIMEOUT = 10.0
JSON_HEADERS = {"Content-Type": "application/json"}


class Transport(BaseRequest):
    @property
    def read_timeout(self) -> float:
        return TIMEOUT

    async def initialize(self) -> None:
        # No cap on connections, or slow chats would hold them all; lanes bound the calls.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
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
        data = request_data or RequestData()
        seconds = read_timeout if isinstance(read_timeout, float) else TIMEOUT
        try:
            async with self._session.request(
                method,
                url,
                data=_form(data) if data.contains_files else to_json(data.parameters),
                headers=None if data.contains_files else JSON_HEADERS,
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
            raise NetworkError(f"{type(error).__name__}: {error}") from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a body that is not JSON, and a proxy's page may quote the token."""
        try:
            parsed: dict[str, Any] = json.loads(payload)
        except ValueError:
            raise TelegramError("The answer is not from a Bot API server") from None
        return parsed


def _form(data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
