"""The messages that answer one interaction, the first of them within Discord's three seconds."""

import asyncio
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import discord
from discord import InteractionResponseType as Response

from bot.delivery.platform import NoWayIn, Outage, Undelivered
from bot.platforms.discord.content import EPHEMERAL, Content, Role, overwrite
from bot.platforms.discord.failures import AlreadyAnswered
from bot.platforms.discord.layout import Json
from bot.platforms.discord.ref import Ref
from bot.platforms.discord.rest import Rest
from bot.screens.screen import Screen
from bot.tasks import Tasks

# Real seconds, whatever the tables' clock. The rest is for the network, and for one retry.
DEFER_AFTER = 1.2


class State(Enum):
    UNANSWERED = auto()
    THINKING = auto()  # a command, deferred: @original is a placeholder that only the asker sees
    ON_PRESSED = auto()  # a press, deferred or updated: @original is the pressed message
    ANSWERED = auto()  # there is nothing left but follow-ups


class Answer:
    """Defers by itself when nothing is ready in time, and then makes the same messages."""

    def __init__(
        self, interaction: discord.Interaction, rest: Rest, now: float, tasks: Tasks
    ) -> None:
        self.state = State.UNANSWERED
        self._id = interaction.id
        self._rest = rest
        self._pressed = interaction.message.id if interaction.message else 0
        self._original = Ref(
            self._pressed, interaction.channel_id or 0, int(now), interaction.token, original=True
        )
        self._turn = asyncio.Lock()
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(DEFER_AFTER, lambda: tasks.start(self.defer()))

    async def post(self, content: Content, *, ephemeral: bool) -> Ref:
        """A new message. While the state is THINKING, it can only be an ephemeral one."""
        ref, sent = self._original, content.ephemeral() if ephemeral else content
        async with self._turn:
            if self.state is State.UNANSWERED:
                message = await self._respond(Response.channel_message, sent, State.ANSWERED)
            elif self.state is State.THINKING and ephemeral:
                message = await self._rest.edit(ref, content)
                self.state = State.ANSWERED
            else:
                if self.state is State.THINKING:  # a follow-up would only fill the placeholder
                    await self._rest.edit(ref, Content({"content": "👇"}))
                    self.state = State.ANSWERED
                message = await self._rest.follow_up(ref.token, sent)
                ref = ref._replace(original=False)
        return content.shown_at(ref if ephemeral else ref._replace(token=""), message)

    async def update(self, screen: Screen, role: Role, known: Ref | None = None) -> Ref:
        """Write over the pressed message, which `known` may describe."""
        ref = self._original
        if known and known.message == self._pressed:
            kept = ref._replace(picture=known.picture, attachment=known.attachment)
            ref = kept if known.token else known
        return await overwrite(ref, screen, role, self._edit_pressed)

    async def delete_pressed(self) -> None:
        await self.defer()
        if self.state is State.ON_PRESSED:
            await self._rest.delete(self._original)

    async def defer(self) -> None:
        """Acknowledge it, if nothing else has. This is the whole answer to some presses."""
        kind, body, state = (
            (Response.deferred_message_update, {}, State.ON_PRESSED)
            if self._pressed
            else (Response.deferred_channel_message, {"flags": EPHEMERAL}, State.THINKING)
        )
        async with self._turn:
            if self.state is State.UNANSWERED:
                with suppress(Undelivered):
                    await self._respond(kind, Content(body), state)

    def close(self) -> None:
        self._deadline.cancel()

    async def _edit_pressed(self, content: Content) -> Json:
        async with self._turn:
            if self.state is State.UNANSWERED:
                return await self._respond(Response.message_update, content, State.ON_PRESSED)
            if self.state is not State.ON_PRESSED:
                raise NoWayIn
            return await self._rest.edit(self._original, content)

    async def _respond(self, kind: Response, content: Content, then: State) -> Json:
        """A response that Discord refuses leaves the interaction open for another."""
        respond = partial(self._rest.respond, self._id, self._original.token, kind.value, content)
        try:
            try:
                message = await respond()
            except Outage:
                message = await respond()
        except AlreadyAnswered:
            self.state = State.ANSWERED
            message = await self._recover(content, then)
        except NoWayIn:
            self.state = State.ANSWERED  # too late, and no call can mend that
            raise
        self.state = then
        return message

    async def _recover(self, content: Content, then: State) -> Json:
        """Read what an earlier attempt made, and trust it only if it is what was meant."""
        message = await self._rest.read(self._original)
        if then is State.ON_PRESSED:
            is_meant = int(message["id"]) == self._pressed
        else:
            same_audience = not (message.get("flags", 0) ^ content.body.get("flags", 0)) & EPHEMERAL
            is_meant = same_audience and int(message["id"]) != self._pressed
        if not is_meant:
            raise AlreadyAnswered
        if "components" in content.body and not content.is_shown_by(message):
            return await self._rest.edit(self._original, content)  # only a deferral had landed
        return message
