"""The connection to Discord, and the calls that send, edit and delete a message."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self, cast

import aiohttp
import discord
from yarl import URL

from bot.clock import Clock
from bot.delivery.fallbacks import Fallback, Fallbacks
from bot.delivery.platform import Outage, Rejected, Undelivered
from bot.hosting.network import proxy_for, ssl_context
from bot.hosting.settings import Settings
from bot.platforms.discord.errors import TokenRejected, translated
from bot.platforms.discord.render import Content, Role, parts_of, render
from bot.screens.screen import Screen

NAME = "discord"
TOKEN_SECONDS = 15 * 60 - 10
EDITABLE_SECONDS = 55 * 60  # edits of a message over an hour old are rationed
ATTEMPT_SECONDS = 15  # real ones
# Of 50. Delivery paces writes, but one may take several calls, as the first DM to someone does.
_CALLS_A_SECOND = 48
_USER_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py, {discord.__version__})"


class Ref(NamedTuple):
    """A stored format. An ephemeral message is reached by `token`, any other by its channel."""

    message: int  # first, since delivery tells messages apart by their first word
    channel: int
    since: int  # Unix time of the token, or else of the message
    token: str = ""
    original: bool = False  # it is the token's first response, and not a follow-up
    picture: str = ""  # its fingerprint
    attachment: str = ""  # Discord's id for that picture

    @classmethod
    def parse(cls, text: str) -> Self:
        message, channel, since, token, original, *picture = text.split(" ")
        return cls(int(message), int(channel), int(since), token, original == "True", *picture)

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @property
    def editable_until(self) -> int:
        return self.since + (TOKEN_SECONDS if self.token else EDITABLE_SECONDS)

    def showing(self, content: Content, message: discord.Message) -> Self:
        """Return the ref of `message`, which is Discord's answer to `content`."""
        attachment = ""
        for part in parts_of(message):
            if isinstance(part, discord.MediaGalleryComponent):
                attachment = str(part.items[0].media.attachment_id or "")
        return self._replace(message=message.id, picture=content.picture, attachment=attachment)


class Connection(discord.AutoShardedClient):
    """discord.py's client, with the host's token, proxy and certificates."""

    def __init__(
        self,
        settings: Settings,
        intents: discord.Intents,
        on_answer: Callable[..., Awaitable[None]] | None = None,
        **options: Any,
    ) -> None:
        """`on_answer` is one more of aiohttp's `on_request_end` callbacks."""
        # Below this level it logs whole payloads, with hands and tokens in them.
        logging.getLogger("discord").setLevel(logging.WARNING)
        logging.getLogger("discord.client").addFilter(_is_not_about_voice)
        proxy = proxy_for(settings.discord_api_url)
        connector, trace = aiohttp.TCPConnector(limit=0, ssl=ssl_context()), aiohttp.TraceConfig()
        trace.on_request_start.append(_attempt_began)
        trace.on_request_end.append(_attempt_ended)
        if on_answer:
            trace.on_request_end.append(on_answer)
        super().__init__(
            intents=intents,
            proxy=proxy,
            connector=connector,
            http_trace=trace,
            max_messages=None,
            guild_ready_timeout=0,  # nothing waits for the list of servers
            max_ratelimit_timeout=30,  # the least allowed; a longer wait is left to delivery
            **options,
        )
        self.settings = settings
        # Webhook.partial does not take the client's proxy, so it gets a session that has it.
        self.token_session = aiohttp.ClientSession(
            connector=connector,
            proxy=proxy,
            trace_configs=[trace],
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    async def log_in(self) -> None:
        """Log in, without opening the gateway. Raises TokenRejected."""
        secret, address = self.settings.discord_token, self.settings.discord_api_url.rstrip("/")
        token = (secret.get_secret_value() if secret else "").strip().removeprefix("Bot ")
        if not (token.isascii() and token.isprintable()):  # it could not even go in a header
            raise TokenRejected
        # The library has no public way to name another server, so only that touches internals.
        is_stand_in = address != Settings.model_fields["discord_api_url"].default
        if is_stand_in:
            discord.http.Route.BASE = f"{address}/api/v10"
        try:
            await self.login(token)
        except discord.LoginFailure:
            raise TokenRejected from None
        if is_stand_in:
            _, gateway, _ = await self.http.get_bot_gateway()
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway)

    async def close(self) -> None:
        await super().close()
        await self.token_session.close()


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in record.getMessage()


@dataclass(slots=True)
class _Call:
    """A call in flight. The library may make several attempts at it, and sleep between them.

    Only the attempts are timed: to cancel a sleep could leave the library's global lock shut.
    """

    deadline: asyncio.Timeout
    note: Callable[[Fallback, object], None]
    status: int = 0  # of its last attempt


_current_call = ContextVar[_Call | None]("current_call", default=None)


async def _attempt_began(_: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
    # Discord may block a call without it, and the library sets none on a token's calls.
    request.headers.setdefault("User-Agent", _USER_AGENT)
    if call := _current_call.get():
        call.deadline.reschedule(asyncio.get_running_loop().time() + ATTEMPT_SECONDS)
        if call.status:
            call.note("rate-limited" if call.status == 429 else "outage", f"HTTP {call.status}")


async def _attempt_ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
    if call := _current_call.get():
        await request.response.read()
        call.deadline.reschedule(None)
        call.status = request.response.status


class Api:
    """The calls that show messages. Each raises an Undelivered when it fails."""

    def __init__(self, client: Connection, clock: Clock, fallbacks: Fallbacks) -> None:
        self._client, self._clock, self._fallbacks = client, clock, fallbacks
        settings = client.settings
        share = _CALLS_A_SECOND // settings.discord_shard_count
        self._allowance = asyncio.Semaphore(share) if settings.majlis_flood_limits else None

    def note(self, chat: int | str, kind: Fallback, reason: object) -> None:
        self._fallbacks.note(NAME, chat, kind, reason)

    def failure(self, chat: int | str, error: Undelivered) -> None:
        self._fallbacks.failure(NAME, chat, error)

    @asynccontextmanager
    async def calling(
        self, chat: int, content: Content | None = None, *, as_bot: bool = False
    ) -> AsyncIterator[None]:
        """Wrap one call of the library. A call `as_bot` counts against the global limit."""
        allowance = self._allowance if as_bot else None
        if allowance:
            await allowance.acquire()
        try:
            with translated(uploading=bool(content and content.uploads)):
                if self._client.token_session.closed:
                    raise Outage("logged out")
                async with asyncio.timeout(None) as deadline:
                    entered = _current_call.set(_Call(deadline, partial(self.note, chat)))
                    try:
                        yield
                    finally:
                        _current_call.reset(entered)
        finally:
            if content:
                content.end_call()
            if allowance:
                self._clock.call_later(1, allowance.release)

    async def open_dm(self, user: int) -> int:
        async with self.calling(user, as_bot=True):
            return (await self._client.create_dm(discord.Object(user))).id

    async def look_at(self, channel: int) -> None:
        """Raise NotAllowed if the bot cannot see a channel."""
        async with self.calling(channel, as_bot=True):
            await self._client.fetch_channel(channel)

    async def send(
        self, channel: int, content: Content, nonce: str, *, silent: bool = False
    ) -> discord.Message:
        """Post a message, or get back the one that was just posted with the same `nonce`."""
        target = self._client.get_partial_messageable(channel)
        async with self.calling(channel, content, as_bot=True):
            return await target.send(**content.to_send(), nonce=nonce, silent=silent)

    async def follow_up(self, ref: Ref, content: Content, *, ephemeral: bool) -> Ref:
        """Post another message with a ref's token."""
        webhook = self._webhook(ref)
        async with self.calling(ref.channel, content):
            message = await webhook.send(**content.to_send(), ephemeral=ephemeral, wait=True)
        return ref._replace(original=False).showing(content, message)

    async def edit(self, ref: Ref, content: Content) -> discord.Message:
        async with self.calling(ref.channel, content, as_bot=not ref.token):
            if ref.token:
                return await self._webhook(ref).edit_message(_target(ref), **content.to_edit())
            return await self._message(ref).edit(**content.to_edit())

    async def read(self, ref: Ref) -> discord.Message:
        """Fetch a message through its token."""
        async with self.calling(ref.channel):
            return await self._webhook(ref).fetch_message(_target(ref))

    async def delete(self, ref: Ref) -> None:
        async with self.calling(ref.channel, as_bot=not ref.token):
            if ref.token:
                await self._webhook(ref).delete_message(_target(ref))
            else:
                await self._message(ref).delete()

    async def overwrite(
        self,
        ref: Ref,
        screen: Screen,
        role: Role,
        edit: Callable[[Content], Awaitable[discord.Message]] | None = None,
    ) -> Ref:
        """Show a screen at a ref, and upload its picture only if the message does not hold it."""
        edit = edit or partial(self.edit, ref)
        content = render(screen, role, holding=ref.picture if ref.attachment else "")
        try:
            shown = ref.showing(content, await edit(content))
            # An edit whose answer was lost may have replaced the picture that this one kept.
            if not content.keeps_picture or shown.attachment == ref.attachment:
                return shown
        except Rejected as error:
            if not content.keeps_picture:
                raise
            self.failure(ref.channel, error)
        content = render(screen, role)
        return ref.showing(content, await edit(content))

    def _message(self, ref: Ref) -> discord.PartialMessage:
        return self._client.get_partial_messageable(ref.channel).get_partial_message(ref.message)

    def _webhook(self, ref: Ref) -> discord.Webhook:
        """Make an interaction's webhook from its token alone, which outlives a restart."""
        client = self._client
        assert client.application_id
        webhook = discord.Webhook.partial(
            client.application_id, ref.token, session=client.token_session, client=client
        )
        # The library sends ephemeral messages only for this type, and cannot be asked for it.
        webhook.type = discord.WebhookType.application
        return webhook


def _target(ref: Ref) -> int:
    """Name a message as Discord's docs do. The library expects an id, and passes either on."""
    return cast(int, "@original") if ref.original else ref.message
