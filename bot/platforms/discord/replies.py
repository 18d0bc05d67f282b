"""Shows the reply to one command or press, beginning within Discord's three seconds."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from time import monotonic
from typing import Any, cast

import discord

from bot.delivery.address import Board, Panel
from bot.delivery.platform import NoWayIn, Outage, PictureRefused, Undelivered
from bot.delivery.table_messages import Reservation
from bot.platforms.discord.api import NAME, Api, Ref
from bot.platforms.discord.errors import AlreadyAnswered
from bot.platforms.discord.incoming import obstacle, role_of
from bot.platforms.discord.messages import Messages
from bot.platforms.discord.render import Content, Role, render, render_note
from bot.screens.screen import PrivateScreen, PublicScreen, Screen
from bot.screens.words import words_in
from bot.tables.manager import Manager
from bot.tables.request import Menu, Note, OpenPanel, Request

log = logging.getLogger(__name__)

# Real seconds, whatever the tables' clock. The rest is for the network, and for one retry.
DEFER_AFTER = 1.2
DM_PATIENCE = 5  # real seconds to wait for a DM, before opening the panel here instead
NOTE_SECONDS = 30  # then a press's note goes, or a run of them would bury the panel
RENEW_AFTER = 5 * 60  # a press that brings a note renews a panel whose token is this old


class State(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a command, deferred: @original is a placeholder that only the asker sees
    ON_PRESSED = auto()  # a press, deferred or updated: @original is the pressed message
    ANSWERED = auto()  # there is nothing left but follow-ups


class Response:
    """The calls that answer an interaction. They make the same messages, deferred or not."""

    def __init__(self, interaction: discord.Interaction, api: Api, now: float) -> None:
        self.state = State.UNANSWERED
        self._response, self._api = interaction.response, api
        self._pressed = interaction.message.id if interaction.message else 0
        self._original = Ref(
            self._pressed, interaction.channel_id or 0, int(now), interaction.token, original=True
        )
        self._turn = asyncio.Lock()

    async def post(self, content: Content, *, ephemeral: bool) -> Ref:
        """Post a new message."""
        ref = self._original

        def send() -> Awaitable[Any]:
            return self._response.send_message(**content.to_send(), ephemeral=ephemeral)

        async with self._turn:
            if self.state is State.UNANSWERED:
                message = await self._respond(send, content, State.ANSWERED, ephemeral=ephemeral)
                ref = ref.showing(content, message)
            elif self.state is State.THINKING and ephemeral:
                ref = ref.showing(content, await self._api.edit(ref, content))
                self.state = State.ANSWERED
            else:
                if self.state is State.THINKING:  # a follow-up would only fill the placeholder
                    await self._api.edit(ref, Content("👇"))
                    self.state = State.ANSWERED
                ref = await self._api.follow_up(ref, content, ephemeral=ephemeral)
        return ref if ephemeral else ref._replace(token="")

    async def update(self, screen: Screen, role: Role, known: Ref | None = None) -> Ref:
        """Write over the pressed message, which `known` may describe."""
        ref = self._original
        if known and known.message == self._pressed:
            kept = ref._replace(picture=known.picture, attachment=known.attachment)
            ref = kept if known.token else known
        return await self._api.overwrite(ref, screen, role, self._edit_pressed)

    async def delete_pressed(self) -> None:
        await self.defer()
        if self.state is State.ON_PRESSED:
            await self._api.delete(self._original)

    async def defer(self) -> None:
        """Acknowledge the interaction, if nothing else has. Some presses need no more."""
        defer = partial(self._response.defer, ephemeral=True)
        then = State.ON_PRESSED if self._pressed else State.THINKING
        async with self._turn:
            if self.state is State.UNANSWERED:
                with self.despite_failure():
                    await self._respond(defer, None, then, ephemeral=True)

    @contextmanager
    def despite_failure(self) -> Iterator[None]:
        """Carry on if a call fails, and tell the host."""
        try:
            yield
        except NoWayIn as error:
            self._api.note(self._original.channel, "refused", repr(error))
        except Undelivered as error:
            self._api.failure(self._original.channel, error)

    async def _edit_pressed(self, content: Content) -> discord.Message:
        def edit() -> Awaitable[Any]:
            return self._response.edit_message(**content.to_edit())

        async with self._turn:
            if self.state is State.UNANSWERED:
                return await self._respond(edit, content, State.ON_PRESSED)
            if self.state is not State.ON_PRESSED:
                raise NoWayIn("the response is spent")
            return await self._api.edit(self._original, content)

    async def _respond(
        self,
        call: Callable[[], Awaitable[Any]],
        content: Content | None,
        then: State,
        *,
        ephemeral: bool = False,
    ) -> discord.Message:
        """Send the one response. If Discord refuses it, the interaction is open for another."""

        async def attempt() -> discord.Message:
            async with self._api.calling(self._original.channel, content):
                return cast(discord.Message, (await call()).resource)

        try:
            try:
                message = await attempt()
            except Outage as error:
                self._api.failure(self._original.channel, error)
                message = await attempt()
        except AlreadyAnswered:
            self.state = State.ANSWERED
            # An earlier attempt has landed. Trust it only if it made the message that was meant.
            message = await self._api.read(self._original)
            is_pressed = message.id == self._pressed
            is_new = not is_pressed and message.flags.ephemeral == ephemeral
            if not (is_pressed if then is State.ON_PRESSED else is_new):
                raise
            if content and not content.is_shown_by(message):  # it was only a deferral
                message = await self._api.edit(self._original, content)
        except NoWayIn:
            self.state = State.ANSWERED  # too late, and no call can mend that
            raise
        self.state = then
        return message


class Replier:
    """Decides which messages show a reply, and which of them is the interaction's response."""

    def __init__(self, interaction: discord.Interaction, request: Request, messages: Messages):
        self._interaction, self._request = interaction, request
        self._messages, self._delivery = messages, messages.delivery
        self._response = Response(interaction, messages.api, messages.clock.wall())
        self._pressed = pressed = interaction.message
        self._role = role_of(pressed) if pressed else None
        self._is_pressed_private = bool(pressed and (request.private or pressed.flags.ephemeral))

    async def run(self, manager: Manager) -> None:
        """Have the request handled, and show its reply."""
        deferral = asyncio.create_task(self._defer_if_slow())
        try:
            if why_not := await obstacle(self._interaction, self._request, self._messages.api):
                await self._say(why_not)
            else:
                await self._handle(manager)
        finally:
            deferral.cancel()

    async def _defer_if_slow(self) -> None:
        await asyncio.sleep(DEFER_AFTER)
        await self._response.defer()

    async def _handle(self, manager: Manager) -> None:
        takes_uploads = self._interaction.app_permissions.attach_files
        self._messages.learn_from(self._request, takes_uploads=takes_uploads)
        reservation = Reservation(
            panel=self._role is Role.PANEL or self._request.private,
            board=self._role is Role.BOARD or not self._pressed,
        )
        with reservation:
            reply = await manager.handle(self._request, reservation)
            words, is_shown = words_in(reply.language), False
            try:
                with self._response.despite_failure():
                    await (self._show_menu(reply) if isinstance(reply, Menu) else self._show(reply))
                    is_shown = True
            except Exception:
                log.exception("A reply could not be shown on Discord")
            if not is_shown:
                await self._say(words("went-wrong"))
        if self._pressed:
            await self._response.defer()
        elif self._is_free:
            await self._say((isinstance(reply, Note) and reply.text) or words("discord-done"))

    @property
    def _is_free(self) -> bool:
        """Whether the response, or the edit that follows a deferral, is still to be had."""
        return self._response.state is not State.ANSWERED

    async def _show_menu(self, menu: Menu) -> None:
        began = monotonic()
        try:
            await self._show_page(menu, menu.screen)
        except PictureRefused as error:
            self._messages.api.failure(self._request.place.chat, error)
            await self._show_page(menu, replace(menu.screen.without_picture(), file=None))
        self._delivery.lanes.note_if_slow(NAME, self._request.place.chat, began)

    async def _show_page(self, menu: Menu, screen: Screen) -> None:
        may_replace = self._is_pressed_private or isinstance(screen, PublicScreen)
        if menu.replaces and self._role is Role.PAGE and may_replace:
            await self._response.update(screen, Role.PAGE)
            return
        is_public = menu.for_all and not isinstance(screen, PrivateScreen)
        ephemeral = not (is_public or self._request.private)
        ref = await self._response.post(render(screen, Role.PAGE), ephemeral=ephemeral)
        if not ephemeral:
            self._messages.count_message(ref.channel, ref.message, fills_screen=True)

    async def _show(self, reply: Note) -> None:
        """Show a note and its table. The first of these with anything to show is the response."""
        panel = reply.panel
        if reply.closes_menu and self._role is Role.PAGE:
            if isinstance(reply, OpenPanel) and self._is_pressed_private and not reply.direct:
                await self._write_panel(reply.panel, anew=False)
                panel = None
            else:
                with self._response.despite_failure():
                    await self._response.delete_pressed()
        if reply.text and (reply.must_show or not self._shows_itself(reply)):
            await self._say(reply.text)
        if reply.board and not self._pressed:
            await self._post_board(reply.board)
        if panel:
            await self._show_panel(panel, reply)
        if reply.board and self._role is Role.BOARD:
            await self._update_board(reply.board)

    def _shows_itself(self, reply: Note) -> bool:
        """Tell whether the asker is about to see the outcome without the note."""
        if isinstance(reply, OpenPanel) or (reply.panel and self._role is Role.PANEL):
            return True
        is_at_table = self._role in (Role.BOARD, Role.PAGE)
        return bool(is_at_table and reply.panel and self._messages.known(reply.panel))

    async def _post_board(self, board: Board) -> None:
        """Answer a command with its new board, which saves a call and keeps the panel below it."""

        async def write(ref: str | None, screen: Screen) -> str:
            assert isinstance(screen, PublicScreen)
            if ref or self._response.state is not State.UNANSWERED:
                return await self._messages.write_board(board, ref, screen)
            return str(await self._response.post(render(screen, Role.BOARD), ephemeral=False))

        is_new = self._delivery.ref(board) is None and not self._delivery.busy(board)
        if is_new and self._response.state is State.UNANSWERED:
            await self._write_now(board, write)

    async def _update_board(self, board: Board) -> None:
        """Answer a press with the board, which is outside the channel's budget."""

        async def write(ref: str | None, screen: Screen) -> str:
            assert isinstance(screen, PublicScreen)
            if not (ref and self._is_pressed(ref)):
                return await self._messages.write_board(board, ref, screen)
            return str(await self._response.update(screen, Role.BOARD, Ref.parse(ref)))

        known = self._messages.known(board)
        if self._is_free and not self._delivery.busy(board) and self._is_pressed(known):
            await self._write_now(board, write)

    async def _show_panel(self, panel: Panel, reply: Note) -> None:
        if self._request.private:
            # A DM stays within reach, and may be kept as a result, so an old one is not adopted.
            ref = self._delivery.ref(panel)
            if self._is_free and self._is_pressed(ref):
                await self._write_panel(panel, anew=False)
            elif not self._pressed and ref is None:
                await self._write_panel(panel, anew=True)
        elif isinstance(reply, OpenPanel):
            if not (reply.direct and await self._send_to_dm(panel, reply)):
                is_in_place = self._is_free and self._role is Role.PANEL
                await self._write_panel(panel, anew=not is_in_place)
        elif self._role is Role.PANEL and self._is_free:
            await self._write_panel(panel, anew=False)
        elif self._role is Role.PANEL:
            # A note took the response, so only a new message can have this press's token.
            known, now = self._messages.known(panel), self._messages.clock.wall()
            if not (known and self._is_pressed(known) and now - known.since < RENEW_AFTER):
                await self._write_panel(panel, anew=True)

    async def _send_to_dm(self, panel: Panel, reply: Note) -> bool:
        sent = self._delivery.reopen(panel)
        await asyncio.wait([sent], timeout=DM_PATIENCE)
        if not sent.done():
            self._messages.api.note(panel.account.id, "no-private-chat", "it took too long")
        is_sent = sent.done() and sent.result()
        await self._say(words_in(reply.language)("discord-in-dm" if is_sent else "discord-no-dm"))
        return is_sent

    async def _write_panel(self, panel: Panel, *, anew: bool) -> None:
        """Write it over the pressed message, or `anew`. That message is the panel from now on."""
        in_dm = self._request.private
        anew = anew or not self._is_pressed_private  # cards never go over a public message

        async def write(ref: str | None, screen: Screen) -> str:
            if anew:
                content = render(screen, Role.PANEL)
                return str(await self._response.post(content, ephemeral=not in_dm))
            if in_dm and not self._is_pressed(ref):
                return await self._messages.write_panel(panel, ref, screen)
            known = Ref.parse(ref) if ref else None
            return str(await self._response.update(screen, Role.PANEL, known))

        await self._write_now(panel, write)

    async def _write_now(
        self, address: Board | Panel, write: Callable[[str | None, Screen], Awaitable[str]]
    ) -> None:
        """Write a table's message. If that fails the move stands, and delivery tries again."""
        with suppress(Undelivered):  # which delivery has noted, but for this one
            try:
                await self._delivery.write_with(address, write)
            except NoWayIn as error:
                self._messages.api.note(address.place.chat, "refused", repr(error))

    async def _say(self, note: str | Content) -> None:
        """Show the asker an ephemeral note."""
        content, began = render_note(note) if isinstance(note, str) else note, monotonic()
        with self._response.despite_failure():
            ref = await self._response.post(content, ephemeral=True)
            self._delivery.lanes.note_if_slow(NAME, self._request.place.chat, began)
            if self._pressed:
                dismiss = partial(self._messages.dismiss, self._request.place, ref)
                self._messages.clock.call_later(NOTE_SECONDS, dismiss)

    def _is_pressed(self, ref: Ref | str | None) -> bool:
        known = Ref.parse(ref) if isinstance(ref, str) else ref
        return bool(known and self._pressed and known.message == self._pressed.id)
