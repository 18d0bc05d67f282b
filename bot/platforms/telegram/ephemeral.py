"""Ephemeral messages: shown inside a group to one member, for as long as Telegram bears it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import inf

from cachetools import TTLCache
from telegram.error import TelegramError

from bot.delivery.address import Panel
from bot.delivery.platform import (
    NoWayIn,
    PictureRefused,
    PlaceGone,
    PlaceMoved,
    PostAnew,
    Route,
    SlowDown,
    Undelivered,
)
from bot.delivery.service import Delivery
from bot.model.chat import Place
from bot.platforms.telegram.api import NAME, Api
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.errors import note_failure
from bot.platforms.telegram.messages import Messages, Ref
from bot.platforms.telegram.schema import Parameters, ephemeral_to
from bot.screens.buttons import data
from bot.screens.picture import FACE_DOWN
from bot.screens.screen import Choice, Group, PublicScreen, Screen
from bot.screens.words import RIGHT_TO_LEFT_MARK, words_in
from bot.tasks import Tasks

PUSHBACK_SECONDS = 24 * 3600  # that a group's 429 is remembered
FLOOD_WINDOW = 60  # seconds over which Telegram counts a group's messages
BEARABLE_WAIT = 10  # seconds that a panel may stand still
ADMIN_SECONDS = 600


@dataclass(slots=True)
class Pushback:
    """A group has drawn a 429, so its waiting players' panels no longer follow every move."""

    until: float  # the end of the wait that it asked for
    again: bool = False  # it has drawn another, and uses private chats
    held: dict[Panel, float] = field(default_factory=dict)  # until when each was told to wait


class Ephemeral:
    def __init__(
        self, api: Api, messages: Messages, chatter: Chatter, delivery: Delivery, tasks: Tasks
    ) -> None:
        self._tasks, clock = tasks, delivery.lanes.clock
        self._api, self._messages, self._chatter = api, messages, chatter
        self._delivery, self._fallbacks, self._clock = delivery, delivery.fallbacks, clock
        self._pushbacks = TTLCache[int, Pushback](100_000, PUSHBACK_SECONDS, clock.now)
        self._lately_used = TTLCache[int, bool](100_000, FLOOD_WINDOW, clock.now)
        self.bot_is_admin = TTLCache[int, bool](100_000, ADMIN_SECONDS, clock.now)

    def possible_in(self, chat: int) -> bool:
        pushback = self._pushbacks.get(chat)
        return chat < 0 and self._api.has_ephemerals and not (pushback and pushback.again)

    def is_stuck(self, panel: Panel) -> bool:
        """Tell whether a 429 will keep a panel as it is for longer than a player would wait."""
        pushback = self._pushbacks.get(int(panel.place.chat))
        held = pushback.held.get(panel, -inf) if pushback else -inf
        return held > self._clock.now() + BEARABLE_WAIT

    def is_buried(self, panel: Panel, ref: Ref, *, dealt: bool) -> bool:
        """Tell whether to post a panel anew. After a 429, a board under it is not reason enough."""
        is_spare = ref.chat not in self._pushbacks
        return self._chatter.buried(panel.place, ref.identity, dealt=dealt and is_spare)

    def route(self, ref: Ref) -> Route:
        # A panel that must leave the group does so at the next move.
        follows = ref.chat not in self._pushbacks or not self.possible_in(ref.chat)
        return self._messages.route(ref.chat, ref.viewer)._replace(follows_play=follows)

    async def unprompted(self, chat: int, user: int) -> Parameters | None:
        """Return what addresses someone who has pressed nothing. Only an admin bot may."""
        if chat not in self.bot_is_admin:
            try:
                me = await self._api.call(
                    "getChatMember", {"chat_id": chat, "user_id": self._api.id}
                )
            except TelegramError as error:
                note_failure(self._fallbacks, chat, error)
                return None
            self.bot_is_admin[chat] = me["status"] == "administrator"
        return ephemeral_to(user) if self.bot_is_admin[chat] else None

    async def post(self, place: Place, only_for: Parameters, screen: Screen, again: str) -> Ref:
        """Show a screen to one person. `again` is data that brings it if an edit is lost.

        Raises PictureRefused, or NoWayIn if the screen must go another way.
        """
        chat = int(place.chat)
        if screen.file or not self.possible_in(chat):
            raise NoWayIn
        if screen.picture and not self._messages.fits_caption(chat, screen):
            screen = screen.without_picture()
        try:
            with self._sending(chat):
                return await self._post(place, only_for, screen, again)
        except Undelivered as error:
            if isinstance(error, PictureRefused) and screen.picture:
                raise
            self._fallbacks.failure(NAME, chat, error)
            raise NoWayIn from error

    async def _post(self, place: Place, only_for: Parameters, screen: Screen, again: str) -> Ref:
        # A server that ignores the parameter shows this to everyone, so it holds no secret.
        first = screen if isinstance(screen, PublicScreen) else _blank(screen, again)
        ref = await self._messages.post(place, first, only_for)
        try:
            if not ref.viewer:
                self._api.has_ephemerals = False
                self._fallbacks.note(NAME, ref.chat, "private-chat", "no ephemeral messages here")
                raise NoWayIn
            return ref if first is screen else await self._messages.edit(ref, screen)
        except Undelivered:
            await self.delete(ref)
            raise

    async def post_panel(self, panel: Panel, only_for: Parameters, screen: Screen) -> Ref:
        total = self._chatter.total(panel.place)  # a board may be on its way too
        ref = await self.post(panel.place, only_for, screen, data("hand", panel.table))
        self._chatter.saw_panel(ref.identity, total)
        if pushback := self._pushbacks.get(ref.chat):
            pushback.held.pop(panel, None)
        return ref

    async def edit(self, ref: Ref, screen: Screen) -> Ref:
        with self._sending(ref.chat):
            return await self._messages.edit(ref, screen)

    async def write_panel(self, panel: Panel, ref: Ref, screen: Screen) -> Ref:
        """Bring a panel up to date. Raises PostAnew, with it gone, if it must leave the group."""
        if self.possible_in(ref.chat):
            try:
                return await self._brought_down(panel, ref, screen) or await self.edit(ref, screen)
            except SlowDown as error:
                if self.possible_in(ref.chat):
                    if pushback := self._pushbacks.get(ref.chat):
                        pushback.held[panel] = self._clock.now() + error.seconds
                    raise
                self._fallbacks.failure(NAME, ref.chat, error)
            except (PlaceGone, PlaceMoved):
                raise PostAnew from None  # the board's own next write tells the table
            except (PostAnew, PictureRefused) as error:
                if isinstance(error, PictureRefused) and screen.picture:
                    raise
                self._fallbacks.note(NAME, ref.chat, "private-chat", "a panel cannot be edited")
                if isinstance(error, PostAnew) and not error.still_there:
                    raise
        await self.delete(ref)
        raise PostAnew

    async def _brought_down(self, panel: Panel, ref: Ref, screen: Screen) -> Ref | None:
        """Post a buried panel anew, where Telegram allows that without a press."""
        if not self.is_buried(panel, ref, dealt=screen.picture != FACE_DOWN):
            return None
        only_for = await self.unprompted(ref.chat, ref.viewer)
        try:
            return await self.post_panel(panel, only_for, screen) if only_for else None
        except NoWayIn:
            return None

    async def delete(self, ref: Ref) -> None:
        """Delete a message at once and with no second try, since its id may soon be another's."""
        try:
            await self._messages.delete(ref)
        except Undelivered as error:
            self._fallbacks.failure(NAME, ref.chat, error)

    @contextmanager
    def _sending(self, chat: int) -> Iterator[None]:
        self._lately_used[chat] = True
        with self.minding_limit(chat):
            yield

    @contextmanager
    def minding_limit(self, chat: int) -> Iterator[None]:
        """Step back if a call draws a 429 that ephemeral messages may have caused."""
        try:
            yield
        except SlowDown as error:
            if chat in self._lately_used:
                self._step_back(chat, error.seconds)
            raise

    def _step_back(self, chat: int, seconds: float) -> None:
        now, reason = self._clock.now(), f"a 429 asked for {seconds:.0f} s"
        first = self._pushbacks.get(chat)
        if first is None:
            self._pushbacks[chat] = Pushback(until=now + seconds)
            self._fallbacks.note(NAME, chat, "fewer-edits", reason)
        # Short waits that overlap count as one, since fewer edits have not had their chance.
        elif not first.again and (now >= first.until or seconds > BEARABLE_WAIT):
            self._pushbacks[chat] = replace(first, again=True)
            self._fallbacks.note(NAME, chat, "private-chat", reason)
            for panel in filter(self.is_stuck, first.held):
                self._tasks.start(self._move_out(panel))

    async def _move_out(self, panel: Panel) -> None:
        """Take a panel to the private chat. If that is closed, its owner is left with My hand."""
        ref = self._delivery.ref(panel)
        if ref and not await self._delivery.reopen(panel):
            await self.delete(Ref.parse(ref))


def _blank(screen: Screen, again: str) -> PublicScreen:
    words = words_in("ar" if screen.text.startswith(RIGHT_TO_LEFT_MARK) else "en")
    label = words("direct-hand-label" if again.startswith("hand-") else "direct-screen-label")
    groups = (Group((Choice(label, again),)),) if again else ()
    return PublicScreen("🃏 …", groups, screen.picture and FACE_DOWN)
