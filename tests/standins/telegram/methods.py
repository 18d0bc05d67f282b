"""The Bot API's methods. Each takes its parameters as a dict, with uploads among them."""

import itertools
import random
import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from tests.standins.base import Chat
from tests.standins.telegram.errors import ApiError, BadRequest, require
from tests.standins.telegram.markup import START_LINK, read_keyboard, read_text, utf16_length
from tests.standins.telegram.rooms import BOT, BOT_NAME, Post, file_id, key, user_json
from tests.standins.telegram.updates import Updates, settle

IMAGE_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"RIFF")
CHANNEL_ID = -1_000_000_000_000
GIFTS = (
    *("unlimited_gifts", "limited_gifts", "unique_gifts"),
    *("premium_subscription", "gifts_from_channels"),
)
EPHEMERAL_WAYS = ("supports", "ignores", "shows", "strays", "drops", "loses", "counts", "slows")
STRANGER = 0  # stands for whoever owns a handle that no user here has


class Upload(NamedTuple):
    name: str
    content: bytes


class Methods:
    answer_seconds = 15  # on its clock, in which a press or a command can be answered

    def __init__(self, clock, seed, ephemeral):
        assert ephemeral in EPHEMERAL_WAYS
        self.clock = clock
        self.random = random.Random(seed)
        self.ephemeral = ephemeral
        self.updates = Updates(clock)
        self.users = {}
        self.handles = {}  # a user's handle is their name in small letters
        self.rooms = {}
        self.presses = {}  # that may still be answered
        self.commands = {}  # the ephemeral ones, by chat, user and id
        self.lose_edits = 0  # the next so many ephemeral ones, whatever the server's kind
        self.lost_edits = 0
        self.pictures = {}  # by file_id, least lately used first
        self.uploads = Counter()  # of pictures, by file_id
        self.menus = {}  # by language code
        self.webhook = ""
        self.can_join_groups = True
        self.privacy_mode = True
        self.posted = Counter()
        self.watchers = []
        self.serials = itertools.count(1)

    def methods(self):
        """By their names in small letters, since Telegram ignores their case."""
        named = {
            "getMe": self.get_me,
            "getUpdates": self.get_updates,
            "getWebhookInfo": self.get_webhook_info,
            "getChat": self.get_chat,
            "getChatMember": self.get_chat_member,
            "getChatAdministrators": self.get_chat_administrators,
            "setMyCommands": self.set_my_commands,
            "answerCallbackQuery": self.answer_callback_query,
            "sendMessage": self.send,
            "sendPhoto": self.send,
            "sendDocument": self.send,
        }
        for kind in (
            ("Message",) if self.ephemeral == "ignores" else ("Message", "EphemeralMessage")
        ):
            named[f"edit{kind}Text"] = self.edit_text
            named[f"edit{kind}Caption"] = self.edit_caption
            named[f"edit{kind}Media"] = self.edit_media
            named[f"delete{kind}"] = self.delete
        return {name.lower(): method for name, method in named.items()}

    def get_me(self, _):
        # A bot is starting, so presses that the last one confirmed will never be answered.
        for press in self.presses.values():
            if press.taken.done():
                settle(press.answer, {})
        return BOT | {
            "can_join_groups": self.can_join_groups,
            "can_read_all_group_messages": not self.privacy_mode,
        }

    async def get_updates(self, given):
        if self.webhook:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        self.updates.allowed = given.get("allowed_updates", self.updates.allowed)
        return await self.updates.get(
            given.get("offset", 0), given.get("limit", 100), given.get("timeout", 0)
        )

    def get_webhook_info(self, _):
        return {
            "url": self.webhook,
            "has_custom_certificate": False,
            "pending_update_count": len(self.updates.pending),
        }

    def get_chat(self, given):
        room = self.room_of(given)
        linked = {"linked_chat_id": CHANNEL_ID} if room.channel_posts else {}
        gifts = dict.fromkeys(GIFTS, False)
        rest = {"accent_color_id": 0, "max_reaction_count": 1, "accepted_gift_types": gifts}
        return room.json() | rest | linked

    def get_chat_member(self, given):
        require(given["user_id"] == BOT["id"], "only an admin is sure to be told of other members")
        return self.room_of(given).bot_member()

    def get_chat_administrators(self, given):
        return [
            {"status": "creator", "user": user_json(user), "is_anonymous": False}
            for user in self.room_of(given).admins
        ]

    def set_my_commands(self, given):
        for command in given["commands"]:
            require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(command["description"]) <= 256, "command description is invalid")
        self.menus[given.get("language_code", "")] = given["commands"]
        return True

    def answer_callback_query(self, given):
        require(utf16_length(given.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        require("url" not in given or START_LINK.fullmatch(given["url"]), "URL_INVALID")
        press = self.presses.pop(given["callback_query_id"], None)
        in_time = self.is_fresh(press)
        if press:
            settle(press.answer, given if in_time else {})
        if not in_time:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        return True

    def send(self, given):
        room = self.room_of(given)
        reply_to = given.get("reply_parameters", {}).get("message_id", 0)
        thread = self.thread_for(room, reply_to, given)
        self.check_rights(room, thread, given)
        receiver = self.receiver_of(room, given)
        if receiver and (command := self.command_of(room, receiver, given)):
            thread = command.thread  # the apps show an answer beside its command
        if receiver and self.ephemeral == "strays":
            thread = None
        taken = {number for viewer, number in room.posts if viewer == receiver} if receiver else ()
        post = Post(
            id=next(self.serials),
            chat=Chat(room.id, thread, room.owner),
            viewer=receiver or room.owner,
            picture=self.picture_of(given["photo"], given) if "photo" in given else None,
            files=dict([given["document"]]) if "document" in given else {},
            ephemeral=receiver is not None,
            silent=given.get("disable_notification", False),
            reply_to=reply_to,
            **self.content(given, given),
            # An ephemeral message's id is used again as soon as it is free.
            number=min({*range(1, len(taken) + 2)} - taken) if receiver else room.next_number(),
        )
        if not receiver:
            self.posted[post.chat] += 1
        self.show(room, post)
        return room.post_json(post, self.clock.wall())

    def edit_text(self, given):
        room, post = self.post_of(given, "edit")
        if post.picture or post.files:
            raise BadRequest("there is no text in the message to edit")
        return self.change(room, post, self.content(given, given))

    def edit_caption(self, given):
        room, post = self.post_of(given, "edit")
        if not (post.picture or post.files):
            raise BadRequest("there is no caption in the message to edit")
        return self.change(room, post, self.content(given, given))

    def edit_media(self, given):
        room, post = self.post_of(given, "edit")
        require(post.picture or not post.ephemeral, "there is no media in the message to edit")
        if not room.allows_photos:
            raise BadRequest("CHAT_SEND_PHOTOS_FORBIDDEN")
        picture = self.picture_of(given["media"]["media"], given)
        content = self.content(given["media"], given)
        return self.change(room, post, content | {"picture": picture, "files": {}})

    def delete(self, given):
        room, post = self.post_of(given, "delete")
        del room.posts[key(post)]
        return True

    def is_fresh(self, asked):
        return asked is not None and self.clock.now() - asked.at <= self.answer_seconds

    def room_of(self, given, verb="send"):
        room = self.rooms.get(given["chat_id"])
        if room is None:
            raise BadRequest("chat not found")
        if room.barred:
            raise ApiError(403, f"Forbidden: {room.barred}")
        if room.moved_to and verb != "edit":  # an edit is not checked for this
            reason = "group chat was upgraded to a supergroup chat"
            raise BadRequest(reason, migrate_to_chat_id=room.moved_to)
        return room

    def thread_for(self, room, reply_to, given):
        """Outside a forum or a private chat, message_thread_id is ignored: only a reply counts."""
        if room.is_direct_messages:
            require("direct_messages_topic_id" in given, "channel direct messages topic is needed")
            return given["direct_messages_topic_id"]
        if not (room.is_forum or room.owner):
            return first if (first := room.thread_of(reply_to)) in room.channel_posts else None
        thread = given.get("message_thread_id")
        if thread and thread not in room.topics:
            raise BadRequest("message thread not found")
        return thread

    def check_rights(self, room, thread, given):
        if room.topics.get(thread) == "closed":
            raise BadRequest("TOPIC_CLOSED")
        if "photo" in given and not (room.allows_photos and room.allows_text):
            raise BadRequest("not enough rights to send photos to the chat")
        if not room.allows_text:
            raise BadRequest("not enough rights to send text messages to the chat")

    def receiver_of(self, room, given):
        asked = given.get("ephemeral_message_parameters")
        if not asked or self.ephemeral in ("ignores", "shows"):
            return None
        require(not room.owner, "ephemeral messages are for groups")
        receiver = self.users[asked["receiver_user_id"]]
        if "ephemeral_message_id" in given.get("reply_parameters", {}):
            if not self.is_fresh(self.command_of(room, receiver, given)):
                raise BadRequest("message to be replied not found")
        elif not room.bot_is_admin:
            require("callback_query_id" in asked, "BOT_NOT_ADMIN")
            press = self.presses.get(asked["callback_query_id"])
            if not self.is_fresh(press):
                raise BadRequest("query is too old and response timeout expired")
            require(press.user == receiver, "the press is someone else's")
        return receiver

    def command_of(self, room, receiver, given):
        replied = given.get("reply_parameters", {}).get("ephemeral_message_id")
        return self.commands.get((room.id, receiver.id, replied))

    def post_of(self, given, verb):
        room = self.room_of(given, verb)
        if "ephemeral_message_id" not in given:
            require(given.get("message_id"), "message identifier is not specified")
            if (None, given["message_id"]) not in room.posts:
                raise BadRequest(f"message to {verb} not found")
            return room, room.posts[None, given["message_id"]]
        wanted = (self.users[given["receiver_user_id"]], given["ephemeral_message_id"])
        if self.ephemeral == "drops" and self.random.random() < 1 / 3:
            room.posts.pop(wanted, None)
        if wanted not in room.posts:
            raise BadRequest("MESSAGE_NOT_FOUND")
        return room, room.posts[wanted]

    def picture_of(self, source, given):
        if isinstance(source, str) and source.startswith("attach://"):
            source = given.get(source.removeprefix("attach://"))
            require(source, "the attached file is missing")
        if isinstance(source, Upload):
            require(source.content.startswith(IMAGE_SIGNATURES), "IMAGE_PROCESS_FAILED")
            name, content = file_id(source.content), source.content
            self.uploads[name] += 1
        elif source in self.pictures:
            name, content = source, self.pictures.pop(source)
        else:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        self.pictures[name] = content
        if len(self.pictures) > 10_000:  # a long soak would otherwise fill the memory
            del self.pictures[next(iter(self.pictures))]
        return content

    def content(self, worded, given):
        is_text = "text" in worded
        source = worded.get("text", worded.get("caption", ""))
        is_recent = "deleteephemeralmessage" in self.known
        text = read_text(source, worded.get("parse_mode"), knows_times=is_recent)
        require(text.length or not is_text, "message text is empty")
        require(text.length <= (4096 if is_text else 1024), "message is too long")
        pings = [
            mention if isinstance(mention, int) else self.handles.get(mention.lower(), STRANGER)
            for mention in text.mentions
            if mention != BOT_NAME
        ]
        return {
            "text": text.read,
            "html": text.html,
            "tappable": text.tappable,
            "folded": text.folded,
            "times": text.times,
            "pings": tuple(pings),
            "rows": read_keyboard(given.get("reply_markup")),
        }

    def change(self, room, post, changes):
        changed = replace(post, **changes)
        if changed == post:
            raise BadRequest("message is not modified: specified new message content is the same")
        unlucky = self.ephemeral == "loses" and self.random.random() < 1 / 5
        if post.ephemeral and (unlucky or self.lose_edits):
            self.lose_edits = max(self.lose_edits - 1, 0)
            self.lost_edits += 1
        else:
            self.show(room, changed)
        return post.ephemeral or room.post_json(changed, self.clock.wall())

    def show(self, room, post):
        room.posts[key(post)] = post
        for watcher in self.watchers:
            watcher(post)
