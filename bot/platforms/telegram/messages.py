"""Posts, edits and deletes messages, and says how fast. A call that fails raises Undelivered."""

from typing import Any, NamedTuple, Self

from cachetools import LRUCache
from telegram import InputFile
from telegram.error import TelegramError

from bot.delivery.fallbacks import Fallbacks
from bot.delivery.platform import Budget, NoWayIn, Outage, PictureRefused, PostAnew, Route
from bot.hosting.settings import Settings
from bot.model.chat import Place
from bot.platforms.telegram.api import NAME, Api
from bot.platforms.telegram.errors import meaning
from bot.platforms.telegram.render import CAPTION, keyboard, length, markup
from bot.platforms.telegram.schema import Parameters, ReplyTo
from bot.screens.drawing import FILE_NAME, draw
from bot.screens.picture import FACE_DOWN, Picture, fingerprint
from bot.screens.screen import PrivateScreen, Screen

# In any window, a budget lets through its burst and one more for each interval.
EACH_CHAT = Budget(burst=1, interval=1.0)
EACH_GROUP = Budget(burst=6, interval=4.3)  # under 20 a minute; the burst keeps a lobby quick
# A photo cannot turn back into text, so a text that once outgrew a caption must shrink this far.
ROOMY_CAPTION = 768
OUTGROWN, UNKNOWN_PICTURE = "-", "?"
# A place's thread is a forum topic's id, or else one of these and an id.
COMMENTS, CHANNEL_INBOX = "comments-", "inbox-"


class Ref(NamedTuple):
    chat: int
    message: int
    viewer: int = 0  # set for an ephemeral message
    picture: str = ""  # a photo's fingerprint; else "" or OUTGROWN

    @classmethod
    def parse(cls, text: str) -> Self:
        chat, message, viewer, picture = text.replace(" ", ":").split(":")
        return cls(int(chat), int(message), int(viewer), picture)

    def __str__(self) -> str:
        # Delivery stores a change before the space at once, and one after it when convenient.
        return f"{self.chat}:{self.message}:{self.viewer} {self.picture}"

    @property
    def identity(self) -> tuple[int, int, int]:
        return self.chat, self.message, self.viewer

    @property
    def is_photo(self) -> bool:
        return self.picture not in ("", OUTGROWN)

    @property
    def kind(self) -> str:
        return "EphemeralMessage" if self.viewer else "Message"

    def parameters(self) -> Parameters:
        if not self.viewer:
            return {"chat_id": self.chat, "message_id": self.message}
        return {
            "chat_id": self.chat,
            "receiver_user_id": self.viewer,
            "ephemeral_message_id": self.message,
        }


def reply_to(message: int) -> ReplyTo:
    return {"message_id": message, "allow_sending_without_reply": True}


class Messages:
    def __init__(self, api: Api, settings: Settings, fallbacks: Fallbacks) -> None:
        self._api, self._fallbacks = api, fallbacks
        rate, self._limited = settings.telegram_calls_per_second, settings.majlis_flood_limits
        self._whole_bot = Budget(max(rate // 6, 1), 1 / rate) if self._limited else None
        self._file_ids = LRUCache[str, str](10_000)  # by fingerprint
        self._in_doubt = LRUCache[Ref, bool](10_000)  # may show a later picture than they name
        self.private_topics = LRUCache[int, int](100_000)  # where each person last wrote or pressed

    def route(self, chat: int, viewer: int = 0) -> Route:
        """Return a chat's lane, which its topics share, or a `viewer`'s for ephemeral messages."""
        if viewer:
            return Route(f"{NAME}:{chat}:{viewer}", (), self._whole_bot, str(chat))
        own = (EACH_CHAT,) if chat > 0 else (EACH_CHAT, EACH_GROUP)
        budgets = own if self._limited else ()
        return Route(f"{NAME}:{chat}", budgets, self._whole_bot, str(chat), direct=chat > 0)

    async def post(
        self, place: Place, screen: Screen, extra: Parameters | None = None, *, lead: str = ""
    ) -> Ref:
        """Post a message, silently unless `extra` says otherwise. `lead` is HTML to put first."""
        chat = int(place.chat)
        _keep_private(screen, seen_by_all=chat < 0)
        given = self._destination(place)
        given.update({"disable_notification": True, "parse_mode": "HTML"})
        given.update(extra or {})
        if screen.groups:
            given["reply_markup"] = keyboard(screen.groups)
        text, shows = lead + self._markup(screen), ""
        if screen.file:
            given["document"] = InputFile(screen.file.content, screen.file.name)
            method, given["caption"] = "sendDocument", text
        elif screen.picture and self.fits_caption(chat, screen):
            shows = fingerprint(screen.picture)
            given["photo"] = self._photo(screen.picture, shows)
            method, given["caption"] = "sendPhoto", text
        else:
            method, given["text"] = "sendMessage", lead + self._markup(screen.without_picture())
        try:
            sent = await self._call(method, given, shows)
        except NoWayIn:
            if not self.private_topics.pop(chat, None):
                raise
            return await self.post(place, screen, extra, lead=lead)  # the topic may have gone
        shows = shows or (OUTGROWN if screen.picture else "")
        if "ephemeral_message_id" in sent:
            viewer = given["ephemeral_message_parameters"]["receiver_user_id"]
            return Ref(chat, sent["ephemeral_message_id"], viewer, shows)
        return Ref(chat, sent["message_id"], 0, shows)

    def _destination(self, place: Place) -> Parameters:
        chat, (kind, dash, number) = int(place.chat), place.thread.rpartition("-")
        if kind + dash == COMMENTS:  # outside a forum, only a reply stays in its thread
            return {"chat_id": chat, "reply_parameters": reply_to(int(number))}
        if kind + dash == CHANNEL_INBOX:
            return {"chat_id": chat, "direct_messages_topic_id": int(number)}
        topic = int(number) if number else self.private_topics.get(chat)
        return {"chat_id": chat, "message_thread_id": topic} if topic else {"chat_id": chat}

    async def edit(self, ref: Ref, screen: Screen) -> Ref:
        """Edit a message. Raises PostAnew if it cannot become that screen."""
        _keep_private(screen, seen_by_all=ref.chat < 0 and not ref.viewer)
        picture, given = self._picture_for(ref, screen), ref.parameters()
        if screen.groups:
            given["reply_markup"] = keyboard(screen.groups)
        if picture is None:
            text = self._markup(screen.without_picture())
            await self._call(f"edit{ref.kind}Text", given | {"text": text, "parse_mode": "HTML"})
            return ref
        text, shows = self._markup(screen), fingerprint(picture)
        # An ephemeral edit can be lost without a sign, so each one carries its picture.
        if shows == ref.picture and not (ref in self._in_doubt or (ref.viewer and screen.picture)):
            given.update({"caption": text, "parse_mode": "HTML"})
            await self._call(f"edit{ref.kind}Caption", given)
            return ref
        photo = self._photo(picture, shows)
        if isinstance(photo, InputFile):
            given["upload"], photo = photo, "attach://upload"
        given["media"] = {"type": "photo", "media": photo, "caption": text, "parse_mode": "HTML"}
        try:
            await self._call(f"edit{ref.kind}Media", given, shows)
        except Outage:
            self._in_doubt[ref] = True
            raise
        self._in_doubt.pop(ref, None)
        return ref._replace(picture=shows)

    def _picture_for(self, ref: Ref, screen: Screen) -> Picture | None:
        if screen.file or (ref.is_photo and not self.fits_caption(ref.chat, screen)):
            raise PostAnew(still_there=True)
        if ref.viewer:
            # Only a press can bring a new one, so it stays the kind that it was sent as.
            return (screen.picture or FACE_DOWN) if ref.is_photo else None
        if ref.is_photo and screen.picture is None:
            raise PostAnew(still_there=True)
        room = ROOMY_CAPTION if ref.picture == OUTGROWN else CAPTION
        fits = screen.picture is not None and self.fits_caption(ref.chat, screen, room)
        return screen.picture if fits else None

    def fits_caption(self, chat: int, screen: Screen, room: int = CAPTION) -> bool:
        """Tell whether a screen's text can go under a picture, and note it if not."""
        size = length(screen.text)
        if size > room:
            self._fallbacks.note(NAME, chat, "text-only", f"a caption of {size} characters")
        return size <= room

    async def delete(self, ref: Ref) -> None:
        try:
            await self._call(f"delete{ref.kind}", ref.parameters())
        except PostAnew:
            return  # it is gone already, or too old to delete

    def _markup(self, screen: Screen) -> str:
        # Countdowns came before ephemeral messages, and cannot be asked about.
        return markup(screen.text, countdowns=self._api.has_ephemerals)

    def _photo(self, picture: Picture, shows: str) -> str | InputFile:
        return self._file_ids.get(shows) or InputFile(draw(picture), FILE_NAME)

    async def _call(self, method: str, given: Parameters, shows: str = "") -> Any:
        """`shows` is the fingerprint of the picture that the call carries."""
        try:
            result = await self._api.call(method, given)
        except TelegramError as error:
            failure = meaning(error, given["chat_id"])
            if isinstance(failure, PictureRefused):
                self._file_ids.pop(shows, None)
            if failure:
                raise failure from None
            return None
        if shows and result is not True:
            self._file_ids[shows] = result["photo"][-1]["file_id"]
        return result


def _keep_private(screen: Screen, *, seen_by_all: bool) -> None:
    if seen_by_all and isinstance(screen, PrivateScreen):
        raise TypeError("a private screen was addressed to a whole group")
