"""Chats and messages as the server holds them, and as the Bot API spells them."""

import asyncio
import hashlib
from dataclasses import dataclass, field

from tests.standins.base import Message, User

BOT_NAME = "MajlisTestBot"
BOT = {"id": 424242, "is_bot": True, "first_name": "Majlis", "username": BOT_NAME}
ADMIN_RIGHTS = (
    "can_be_edited",
    "is_anonymous",
    "can_manage_chat",
    "can_delete_messages",
    "can_manage_video_chats",
    "can_restrict_members",
    "can_promote_members",
    "can_change_info",
    "can_invite_users",
    "can_post_stories",
    "can_edit_stories",
    "can_delete_stories",
    "can_send_welcome_messages",
)


@dataclass(frozen=True)
class Post(Message):
    number: int = 0  # its message_id, or else its ephemeral_message_id
    ephemeral: bool = False
    silent: bool = False
    tappable: tuple[str, ...] = ()  # commands, hashtags and addresses in the text
    folded: str = ""  # the part of the text that is in a quote
    times: tuple[int, ...] = ()  # that count down by themselves
    reply_to: int = 0  # the message_id that it quotes


@dataclass
class Press:
    user: User
    at: float
    taken: asyncio.Future
    answer: asyncio.Future  # answerCallbackQuery's parameters


@dataclass
class Typed:
    """An ephemeral command."""

    at: float
    thread: int | None


@dataclass
class Room:
    """A chat, with all its topics."""

    id: int
    type: str
    owner: User | None = None
    members: set[User] = field(default_factory=set)
    admins: set[User] = field(default_factory=set)
    is_forum: bool = False
    topics: dict[int, str] = field(default_factory=dict)  # "open" or "closed"
    channel_posts: set[int] = field(default_factory=set)  # copied here, to be commented on
    threads: dict[int, int] = field(default_factory=dict)  # each reply's first message
    is_direct_messages: bool = False  # a channel's; each topic is one person's
    last_number: int = 0
    posts: dict[tuple[User | None, int], Post] = field(default_factory=dict)  # by `key`
    barred: str = ""  # why every call is forbidden
    moved_to: int | None = None
    bot_is_admin: bool = False
    allows_text: bool = True
    allows_photos: bool = True

    def bot_member(self):
        if not self.bot_is_admin:
            return {"status": "member", "user": BOT}
        return {"status": "administrator", "user": BOT} | dict.fromkeys(ADMIN_RIGHTS, False)

    def next_number(self):
        self.last_number += 1
        return self.last_number

    def json(self):
        if self.owner:
            return {"id": self.id, "type": self.type, "first_name": self.owner.name}
        forum = {"is_forum": True} if self.is_forum else {}
        inbox = {"is_direct_messages": True} if self.is_direct_messages else {}
        return {"id": self.id, "type": self.type, "title": "Friends", **forum, **inbox}

    def envelope(self, number, date, sender, thread, reply_to=0):
        message = {"message_id": number, "date": int(date), "chat": self.json(), "from": sender}
        if thread and self.is_direct_messages:
            return message | {"direct_messages_topic": {"topic_id": thread}}
        if not number and self.type == "supergroup" and not self.is_forum:
            # The server calls any thread of an ephemeral message a topic, and may omit the reply.
            thread = thread or self.thread_of(reply_to)
        if thread in self.topics or (thread and not number):
            return message | {"message_thread_id": thread, "is_topic_message": True}
        if replied := reply_to or thread:
            quoted = {"message_id": replied, "date": int(date), "chat": self.json()}
            if replied in self.channel_posts:
                quoted["is_automatic_forward"] = True
            message["reply_to_message"] = quoted
            if self.type == "supergroup" and not self.is_forum:
                message["message_thread_id"] = self.threads[number] = self.thread_of(replied)
        return message

    def thread_of(self, number):
        return self.threads.get(number, number)

    def pressed_json(self, seen, date):
        """A press brings the message as it is now, or nothing but its id if it has gone."""
        post = self.posts.get(key(seen))
        if post is None and not seen.ephemeral:
            return {"message_id": seen.number, "chat": self.json(), "date": 0}
        return self.post_json(post if post and post.id == seen.id else seen, date)

    def post_json(self, post, date):
        number = 0 if post.ephemeral else post.number
        message = self.envelope(number, date, BOT, post.chat.thread, post.reply_to)
        message["caption" if post.picture or post.files else "text"] = post.text
        if post.ephemeral:
            message["ephemeral_message_id"] = post.number
            message["receiver_user"] = user_json(post.viewer)
        if post.picture:
            message["photo"] = [
                file_json(post.picture[:99]) | {"width": 90, "height": 44},
                file_json(post.picture) | {"width": 900, "height": 440},
            ]
        for name, content in post.files.items():
            message["document"] = file_json(content) | {"file_name": name}
        if post.rows:
            keyboard = [list(map(button_json, row)) for row in post.rows]
            message["reply_markup"] = {"inline_keyboard": keyboard}
        return message


def key(post):
    return (post.viewer if post.ephemeral else None, post.number)


def user_json(user):
    return {"id": user.id, "is_bot": False, "first_name": user.name, "language_code": user.language}


def button_json(button):
    action = {"url": button.url} if button.url else {"callback_data": button.data}
    return {"text": button.label, **action}


def file_id(content):
    return hashlib.sha256(content).hexdigest()


def file_json(content):
    name = file_id(content)
    return {"file_id": name, "file_unique_id": name[:16]}
