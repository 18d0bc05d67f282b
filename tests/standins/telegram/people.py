"""What people do in Telegram, and what they see."""

import asyncio
import itertools

from tests.standins.base import Chat, StandIn, User
from tests.standins.telegram.markup import START_LINK, utf16_length
from tests.standins.telegram.rooms import BOT, BOT_NAME, Press, Room, Typed, key, user_json
from tests.standins.telegram.server import Server

SUPERGROUPS = -1_000_000_000_000
# The users that anonymous admins, and channels, all write as.
ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
CHANNEL = {"id": 136817688, "is_bot": True, "first_name": "Channel"}


class TelegramStandIn(Server, StandIn):
    patience = 10.0  # real seconds that a person waits for the bot
    unanswered = 0  # presses and commands that they gave up on
    last_answer = None  # answerCallbackQuery's parameters, as the last press got them
    last_update = None

    async def connected(self):
        if not self.updates.quiet:
            self.updates.polling.clear()
            await asyncio.wait_for(self.updates.polling.wait(), 60)

    def user(self, name, language="en"):
        user = User(7_000_000_000 + next(self.serials), name, language)
        self.users[user.id] = user
        self.handles[name.lower()] = user.id
        barred = "bot can't initiate conversation with a user"
        self.rooms[user.id] = Room(user.id, "private", user, barred=barred)
        return user

    def group(self, *members, admins=(), basic=False):
        """A supergroup, unless it is `basic`."""
        chat = Chat((0 if basic else SUPERGROUPS) - next(self.serials))
        kind = "group" if basic else "supergroup"
        self.rooms[chat.id] = Room(chat.id, kind, members={*members, *admins}, admins={*admins})
        return chat

    def topic(self, group):
        room = self.rooms[group.id]
        room.is_forum = not room.owner
        thread = room.next_number()
        room.topics[thread] = "open"
        return Chat(group.id, thread, room.owner)

    def comments(self, group):
        """The thread under a new post of the channel that this group discusses."""
        room = self.rooms[group.id]
        room.channel_posts.add(post := room.next_number())
        return Chat(group.id, post)

    def channel_inbox(self, user):
        """Their direct messages with a channel that the bot helps to run."""
        chat = self.group(user)
        self.rooms[chat.id].is_direct_messages = True
        return Chat(chat.id, user.id)

    def private(self, user):
        """The bot cannot write here until the user has."""
        return Chat(user.id, owner=user)

    def messages(self, chat, viewer=None):
        return [
            post
            for post in self.rooms[chat.id].posts.values()
            if post.chat == chat and (not post.ephemeral or post.viewer == viewer)
        ]

    async def command(self, user, chat, text, *, kind="message", old_app=False, **fields):
        """`kind` may be "edited_message"; `fields` go into the message as they are.

        It is ephemeral if the bot's menu says so, unless it comes from an `old_app`.
        """
        entity = {"type": "bot_command", "offset": 0, "length": utf16_length(text.split()[0])}
        if kind == "message" and not old_app and self.is_ephemeral(chat, text):
            fields = {"message_id": 0, "ephemeral_message_id": next(self.serials)} | fields
            typed = Typed(self.clock.now(), chat.thread)
            self.commands[chat.id, user.id, fields["ephemeral_message_id"]] = typed
        message = self.written(user_json(user), chat, text=text, entities=[entity], **fields)
        await self.deliver(kind, message)

    def is_ephemeral(self, chat, text):
        name, _, addressee = text.split()[0].partition("@")
        marked = [
            f"/{each['command']}" for each in self.menus.get("", ()) if each.get("is_ephemeral")
        ]
        possible = not (chat.owner or self.rooms[chat.id].is_direct_messages)
        for_this_bot = name in marked and addressee.lower() in ("", BOT_NAME.lower())
        return for_this_bot and possible and self.ephemeral != "ignores"

    async def command_anonymously(self, chat, text, *, as_channel=False):
        """As an anonymous admin of the chat, or in the name of somebody's channel."""
        channel = {"id": SUPERGROUPS, "type": "channel", "title": "News"}
        sender, name = (CHANNEL, channel) if as_channel else (ANONYMOUS, self.rooms[chat.id].json())
        await self.deliver("message", self.written(sender, chat, text=text, sender_chat=name))

    async def say(self, user, chat, text):
        message = self.written(user_json(user), chat, text=text)
        if chat.owner or not self.privacy_mode or self.rooms[chat.id].bot_is_admin:
            await self.deliver("message", message)

    async def press(self, user, message, button):
        assert message.viewer in (None, user), "nobody can press a message that they cannot see"
        answer = {"url": button.url} if button.url else await self.ask(user, message, button.data)
        self.last_answer = answer
        # The apps open an answer's link only if it has no text.
        if not answer.get("text") and (link := START_LINK.fullmatch(answer.get("url", ""))):
            await self.command(user, self.private(user), f"/start {link[1]}")
        return answer.get("text", "")

    async def ask(self, user, message, data):
        query = {
            "id": str(next(self.serials)),
            "from": user_json(user),
            "message": self.rooms[message.chat.id].pressed_json(message, self.clock.wall()),
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        answer = asyncio.get_running_loop().create_future()
        taken = self.push("callback_query", query)
        self.presses[query["id"]] = Press(user, self.clock.now(), taken, answer)
        return await self.patiently(answer) or {}

    async def redeliver(self):
        """Send the last update again, as after a crash before it was confirmed."""
        await self.deliver(*self.last_update)

    def restart_update_ids(self, first):
        """As Telegram does after an idle week."""
        self.updates.ids = itertools.count(first)

    def delete_message(self, message):
        del self.rooms[message.chat.id].posts[key(message)]

    async def add_bot(self, user, chat):
        self.rooms[chat.id].barred = ""
        await self.membership(user, chat, {"status": "left"}, self.rooms[chat.id].bot_member())

    async def remove_bot(self, user, chat, *, told=True):
        """Remove it from a group, or block it in a private chat."""
        kicked = "bot was kicked from the supergroup chat"
        self.rooms[chat.id].barred = "bot was blocked by the user" if chat.owner else kicked
        if told:
            banned = {"status": "kicked", "until_date": 0}
            await self.membership(user, chat, {"status": "member"}, banned)

    async def migrate(self, user, chat, *, told=True):
        """Make a basic group a supergroup, and return that."""
        old = self.rooms[chat.id]
        new = self.group(*old.members, admins=tuple(old.admins))
        old.moved_to = new.id
        if told:
            sender = user_json(user)
            await self.add_bot(user, new)  # as if it were new there
            self.push("message", self.written(sender, chat, migrate_to_chat_id=new.id))
            await self.deliver("message", self.written(sender, new, migrate_from_chat_id=chat.id))
        return new

    async def membership(self, user, chat, old, new):
        change = {
            "chat": self.rooms[chat.id].json(),
            "from": user_json(user),
            "date": int(self.clock.wall()),
            "old_chat_member": {"user": BOT, **old},
            "new_chat_member": {"user": BOT, **new},
        }
        await self.deliver("my_chat_member", change)

    def written(self, sender, chat, *, reply_to=0, **fields):
        room = self.rooms[chat.id]
        if chat.owner:
            room.barred = ""
        number = fields["message_id"] if "message_id" in fields else room.next_number()
        return room.envelope(number, self.clock.wall(), sender, chat.thread, reply_to) | fields

    def push(self, kind, content):
        if self.schema:
            self.schema.check_update({"update_id": 0, kind: content})
        self.last_update = (kind, content)
        return self.updates.push(kind, content)

    async def deliver(self, kind, content):
        await self.patiently(self.push(kind, content))

    async def patiently(self, future):
        await asyncio.wait([future], timeout=self.patience)
        if future.done():
            return future.result()
        self.unanswered += 1
        return None
