"""The stand-in as tests use it: what people do, and what can go wrong."""

import asyncio
import secrets
from contextlib import suppress

from aiohttp import web

from bot.clock import Clock
from tests.standins.base import Chat, StandIn, User
from tests.standins.discord import limits, wire
from tests.standins.discord.api import ANSWER_WITHIN, SETUP_ROUTES
from tests.standins.discord.errors import error, too_fast
from tests.standins.discord.gateway import Gateway
from tests.standins.discord.server import DROP, Mishap, Server
from tests.standins.discord.world import Guild, Interaction, World

TOKEN = "stand-in.discord.bot-token"
PATIENCE = 30  # real seconds, for a bot to log in or to stop "thinking"


class DiscordStandIn(StandIn):
    """Rate limits and a token's 15 minutes follow `clock`; the 3 seconds to answer are real.

    A command or a press that no bot answers in time fails as it does in the app: it returns,
    and is counted in `unanswered`.
    """

    def __init__(self, clock=None, flood_limits=True, seed=0):
        self.world = World(clock or Clock())
        self.gateway = Gateway(self.world, TOKEN)
        self.server = Server(self.world, self.gateway, flood_limits, seed)
        self.refused = self.server.refused
        self.posted = self.world.posted
        self.watchers = self.world.watchers
        self.unanswered = 0

    async def __aenter__(self):
        self._runner = web.ServerRunner(
            web.Server(self.server.handle, access_log=None), shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.gateway.url = f"{self.url.replace('http', 'ws')}/gateway"
        return self

    async def __aexit__(self, *failure):
        self.gateway.cut(resumable=False)
        await self._runner.cleanup()

    @property
    def faults(self):
        return self.server.faults

    @faults.setter
    def faults(self, faults):
        self.server.faults = faults

    @property
    def floods(self):
        return self.server.floods

    @property
    def calls(self):
        return sum(n for route, n in self.server.routes.items() if route not in SETUP_ROUTES)

    def environment(self):
        settings = {"DISCORD_TOKEN": TOKEN, "DISCORD_API_URL": self.url}
        return settings | ({} if self.server.flood_limits else {"MAJLIS_FLOOD_LIMITS": "false"})

    async def connected(self):
        await asyncio.wait_for(self.gateway.up.wait(), PATIENCE)

    def user(self, name, language="en"):
        user = User(self.world.new_id(), name, language)
        self.world.users[user.id] = user
        return user

    def group(self, *members, admins=(), joining=False, kind="text", has_bot=True):
        """A server with one channel. The bot is in it already, unless it is `joining` now.

        Without `has_bot`, Add App has installed only the commands.
        """
        guild = Guild(self.world.new_id(), [*members], admins, has_bot=has_bot)
        channel = self.world.add_channel(Chat(self.world.new_id()), guild, kind)
        self.world.guilds.append(guild)
        if has_bot:
            news = wire.guild(guild, self.world.bot, joining=joining)
            self.gateway.dispatch("GUILD_CREATE", news)
        return channel.chat

    def thread(self, chat, kind="thread"):
        return self._channel(Chat(chat.id, self.world.new_id()), kind).chat

    def group_dm(self):
        """A chat of people alone, which only an app installed on an account is used in."""
        return self.world.add_channel(Chat(self.world.new_id()), None).chat

    def notification(self, message):
        """The text that a message pushed to its reader's phone, or None if it made no sound."""
        return self.world.posts[message.id].notification

    def private(self, user):
        return self.world.direct_channel(user).chat

    async def command(self, user, chat, text):
        """An argument goes as typed, even where the real app would insist on a listed choice."""
        await self._until(self.gateway.up, ANSWER_WITHIN)
        name, _, argument = text.removeprefix("/").partition(" ")
        command = self.world.commands.get(name.lower())
        if command is None:
            await self.say(user, chat, text)
            return
        data = {"id": command["id"], "name": command["name"], "type": 1}
        if argument.strip() and command.get("options"):
            option = command["options"][0]
            data["options"] = [{"name": option["name"], "type": 3, "value": argument.strip()}]
        await self._interact(user, self._channel(chat), None, data)

    async def press(self, user, message, button):
        if button.url:
            return ""
        assert message.viewer in (None, user), f"{user.name} cannot see that message"
        await self._until(self.gateway.up, ANSWER_WITHIN)
        post = self.world.posts[message.id]
        data = {"component_type": limits.BUTTON, "custom_id": button.data}
        if button.menu:
            menus = [part for part in limits.walk(post.components) if "options" in part]
            same = (menu["custom_id"] for menu in menus if menu.get("placeholder") == button.menu)
            data = {
                "component_type": limits.SELECT,
                "custom_id": next(same, "a menu since removed"),
                "values": [button.data],
            }
        asked = await self._interact(user, post.channel, post, data)
        answers = (asked.original, *asked.followups.values())
        # A note is an ephemeral message of bare content; screens are made of components.
        notes = (a.shown for a in answers if a and a.content and a.flags & limits.EPHEMERAL)
        return next((note.text for note in notes if note), "")

    async def say(self, user, chat, text):
        channel = self._channel(chat)
        is_mention = f"@{self.world.bot.name}" in text
        if is_mention and not channel.has_bot:
            channel.has_bot = True
            self.gateway.dispatch("THREAD_CREATE", wire.channel(channel))
        # Other text is withheld, as it is from any bot without the privileged intent.
        content = text if chat.owner or is_mention else ""
        said = wire.message(self.world.new_id(), channel, wire.user(user), content=content)
        self.gateway.tell("MESSAGE_CREATE", channel, said)
        await asyncio.sleep(0)

    def messages(self, chat, viewer=None):
        posts = self._channel(chat).posts.values()
        viewers = (None, viewer or chat.owner)
        return [post.shown for post in posts if post.shown and post.viewer in viewers]

    def delete(self, message):
        """A moderator deletes a message, or a person dismisses an ephemeral one."""
        self.world.delete(self.world.posts[message.id])

    def delete_chat(self, chat, *, announced=True):
        channel = self._channel(chat)
        for other in channel.guild.channels:
            other.deleted |= channel.id in (other.id, other.chat.id)
        if announced:
            event = "THREAD_DELETE" if chat.thread else "CHANNEL_DELETE"
            self.gateway.dispatch(event, wire.channel(channel))

    def remove_bot(self, chat):
        guild = self._channel(chat).guild
        guild.has_bot = False
        self.gateway.dispatch("GUILD_DELETE", {"id": str(guild.id)})

    def permit(self, chat, **permissions):
        """Change the bot's permissions, as in `permit(chat, send_messages=False)`."""
        self._channel(chat).guild.permissions.update(**permissions)

    def archive(self, thread, *, locked=False):
        channel = self._channel(thread)
        channel.archived, channel.locked = True, locked
        self.gateway.dispatch("THREAD_UPDATE", wire.channel(channel))

    def block_word(self, chat, word):
        self._channel(chat).guild.blocked_words.append(word)

    def close_dms(self, user):
        self.world.closed_dms.add(user.id)

    def fail_next(self, route, code=None, *, after=False):
        """Answer the next call on a route of api.py with an error's code, or else drop it."""
        self.server.planned[route].append(Mishap(error(code) if code else DROP, after=after))

    def limit_next(self, route, seconds):
        """A 429 that the bot could not have foreseen."""
        self.server.planned[route].append(Mishap(too_fast(seconds, scope="shared")))

    def delay_next(self, route, real_seconds):
        self.server.planned[route].append(Mishap(delay=real_seconds))

    def _channel(self, chat, kind="thread"):
        channel = self.world.channels.get(chat.thread or chat.id)
        if channel is None:
            channel = self.world.add_channel(chat, self.world.channels[chat.id].guild, kind)
            if channel.has_bot:
                self.gateway.dispatch("THREAD_CREATE", wire.channel(channel))
        return channel

    async def _interact(self, user, channel, pressed, data):
        world, token = self.world, f"interaction-{secrets.token_hex(16)}"
        asked = Interaction(world.new_id(), token, user, channel, pressed, world.clock.now())
        world.interactions[token] = asked
        self.server.api.forget_old_tokens()
        if self.gateway.up.is_set():
            self.gateway.dispatch("INTERACTION_CREATE", wire.interaction(asked, data, world.bot))
            await self._until(asked.answered, ANSWER_WITHIN)
        if asked.acknowledged:
            await self._until(asked.answered, PATIENCE)
        self.unanswered += not asked.answered.is_set()
        return asked

    async def _until(self, event, real_seconds):
        if not event.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(real_seconds):
                    await event.wait()
