"""Boards, panels and nudges, as delivery writes them in its own time."""

import secrets
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from hashlib import blake2b

from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.platform import (
    Budget,
    NotAllowed,
    NoWayIn,
    PictureRefused,
    PlaceGone,
    PostAnew,
    Route,
    SlowDown,
)
from bot.delivery.service import Delivery
from bot.model.chat import Account, Place
from bot.platforms.discord import permissions
from bot.platforms.discord.content import Content, Role, compose, overwrite
from bot.platforms.discord.failures import MissingPermission
from bot.platforms.discord.ref import Ref
from bot.platforms.discord.rest import Rest
from bot.screens.screen import PublicScreen, Screen

NAME = "discord"
# A channel takes about 5 calls in 5 s, and a token 5 in 2 s. These stay one call short, since
# discord.py sleeps through the rest of a bucket that it has emptied.
CHANNEL_BUDGET = Budget(burst=2, interval=1.7)
TOKEN_BUDGET = Budget(burst=2, interval=0.7)
# Of 50 a second, leaving some for opening DMs and for the library's retries.
GLOBAL_BUDGET = Budget(burst=8, interval=1 / 32)


def channel_of(place: Place) -> int:
    return int(place.thread or place.chat)


class Messages:
    """The Platform that delivery writes through."""

    name = NAME
    rest: Rest  # from the time of logging in

    def __init__(
        self, clock: Clock, delivery: Delivery, *, flood_limits: bool, processes: int = 1
    ) -> None:
        self.listening_since: float | None = None
        self.clock = clock
        self.delivery = delivery
        self.uploads = permissions.Uploads()
        self.dm_channels = LRUCache[Account, int](10_000)
        self.flood_limits = flood_limits
        self.processes = processes  # they share the bot's global limit
        burst, interval = GLOBAL_BUDGET
        self._own_share = Budget(max(1, burst // processes), interval * processes)
        self._nonces = LRUCache[Hashable, str](10_000)  # of sends not yet known to have landed

    def route(self, address: Address, ref: str | None) -> Route:
        if isinstance(address, Board) or (isinstance(address, Nudge) and address.in_chat):
            return self._channel_route(channel_of(address.place))
        if ref and (known := Ref.parse(ref)).token:
            return self._token_route(known)
        return self._channel_route(f"dm:{address.account.id}")

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str:
        channel = channel_of(board.place)
        if screen.picture and not self.uploads.allowed(channel):
            raise PictureRefused
        try:
            return str(await self._write(board, channel, ref, screen, Role.BOARD))
        except PictureRefused:
            self.uploads.note(channel, allowed=False)
            raise
        except MissingPermission:
            raise NotAllowed(permissions.to_post_in(board.place)) from None

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        known = Ref.parse(ref) if ref else None
        try:
            if known and known.token:
                return str(await self._write_ephemeral(panel, known, screen))
            channel = known.channel if known else await self._dm_channel(panel.account)
            return str(await self._write(panel, channel, ref, screen, Role.PANEL))
        except (PlaceGone, NotAllowed, MissingPermission):
            raise NoWayIn from None

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str:
        channel, user = channel_of(nudge.place), nudge.account.id
        try:
            if nudge.in_chat:
                content = compose(screen, Role.PAGE, mention=f"<@{user}>")
                content = content.adding(allowed_mentions={"users": [user]})
            else:
                table, channel = channel, await self._dm_channel(nudge.account)
                way_back = "" if table == channel else f"<#{table}>"
                content = compose(screen, Role.PAGE, mention=way_back)
            return str(await self._post(nudge, channel, content))
        except MissingPermission:
            raise NotAllowed(permissions.to_post_in(nudge.place)) from None
        except (PlaceGone, NotAllowed, SlowDown):
            if nudge.in_chat:
                raise
            raise NoWayIn from None

    async def remove(self, address: Address, ref: str) -> None:
        old, current = Ref.parse(ref), self.known(address)
        if not (current and current.message == old.message):  # a press may have adopted it
            await self._delete(old)

    def dismiss(self, whisper: Ref) -> None:
        self.delivery.send(NAME, self._token_route(whisper), partial(self._delete, whisper))

    def announce(self, channel: int, screen: PublicScreen) -> None:
        async def send() -> None:
            await self._post((channel, screen), channel, compose(screen, Role.PAGE))

        self.delivery.send(NAME, self._channel_route(channel), send)

    def known(self, address: Address) -> Ref | None:
        """The message at this address, if it can still be edited."""
        ref = self.delivery.ref(address)
        known = Ref.parse(ref) if ref else None
        return known if known and known.is_editable(self.clock.wall()) else None

    def _channel_route(self, channel: int | str) -> Route:
        lane = f"{NAME}:{channel}"
        return Route(lane, (CHANNEL_BUDGET,), self._own_share) if self.flood_limits else Route(lane)

    def _token_route(self, ref: Ref) -> Route:
        return Route(f"{NAME}:{ref.message}", (TOKEN_BUDGET,) if self.flood_limits else ())

    async def _write(
        self, address: Address, channel: int, ref: str | None, screen: Screen, role: Role
    ) -> Ref:
        if ref is None:
            return await self._post(address, channel, compose(screen, role))
        known = Ref.parse(ref)
        if not known.is_editable(self.clock.wall()):
            raise PostAnew(still_there=True)
        return await overwrite(known, screen, role, partial(self.rest.edit, known))

    async def _write_ephemeral(self, panel: Panel, ref: Ref, screen: Screen) -> Ref:
        if not ref.is_editable(self.clock.wall()):
            raise NoWayIn
        board = self.known(Board(panel.table, panel.place))
        try:
            if not (board and board.channel == ref.channel and board.message > ref.message):
                return await overwrite(ref, screen, Role.PANEL, partial(self.rest.edit, ref))
            # The board has been posted again further down, and the panel follows it there.
            content = compose(screen, Role.PANEL).ephemeral()
            message = await self.rest.follow_up(ref.token, content)
        except PostAnew:
            raise NoWayIn from None  # dismissed; posting anew would be a DM that nobody asked for
        return content.shown_at(ref._replace(original=False), message)

    async def _post(self, key: Hashable, channel: int, content: Content) -> Ref:
        """A send that is repeated keeps its nonce, and so finds its message if it had landed."""
        nonce = self._nonce(key)
        message = await self.rest.send(channel, content.adding(nonce=nonce, enforce_nonce=True))
        ref = Ref(int(message["id"]), channel, int(self.clock.wall()))
        if not content.is_shown_by(message):  # it landed before, with an earlier screen
            with suppress(PostAnew):  # and has been deleted since, as the next edit will find
                message = await self.rest.edit(ref, content)
        self._nonces.pop(key, None)
        return content.shown_at(ref, message)

    def _nonce(self, key: Hashable) -> str:
        if isinstance(key, Board):  # the same after a restart, so that a kill cannot double it
            return blake2b(f"{key} {self.delivery.posts(key)}".encode(), digest_size=12).hexdigest()
        return self._nonces.setdefault(key, secrets.token_hex(12))

    async def _delete(self, ref: Ref) -> None:
        if ref.token and not ref.is_editable(self.clock.wall()):
            return
        with suppress(PostAnew, NoWayIn, PlaceGone, NotAllowed, MissingPermission):
            await self.rest.delete(ref)

    async def _dm_channel(self, account: Account) -> int:
        channel = self.dm_channels.get(account) or await self.rest.open_dm(account.id)
        self.dm_channels[account] = channel
        return channel
