"""Boards, panels and nudges, as delivery writes them in its own time."""

import secrets
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import blake2b

from cachetools import LRUCache

from bot.clock import Clock
from bot.delivery.address import Address, Board, Nudge, Panel, recipient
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
from bot.delivery.table_messages import BURIED_UNDER
from bot.hosting.settings import Settings
from bot.model.chat import Account, Place
from bot.platforms.discord.api import NAME, Api, Ref
from bot.platforms.discord.errors import MissingPermission
from bot.platforms.discord.incoming import permission_to_post
from bot.platforms.discord.render import Content, Role, render, render_plain
from bot.screens.screen import PublicScreen, Screen
from bot.tables.request import Request

# A channel takes about 5 calls in 5 s, and a token 5 in 2 s. These stay one call short, since
# discord.py sleeps through the rest of a bucket that it has emptied.
CHANNEL_BUDGET = Budget(burst=2, interval=1.7)
TOKEN_BUDGET = Budget(burst=2, interval=0.7)
# Of 50 a second, leaving some for opening DMs and for the library's retries.
GLOBAL_BUDGET = Budget(burst=8, interval=1 / 32)
_LAST_MINUTE = 60  # a panel does not come down only to say that it has stopped
_REMEMBERED = 10_000  # channels, people or sends


def channel_of(place: Place) -> int:
    return int(place.thread or place.chat)


class Messages:
    """The Platform that delivery writes through."""

    name = NAME

    def __init__(self, api: Api, clock: Clock, delivery: Delivery, settings: Settings) -> None:
        self.api, self.clock, self.delivery = api, clock, delivery
        self.listening_since: float | None = None
        self._limited = settings.majlis_flood_limits
        (burst, interval), processes = GLOBAL_BUDGET, settings.discord_shard_count
        self._share = Budget(max(1, burst // processes), interval * processes)
        self._dm_channels = LRUCache[Account, int](_REMEMBERED)
        self._takes_uploads = LRUCache[int, bool](_REMEMBERED)  # or each edit would earn a 403
        self._latest = LRUCache[int, tuple[int, ...]](_REMEMBERED)  # a channel's newest messages
        self._nonces = LRUCache[Hashable, str](_REMEMBERED)  # of sends not known to have landed

    def learn_from(self, request: Request, *, takes_uploads: bool = True) -> None:
        """Remember what a request tells of its channel."""
        if request.private and request.account:
            self._dm_channels[request.account] = channel_of(request.place)
        self._takes_uploads[channel_of(request.place)] = request.private or takes_uploads

    def count_message(self, channel: int, message: int, *, fills_screen: bool = False) -> None:
        """Count a message towards burying the panels above it."""
        counted = (message,) * (BURIED_UNDER if fills_screen else 1)
        self._latest[channel] = (self._latest.get(channel, ()) + counted)[-BURIED_UNDER:]

    def known(self, address: Address) -> Ref | None:
        """Return the message at an address, if it can still be edited."""
        ref = self.delivery.ref(address)
        known = Ref.parse(ref) if ref else None
        return known if known and self._is_editable(known) else None

    def route(self, address: Address, ref: str | None) -> Route:
        to = recipient(address)
        if ref and isinstance(to, Account) and (known := Ref.parse(ref)).token:
            return self._token_route(address.place, known)
        return self._route_to(to)

    def links(self, data: str) -> None:
        """Discord has no link that opens a bot's DM with data, so people type a code."""

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str:
        channel = channel_of(board.place)
        if screen.picture and not self._takes_uploads.get(channel, True):
            raise PictureRefused("no Attach Files")
        try:
            if ref is None:
                return str(await self._post(board, channel, render(screen, Role.BOARD)))
            if not self._is_editable(known := Ref.parse(ref)):
                raise PostAnew(still_there=True)
            return str(await self.api.overwrite(known, screen, Role.BOARD))
        except PictureRefused:
            self._takes_uploads[channel] = False
            raise
        except MissingPermission:
            raise NotAllowed(permission_to_post(board.place)) from None

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        known = Ref.parse(ref) if ref else None
        if known and known.token:
            return str(await self._write_ephemeral(panel, known, screen))
        with self._in_dm(panel.account):
            if known and self._is_editable(known) and not self._is_buried(panel, known):
                return str(await self.api.overwrite(known, screen, Role.PANEL))
            channel = known.channel if known else await self._dm_channel(panel.account)
            content = render(screen, Role.PANEL)
            # One that only moves down is no news.
            return str(await self._post(panel, channel, content, silent=known is not None))

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str:
        table = channel_of(nudge.place)
        if nudge.in_chat:
            content = render_plain(screen, users=[int(user) for user, _ in nudge.people])
            try:
                return str(await self._post(nudge, table, content))
            except MissingPermission:
                raise NotAllowed(permission_to_post(nudge.place)) from None
        with self._in_dm(nudge.account, SlowDown):  # a nudge cannot wait, and goes to the chat
            channel = await self._dm_channel(nudge.account)
            is_here = table == channel or nudge.place.chat == nudge.account.id
            content = render_plain(screen, channel=0 if is_here else table)
            return str(await self._post(nudge, channel, content))

    async def remove(self, address: Address, ref: str) -> None:
        old, current = Ref.parse(ref), self.known(address)
        is_adopted = current and current.message == old.message  # by a press on it
        if not is_adopted and (not old.token or self._is_editable(old)):
            await self.api.delete(old)

    def dismiss(self, place: Place, note: Ref) -> None:
        """Delete an ephemeral note."""
        self.delivery.send(NAME, self._token_route(place, note), partial(self.api.delete, note))

    def send_page(self, place: Place, screen: Screen, person: Account | None = None) -> None:
        """Post a page that answers no interaction, in a channel or in a `person`'s DM."""
        channel = channel_of(place)

        async def send() -> None:
            ref = await self._post((channel, screen), channel, render(screen, Role.PAGE))
            self.count_message(channel, ref.message, fills_screen=True)

        self.delivery.send(NAME, self._route_to(person or place), send, key=screen)

    def _route_to(self, chat: Place | Account) -> Route:
        if isinstance(chat, Place):
            route = Route(f"{NAME}:{channel_of(chat)}", chat=chat.chat)
        else:
            route = Route(f"{NAME}:dm:{chat.id}", chat=chat.id, direct=True)
        if self._limited:
            return route._replace(budgets=(CHANNEL_BUDGET,), shared=self._share)
        return route

    def _token_route(self, place: Place, ref: Ref) -> Route:
        lane, budgets = f"{NAME}:{ref.message}", (TOKEN_BUDGET,) if self._limited else ()
        return Route(lane, budgets, chat=place.chat, editable_until=ref.editable_until)

    def _is_editable(self, ref: Ref, after: float = 0) -> bool:
        return self.clock.wall() + after < ref.editable_until

    def _is_buried(self, panel: Panel, ref: Ref) -> bool:
        """Tell whether a screenful of messages, or a new board, has come under a panel."""
        latest = self._latest.get(ref.channel, ())
        if len(latest) == BURIED_UNDER and min(latest) > ref.message:
            return True
        board = self.known(Board(panel.table, panel.place))
        return bool(board and board.channel == ref.channel and board.message > ref.message)

    async def _write_ephemeral(self, panel: Panel, ref: Ref, screen: Screen) -> Ref:
        if not self._is_editable(ref):
            raise NoWayIn
        try:
            if self._is_buried(panel, ref) and self._is_editable(ref, after=_LAST_MINUTE):
                content = render(screen, Role.PANEL)
                return await self.api.follow_up(ref, content, ephemeral=True)
            return await self.api.overwrite(ref, screen, Role.PANEL)
        except (PostAnew, PlaceGone):  # dismissed; a new post would be a DM that nobody asked for
            raise NoWayIn from None
        except (NoWayIn, NotAllowed) as error:
            self.api.note(panel.place.chat, "refused", f"a panel is out of reach: {error!r}")
            raise NoWayIn from None

    @contextmanager
    def _in_dm(self, account: Account, *also: type[Exception]) -> Iterator[None]:
        """Note and raise as NoWayIn whatever shuts the bot out of a DM."""
        shut_out: tuple[type[Exception], ...] = (NoWayIn, PlaceGone, NotAllowed, *also)
        try:
            yield
        except shut_out as error:
            self.api.note(account.id, "no-private-chat", repr(error))
            raise NoWayIn from None

    async def _dm_channel(self, account: Account) -> int:
        if account not in self._dm_channels:
            self._dm_channels[account] = await self.api.open_dm(int(account.id))
        return self._dm_channels[account]

    async def _post(
        self, key: Hashable, channel: int, content: Content, *, silent: bool = False
    ) -> Ref:
        """Post a message. A repeat keeps its nonce, and so finds the message if it had landed."""
        if isinstance(key, Board):  # the same after a restart, so that a kill cannot double it
            post = f"{key} {self.delivery.posts(key)}"
            nonce = blake2b(post.encode(), digest_size=12).hexdigest()
        else:
            nonce = self._nonces.setdefault(key, secrets.token_hex(12))
        message = await self.api.send(channel, content, nonce, silent=silent)
        ref = Ref(message.id, channel, int(self.clock.wall()))
        if not content.is_shown_by(message):  # it landed before, with an earlier screen
            with suppress(PostAnew):  # and has been deleted since, as the next edit will find
                message = await self.api.edit(ref, content)
        self._nonces.pop(key, None)
        return ref.showing(content, message)
