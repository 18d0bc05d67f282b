"""Whoever runs `majlis doctor --live`: types its command, and answers by what the app shows."""

import asyncio
import re

from bot.hosting.live.probes import numbered
from bot.screens.drawing import draw
from tests.standins.discord import DiscordStandIn

COMMAND = re.compile(r"^ +(/(?:link|start)\S* \S+)$", re.MULTILINE)


class Owner:
    def __init__(self, app, user, chat):
        self.app, self.user, self.chat = app, user, chat
        self.terminal = asyncio.Queue()  # what the check prints
        self.questions = asyncio.Queue()
        self.skips = ()  # words of the questions that they skip
        app.watchers.append(lambda shown: shown.buttons and self.questions.put_nowait(shown))

    async def attend(self):
        await self.type(await self.command())
        while True:
            await self.answer(await self.questions.get())

    async def command(self):
        while not (found := COMMAND.search(await self.terminal.get())):
            pass
        return found[1]

    async def type(self, command, user=None, chat=None):
        """Without waiting for Telegram to confirm it, which it need not."""
        typing = self.app.command(user or self.user, chat or self.chat, command)
        await asyncio.wait([asyncio.create_task(typing)], timeout=0.01)

    async def answer(self, question):
        if any(words in question.text for words in self.skips):
            label = "Skip"
        elif question.buttons[0].label.startswith("Go"):
            label = "Go"
            if mention := re.search(r"Mention (@\w+)", question.text):
                await self.app.say(self.user, self.chat, mention[1])
        else:
            label = "Yes" if self.sees(question) else "No"
        await self.tap(question, label)

    async def tap(self, question, label, user=None):
        [button] = [each for each in question.buttons if each.label.startswith(label)]
        await self.app.press(user or self.user, question, button)

    def sees(self, question):
        text, app = question.text, self.app
        here = app.messages(self.chat, self.user)
        own = [each for each in here if each.viewer == self.user and not each.buttons]
        if asked := re.search(r"picture above show (\d)", text):
            return draw(numbered(int(asked[1]))) in [each.picture for each in here]
        if asked := re.search(r"with (\d) in its picture", text):
            return draw(numbered(int(asked[1]))) in [each.picture for each in own]
        if "Is the panel here" in text:
            return bool(own)
        if "notification" in text:
            return any("test nudge" in self.notification(each) for each in here)
        if "private chat open" in text:
            return not app.rooms[self.user.id].barred
        if "change by itself" in text:
            return bool(question.times and question.picture)
        if "nothing to tap" in text:
            return "/help" in text and not (question.tappable or question.pings)
        if "two stars" in text:
            return re.match("\u200e?\u2068\\*a\\* _b_ @here\u2069 ♠\ufe0e ♣\ufe0e\n", text)
        assert "mentioned or added me" in text, text
        return app.world.channels[self.chat.thread].has_bot

    def notification(self, message):
        if isinstance(self.app, DiscordStandIn):
            return self.app.notification(message) or ""
        return message.text if self.user.id in message.pings and not message.silent else ""
