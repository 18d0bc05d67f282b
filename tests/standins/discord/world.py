"""What the stand-in knows: people, channels, messages and interactions."""

import asyncio
import itertools
import re
import time
from collections import Counter
from dataclasses import dataclass, field

from discord import Permissions

from tests.standins.base import Button, Chat, Message, User
from tests.standins.discord import limits, markdown
from tests.standins.discord.errors import error
from tests.standins.discord.limits import COMPONENTS_V2, EPHEMERAL, require

INVITED = 274877959168  # view, send, embed, attach, and send in threads
_STYLES = {1: "main", 3: "chosen", 4: "danger"}


@dataclass(eq=False)
class Guild:
    id: int
    members: list[User]
    admins: tuple[User, ...]
    permissions: Permissions = field(default_factory=lambda: Permissions(INVITED))
    blocked_words: list[str] = field(default_factory=list)
    channels: list["Channel"] = field(default_factory=list)
    has_bot: bool = True


@dataclass(eq=False)
class Channel:
    chat: Chat
    guild: Guild | None
    kind: str = "text"  # one of limits.KINDS
    has_bot: bool = True  # a private thread must be joined
    posts: dict[int, "Post"] = field(default_factory=dict)
    archived: bool = False
    locked: bool = False
    deleted: bool = False

    @property
    def id(self):
        return self.chat.thread or self.chat.id


@dataclass(eq=False)
class Post:
    """A message of the bot's, as Discord stores it."""

    id: int
    channel: Channel
    viewer: User | None
    born: float
    flags: int = 0
    content: str = ""
    components: list = field(default_factory=list)
    attachments: dict[str, tuple[str, bytes]] = field(default_factory=dict)
    shown: Message | None = None
    notification: str | None = None  # the text that was pushed to a phone, if anything was

    @property
    def deleted(self):
        return self.id not in self.channel.posts


@dataclass(eq=False)
class Interaction:
    id: int
    token: str
    user: User
    channel: Channel
    pressed: Post | None
    born: float  # by the stand-in's clock, which ages the token
    began: float = field(default_factory=time.monotonic)  # three seconds are always real ones
    acknowledged: bool = False
    original: Post | None = None
    followups: dict[int, Post] = field(default_factory=dict)
    answered: asyncio.Event = field(default_factory=asyncio.Event)  # and no longer "thinking"


class World:
    def __init__(self, clock):
        self.clock = clock
        # Snowflakes from real time, so that two stand-ins are two applications.
        self._ids = itertools.count(int(time.time() * 1000 - 1_420_070_400_000) << 22)
        self.bot = User(self.new_id(), "Majlis")
        self.users = {self.bot.id: self.bot}
        self.guilds = []
        self.channels = {}
        self.direct = {}  # a user's channel with the bot
        self.closed_dms = set()
        self.posts = {}
        self.interactions = {}  # by token
        self.commands = {}
        self.posted = Counter()
        self.watchers = []
        self.echo = None  # the gateway's, told of each write
        self.uploads = 0
        # What Discord does not document. A test may have each the other way.
        self.edits_keep_files = self.edits_take_uploads = True
        self.private_threads_are_shut = self.voice_needs_connect = True

    def new_id(self):
        return next(self._ids)

    def add_channel(self, chat, guild, kind="text"):
        channel = Channel(chat, guild, kind, has_bot=kind != "private thread")
        self.channels[channel.id] = channel
        if guild:
            guild.channels.append(channel)
        return channel

    def direct_channel(self, user):
        if user.id not in self.direct:
            self.direct[user.id] = self.add_channel(Chat(self.new_id(), owner=user), None)
        return self.direct[user.id]

    def post(self, channel, body, files, asker=None):
        flags = body.get("flags", 0) & EPHEMERAL
        require(asker or not flags, "only an interaction's messages can be ephemeral")
        viewer = asker if flags else channel.chat.owner
        post = Post(self.new_id(), channel, viewer, self.clock.wall(), flags)
        if body.get("flags", 0) & limits.LOADING:
            post.flags |= limits.LOADING
        else:
            self._write(post, body, files)
        self.posts[post.id] = channel.posts[post.id] = post
        self.posted[channel.chat] += not flags
        self._show(post, body)
        return post

    def edit(self, post, body, files):
        if post.deleted:
            raise error(10008)
        if files and not self.edits_take_uploads:
            raise error(50035)
        if not self.edits_keep_files and "attachments" not in body and post.attachments:
            raise error(50035)
        self._write(post, body, files)
        self._show(post)
        return post

    def delete(self, post):
        if post is None or post.deleted:
            raise error(10008)
        del post.channel.posts[post.id]
        post.attachments, post.shown = {}, None

    def _write(self, post, body, files):
        limits.check_fields(body)
        flags = (post.flags & ~limits.LOADING) | (body.get("flags", 0) & COMPONENTS_V2)
        content = body.get("content", post.content) or ""
        components = body.get("components", post.components)
        limits.check_message(content, components, flags)
        guild = post.channel.guild
        if guild and any(word in _source(content, components) for word in guild.blocked_words):
            raise error(200000)
        post.attachments = self._attach(post, body, files, components)
        post.flags, post.content, post.components = flags, content, components
        self.uploads += len(files)

    def _attach(self, post, body, files, components):
        attachments = {} if "attachments" in body else dict(post.attachments)
        nameless = set()  # kept, but out of the reach of attachment://
        for listed in body.get("attachments", ()):
            key = str(listed["id"])
            if f"files[{key}]" in files:
                attachments[str(self.new_id())] = files[f"files[{key}]"]
            elif key in post.attachments:
                attachments[key] = post.attachments[key]
                if listed.get("filename") != attachments[key][0]:
                    nameless.add(key)
            else:
                require(len(key) > 2, "a listed file was not uploaded")
                raise error(50035)  # replaced by an edit whose answer the bot never had
        ids = {f"attachment://{name}": key for key, (name, _) in attachments.items()}
        for media in limits.media_of(components):
            is_found = media["url"] in ids and ids[media["url"]] not in nameless
            require(is_found, f"The referenced attachment ({media['url']}) was not found")
            media["attachment_id"] = ids[media["url"]]
        return attachments

    def _show(self, post, first_body=None):
        if post.flags & limits.LOADING:
            return
        source = _source(post.content, post.components)
        text, html = markdown.render(source, self._name_of, self.clock.wall())
        rows, picture, files = [], None, {}
        for component in limits.walk(post.components):
            if component["type"] == limits.ROW:
                rows.append(_buttons(component["components"]))
            elif component["type"] == limits.GALLERY:
                _, picture = post.attachments[component["items"][0]["media"]["attachment_id"]]
            elif component["type"] == limits.FILE:
                files.update([post.attachments[component["file"]["attachment_id"]]])
        pings = _pings(source, first_body, post.channel) if first_body else ()
        chat = post.channel.chat
        post.shown = Message(
            post.id, chat, post.viewer, text, html, tuple(rows), picture, files, pings
        )
        if first_body and not post.flags & EPHEMERAL and (pings or chat.owner):
            # A Components V2 message notifies with no text.
            pushed = text if post.content else ""
            post.notification = None if first_body.get("flags", 0) & limits.SILENT else pushed
        self.echo("MESSAGE_CREATE" if first_body else "MESSAGE_UPDATE", post)
        for watcher in self.watchers:
            watcher(post.shown)

    def _name_of(self, key):
        return self.users[key].name if key in self.users else "cards"


def _source(content, components):
    texts = (part["content"] for part in limits.walk(components) if part["type"] == limits.TEXT)
    return content or "\n".join(texts)


def _buttons(row):
    if row[0]["type"] == limits.SELECT:
        menu = row[0].get("placeholder") or "Make a selection"
        return tuple(Button(item["label"], item["value"], menu=menu) for item in row[0]["options"])
    return tuple(
        Button(
            item["label"],
            item.get("custom_id", ""),
            item.get("url", ""),
            style=_STYLES.get(item["style"], ""),
        )
        for item in row
    )


def _pings(source, body, channel):
    """The server finds mentions in the raw text: a backslash hides one, but does not mute it."""
    allowed = body.get("allowed_mentions", {"parse": ["users", "everyone"]})
    kinds, listed = allowed.get("parse", ()), {int(user) for user in allowed.get("users", ())}
    if channel.guild and "everyone" in kinds and re.search("@everyone|@here", source):
        return tuple(member.id for member in channel.guild.members)
    mentioned = dict.fromkeys(int(user) for user in re.findall(r"<@!?(\d+)>", source))
    return tuple(user for user in mentioned if "users" in kinds or user in listed)
