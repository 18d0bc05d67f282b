"""Shows the manager's Reply to whoever asked: inside the group if it can, else in private."""

import asyncio
import logging
from contextlib import suppress

from telegram.error import BadRequest, NetworkError, TelegramError

from bot.delivery.address import Panel
from bot.delivery.platform import NoWayIn, Undelivered
from bot.delivery.service import Delivery
from bot.model.chat import Account, Place
from bot.platforms.telegram.api import Api, Json
from bot.platforms.telegram.incoming import Press
from bot.platforms.telegram.messenger import Ref
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.routes import NAME
from bot.platforms.telegram.whispers import Whispers
from bot.screens.buttons import data
from bot.screens.screen import Choice, Group, PublicScreen, Screen
from bot.screens.words import words_in
from bot.tables.request import Menu, Note, OpenPanel, Reply, Request
from bot.tasks import Tasks

log = logging.getLogger(__name__)

TOAST = 50  # characters that can be read before they fade; more need an alert, and so a tap
NOTE = 200
SPINNER_SECONDS = 2.0  # that a press waits to hear whether the private chat is open


def private_chat(account: Account) -> Place:
    return Place(NAME, account.id)


class Replies:
    def __init__(
        self, api: Api, delivery: Delivery, whispers: Whispers, outbox: Outbox, tasks: Tasks
    ) -> None:
        self._api = api
        self._delivery = delivery
        self._whispers = whispers
        self._outbox = outbox
        self._tasks = tasks

    async def to_press(self, request: Request, press: Press, reply: Reply) -> str:
        """Show a reply. Returns data for a link, if the presser must go to the private chat."""
        if isinstance(reply, Menu):
            return "" if await self._menu(request, press, reply) else reply.again
        if reply.closes_menu and _may_replace(request, press):
            self._remove(press.on)
        if reply.panel and not (request.private or await self._panel(request, press, reply)):
            return data("hand", reply.panel.table)
        return ""

    async def answer(self, press: str, reply: Reply, link: str) -> None:
        """The move stands, whether or not this arrives."""
        answer: Json = {"callback_query_id": press}
        if link:
            # The apps open a link only if it comes with no text.
            answer["url"] = self._api.start_link(link)
        elif isinstance(reply, Note) and reply.text:
            # Telegram counts an emoji as two.
            answer["text"] = reply.text.encode("utf-16-le")[: 2 * NOTE].decode(
                "utf-16-le", "ignore"
            )
            answer["show_alert"] = reply.must_show and len(reply.text) > TOAST
        for _ in range(2):
            try:
                await self._api.call("answerCallbackQuery", answer)
            except TelegramError as error:
                log.debug("a press could not be answered: %s", error)
                if isinstance(error, NetworkError) and not isinstance(error, BadRequest):
                    continue
            return

    async def _panel(self, request: Request, press: Press, reply: Note) -> bool:
        """False if the presser must go to the private chat to see it."""
        panel = reply.panel
        assert panel
        current = self._ref(panel)
        on_old_panel = (
            press.on.viewer
            and not reply.closes_menu
            and (current is None or current.identity != press.on.identity)
        )
        asked = isinstance(reply, OpenPanel) or on_old_panel
        lacks_one = current is None and not self._delivery.busy(panel)
        in_group = self._whispers.possible_in(press.on.chat) and not reply.direct
        if in_group and (asked or lacks_one) and await self._whisper_panel(press, panel):
            return True
        if not asked:
            return True
        if on_old_panel or request.verb == "hand":
            return False  # they want their cards now, and the link brings them
        posted = self._delivery.reopen(panel)
        await asyncio.wait([posted], timeout=SPINNER_SECONDS)
        return posted.done() and posted.result()

    async def _whisper_panel(self, press: Press, panel: Panel) -> bool:
        async def writer(old: str | None, screen: Screen) -> str:
            return str(await self._whispers.open(press, screen))

        try:
            await self._delivery.write_with(panel, writer)
        except NoWayIn:
            return False
        return True

    async def _menu(self, request: Request, press: Press, menu: Menu) -> bool:
        """False if the presser must go to the private chat to see it."""
        screen, pressed = menu.screen, press.on
        replaces = menu.replaces and _may_replace(request, press)
        if replaces and await self._in_place(request.place, pressed, menu):
            return True
        if replaces and (request.private or pressed.viewer):
            self._remove(pressed)
        if not menu.for_all:
            with suppress(NoWayIn):
                await self._whispers.open(press, screen)
                return True
        if request.private or isinstance(screen, PublicScreen):
            self._tasks.start(self._outbox.post(request.place, screen))
        elif menu.again:
            return False
        elif request.account:
            self._tasks.start(self._outbox.post(private_chat(request.account), screen))
        return True

    async def _in_place(self, place: Place, pressed: Ref, menu: Menu) -> bool:
        screen = menu.screen
        if not pressed.viewer:
            may_show = pressed.chat > 0 or isinstance(screen, PublicScreen)
            if may_show:
                self._tasks.start(self._outbox.replace(place, pressed, screen))
            return may_show
        if menu.for_all or pressed.is_photo != (screen.picture is not None):
            return False
        try:
            await self._whispers.edit(pressed, screen)
        except Undelivered:
            return False
        return True

    async def to_command(self, request: Request, message: int, reply: Reply) -> None:
        """Nothing can be whispered in answer to a command, so a button stands in."""
        place, words = request.place, words_in(reply.language)
        quote: Json = {}
        if message and not request.private:
            quote["reply_parameters"] = {"message_id": message, "allow_sending_without_reply": True}
        if isinstance(reply, Menu):
            if request.private or isinstance(reply.screen, PublicScreen):
                await self._outbox.post(place, reply.screen)
            elif not await self._post_privately(request, reply.screen) and reply.again:
                await self._outbox.post(
                    place, self._pointer(place, reply, "direct-screen"), **quote
                )
            return
        if reply.text and (reply.must_show or not isinstance(reply, OpenPanel)):
            await self._outbox.post(place, PublicScreen(words.page([reply.text])), **quote)
        if isinstance(reply, OpenPanel) and not await self._post_panel(request, reply):
            await self._outbox.post(place, self._pointer(place, reply, "direct-hand"), **quote)

    async def _post_panel(self, request: Request, reply: OpenPanel) -> bool:
        """False if the person asked for their panel, and needs a button to get it."""
        asked = request.command == "hand"
        if self._whispers.possible_in(int(request.place.chat)) and not reply.direct:
            current = self._ref(reply.panel)
            if current is None or current.viewer:
                return not asked  # their next press opens it in the group
        return await self._delivery.reopen(reply.panel) or not asked

    async def _post_privately(self, request: Request, screen: Screen) -> bool:
        return request.account is not None and await self._outbox.post(
            private_chat(request.account), screen, disable_notification=False
        )

    def _pointer(self, place: Place, reply: Menu | OpenPanel, key: str) -> PublicScreen:
        words = words_in(reply.language)
        direct = isinstance(reply, OpenPanel) and reply.direct
        if self._whispers.possible_in(int(place.chat)) and not direct:
            choice = Choice(words(f"{key}-label"), reply.again, "main")
        else:
            choice = Choice(words("label-open-private"), link=self._api.start_link(reply.again))
        return PublicScreen(words.page([words(key)]), (Group((choice,)),))

    def _ref(self, panel: Panel) -> Ref | None:
        ref = self._delivery.ref(panel)
        return Ref.parse(ref) if ref else None

    def _remove(self, ref: Ref) -> None:
        self._tasks.start(self._whispers.close(ref) if ref.viewer else self._outbox.delete(ref))


def _may_replace(request: Request, press: Press) -> bool:
    """An app can send any data from any message, and a board must not give way to a menu."""
    return request.private or bool(press.on.viewer) or press.offered(request.data)
