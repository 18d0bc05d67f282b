"""Posts, edits and deletes messages. Each method makes one call, or raises Undelivered."""

from functools import lru_cache
from typing import Any, NamedTuple, Self

from cachetools import LRUCache
from telegram import InputFile
from telegram.error import TelegramError

from bot.delivery.platform import Outage, PictureRefused, PostAnew
from bot.model.chat import Place
from bot.platforms.telegram.api import Api, Json
from bot.platforms.telegram.failures import meaning
from bot.platforms.telegram.layout import keyboard, length, markup
from bot.screens.drawing import FILE_NAME, draw
from bot.screens.picture import FACE_DOWN, Picture, fingerprint
from bot.screens.screen import PrivateScreen, Screen

CAPTION = 1024  # an ephemeral message holds no more either
# A photo cannot turn back into text, so a text that once outgrew a caption must shrink this far.
ROOMY_CAPTION = 768
OUTGROWN, UNKNOWN_PICTURE = "-", "?"
CARD_BACKS = FACE_DOWN


class Ref(NamedTuple):
    chat: int
    message: int
    viewer: int = 0  # set for an ephemeral message
    picture: str = ""  # a photo's fingerprint; else "" or OUTGROWN

    @classmethod
    @lru_cache(maxsize=512)  # each write reads its ref several times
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

    def parameters(self) -> Json:
        if not self.viewer:
            return {"chat_id": self.chat, "message_id": self.message}
        return {
            "chat_id": self.chat,
            "receiver_user_id": self.viewer,
            "ephemeral_message_id": self.message,
        }

    @property
    def kind(self) -> str:
        return "EphemeralMessage" if self.viewer else "Message"


def fits_caption(screen: Screen) -> bool:
    # No character counts as more than two, which spares most screens the measuring.
    return 2 * len(screen.text) <= CAPTION or length(screen.text) <= CAPTION


class Messenger:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._file_ids = LRUCache[str, str](10_000)  # by fingerprint
        self._in_doubt = LRUCache[Ref, bool](10_000)  # may show a later picture than they name

    async def post(self, place: Place, screen: Screen, *, lead: str = "", **extra: Any) -> Ref:
        """`lead` is HTML to put first, and `extra` goes into the call. Silent by default."""
        chat = int(place.chat)
        _keep_private(screen, seen_by_all=chat < 0)
        parameters: Json = {"chat_id": chat, "disable_notification": True, **extra}
        parameters["message_thread_id"] = int(place.thread) if place.thread else None
        parameters["reply_markup"] = keyboard(screen.groups) if screen.groups else None
        parameters["parse_mode"] = "HTML"
        text, shows = lead + markup(screen.text), ""
        if screen.file:
            document = InputFile(screen.file.content, screen.file.name)
            sent = await self._call("sendDocument", parameters, document=document, caption=text)
        elif screen.picture and fits_caption(screen):
            shows = fingerprint(screen.picture)
            photo = self._photo(screen.picture, shows)
            sent = await self._call("sendPhoto", parameters, shows, photo=photo, caption=text)
        else:
            shows = OUTGROWN if screen.picture else ""
            sent = await self._call("sendMessage", parameters, text=text)
        if "ephemeral_message_id" in sent:
            viewer = parameters["ephemeral_message_parameters"]["receiver_user_id"]
            return Ref(chat, sent["ephemeral_message_id"], viewer, shows)
        return Ref(chat, sent["message_id"], 0, shows)

    async def edit(self, ref: Ref, screen: Screen) -> Ref:
        _keep_private(screen, seen_by_all=ref.chat < 0 and not ref.viewer)
        picture = _picture_for(ref, screen)
        parameters = ref.parameters()
        parameters["reply_markup"] = keyboard(screen.groups) if screen.groups else None
        text = markup(screen.text)
        if picture is None:
            await self._call(f"edit{ref.kind}Text", parameters, text=text, parse_mode="HTML")
            return ref
        shows = fingerprint(picture)
        if shows == ref.picture and ref not in self._in_doubt:
            await self._call(f"edit{ref.kind}Caption", parameters, caption=text, parse_mode="HTML")
            return ref
        photo = self._photo(picture, shows)
        if isinstance(photo, InputFile):
            parameters["upload"], photo = photo, "attach://upload"
        media = {"type": "photo", "media": photo, "caption": text, "parse_mode": "HTML"}
        try:
            await self._call(f"edit{ref.kind}Media", parameters, shows, media=media)
        except Outage:
            self._in_doubt[ref] = True
            raise
        self._in_doubt.pop(ref, None)
        return ref._replace(picture=shows)

    async def delete(self, ref: Ref) -> None:
        try:
            await self._call(f"delete{ref.kind}", ref.parameters())
        except PostAnew:
            return  # it is gone already, or too old to delete

    def _photo(self, picture: Picture, shows: str) -> str | InputFile:
        return self._file_ids.get(shows) or InputFile(draw(picture), FILE_NAME)

    async def _call(self, method: str, parameters: Json, shows: str = "", /, **more: object) -> Any:
        """`shows` is the fingerprint of the picture that the call carries."""
        try:
            result = await self._api.call(method, parameters | more)
        except TelegramError as error:
            failure = meaning(error, parameters["chat_id"])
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


def _picture_for(ref: Ref, screen: Screen) -> Picture | None:
    """What an edit should show. Raises PostAnew if this message cannot become that screen."""
    if ref.viewer:
        # Only a press can bring a new one, so it stays the kind that it was sent as.
        return (screen.picture or CARD_BACKS) if ref.is_photo else None
    room = ROOMY_CAPTION if ref.picture == OUTGROWN else CAPTION
    picture = screen.picture if screen.picture and length(screen.text) <= room else None
    if screen.file or (ref.is_photo and picture is None):
        raise PostAnew(still_there=True)
    return picture
