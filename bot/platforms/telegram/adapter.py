"""The Telegram adapter: updates go to the manager, and delivery writes through it."""

import itertools
import logging
from collections.abc import Awaitable, Callable

from telegram.error import BadRequest, TelegramError

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.platform import PlaceGone, PlaceMoved, PostAnew, Route
from bot.hosting.settings import Settings
from bot.model.chat import LANGUAGES, Place
from bot.platforms.telegram.api import Api
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.dispatch import Dispatcher
from bot.platforms.telegram.layout import mention
from bot.platforms.telegram.messenger import Messenger, Ref
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.polling import Poller, trouble, wait_to_retry
from bot.platforms.telegram.replies import Replies, private_chat
from bot.platforms.telegram.routes import NAME, Routes
from bot.platforms.telegram.whispers import Whispers
from bot.screens.commands import COMMANDS
from bot.screens.screen import PublicScreen, Screen
from bot.screens.words import words_in
from bot.tables.manager import Manager
from bot.tasks import Tasks

log = logging.getLogger(__name__)


class Adapter:
    name = NAME

    def __init__(self, manager: Manager, settings: Settings) -> None:
        self._tasks = Tasks()
        self._manager = manager
        self._api = api = Api(settings)
        self._routes = Routes(flood_limits=settings.majlis_flood_limits)
        self._messenger = Messenger(api)
        self._whispers = Whispers(api, self._messenger, manager.clock)
        self._chatter = Chatter(manager)
        outbox = Outbox(manager, self._messenger, self._routes, self._chatter)
        replies = Replies(api, manager.delivery, self._whispers, outbox, self._tasks)
        self._dispatcher = Dispatcher(api, manager, replies, outbox, self._chatter, self._tasks)
        self._poller = Poller(api, manager.clock, self._dispatcher.take)

    @property
    def listening_since(self) -> float | None:
        return self._poller.listening_since

    async def serve(self) -> None:
        """Until cancelled. Raises SetupError if the token is malformed or rejected."""
        async with self._api:
            try:
                await self._insist(self._api.introduce)
                self._manager.attach(self)
                self._tasks.start(self._insist(self._set_menu))
                log.info("Telegram: add the bot to a group at %s", self._api.add_to_group_link())
                await self._dispatcher.resume()
                await self._poller.run()
            finally:
                await self._tasks.cancel()

    async def _insist(self, work: Callable[[], Awaitable[object]]) -> None:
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
                {"command": command.name, "description": words(f"command-{command.name}")}
                for command in COMMANDS
            ]
            code = None if language == "en" else language  # English serves every other language
            await self._api.call("setMyCommands", {"commands": commands, "language_code": code})

    def route(self, address: Address, ref: str | None) -> Route:
        if ref is None:
            return self._routes.chat(_destination(address).chat)
        at = Ref.parse(ref)
        if not at.viewer:
            return self._routes.chat(at.chat)
        # Where whispering has had to stop, every panel moves to its private chat at once.
        moving = not self._whispers.possible_in(at.chat)
        return self._routes.whisper(at.chat, at.viewer, follows_play=moving)

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str:
        if ref is None:
            posted = await self._messenger.post(board.place, screen)
            self._chatter.skip_to(board.place, posted.message)
            return str(posted)
        at = Ref.parse(ref)
        if str(at.chat) != board.place.chat:
            raise PostAnew  # the group has become a supergroup
        return str(await self._messenger.edit(at, screen))

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        if ref is None:
            return str(await self._messenger.post(_destination(panel), screen))
        at = Ref.parse(ref)
        if not at.viewer:
            return str(await self._messenger.edit(at, screen))
        try:
            return str(await self._whispers.edit(at, screen))
        except (PlaceGone, PlaceMoved):
            raise PostAnew from None  # the board's own next write tells the table

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str:
        lead = f"{mention(nudge.account.id, nudge.name)}\n" if nudge.in_chat else ""
        place = _destination(nudge)
        posted = await self._messenger.post(place, screen, lead=lead, disable_notification=False)
        if nudge.in_chat:
            self._chatter.saw(place, posted.message)
        return str(posted)

    async def remove(self, address: Address, ref: str) -> None:
        await self._messenger.delete(Ref.parse(ref))


def _destination(address: Address) -> Place:
    if isinstance(address, Board) or (isinstance(address, Nudge) and address.in_chat):
        return address.place
    return private_chat(address.account)
