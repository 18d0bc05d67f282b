"""Shows the manager's Reply to whoever asked: inside the group if it can, else in private."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial
from time import monotonic

from cachetools import LRUCache
from telegram.error import TelegramError

from bot.delivery.address import Panel
from bot.delivery.platform import NoWayIn, Outage, PictureRefused, Undelivered
from bot.delivery.service import Delivery
from bot.model.chat import Account, Language, Place
from bot.platforms.telegram.api import NAME, Api
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.ephemeral import Ephemeral
from bot.platforms.telegram.errors import note_failure
from bot.platforms.telegram.messages import Messages, Ref, reply_to
from bot.platforms.telegram.render import CAPTION, length, mention
from bot.platforms.telegram.schema import Parameters
from bot.screens.buttons import data
from bot.screens.screen import Choice, Group, PublicScreen, Screen
from bot.screens.shared.names import clean_name
from bot.screens.words import words_in
from bot.tables.request import Menu, Note, OpenPanel, Reply, Request
from bot.tasks import Tasks

NOTE, TOAST = 200, 50  # the longest pop-up, and the longest that is read before it fades
SPINNER_SECONDS = 2.0  # that a press waits to hear whether the private chat is open


@dataclass(frozen=True, slots=True)
class Origin:
    """The press or the command that a request came as."""

    only_for: Parameters | None = None  # makes an answer ephemeral, for 15 seconds
    press: str = ""  # the id of a press
    pressed: Ref | None = None
    replaceable: bool = False  # the pressed message may give way to a menu
    message: int = 0  # the id of a command that everyone saw


def private_chat(account: Account) -> Place:
    return Place(NAME, account.id)


class Replies:
    def __init__(
        self,
        api: Api,
        messages: Messages,
        ephemeral: Ephemeral,
        chatter: Chatter,
        delivery: Delivery,
        tasks: Tasks,
    ) -> None:
        self._api, self._messages, self._ephemeral = api, messages, ephemeral
        self._chatter, self._delivery, self._tasks = chatter, delivery, tasks
        self._menus_gone = LRUCache[int, int](100_000)  # a repeat merges only with what is there

    async def show(self, request: Request, origin: Origin, reply: Reply) -> str:
        """Show a reply. Returns the data that brings it, if that takes one more tap."""
        if isinstance(reply, Menu):
            return "" if await self._menu(request, origin, reply) else reply.again
        if reply.closes_menu and origin.pressed and origin.replaceable:
            self._remove(origin.pressed)
        if (
            not origin.press
            and reply.text
            and (reply.must_show or not isinstance(reply, OpenPanel))
        ):
            note = PublicScreen(words_in(reply.language).page([reply.text]))
            if not await self._post_in_group(request, origin, note):
                self._tasks.start(self._address(request, origin, note))
        if reply.panel and not request.private and not await self._panel(request, origin, reply):
            return data("hand", reply.panel.table)
        return ""

    async def finish(self, request: Request, origin: Origin, reply: Reply, link: str) -> None:
        """Answer a press, or give whoever typed a command the button that they need."""
        if origin.press:
            await self._answer(request, origin.press, reply, link)
        elif link:
            key = "direct-screen" if isinstance(reply, Menu) else "direct-hand"
            pointer = self._pointer(reply.language, key, link, here=self._in_group(request, reply))
            if not await self._post_in_group(request, origin, pointer):
                await self._address(request, origin, pointer)

    def lead_to_private_chat(self, request: Request) -> None:
        """Answer in a channel's direct messages, where no card could be kept from its admins."""
        pointer = self._pointer(request.language or "en", "direct-elsewhere", "help", here=False)
        self._tasks.start(self.post(request.place, pointer))

    def _pointer(self, language: Language, key: str, link: str, *, here: bool) -> PublicScreen:
        """Make a message with one button, which sends `link` from `here` or the private chat."""
        words = words_in(language)
        if here:
            choice = Choice(words(f"{key}-label"), link, "main")
        else:
            choice = Choice(words("label-open-private"), link=self._api.start_link(link))
        return PublicScreen(words.page([words(key)]), (Group((choice,)),))

    async def _answer(self, request: Request, press: str, reply: Reply, link: str) -> None:
        """The move stands, whether or not this arrives."""
        answer: dict[str, str | bool] = {"callback_query_id": press}
        if link:
            # The apps open a link only if it comes with no text.
            answer["url"] = self._api.start_link(link)
        elif isinstance(reply, Note) and reply.text:
            units = reply.text.encode("utf-16-le")[: 2 * NOTE]  # Telegram counts an emoji as two
            answer["text"] = units.decode("utf-16-le", "ignore")
            answer["show_alert"] = reply.must_show and len(reply.text) > TOAST
        chat, began = request.place.chat, monotonic()
        for _ in range(2):
            try:
                await self._api.call("answerCallbackQuery", answer)
            except TelegramError as error:
                if isinstance(note_failure(self._delivery.fallbacks, int(chat), error), Outage):
                    continue
            break
        self._delivery.lanes.note_if_slow(NAME, chat, began)

    # Panels.

    def _in_group(self, request: Request, reply: Reply) -> bool:
        direct = isinstance(reply, Note) and reply.direct
        return self._ephemeral.possible_in(int(request.place.chat)) and not direct

    async def _panel(self, request: Request, origin: Origin, note: Note) -> bool:
        """Open the asker's panel if they need a new one. False if that takes one more tap."""
        panel, pressed, in_group = note.panel, origin.pressed, self._in_group(request, note)
        assert panel
        current = Ref.parse(ref) if (ref := self._delivery.ref(panel)) else None
        on_old_panel = False
        if pressed and pressed.viewer and not note.closes_menu:
            is_current = current is not None and current.identity == pressed.identity
            may_stay = is_current and self._ephemeral.possible_in(pressed.chat)
            on_old_panel = not may_stay or self._ephemeral.is_stuck(panel)
        asked = isinstance(note, OpenPanel) or on_old_panel
        if current is None:
            needed = not self._delivery.busy(panel)
        else:
            is_buried = self._ephemeral.is_buried(panel, current, dealt=note.dealt)
            needed = bool(current.viewer) and is_buried
        opens = in_group and (asked or (needed and pressed is not None))
        if not (opens and await self._open_panel(request, origin, panel)) and asked:
            wants_cards = on_old_panel or request.verb in ("hand", "invite")
            if pressed and wants_cards:
                return False  # the link takes them there
            if not pressed and in_group and (current is None or current.viewer):
                return not wants_cards  # their next press opens it in the group
            posted = self._delivery.reopen(panel)
            await asyncio.wait([posted], timeout=SPINNER_SECONDS if pressed else None)
            return (posted.done() and posted.result()) or not (pressed or wants_cards)
        return True

    async def _open_panel(self, request: Request, origin: Origin, panel: Panel) -> bool:
        only_for = await self._only_for(request, origin)
        if only_for is None:
            return False
        # An app may not say which thread an ephemeral message was in; the table knows.
        same_chat = panel.place.chat == request.place.chat and not request.place.thread
        here = panel if same_chat else replace(panel, place=request.place)

        async def writer(old: str | None, screen: Screen) -> str:
            return str(await self._ephemeral.post_panel(here, only_for, screen))

        try:
            await self._delivery.write_with(panel, writer)
        except NoWayIn:
            return False
        return True

    async def _only_for(self, request: Request, origin: Origin) -> Parameters | None:
        chat = int(request.place.chat)
        if not (request.account and self._ephemeral.possible_in(chat)):
            return None
        return origin.only_for or await self._ephemeral.unprompted(chat, int(request.account.id))

    # Menus and notes.

    async def _menu(self, request: Request, origin: Origin, menu: Menu) -> bool:
        """Show a menu. False if that takes one more tap."""
        screen, pressed = menu.screen, origin.pressed
        if pressed and menu.replaces and origin.replaceable:
            if await self._in_place(request.place, pressed, menu):
                return True
            if request.private or pressed.viewer:
                self._remove(pressed)
        again = menu.again or request.data
        if not menu.for_all and await self._post_in_group(request, origin, screen, again):
            return True
        if request.private or isinstance(screen, PublicScreen):
            self._tasks.start(self.post(request.place, screen, _quoting(request, origin)))
            return True
        if request.account is None or (pressed and menu.again):
            return False
        posting = self.post(private_chat(request.account), screen, {"disable_notification": False})
        if not pressed:
            return await posting
        self._tasks.start(posting)
        return True

    async def _in_place(self, place: Place, pressed: Ref, menu: Menu) -> bool:
        screen = menu.screen
        self._gone(pressed)
        if not pressed.viewer:
            may_show = pressed.chat > 0 or isinstance(screen, PublicScreen)
            if may_show:
                self._tasks.start(self._replace(place, pressed, screen))
            return may_show
        if menu.for_all or pressed.is_photo != (screen.picture is not None):
            return False
        began = monotonic()
        try:
            await self._ephemeral.edit(pressed, screen)
        except Undelivered as error:
            self._delivery.fallbacks.failure(NAME, pressed.chat, error)
            return False
        self._delivery.lanes.note_if_slow(NAME, place.chat, began)
        return True

    async def _replace(self, place: Place, old: Ref, screen: Screen) -> None:
        edited = await self._send(old.chat, partial(self._messages.edit, old, screen))
        if not edited and await self.post(place, screen):
            self._remove(old)

    async def _post_in_group(
        self, request: Request, origin: Origin, screen: Screen, again: str = ""
    ) -> bool:
        """Show a screen to the asker alone. Returns whether that could be done."""
        only_for = await self._only_for(request, origin)
        if only_for is None:
            return False

        async def call(screen: Screen) -> None:
            await self._ephemeral.post(request.place, only_for, screen, again)

        viewer = only_for["ephemeral_message_parameters"]["receiver_user_id"]
        return await self._send_page(request.place, screen, call, viewer)

    async def _address(self, request: Request, origin: Origin, screen: Screen) -> None:
        """Say something where it was asked. In a group, it begins with the asker's name."""
        lead = ""
        if request.account and not request.private and (name := clean_name(request.name)):
            lead = f"{mention(request.account.id, name)} "
        await self.post(request.place, screen, _quoting(request, origin), lead)

    async def post(
        self, place: Place, screen: Screen, extra: Parameters | None = None, lead: str = ""
    ) -> bool:
        """Post a message that no table keeps up to date. Returns whether it arrived."""
        if screen.file and length(screen.text) > CAPTION:
            await self.post(place, replace(screen, file=None), extra)
            screen = type(screen)("", file=screen.file)

        async def call(screen: Screen) -> None:
            ref = await self._messages.post(place, screen, extra, lead=lead)
            self._chatter.saw(place, ref.message)

        arrived = await self._send_page(place, screen, call, lead=lead)
        if not arrived and screen.file and screen.text:  # a group may forbid files
            return await self.post(place, replace(screen, file=None), extra)
        return arrived

    def _send_page(
        self,
        place: Place,
        screen: Screen,
        post: Callable[[Screen], Awaitable[None]],
        viewer: int = 0,
        lead: str = "",
    ) -> asyncio.Future[bool]:
        """Post within the chat's budget, as text if need be. In a group, repeats merge."""
        chat = int(place.chat)
        merges = chat < 0 and isinstance(screen, PublicScreen)
        key = (place, screen, lead, self._menus_gone.get(chat)) if merges else None

        async def call() -> None:
            nonlocal screen
            try:
                await post(screen)
            except PictureRefused as error:
                if screen.picture is None:
                    raise
                self._delivery.fallbacks.failure(NAME, chat, error)
                screen = screen.without_picture()
                await post(screen)

        return self._send(chat, call, viewer, key)

    def _send(
        self,
        chat: int,
        call: Callable[[], Awaitable[object]],
        viewer: int = 0,
        key: Hashable = None,
    ) -> asyncio.Future[bool]:
        return self._delivery.send(NAME, self._messages.route(chat, viewer), call, key)

    def _remove(self, ref: Ref) -> None:
        self._gone(ref)
        if ref.viewer:
            self._tasks.start(self._ephemeral.delete(ref))
        else:
            self._send(ref.chat, partial(self._messages.delete, ref))

    def _gone(self, menu: Ref) -> None:
        self._menus_gone[menu.chat] = self._menus_gone.get(menu.chat, 0) + 1


def _quoting(request: Request, origin: Origin) -> Parameters:
    quotes = origin.message and not request.private
    return {"reply_parameters": reply_to(origin.message)} if quotes else {}
