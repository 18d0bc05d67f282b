"""Telegram's part of `majlis doctor --live`: its test chat, and its own probes."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from telegram.error import BadRequest, TelegramError

from bot.delivery.address import Panel
from bot.delivery.platform import NoWayIn, PictureRefused, PostAnew, SlowDown, Undelivered
from bot.hosting.live import probes
from bot.hosting.live.chat import LiveChat, NotTried, Tap
from bot.hosting.live.probes import Failed, Probe, confirm, numbered
from bot.hosting.settings import Settings
from bot.model.chat import Account
from bot.platforms.telegram.adapter import Adapter
from bot.platforms.telegram.api import NAME
from bot.platforms.telegram.errors import meaning
from bot.platforms.telegram.live_updates import OwnUpdates, data_of
from bot.platforms.telegram.messages import CHANNEL_INBOX, Ref
from bot.platforms.telegram.schema import ephemeral_to
from bot.screens.buttons import data
from bot.screens.screen import PrivateScreen, PublicScreen, Screen
from bot.screens.shared.names import clean_name
from bot.screens.text import countdown
from bot.screens.words import bilingual, words_in
from bot.tables.manager import Manager
from bot.tables.request import Request

# One a second, which is three times a group's limit. At that limit they would take two minutes.
RATE_EDITS, RATE_SECONDS = 60, 80
NO_EPHEMERALS = "this server has no ephemeral messages"


class Chat(LiveChat):
    def __init__(
        self, manager: Manager, adapter: Adapter, code: str, say: Callable[[str], None]
    ) -> None:
        super().__init__(manager, code, say)
        self.platform = self.adapter = adapter
        self.api = adapter.api
        self.updates = OwnUpdates(adapter.api, manager.clock)

    def instructions(self) -> str:
        return (
            "\nTelegram: type this in a test group that has the bot. A topic tries the most.\n\n"
            f"    /start@{self.api.username} {self.code}\n"
        )

    async def next_command(self) -> Request:
        while True:
            update = await self.updates.next()
            message = update.get("message")
            if not message or data_of(update) != self.code or "forward_origin" in message:
                continue
            place, user = self.adapter.incoming.place_of(message), message["from"]
            if int(place.chat) > 0 or place.thread.startswith(CHANNEL_INBOX):
                self.say("That was not a group. Type it in one.")
            elif "sender_chat" in message:
                self.say("That was anonymous, so your taps would not count. Type it as yourself.")
            else:
                owner = Account(NAME, str(user["id"]))
                return Request(self.code, owner, clean_name(user["first_name"]) or "…", place)

    async def next_tap(self) -> Tap:
        while True:
            if query := (await self.updates.next()).get("callback_query"):
                return Tap(query["id"], str(query["from"]["id"]), query.get("data", ""))

    async def acknowledge(self, tap: Tap) -> None:
        with suppress(TelegramError):  # the button only spins for longer
            answer = {"callback_query_id": tap.id, "url": tap.link or None}
            await self.api.call("answerCallbackQuery", answer)

    async def post_panel(self, panel: Panel, tap: Tap, screen: Screen) -> str:
        only_for = ephemeral_to(int(tap.user), press=tap.id)
        try:
            return str(await self.adapter.ephemeral.post(panel.place, only_for, screen, ""))
        except NoWayIn as error:
            if not self.api.has_ephemerals:
                raise Failed(NO_EPHEMERALS) from None
            raise error.__cause__ or NotTried("a 429 has moved panels to private chats") from None

    async def edit_panel(self, ref: str, screen: Screen) -> None:
        await self.adapter.ephemeral.edit(Ref.parse(ref), screen)

    def picture_of(self, ref: str) -> str:
        return Ref.parse(ref).picture

    def need_ephemerals(self) -> None:
        if not self.api.has_ephemerals:
            raise NotTried(NO_EPHEMERALS)


@asynccontextmanager
async def open_chat(
    manager: Manager, settings: Settings, code: str, say: Callable[[str], None]
) -> AsyncIterator[Chat]:
    chat = Chat(manager, Adapter(manager, settings), code, say)
    async with chat.api:
        await chat.api.introduce()
        await chat.updates.check_room()
        try:
            yield chat
        finally:
            await chat.updates.confirm()


async def panel_in_thread(chat: Chat) -> None:
    chat.need_ephemerals()
    if not chat.command.place.thread:
        raise NotTried("type the command in a topic, or under a channel's post")
    async with chat.when_ready(bilingual("doctor-panel-next")) as tap:
        await chat.open_panel(tap, PublicScreen(bilingual("doctor-panel")))
    await confirm(chat, bilingual("doctor-see-thread"))


async def link_in_answer(chat: Chat) -> None:
    async with chat.when_ready(bilingual("doctor-link-next")) as tap:
        tap.link = chat.api.start_link(data(chat.code, "link"))
    await confirm(chat, bilingual("doctor-see-link"))


async def relative_time(chat: Chat) -> None:
    if not chat.api.has_ephemerals:
        raise NotTried("this server is too old to be sent one")
    time = countdown(chat.clock.wall() + 60, "⏳")
    await confirm(chat, f"{time}\n\n{bilingual('doctor-see-countdown')}", numbered(6))


async def inert_name(chat: Chat) -> None:
    name = words_in("en").isolated(f"@{chat.api.username} /help")  # a handle that pings nobody
    await confirm(chat, f"{name}\n\n{bilingual('doctor-see-name')}")


async def error_wording(chat: Chat) -> None:
    """Make four harmless mistakes on one message, and read each refusal as the adapter does."""
    board = await chat.show(PublicScreen("🃏", picture=numbered(7)))
    at = Ref.parse(chat.ref(board))

    async def expect(meant: type[Undelivered] | None, method: str, **given: Any) -> None:
        await chat.pace()
        try:
            await chat.api.call(method, {**at.parameters(), **given})
        except TelegramError as error:
            read = meaning(error, at.chat)
            if read and not isinstance(error, BadRequest):
                raise read from None
            if (read and type(read)) is not meant:
                raise Failed(f"{method} answered: {error.message}") from None
        else:
            raise NotTried(f"a mistaken {method} was not refused")

    await expect(None, "editMessageCaption", caption="🃏")  # not modified
    await expect(PostAnew, "editMessageText", text="…")  # a photo has no text
    await expect(PictureRefused, "editMessageMedia", media={"type": "photo", "media": "none"})
    await chat.delete(board)
    await expect(PostAnew, "editMessageCaption", caption="…")  # not found


async def panel_rate(chat: Chat) -> str:
    """Edit a panel past the group's limit, and then the board. The first 429 ends it."""
    chat.need_ephemerals()
    board = await chat.show(PublicScreen(bilingual("doctor-board")))
    async with chat.when_ready(bilingual("doctor-rate-next", edits=RATE_EDITS)) as tap:
        ref = await chat.open_panel(tap, PublicScreen(bilingual("doctor-panel")))
    began, done = chat.clock.now(), 0
    try:
        while done < RATE_EDITS:
            await chat.clock.sleep(max(began + done + 1 - chat.clock.now(), 0))
            await chat.edit_panel(ref, PrivateScreen(f"{done + 1} / {RATE_EDITS}"))
            done, seconds = done + 1, chat.clock.now() - began
            if seconds > RATE_SECONDS:  # the server sleeps through a short flood wait
                raise Failed(f"no 429, but {done} edits were slowed to {seconds:.0f} s")
        await chat.edit(board, PublicScreen(bilingual("doctor-board-edited")))
    except SlowDown as error:
        raise Failed(f"a 429 after {done} edits asked for {error.seconds:.0f} s") from None
    except PostAnew:
        raise NotTried(f"the message was gone after {done} edits") from None
    return f"{done} edits in {seconds:.0f} s"


PROBES: dict[str, Probe] = probes.PROBES | {
    "A panel appears in the topic where it was asked for": panel_in_thread,
    "A link in a press's answer opens": link_in_answer,
    "A relative time counts down, in a caption too": relative_time,
    "An invisible joiner keeps a name from being a link": inert_name,
    "Errors are worded as Majlis reads them": error_wording,
    # Last, since it may leave the group waiting out a 429.
    "Panels do not count against a group's 20 a minute": panel_rate,
}
