"""One command or press, from the interaction to the messages that show its reply."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery.address import Board, Panel
from bot.delivery.platform import PictureRefused, Undelivered
from bot.delivery.table_messages import Reservation
from bot.model.chat import LANGUAGES
from bot.platforms.discord import permissions
from bot.platforms.discord.answer import Answer, State
from bot.platforms.discord.asking import role_of
from bot.platforms.discord.content import Role, compose, note
from bot.platforms.discord.messages import Messages, channel_of
from bot.platforms.discord.ref import Ref
from bot.screens.screen import PrivateScreen, PublicScreen, Screen
from bot.screens.words import words_in
from bot.tables.manager import Manager
from bot.tables.request import Menu, Note, OpenPanel, Request

log = logging.getLogger(__name__)

WHISPER_SECONDS = 30  # then a press's whisper goes, or a run of them would bury the panel
DM_PATIENCE = 5  # real seconds to wait for a DM, before opening the panel here instead
_NEED_A_BOARD = ("play", "link")


class Exchange:
    def __init__(
        self, interaction: discord.Interaction, request: Request, answer: Answer, messages: Messages
    ) -> None:
        self._request = request
        self._answer = answer
        self._messages = messages
        self._delivery = messages.delivery
        self._granted = interaction.app_permissions
        self._pressed = pressed = interaction.message
        self._role = role_of(pressed) if pressed else None
        self._is_pressed_private = bool(pressed and (request.private or pressed.flags.ephemeral))

    async def run(self, manager: Manager) -> None:
        if complaint := self._look_around():
            await self._whisper(complaint)
            return
        reservation = Reservation(
            panel=self._role is Role.PANEL or self._request.private,
            board=self._role is Role.BOARD or not self._pressed,
        )
        with reservation:
            reply = await manager.handle(self._request, reservation)
            words = words_in(reply.language)
            try:
                await (self._show_menu(reply) if isinstance(reply, Menu) else self._show(reply))
            except Exception as error:
                if isinstance(error, Undelivered):
                    log.warning("A page was not shown on Discord: %r", error)
                else:
                    log.exception("A reply could not be shown on Discord")
                await self._whisper(words("went-wrong"))
        if self._pressed:
            await self._answer.defer()
        elif self._answer.state is not State.ANSWERED:
            await self._whisper((isinstance(reply, Note) and reply.text) or words("whisper-done"))

    async def _show_menu(self, menu: Menu) -> None:
        may_replace = self._is_pressed_private or isinstance(menu.screen, PublicScreen)
        if menu.replaces and self._role is Role.PAGE and may_replace:
            await _with_or_without_uploads(
                menu.screen, lambda shown: self._answer.update(shown, Role.PAGE)
            )
        else:
            await self._post_page(menu.screen, for_all=menu.for_all)

    async def _show(self, reply: Note) -> None:
        """The first of these to have something to show is the interaction's response."""
        panel = reply.panel
        if reply.closes_menu and self._role is Role.PAGE:
            if isinstance(reply, OpenPanel) and self._is_pressed_private and not reply.direct:
                await self._write_panel(reply.panel, anew=False)
                panel = None
            else:
                with suppress(Undelivered):
                    await self._answer.delete_pressed()
        if reply.text and (reply.must_show or not self._shows_itself(reply)):
            await self._whisper(reply.text)
        if reply.board and not self._pressed:
            await self._post_board(reply.board)
        if panel:
            await self._show_panel(panel, reply)
        if reply.board and self._role is Role.BOARD:
            await self._update_board(reply.board)

    def _look_around(self) -> str:
        """Note what the interaction tells of its channel, and say why no table can open there."""
        request, channel = self._request, channel_of(self._request.place)
        if request.private:
            assert request.account
            self._messages.dm_channels[request.account] = channel
            return ""
        self._messages.uploads.note(channel, allowed=self._granted.attach_files)
        if request.command not in _NEED_A_BOARD:
            return ""
        if missing := permissions.missing(request.place, self._granted):
            both = map(words_in, LANGUAGES)
            return "\n".join(w("whisper-permission", names=w.listed(missing)) for w in both)
        return ""

    def _shows_itself(self, reply: Note) -> bool:
        """Whether the asker is about to see the outcome without the note."""
        if isinstance(reply, OpenPanel) or (reply.panel and self._role is Role.PANEL):
            return True
        return bool(self._pressed and reply.panel and self._messages.known(reply.panel))

    async def _post_page(self, screen: Screen, *, for_all: bool) -> None:
        is_public = for_all and not isinstance(screen, PrivateScreen)
        ephemeral = not (is_public or self._request.private)
        await _with_or_without_uploads(
            screen, lambda shown: self._answer.post(compose(shown, Role.PAGE), ephemeral=ephemeral)
        )

    async def _post_board(self, board: Board) -> None:
        """A new board answers its command, which saves a call and keeps the panel below it."""

        async def write(ref: str | None, screen: Screen) -> str:
            assert isinstance(screen, PublicScreen)
            if ref or self._answer.state is not State.UNANSWERED:
                return await self._messages.write_board(board, ref, screen)
            return str(await self._answer.post(compose(screen, Role.BOARD), ephemeral=False))

        is_new = self._delivery.ref(board) is None and not self._delivery.busy(board)
        if is_new and self._answer.state is State.UNANSWERED:
            await self._write_now(board, write)

    async def _update_board(self, board: Board) -> None:
        """The response carries the board, outside the channel's budget."""

        async def write(ref: str | None, screen: Screen) -> str:
            assert isinstance(screen, PublicScreen)
            if not self._is_pressed(ref):
                return await self._messages.write_board(board, ref, screen)
            return str(await self._answer.update(screen, Role.BOARD, Ref.parse(ref or "")))

        known = self._messages.known(board)
        is_free = self._answer.state is not State.ANSWERED and not self._delivery.busy(board)
        if is_free and known and self._is_pressed(str(known)):
            await self._write_now(board, write)

    async def _show_panel(self, panel: Panel, reply: Note) -> None:
        is_free = self._answer.state is not State.ANSWERED
        if self._request.private:
            await self._show_panel_in_dm(panel, is_free=is_free)
        elif isinstance(reply, OpenPanel):
            if not (reply.direct and await self._send_to_dm(panel, reply)):
                await self._write_panel(panel, anew=not (is_free and self._role is Role.PANEL))
        elif self._role is Role.PANEL and is_free:
            await self._write_panel(panel, anew=False)
        elif self._role is Role.PANEL:
            # The response went on a whisper. Delivery redraws a panel that it can reach.
            known = self._messages.known(panel)
            if not (known and self._is_pressed(str(known))):
                await self._write_panel(panel, anew=True)

    async def _show_panel_in_dm(self, panel: Panel, *, is_free: bool) -> None:
        """A DM stays within reach, and may be kept as a result, so an old one is not adopted."""
        ref = self._delivery.ref(panel)
        if is_free and self._is_pressed(ref):
            await self._write_panel(panel, anew=False)
        elif not self._pressed and ref is None:
            await self._write_panel(panel, anew=True)

    async def _send_to_dm(self, panel: Panel, reply: Note) -> bool:
        sent = self._delivery.reopen(panel)
        await asyncio.wait([sent], timeout=DM_PATIENCE)
        is_sent = sent.done() and sent.result()
        await self._whisper(
            words_in(reply.language)("whisper-in-dm" if is_sent else "whisper-no-dm")
        )
        return is_sent

    async def _write_panel(self, panel: Panel, *, anew: bool) -> None:
        """Write it over the pressed message, or `anew`. That message is the panel from now on."""
        in_dm = self._request.private
        anew = anew or not self._is_pressed_private  # cards never go over a public message

        async def write(ref: str | None, screen: Screen) -> str:
            if anew:
                content = compose(screen, Role.PANEL)
                return str(await self._answer.post(content, ephemeral=not in_dm))
            if in_dm and not self._is_pressed(ref):
                return await self._messages.write_panel(panel, ref, screen)
            known = Ref.parse(ref) if ref else None
            return str(await self._answer.update(screen, Role.PANEL, known))

        await self._write_now(panel, write)

    async def _whisper(self, text: str) -> None:
        with suppress(Undelivered):
            ref = await self._answer.post(note(text), ephemeral=True)
            if self._pressed:
                self._messages.clock.call_later(
                    WHISPER_SECONDS, lambda: self._messages.dismiss(ref)
                )

    async def _write_now(
        self, address: Board | Panel, write: Callable[[str | None, Screen], Awaitable[str]]
    ) -> None:
        try:
            await self._delivery.write_with(address, write)
        except Undelivered as error:  # the move stands, and delivery writes the message again
            log.info("A response was not shown on Discord: %r", error)

    def _is_pressed(self, ref: str | None) -> bool:
        return bool(ref and self._pressed and Ref.parse(ref).message == self._pressed.id)


async def _with_or_without_uploads(screen: Screen, show: Callable[[Screen], Awaitable[Ref]]) -> Ref:
    try:
        return await show(screen)
    except PictureRefused:
        return await show(replace(screen, picture=None, file=None))
