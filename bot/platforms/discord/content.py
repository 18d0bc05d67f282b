"""A screen as the body of a Components V2 message."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import IntEnum

from bot.delivery.platform import Rejected
from bot.platforms.discord.layout import Json, rows
from bot.platforms.discord.markup import markdown
from bot.platforms.discord.ref import Ref
from bot.screens.drawing import FILE_NAME, draw
from bot.screens.picture import fingerprint
from bot.screens.screen import Attachment, Screen

MAX_COMPONENTS = 40
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
TEXT, GALLERY, FILE = 10, 12, 13
_ALT_LENGTH = 512  # it holds 1,024 UTF-16 units
_NOBODY: Json = {"parse": []}


class Role(IntEnum):
    """The id of a message's text. A press brings it back, and so tells what was pressed."""

    PAGE = 100
    BOARD = 101
    PANEL = 102


@dataclass(frozen=True, slots=True)
class Content:
    body: Json
    uploads: tuple[Attachment, ...] = ()
    picture: str = ""  # its fingerprint

    def adding(self, **fields: object) -> "Content":
        return Content(self.body | fields, self.uploads, self.picture)

    def ephemeral(self) -> "Content":
        return self.adding(flags=self.body.get("flags", 0) | EPHEMERAL)

    def uploads_picture(self) -> bool:
        return any(upload.name == FILE_NAME for upload in self.uploads)

    def is_shown_by(self, message: Json) -> bool:
        return _outline(message.get("components", [])) == _outline(self.body["components"])

    def shown_at(self, ref: Ref, message: Json) -> Ref:
        """The ref of `message`, which is Discord's answer to this content."""
        attachment = ""
        for component in message.get("components", ()):
            if component["type"] == GALLERY:
                attachment = component["items"][0]["media"].get("attachment_id") or ""
        return ref._replace(message=int(message["id"]), picture=self.picture, attachment=attachment)


def note(text: str) -> Content:
    return Content({"content": markdown(text), "allowed_mentions": _NOBODY})


def compose(screen: Screen, role: Role, over: Ref | None = None, mention: str = "") -> Content:
    """A picture is drawn and uploaded only if the message `over` does not hold it already."""
    text = f"{mention}\n{markdown(screen.text)}".strip() or "\u200b"
    components: list[Json] = [{"type": TEXT, "id": role.value, "content": text}]
    attachments: list[Json] = []
    uploads: list[Attachment] = []
    picture = ""
    if screen.picture:
        picture = fingerprint(screen.picture)
        if over and over.attachment and over.picture == picture:
            # Listed without its name, it is kept, but attachment:// no longer finds it.
            attachments.append({"id": over.attachment, "filename": FILE_NAME})
        else:
            uploads.append(Attachment(FILE_NAME, draw(screen.picture)))
        item = {"media": _media(FILE_NAME), "description": screen.alt[:_ALT_LENGTH] or None}
        components.append({"type": GALLERY, "items": [item]})
    if screen.file:
        uploads.append(screen.file)
        components.append({"type": FILE, "file": _media(screen.file.name)})
    attachments += ({"id": index, "filename": file.name} for index, file in enumerate(uploads))
    body = {
        "flags": COMPONENTS_V2,
        "components": components + rows(screen.groups, MAX_COMPONENTS - len(components)),
        "attachments": attachments,
        "allowed_mentions": _NOBODY,
    }
    return Content(body, tuple(uploads), picture)


async def overwrite(
    ref: Ref, screen: Screen, role: Role, edit: Callable[[Content], Awaitable[Json]]
) -> Ref:
    content = compose(screen, role, over=ref)
    try:
        message = await edit(content)
    except Rejected:
        if not content.picture or content.uploads_picture():
            raise
        # An edit whose answer was lost has replaced the picture that this one meant to keep.
        content = compose(screen, role)
        message = await edit(content)
    return content.shown_at(ref, message)


def _outline(components: list[Json]) -> list[object]:
    """Their texts and data, without the fields that Discord adds."""
    return [
        part.get("content") or part.get("custom_id") or _outline(part.get("components", []))
        for part in components
    ]


def _media(name: str) -> Json:
    return {"url": f"attachment://{name}"}
