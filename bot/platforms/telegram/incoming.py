"""Reads each update as a request, hands it to the manager, and has the reply shown."""

import asyncio
import hmac
import logging
import re
from contextlib import nullcontext
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from cachetools import TTLCache
from telegram.error import TelegramError

from bot.delivery.table_messages import Reservation
from bot.model.chat import Account, Language, Place
from bot.platforms.telegram.api import NAME, Api
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.ephemeral import Ephemeral
from bot.platforms.telegram.errors import note_failure
from bot.platforms.telegram.messages import CHANNEL_INBOX, COMMENTS, UNKNOWN_PICTURE, Messages, Ref
from bot.platforms.telegram.polling import Inbox
from bot.platforms.telegram.replies import Origin, Replies
from bot.platforms.telegram.schema import (
    Envelope,
    Membership,
    Message,
    Query,
    Update,
    User,
    ephemeral_to,
)
from bot.screens.buttons import LIVE_CHECK
from bot.screens.commands import COMMANDS
from bot.tables.manager import Manager
from bot.tables.request import Request

log = logging.getLogger(__name__)

# Arabic keyboards and pasted text put direction marks in front.
COMMAND = re.compile(
    r"[\s\u200e\u200f\u061c\u2066]*/\u2060?([A-Za-z0-9_]+)(?:@([A-Za-z0-9_]+))?\u2069?(.*)",
    re.DOTALL,
)
COMMAND_NAMES = frozenset(command.name for command in COMMANDS)
LAPSE_SECONDS = 15 * 60  # after this, whoever typed a command is no longer waiting for it
GREETING_SECONDS = 2  # for the news that a new supergroup is an old group


class Incoming:
    def __init__(
        self,
        api: Api,
        manager: Manager,
        inbox: Inbox,
        messages: Messages,
        ephemeral: Ephemeral,
        chatter: Chatter,
        replies: Replies,
    ) -> None:
        self._api, self._manager, self._inbox = api, manager, inbox
        self._messages, self._ephemeral, self._chatter = messages, ephemeral, chatter
        self._replies = replies
        self._commands_in = WeakValueDictionary[int, asyncio.Lock]()  # keeps each chat's order
        self._upgraded = TTLCache[int, bool](10_000, 60, manager.clock.now)  # new supergroups

    async def handle(self, update: Update) -> None:
        if query := update.get("callback_query"):
            await self._press(update, query)
        elif message := update.get("message"):
            await self._message(update, message)
        elif change := update.get("my_chat_member"):
            await self._membership(update, change)

    async def _press(self, update: Update, query: Query) -> None:
        user, message = query["from"], query["message"]
        request = self._request(query["id"], user, message, data=query.get("data", ""))
        chat, picture = message["chat"]["id"], UNKNOWN_PICTURE if "photo" in message else ""
        if "ephemeral_message_id" in message:
            pressed = Ref(chat, message["ephemeral_message_id"], user["id"], picture)
        else:
            pressed = Ref(chat, message["message_id"], 0, picture)
        rows = message.get("reply_markup", {"inline_keyboard": []})["inline_keyboard"]
        # An app can send any data from any message, and a board must not give way to a menu.
        offered = any(each.get("callback_data") == request.data for row in rows for each in row)
        only_for = ephemeral_to(user["id"], press=query["id"])
        replaceable = request.private or bool(pressed.viewer) or offered
        await self._serve(update, request, Origin(only_for, query["id"], pressed, replaceable))

    async def _message(self, update: Update, message: Message) -> None:
        chat = message["chat"]
        if "migrate_to_chat_id" in message or "migrate_from_chat_id" in message:
            old = message.get("migrate_from_chat_id", chat["id"])
            new = message.get("migrate_to_chat_id", chat["id"])
            self._upgraded[new] = True
            return await self._manager.chat_moved(NAME, str(old), str(new))
        place = self.place_of(message)
        self._chatter.saw(place, message["message_id"], forum=chat.get("is_forum", False))
        typed = read_command(message, self._api.username)
        if typed is None:
            return None
        if (age := self._manager.clock.wall() - message["date"]) > LAPSE_SECONDS:
            return log.info("Telegram: a command that is %d minutes old has lapsed", age / 60)
        user, own_id = message["from"], message.get("ephemeral_message_id")
        # An ephemeral message's own id is used again, and by other people.
        number = message["message_id"] or f"{user['id']}:{own_id}:{message['date']}"
        request = self._request(f"{chat['id']}:{number}", user, message, **typed)
        origin = Origin(message=message["message_id"])
        if writes_as := message.get("sender_chat"):
            request = replace(request, account=None, name="", admin=writes_as["id"] == chat["id"])
        elif own_id:
            origin = Origin(ephemeral_to(user["id"], command=own_id))
        if place.thread.startswith(CHANNEL_INBOX):
            return self._replies.lead_to_private_chat(request)
        in_order = self._commands_in.setdefault(chat["id"], asyncio.Lock())
        return await self._serve(update, request, origin, in_order)

    async def _serve(
        self, update: Update, request: Request, origin: Origin, order: asyncio.Lock | None = None
    ) -> None:
        if request.verb == LIVE_CHECK:
            return  # that check could not confirm it without confirming a player's too
        if request.verb == "forget":
            self._inbox.never_store(update)  # it holds the name that it is erasing
        with Reservation(panel=bool(origin.press)) as reservation:
            reserving = reservation if origin.only_for else None
            async with order or nullcontext():
                request = await self._looked_up(request, update)
                reply = await self._manager.handle(request, reserving)
            self._inbox.done(update)
            link = await self._replies.show(request, origin, reply)
        await self._replies.finish(request, origin, reply, link)

    def _request(self, unique: str, user: User, message: Envelope, **what: Any) -> Request:
        chat = message["chat"]["id"]
        if chat > 0 and message.get("date"):  # a deleted message comes with no date or topic
            self._messages.private_topics[chat] = _topic_of(message)
        return Request(
            # Telegram's own ids tell who asked, and this one is stored and may become a cut.
            id=hmac.digest(self._api.token.encode(), unique.encode(), "sha256")[:10].hex(),
            account=Account(NAME, str(user["id"])),
            name=user["first_name"],  # friends go by these, which also leave room on a phone
            place=self.place_of(message),
            private=chat > 0,
            language=_language_of(user),
            has_threads=message["chat"].get("is_forum", False),
            chat_name=message["chat"].get("title", ""),
            **what,
        )

    def place_of(self, message: Envelope) -> Place:
        """Return a message's chat and thread. A private chat is one place, topics or not."""
        chat = message["chat"]["id"]
        whole = Place(NAME, str(chat))
        if inbox := message.get("direct_messages_topic"):
            return replace(whole, thread=f"{CHANNEL_INBOX}{inbox['topic_id']}")
        if chat > 0 or "message_thread_id" not in message:
            return whole
        if topic := _topic_of(message):
            return replace(whole, thread=str(topic))
        # A plain reply has a thread too, and is no place of its own.
        comments, replied = _comments_of(message), message.get("reply_to_message")
        is_comment = replied and replied.get("is_automatic_forward")
        return comments if is_comment or comments in self._manager.delivery.reposters else whole

    async def _looked_up(self, request: Request, update: Update) -> Request:
        """Add what only Telegram can tell, to a request that needs it."""
        chat = int(request.place.chat)
        message = update.get("message") or update["callback_query"]["message"]
        try:
            if request.needs_admin and request.account:
                # Telegram promises getChatMember only to a bot that is an admin itself.
                admins = await self._api.call("getChatAdministrators", {"chat_id": chat})
                ids = {str(admin["user"]["id"]) for admin in admins}
                return replace(request, admin=request.account.id in ids)
            if _opens_a_table(request) and _may_be_comment(request, message):
                group = await self._api.call("getChat", {"chat_id": chat})
                if "linked_chat_id" in group:
                    return replace(request, place=_comments_of(message))
        except TelegramError as error:
            note_failure(self._manager.delivery.fallbacks, chat, error)
        return request

    async def _membership(self, update: Update, change: Membership) -> None:
        """Blocking the bot in private closes nothing: the table pauses by itself."""
        chat, members = change["chat"], (change["old_chat_member"], change["new_chat_member"])
        if chat["type"] not in ("group", "supergroup"):
            return
        place = Place(NAME, str(chat["id"]))
        self._ephemeral.bot_is_admin[chat["id"]] = members[1]["status"] == "administrator"
        was_in, is_in = (
            each["status"] not in ("left", "kicked") and each.get("is_member", True)
            for each in members
        )
        if was_in and not is_in:
            await self._manager.place_gone(place)
        elif is_in and not was_in:
            greeting = await self._manager.greeting(place, _language_of(change["from"]))
            self._inbox.done(update)
            if chat["type"] == "supergroup":
                await self._manager.clock.sleep(GREETING_SECONDS)
            if chat["id"] not in self._upgraded:
                await self._replies.post(place, greeting)


def read_command(message: Message, username: str) -> dict[str, Any] | None:
    """Return a Request's fields. None for a group's conversation, and other bots' commands."""
    text, private = message.get("text") or message.get("caption", ""), message["chat"]["id"] > 0
    typed = COMMAND.fullmatch(text)
    if not typed or "forward_origin" in message or message.get("is_automatic_forward"):
        return {"command": "games"} if private and text else None
    command, addressee, argument = typed[1].lower(), typed[2], typed[3].strip()
    if addressee and addressee.lower() != username.lower():
        return None
    if command == "start" and argument:
        # In a group, the add-to-group link sends this, and the bot greets anyway.
        return {"data": argument, "by_link": True} if private else None
    if command in COMMAND_NAMES:
        return {"command": command, "argument": argument}
    return {"command": "help"} if private or addressee else None


def _topic_of(message: Envelope) -> int:
    """Return 0 outside a topic, and in the General one, which takes no id."""
    # Outside a forum too, the server calls an ephemeral message's thread a topic.
    has_topics = message["chat"]["id"] > 0 or message["chat"].get("is_forum")
    return message["message_thread_id"] if has_topics and message.get("is_topic_message") else 0


def _opens_a_table(request: Request) -> bool:
    return request.verb in ("play", "setup") or request.command == "link"


def _may_be_comment(request: Request, message: Envelope) -> bool:
    """A reply to a reply, or an ephemeral message, may not show how its thread began."""
    thread, replied = message.get("message_thread_id"), message.get("reply_to_message")
    is_unknown = bool(thread) and not (replied and replied["message_id"] == thread)
    return is_unknown and not (request.private or request.place.thread)


def _comments_of(message: Envelope) -> Place:
    return Place(NAME, str(message["chat"]["id"]), f"{COMMENTS}{message['message_thread_id']}")


def _language_of(user: User) -> Language | None:
    code = user.get("language_code")
    return None if not code else "ar" if code.split("-")[0] == "ar" else "en"
