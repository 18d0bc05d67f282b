"""Discord's part of `majlis doctor --live`: its test chat, and its own probes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

import aiohttp
import discord

from bot.delivery.address import Address, Board, Panel
from bot.delivery.platform import NotAllowed, Undelivered
from bot.hosting.live import probes
from bot.hosting.live.chat import LiveChat, NotTried, Stopped, Tap
from bot.hosting.live.probes import Failed, Probe, confirm
from bot.hosting.settings import Settings
from bot.platforms.discord.api import Api, Connection, Ref
from bot.platforms.discord.errors import AlreadyAnswered
from bot.platforms.discord.incoming import Commands, request_of
from bot.platforms.discord.messages import Messages, channel_of
from bot.platforms.discord.render import Role, render, render_note
from bot.screens.screen import PublicScreen, Screen
from bot.screens.words import SUIT_SIGNS, bilingual, words_in
from bot.tables.manager import Manager
from bot.tables.request import Request

READY_SECONDS = 30
RIVAL_SECONDS = 1  # of Discord's three, in which a bot that serves elsewhere would answer first
RIVAL = "another process answers for this token; stop it first"
SLACK = 0.1  # seconds, for the rounding of a header


class Limit(NamedTuple):
    calls: int
    seconds: float


class Listener(Connection):
    """Queues interactions, and notes the limits that Discord's answers to edits state."""

    def __init__(self, settings: Settings, code: str) -> None:
        super().__init__(settings, discord.Intents(guilds=True), on_answer=self._note_limit)
        self.tree = Commands(self)
        self._code = code
        self.heard = asyncio.Queue[discord.Interaction]()
        self.limits: dict[str, list[Limit]] = {"channels": [], "webhooks": []}

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Any other goes unanswered, as it does whenever the bot is off."""
        if interaction.channel:
            request = request_of(interaction, interaction.channel)
            is_command = request.argument.strip().lower() == self._code
            if is_command or request.data.startswith(f"{self._code}-"):
                self.heard.put_nowait(interaction)

    async def _note_limit(self, _: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
        headers = call.response.headers
        if call.method == "PATCH" and "X-RateLimit-Limit" in headers:
            kind = "webhooks" if "webhooks" in call.url.parts else "channels"
            stated = int(headers["X-RateLimit-Limit"]), float(headers["X-RateLimit-Reset-After"])
            self.limits[kind].append(Limit(*stated))


class Chat(LiveChat):
    """Its questions are ephemeral, so they reach a channel that the bot cannot write in."""

    interaction: discord.Interaction  # the owner's command
    _token: Ref  # of the owner's last command or tap

    def __init__(
        self, manager: Manager, client: Listener, code: str, say: Callable[[str], None]
    ) -> None:
        super().__init__(manager, code, say)
        self.client, self.api = client, Api(client, manager.clock, manager.delivery.fallbacks)
        self._messages = Messages(self.api, manager.clock, manager.delivery, client.settings)
        self.platform = self._messages

    def instructions(self) -> str:
        return (
            "\nDiscord: type this in a test channel, with the code as the command's option."
            " A new private thread tries the most.\n\n"
            f"    /link {self.code}\n"
        )

    async def next_command(self) -> Request:
        while True:
            self.interaction = typed = await self.client.heard.get()
            assert typed.channel
            self.command = request_of(typed, typed.channel)
            if typed.guild_id and self.client.get_guild(typed.guild_id):
                break
            self.say("That was not a server that has the bot. Type it in one.")
        await self.clock.sleep(RIVAL_SECONDS)
        await self.keep(self.new_panel(), self._greet(typed))
        return self.command

    async def _greet(self, typed: discord.Interaction) -> str:
        content = render_note(bilingual("doctor-begun"))
        async with self._responding(typed):
            sent = await typed.response.send_message(**content.to_send(), ephemeral=True)
        return str(self._token._replace(message=sent.message_id or 0, original=True))

    @asynccontextmanager
    async def _responding(self, interaction: discord.Interaction) -> AsyncIterator[None]:
        channel = channel_of(self.command.place)
        try:
            async with self.api.calling(channel):
                yield
        except AlreadyAnswered:
            raise Stopped(RIVAL) from None
        self._token = Ref(0, channel, int(self.clock.wall()), interaction.token)

    async def next_tap(self) -> Tap:
        while True:
            pressed = await self.client.heard.get()
            if pressed.message and pressed.channel:  # on a question, which only the owner sees
                with suppress(Undelivered):  # too late: the tap counts, and the old token serves
                    async with self._responding(pressed):
                        await pressed.response.defer()
                request = request_of(pressed, pressed.channel)
                return Tap(request.id, str(pressed.user.id), request.data)

    async def acknowledge(self, tap: Tap) -> None:
        """It was acknowledged as it came, since Discord waits only three seconds."""

    async def show(self, screen: PublicScreen) -> Board:
        self._messages.learn_from(self.command)  # forget a refused upload, and so try again
        return await super().show(screen)

    async def post_question(self, screen: PublicScreen) -> Address:
        question = self.new_panel()
        await self.keep(question, self._follow_up(screen, Role.PAGE))
        return question

    async def post_panel(self, panel: Panel, tap: Tap, screen: Screen) -> str:
        return await self._follow_up(screen, Role.PANEL)

    async def _follow_up(self, screen: Screen, role: Role) -> str:
        content = render(screen, role)
        return str(await self.api.follow_up(self._token, content, ephemeral=True))

    async def edit_panel(self, ref: str, screen: Screen) -> None:
        await self.api.overwrite(Ref.parse(ref), screen, Role.PANEL)

    def picture_of(self, ref: str) -> str:
        return Ref.parse(ref).attachment

    async def can_see_channel(self) -> bool:
        try:
            await self.api.look_at(channel_of(self.command.place))
        except NotAllowed:
            return False
        return True


@asynccontextmanager
async def open_chat(
    manager: Manager, settings: Settings, code: str, say: Callable[[str], None]
) -> AsyncIterator[Chat]:
    async with Listener(settings, code) as client:
        await client.log_in()
        await client.tree.sync()  # the bot's usual commands, which it may never have registered
        listening = asyncio.create_task(client.connect())
        try:
            try:
                async with asyncio.timeout(READY_SECONDS):
                    await client.wait_until_ready()
            except TimeoutError:
                raise Stopped(f"the gateway did not open in {READY_SECONDS} s") from None
            yield Chat(manager, client, code, say)
        finally:
            listening.cancel()
            await asyncio.gather(listening, return_exceptions=True)


async def private_thread(chat: Chat) -> None:
    channel = chat.interaction.channel
    if not (isinstance(channel, discord.Thread) and channel.is_private()):
        raise NotTried("type the command in a new private thread")
    if chat.interaction.app_permissions.manage_threads:
        raise NotTried("with Manage Threads, the bot sees every private thread")
    if await chat.can_see_channel():
        if await chat.ask(bilingual("doctor-ask-member")):
            raise NotTried("the bot was in this thread already")
        raise Failed("it was fetched from outside")
    assert chat.interaction.guild
    name = chat.interaction.guild.me.display_name
    async with chat.when_ready(bilingual("doctor-mention", name=name)):
        pass
    if not await chat.can_see_channel():
        raise Failed("a mention did not bring the bot in")


async def voice_channel(chat: Chat) -> None:
    typed = chat.interaction
    is_voice = isinstance(typed.channel, discord.VoiceChannel | discord.StageChannel)
    if not is_voice or typed.app_permissions.connect or not typed.app_permissions.send_messages:
        raise NotTried("type the command in a voice channel that denies the bot only Connect")
    board, screen = Board(chat.code, chat.command.place), PublicScreen(bilingual("doctor-board"))
    await chat.pace()
    with suppress(NotAllowed):
        await chat.keep(board, chat.platform.write_board(board, None, screen))
        raise Failed("it wrote there without Connect")


async def escaped_markup(chat: Chat) -> None:
    name = words_in("en").isolated("*a* _b_ @here")
    await confirm(
        chat, f"{name} {SUIT_SIGNS[0]} {SUIT_SIGNS[3]}\n\n{bilingual('doctor-see-markup')}"
    )


def stated_limit(kind: str, assumed: Limit) -> Probe:
    """Make a probe that reads a limit off the earlier probes' edits, and so draws no 429."""

    async def probe(chat: Chat) -> str:
        if not (limits := chat.client.limits[kind]):
            raise NotTried("no answer to an edit stated a limit")
        calls, seconds = min(each.calls for each in limits), max(each.seconds for each in limits)
        stated = f"Discord states {calls} calls, renewed within {seconds:.1f} s"
        if calls < assumed.calls or seconds > assumed.seconds * calls / assumed.calls + SLACK:
            raise Failed(stated)
        return stated

    return probe


PROBES: dict[str, Probe] = {
    # First, since it brings the bot into the thread for the rest.
    "A private thread is shut until the bot is mentioned": private_thread,
    **probes.PROBES,
    "A backslash hides markup, and keeps suits as text": escaped_markup,
    "A channel takes 5 edits in 5 s": stated_limit("channels", Limit(5, 5)),
    "An ephemeral panel takes 5 edits in 2 s": stated_limit("webhooks", Limit(5, 2)),
    "The bot needs Connect to write in a voice channel": voice_channel,
}
