"""The REST calls that a bot makes, each with Discord's rules for it."""

import time

from tests.standins.discord import limits, wire
from tests.standins.discord.errors import error, too_fast
from tests.standins.discord.limits import EPHEMERAL, LOADING, SENDABLE, require

ANSWER_WITHIN = 3
TOKEN_LIFE = 15 * 60
NONCE_LIFE = 3 * 60
MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7

# A route's name is the method of Api that serves it.
SETUP_ROUTES = {
    "me": "GET /users/@me",
    "application": "GET (?:/oauth2)?/applications/@me",
    "gateway": "GET /gateway/bot",
    "sync": r"PUT /applications/\d+/commands",
}
CHANNEL_ROUTES = {
    "edit": r"PATCH /channels/(\d+)/messages/(\d+)",
    "send": r"POST /channels/(\d+)/messages",
    "delete": r"DELETE /channels/(\d+)/messages/(\d+)",
    "channel": r"GET /channels/(\d+)",
    "open_dm": "POST /users/@me/channels",
}
TOKEN_ROUTES = {
    "respond": r"POST /interactions/\d+/([^/]+)/callback",
    "token_edit": r"PATCH /webhooks/\d+/([^/]+)/messages/(@original|\d+)",
    "follow_up": r"POST /webhooks/\d+/([^/]+)",
    "token_delete": r"DELETE /webhooks/\d+/([^/]+)/messages/(@original|\d+)",
    "token_read": r"GET /webhooks/\d+/([^/]+)/messages/(@original|\d+)",
}


class Api:
    """Each route takes the Call and the parts of its path, and returns the JSON to answer."""

    def __init__(self, world, gateway):
        self.world = world
        self.socket = gateway
        self.settings = {}  # of the application, as in the Developer Portal
        self.daily_logins = 1000
        self._nonces = {}

    def me(self, call):
        return wire.user(self.world.bot, bot=True)

    def application(self, call):
        guilds = sum(guild.has_bot for guild in self.world.guilds)
        return wire.application(self.world.bot, approximate_guild_count=guilds, **self.settings)

    def gateway(self, call):
        left = self.daily_logins - self.socket.logins
        limit = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 1}
        return {"url": self.socket.url, "shards": 1, "session_start_limit": limit}

    def sync(self, call):
        limits.check_commands(call.body)
        common = {"application_id": str(self.world.bot.id), "version": "1", "type": 1}
        self.world.commands = {
            command["name"]: common | command | {"id": str(self.world.new_id())}
            for command in call.body
        }
        return list(self.world.commands.values())

    def open_dm(self, call):
        user = self.world.users.get(int(call.body["recipient_id"]))
        if user is None:
            raise error(10013)
        return wire.channel(self.world.direct_channel(user))

    def channel(self, call, channel_id):
        return wire.channel(self._visible(channel_id))

    def send(self, call, channel_id):
        channel = self._writable(channel_id, call)
        if channel.guild:
            may = channel.guild.permissions
            if not (may.send_messages_in_threads if channel.chat.thread else may.send_messages):
                raise error(50013)
        elif channel.chat.owner.id in self.world.closed_dms:
            raise error(50007)
        require(not call.body.get("flags", 0) & ~SENDABLE, "a flag that cannot be set")
        nonce, now = call.body.get("nonce"), self.world.clock.wall()
        post = self._nonces.get(nonce) if call.body.get("enforce_nonce") else None
        if post is None or now - post.born > NONCE_LIFE:
            post = self._nonces[nonce] = self.world.post(channel, call.body, call.files)
            channel.archived = False
        return self._wire(post)

    def edit(self, call, channel_id, message_id):
        channel = self._writable(channel_id, call)
        post = self._public_post(channel, message_id)
        if channel.archived:
            raise error(50083)
        if self.world.clock.wall() - post.born > 3600:
            raise too_fast(5.0, code=30046)  # the real cap is unpublished: here it is nil
        return self._wire(self.world.edit(post, call.body, call.files))

    def delete(self, call, channel_id, message_id):
        self.world.delete(self._public_post(self._visible(channel_id), message_id))

    def respond(self, call, token):
        asked = self.world.interactions.get(token)
        if asked and asked.acknowledged:
            raise error(40060)
        if not asked or call.arrived - asked.began > ANSWER_WITHIN or self._expired(asked):
            raise error(10062)
        kind, body = call.body["type"], call.body.get("data") or {}
        if kind == MESSAGE:
            asked.original = self.world.post(asked.channel, body, call.files, asked.user)
        elif kind == THINKING:
            require(not body.get("flags", 0) & ~EPHEMERAL, "a deferral can only be ephemeral")
            loading = {"flags": body.get("flags", 0) | LOADING}
            asked.original = self.world.post(asked.channel, loading, {}, asked.user)
        else:
            require(asked.pressed and kind in (DEFERRED_UPDATE, UPDATE), f"callback type {kind}")
            if kind == UPDATE:
                self.world.edit(asked.pressed, body, call.files)
            # The trap: whatever flags came with it, @original is now the pressed message.
            asked.original = asked.pressed
        asked.acknowledged = True
        if kind != THINKING:
            asked.answered.set()
        if not call.wants_response:
            return None
        resource = {"message": self._wire(asked.original)} if kind in (MESSAGE, UPDATE) else {}
        return {
            "interaction": {"id": str(asked.id), "type": 3 if asked.pressed else 2},
            "resource": {"type": kind, **resource},
        }

    def follow_up(self, call, token):
        asked = self._interaction(token)
        if asked.original.flags & LOADING and not asked.original.deleted:
            return self.token_edit(call, token, "@original")
        post = self.world.post(asked.channel, call.body, call.files, asked.user)
        asked.followups[post.id] = post
        return self._wire(post)

    def token_edit(self, call, token, message):
        post = self.world.edit(self._own_post(token, message), call.body, call.files)
        self.world.interactions[token].answered.set()
        return self._wire(post)

    def token_delete(self, call, token, message):
        self.world.delete(self._own_post(token, message))
        self.world.interactions[token].answered.set()

    def token_read(self, call, token, message):
        return self._wire(self._own_post(token, message))

    def _wire(self, post):
        return wire.post(post, self.world.bot)

    def _visible(self, channel_id):
        channel = self.world.channels.get(int(channel_id))
        if channel is None or channel.deleted:
            raise error(10003)
        guild = channel.guild
        if guild is None:
            is_visible = channel.chat.owner is not None
        else:
            needs_connect = channel.kind in limits.VOICES and self.world.voice_needs_connect
            may_enter = guild.permissions.connect or not needs_connect
            is_open = guild.permissions.manage_threads or not self.world.private_threads_are_shut
            is_inside = channel.has_bot or is_open
            is_there = guild.has_bot and is_inside
            is_visible = is_there and guild.permissions.view_channel and may_enter
        if not is_visible:
            raise error(50001)
        return channel

    def _writable(self, channel_id, call):
        channel = self._visible(channel_id)
        if channel.locked and not channel.guild.permissions.manage_threads:
            raise error(160005)
        if call.files and channel.guild and not channel.guild.permissions.attach_files:
            raise error(50013)
        return channel

    def _public_post(self, channel, message_id):
        post = channel.posts.get(int(message_id))
        if post is None or post.flags & EPHEMERAL:
            raise error(10008)
        return post

    def _expired(self, asked):
        return self.world.clock.now() - asked.born > TOKEN_LIFE

    def _interaction(self, token):
        asked = self.world.interactions.get(token)
        if asked is None or not asked.acknowledged:
            raise error(10015)
        if self._expired(asked):
            raise error(50027)
        if asked.channel.deleted:
            raise error(10003)
        return asked

    def _own_post(self, token, message):
        asked = self._interaction(token)
        is_original = message in ("@original", str(asked.original.id))
        post = asked.original if is_original else asked.followups.get(int(message))
        if post is None or post.deleted:
            raise error(10008)
        return post

    def forget_old_tokens(self):
        interactions = self.world.interactions
        if len(interactions) % 4096 == 0:
            real_now = time.monotonic()
            self.world.interactions = {
                token: asked
                for token, asked in interactions.items()
                if not self._expired(asked) or real_now - asked.began < 60
            }
