"""Calls to the Bot API, as plain dicts, whose errors never hold the token."""

import logging
import os
import re
from typing import Any, Self

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken, TelegramError

from bot.errors import SetupError
from bot.hosting.settings import Settings
from bot.platforms.telegram.transport import TIMEOUT, Transport

Json = dict[str, Any]
TOKEN = re.compile(r"[0-9]+:[A-Za-z0-9_-]+")


class Api:
    """An async context manager. `username` and `has_ephemerals` are known after `introduce`."""

    def __init__(self, settings: Settings) -> None:
        self._token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
        self._url = settings.telegram_api_url
        self._transport = Transport()
        self.username = ""
        self.has_ephemerals = False

    async def __aenter__(self) -> Self:
        if not TOKEN.fullmatch(self._token):
            raise SetupError("TELEGRAM_TOKEN is not a bot token: digits, a colon, then letters")
        # The library's debug lines hold the token and every panel.
        logging.getLogger("telegram").setLevel(logging.INFO)
        os.environ.setdefault("PTB_TIMEDELTA", "true")  # its documented way to avoid a warning
        transport = self._transport
        self._bot = Bot(
            self._token, f"{self._url}/bot", request=transport, get_updates_request=transport
        )
        await transport.initialize()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._transport.shutdown()

    async def call(self, method: str, parameters: Json) -> Any:
        """Skips the library's objects, which cost more to build than a move does to play."""
        seconds = TIMEOUT + parameters.get("timeout", 0)
        try:
            # Telegram ignores the case. The library warns of a name that it has a wrapper for.
            return await self._bot.do_api_request(method.lower(), parameters, read_timeout=seconds)
        except TelegramError as error:
            error.message = error.message.replace(self._token, "…")
            raise error from None

    async def introduce(self) -> Json:
        """Check the token, and learn what the server can do. Returns the bot's own user."""
        try:
            me: Json = await self.call("getMe", {})
        except InvalidToken:
            raise SetupError("Telegram rejected TELEGRAM_TOKEN") from None
        self.username = me["username"]
        self.has_ephemerals = await self._knows_ephemerals(me["id"])
        return me

    async def _knows_ephemerals(self, own_id: int) -> bool:
        """Ask about a message that cannot exist, which shows nobody anything."""
        nothing = {"chat_id": own_id, "receiver_user_id": own_id, "ephemeral_message_id": 1}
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
