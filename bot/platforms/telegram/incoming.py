"""Updates, read as requests."""

import re
from dataclasses import dataclass

from bot.model.chat import Account, Language, Place
from bot.platforms.telegram.api import Json
from bot.platforms.telegram.messenger import UNKNOWN_PICTURE, Ref
from bot.platforms.telegram.routes import NAME
from bot.screens.commands import COMMANDS
from bot.tables.request import Request

# Arabic keyboards and pasted text put direction marks in front.
COMMAND = re.compile(
    r"[\s\u200e\u200f\u061c]*/\u2060?([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?(.*)", re.DOTALL
)
COMMAND_NAMES = frozenset(command.name for command in COMMANDS)


@dataclass(frozen=True, slots=True)
class Press:
    id: str
    user: int
    on: Ref
    place: Place
    keyboard: Json  # of that message, as Telegram holds it

    def offered(self, data: str) -> bool:
        rows = self.keyboard.get("inline_keyboard", ())
        return any(button.get("callback_data") == data for row in rows for button in row)


def place_of(message: Json) -> Place:
    # A plain reply has a message_thread_id too. A private chat is one place, topics or not.
    chat = message["chat"]["id"]
    in_topic = chat < 0 and message.get("is_topic_message")
    return Place(NAME, str(chat), str(message["message_thread_id"]) if in_topic else "")


def language_of(user: Json) -> Language | None:
    code = user.get("language_code")
    return None if not code else "ar" if code.split("-")[0] == "ar" else "en"


def _name_of(user: Json) -> str:
    """Friends go by first names, which also leave room on a phone."""
    return str(user.get("first_name", ""))


def read_press(query: Json) -> tuple[Request, Press]:
    user, message = query["from"], query["message"]
    chat, place = message["chat"]["id"], place_of(message)
    picture = UNKNOWN_PICTURE if "photo" in message else ""
    if "ephemeral_message_id" in message:
        on = Ref(chat, message["ephemeral_message_id"], user["id"], picture)
    else:
        on = Ref(chat, message["message_id"], 0, picture)
    request = Request(
        id=query["id"],
        account=Account(NAME, str(user["id"])),
        name=_name_of(user),
        place=place,
        private=chat > 0,
        language=language_of(user),
        data=query.get("data", ""),
    )
    return request, Press(query["id"], user["id"], on, place, message.get("reply_markup", {}))


def read_command(message: Json, username: str) -> Request | None:
    """None for conversation, and for commands that are not meant for this bot."""
    typed = COMMAND.fullmatch(message.get("text", ""))
    if not typed or "forward_origin" in message or message.get("is_automatic_forward"):
        return None
    command, addressee, argument = typed[1].lower(), typed[2], typed[3].strip()
    if addressee and addressee.lower() != username.lower():
        return None
    chat, data = message["chat"]["id"], ""
    if command == "start" and argument:
        if chat < 0:
            return None  # the add-to-group link sends this, and the bot has greeted already
        command, argument, data = "", "", argument
    elif command not in COMMAND_NAMES:
        if chat < 0 and not addressee:
            return None
        command, argument = "help", ""
    user, writes_as = message["from"], message.get("sender_chat")
    # A reply to a panel in the group is ephemeral too: its message_id is 0, and its own is reused.
    number = (
        message["message_id"]
        or f"{user['id']}:{message.get('ephemeral_message_id')}:{message['date']}"
    )
    return Request(
        id=f"{chat}:{number}",
        account=None if writes_as else Account(NAME, str(user["id"])),
        name="" if writes_as else _name_of(user),
        place=place_of(message),
        private=chat > 0,
        language=language_of(user),
        admin=writes_as is not None and writes_as["id"] == chat,
        command=command,
        argument=argument,
        data=data,
        by_link=bool(data),
    )
