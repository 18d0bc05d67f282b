"""Hands each update to the manager, in a task of its own."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.delivery.table_messages import Reservation
from bot.platforms.telegram.admins import Admins
from bot.platforms.telegram.api import Api, Json
from bot.platforms.telegram.chatter import Chatter
from bot.platforms.telegram.incoming import language_of, place_of, read_command, read_press
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.replies import Replies
from bot.platforms.telegram.routes import NAME
from bot.tables.manager import Manager
from bot.tasks import Tasks

Done = Callable[[], None]  # says that the update may be confirmed


class Dispatcher:
    def __init__(
        self,
        api: Api,
        manager: Manager,
        replies: Replies,
        outbox: Outbox,
        chatter: Chatter,
        tasks: Tasks,
    ) -> None:
        self._api = api
        self._manager = manager
        self._replies = replies
        self._outbox = outbox
        self._chatter = chatter
        self._tasks = tasks
        self._admins = Admins(api, manager)

    async def resume(self) -> None:
        for message in await self._admins.left_over():
            await self.take({"message": message}).wait()

    def take(self, update: Json) -> asyncio.Event:
        """The event is set once it is committed, refused or logged as failed: before any send."""
        taken = asyncio.Event()
        self._tasks.start(self._dispatch(update, taken.set))
        return taken

    async def _dispatch(self, update: Json, done: Done) -> None:
        try:
            if query := update.get("callback_query"):
                await self._press(query, done)
            elif message := update.get("message"):
                await self._message(message, done)
            elif change := update.get("my_chat_member"):
                await self._membership(change, done)
        finally:
            done()

    async def _press(self, query: Json, done: Done) -> None:
        request, press = read_press(query)
        with Reservation(panel=True) as reservation:
            reply = await self._manager.handle(request, reservation)
            done()
            link = await self._replies.to_press(request, press, reply)
        await self._replies.answer(press.id, reply, link)

    async def _message(self, message: Json, done: Done) -> None:
        place = place_of(message)
        if new := message.get("migrate_to_chat_id"):
            return await self._manager.chat_moved(NAME, place.chat, str(new))
        if old := message.get("migrate_from_chat_id"):
            return await self._manager.chat_moved(NAME, str(old), place.chat)
        self._chatter.saw(
            place, message["message_id"], forum=message["chat"].get("is_forum", False)
        )
        request = read_command(message, self._api.username)
        if request is None:
            return None
        if request.needs_admin and request.account:
            async with self._admins.asking(message, done) as admin:
                reply = await self._manager.handle(replace(request, admin=admin))
        else:
            reply = await self._manager.handle(request)
        done()
        return await self._replies.to_command(request, message["message_id"], reply)

    async def _membership(self, change: Json, done: Done) -> None:
        """Blocking the bot in private closes nothing: the table pauses by itself."""
        if change["chat"]["type"] not in ("group", "supergroup"):
            return
        place = place_of(change)
        was_in, is_in = _is_in(change["old_chat_member"]), _is_in(change["new_chat_member"])
        if was_in and not is_in:
            await self._manager.place_gone(place)
        elif is_in and not was_in:
            greeting = await self._manager.greeting(place, language_of(change["from"]))
            done()
            await self._outbox.post(place, greeting)


def _is_in(member: Json) -> bool:
    return member["status"] not in ("left", "kicked") and member.get("is_member", True)
