"""The websocket that brings a bot its events: one shard, with sessions that can be resumed."""

import asyncio
import json
import secrets
from collections import deque

from aiohttp import WSMsgType, web
from discord import Intents

from tests.standins.discord import wire
from tests.standins.discord.limits import EPHEMERAL

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = (
    0, 1, 2, 6, 7, 9, 10, 11,
)  # fmt: skip
_PRIVILEGED = Intents(members=True, presences=True, message_content=True).value


class Gateway:
    def __init__(self, world, token):
        self.world = world
        self.token = token
        self.url = ""
        self.up = asyncio.Event()
        self.intents = Intents.none()
        self.logins = 0
        self.shard = None  # and the count, as the last login gave them
        self._session = None
        self._sequence = 0
        self._recent = deque(maxlen=2000)  # to replay after a resume
        self._outbox = None  # of the socket that holds the session
        self._transports = set()
        world.echo = self._echo

    def dispatch(self, event, data):
        if self._session is None:
            return
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, frame))
        if self._outbox:
            self._outbox.put_nowait(frame)

    def _echo(self, event, post):
        """A bot that listens to messages hears its own, too."""
        message = wire.post(post, self.world.bot)
        if not post.flags & EPHEMERAL:
            self.tell(event, post.channel, message)
        elif self.intents.dm_messages:  # it comes as a direct message does, with no server
            self.dispatch(event, message)

    def tell(self, event, channel, message):
        """Pass on a message, if the bot is there and has the intent for it."""
        if channel.guild is None:
            if self.intents.dm_messages and channel.chat.owner:
                self.dispatch(event, message)
        elif self.intents.guild_messages and channel.guild.has_bot and channel.has_bot:
            self.dispatch(event, message | {"guild_id": str(channel.guild.id)})

    def ask_to_reconnect(self):
        self._outbox.put_nowait(_frame(RECONNECT))
        self._let_go()

    def cut(self, *, resumable=True):
        self._let_go()
        if not resumable:
            self._session = None
        for transport in self._transports:
            transport.abort()

    def _let_go(self):
        self._outbox = None
        self.up.clear()

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(timeout=1), asyncio.Queue()
        await socket.prepare(request)
        self._transports.add(transport := request.transport)
        outbox.put_nowait(_frame(HELLO, {"heartbeat_interval": 41_250}))
        writer = asyncio.create_task(_drain(outbox, socket))
        try:
            async for received in socket:
                if received.type is WSMsgType.TEXT and (code := self._hear(received, outbox)):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            self._transports.discard(transport)
            if self._outbox is outbox:
                self._let_go()
        return socket

    def _hear(self, received, outbox):
        """Act on a frame; return a close code if it ends the connection."""
        frame = received.json()
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            outbox.put_nowait(_frame(ACK))
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            return 4004
        elif op == IDENTIFY:
            if data["intents"] & _PRIVILEGED:
                return 4014
            self._identify(data, outbox)
        elif op == RESUME:
            self._resume(data, outbox)
        return None

    def _identify(self, data, outbox):
        self.logins += 1
        self.shard = data.get("shard", [0, 1])
        self.intents.value = data["intents"]
        self._session, self._sequence, self._outbox = secrets.token_hex(8), 0, outbox
        self._recent.clear()
        bot, guilds = self.world.bot, [guild for guild in self.world.guilds if guild.has_bot]
        ready = {
            "v": 10,
            "user": wire.user(bot, bot=True),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": self.shard,
            "application": {"id": str(bot.id), "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            self.dispatch("GUILD_CREATE", wire.guild(guild, bot))
        self.up.set()

    def _resume(self, data, outbox):
        if self._session is None or data["session_id"] != self._session:
            outbox.put_nowait(_frame(INVALID_SESSION, False))
            return
        self._outbox = outbox
        for sequence, frame in self._recent:
            if sequence > data["seq"]:
                outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})
        self.up.set()


def _frame(op, data=None):
    return json.dumps({"op": op, "d": data})


async def _drain(outbox, socket):
    try:
        while True:
            await socket.send_str(await outbox.get())
    except ConnectionError:
        pass  # the bot has gone, and the reader is about to see it
