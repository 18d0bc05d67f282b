"""The Telegram adapter: updates go to the manager, and delivery writes through it."""

import itertools
import logging
from collections.abc import Awaitable, Callable
from urllib.parse import urlencode

from telegram.error import BadRequest, TelegramError

from bot.delivery.address import Address, Board, Nudge, Panel, recipient
from bot.delivery.platform import PostAnew, Route
from bot.hosting.settings import Settings
from bot.model.chat import LANGUAGES, Place
from bot.platforms.telegram.api import NAME, Api
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.ephemeral import Ephemeral
from bot.platforms.telegram.incoming import Incoming
from bot.platforms.telegram.messages import Messages, Ref
from bot.platforms.telegram.polling import Inbox, Poller, trouble, wait_to_retry
from bot.platforms.telegram.render import mention
from bot.platforms.telegram.replies import Replies, private_chat
from bot.screens.commands import COMMANDS
from bot.screens.screen import PublicScreen, Screen
from bot.screens.words import words_in
from bot.tables.manager import Manager
from bot.tasks import Tasks

log = logging.getLogger(__name__)

PUBLIC_COMMANDS = ("stats", "stop")  # the rest are seen only by whoever types them


class Adapter:
    name = NAME

    def __init__(self, manager: Manager, settings: Settings) -> None:
        self._manager, self._tasks = manager, Tasks()
        delivery, clock, tasks = manager.delivery, manager.clock, self._tasks
        self.api = api = Api(settings)
        self.messages = messages = Messages(api, settings, delivery.fallbacks)
        self._chatter = chatter = Chatter(delivery)
        self.ephemeral = ephemeral = Ephemeral(api, messages, chatter, delivery, tasks)
        replies = Replies(api, messages, ephemeral, chatter, delivery, tasks)
        inbox = Inbox(api, manager, tasks)
        self.incoming = Incoming(api, manager, inbox, messages, ephemeral, chatter, replies)
        self._poller = Poller(api, inbox, clock, tasks, self.incoming.handle)

    @property
    def listening_since(self) -> float | None:
        return self._poller.listening_since

    async def serve(self) -> None:
        """Serve until cancelled. Raises SetupError if the token is malformed or rejected."""
        async with self.api:
            try:
                await self._until_done(self.api.introduce)
                self._manager.attach(self)
                self._tasks.start(self._until_done(self._set_menu))
                log.info("Telegram: add the bot to a group at %s", self.api.add_to_group_link())
                await self._poller.run()
            finally:
                await self._tasks.cancel()

    async def _until_done(self, work: Callable[[], Awaitable[object]]) -> None:
        for failures in itertools.count(1):
            try:
                await work()
            except BadRequest as error:
                log.error("Telegram refused a call: %s", error)
            except TelegramError as error:
                log.warning("%s; trying again", trouble(error))
                await wait_to_retry(self._manager.clock, error, failures)
                continue
            return

    async def _set_menu(self) -> None:
        for language in LANGUAGES:
            words = words_in(language)
            commands = [
                {
                    "command": command.name,
                    "description": words(f"command-{command.name}"),
                    "is_ephemeral": self.api.has_ephemerals and command.name not in PUBLIC_COMMANDS,
                }
                for command in COMMANDS
            ]
            code = None if language == "en" else language  # English serves every other language
            await self.api.call("setMyCommands", {"commands": commands, "language_code": code})

    def route(self, address: Address, ref: str | None) -> Route:
        if ref is None:
            return self.messages.route(int(_destination(address).chat))
        at = Ref.parse(ref)
        return self.ephemeral.route(at) if at.viewer else self.messages.route(at.chat)

    def links(self, data: str) -> tuple[str, str]:
        link = self.api.start_link(data)
        return link, f"https://t.me/share/url?{urlencode({'url': link})}"

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str:
        with self.ephemeral.minding_limit(int(board.place.chat)):
            if ref is None:
                posted = await self.messages.post(board.place, screen)
                self._chatter.saw_board(board.place, posted.message)
                return str(posted)
            at = Ref.parse(ref)
            if str(at.chat) != board.place.chat:
                raise PostAnew  # the group has become a supergroup
            return str(await self.messages.edit(at, screen))

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        at, place = Ref.parse(ref) if ref else None, _destination(panel)
        if at and at.viewer:
            return str(await self.ephemeral.write_panel(panel, at, screen))
        if at and not self._chatter.buried(place, at.identity, dealt=False):
            return str(await self.messages.edit(at, screen))
        posted = await self.messages.post(place, screen)
        self._chatter.saw_panel(posted.identity, self._chatter.total(place))
        return str(posted)

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str:
        lead = "".join(f"{mention(*each)} " for each in nudge.people) if nudge.in_chat else ""
        place = _destination(nudge)
        posted = await self.messages.post(place, screen, {"disable_notification": False}, lead=lead)
        self._chatter.saw(place, posted.message, stays=False)
        return str(posted)

    async def remove(self, address: Address, ref: str) -> None:
        await self.messages.delete(Ref.parse(ref))


def _destination(address: Address) -> Place:
    to = recipient(address)
    return to if isinstance(to, Place) else private_chat(to)
