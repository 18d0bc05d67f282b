"""Friends at a table on any stand-in, who know only what they can see."""

import asyncio
import re
from dataclasses import dataclass
from importlib import import_module
from random import Random

from tests.standins.base import Chat, StandIn, User
from tests.standins.telegram import TelegramStandIn

PATIENCE = 30  # real seconds
# Where a lobby keeps the buttons that are not on its first page.
PAGES = {
    **dict.fromkeys(("preset", "rule", "clock", "hints", "pictures"), "rules"),
    **dict.fromkeys(("bots", "level", "teams", "team", "invite", "cut", "remove"), "players"),
}


def button(message, label):
    found = [each for each in message.buttons if label in each.label]
    assert found, f"no {label} under {message.text}"
    return found[0]


def button_for(message, verb):
    """By what it does, so in either language: `verb` begins its data, or ends it too with `*`."""
    start, _, end = verb.partition("*")
    buttons = message.buttons if message else ()
    wanted = (b for b in buttons if b.data.startswith(f"{start}-") and b.data.endswith(end))
    return next(wanted, None)


def choice_among(game, text, buttons, rng):
    """The button that a sensible player would tap, or None if it is not their move."""
    index = import_module(f"tests.players.{game}").choose(text, [b.label for b in buttons], rng)
    return None if index is None else buttons[index]


def page_of(lobby):
    if button_for(lobby, "page*rules"):
        return "seats"
    return "rules" if button_for(lobby, "clock") else "players"


def code_in(message):
    """The code of an invitation, from its link or from the command that it spells out."""
    found = re.search(r"(?:\?start=open-|/link )([A-Z0-9-]+)", message.text)
    return found and found[1]


@dataclass
class Friend:
    app: StandIn
    user: User
    chat: Chat
    taps: int = 0
    spent: object = None  # the last screen on which they played

    def public(self):
        return [each for each in self.app.messages(self.chat) if each.viewer is None]

    def board(self):
        """The chat's newest message with buttons, other than a nudge."""
        return next((m for m in reversed(self.public()) if m.buttons and not m.pings), None)

    def own(self):
        private = self.app.messages(self.app.private(self.user), self.user)
        seen = [*private, *(() if self.chat.owner else self.app.messages(self.chat, self.user))]
        return [each for each in seen if each.viewer == self.user]

    def panel(self):
        """Their newest screen with buttons, other than a nudge."""
        screens = (each for each in reversed(self.own()) if each.buttons)
        return next((each for each in screens if not button_for(each, "hand")), None)

    def table(self):
        return self.panel() if self.chat.owner else self.board()

    async def type(self, text):
        await self.app.command(self.user, self.chat, text)

    async def follow(self, code):
        """Open an invitation's link, or type its code where there are no links."""
        has_links = isinstance(self.app, TelegramStandIn)
        await self.type(f"/start open-{code}" if has_links else f"/link {code}")

    async def tap(self, message, button):
        self.taps += 1
        return await self.app.press(self.user, message, button)


class Party:
    def __init__(self, friends, game, seed=0):
        self.friends, self.host, self.game = friends, friends[0], game
        self.rng = Random(seed)
        self.changed = asyncio.Event()
        self.moves = 0  # taps made while playing
        for app in {friend.app for friend in friends}:
            app.watchers.append(lambda _: self.changed.set())

    @classmethod
    def in_group(cls, app, game, names, language="en", seed=0):
        users = [app.user(name, language) for name in names]
        chat = app.group(*users)
        return cls([Friend(app, user, chat) for user in users], game, seed)

    async def until(self, found):
        """Wait for a screen to make `found()` true, and return that."""
        try:
            async with asyncio.timeout(PATIENCE):
                while not (result := found()):
                    self.changed.clear()
                    await self.changed.wait()
        except TimeoutError:
            screens = (each for f in self.friends for each in (f.table(), f.panel()) if each)
            raise AssertionError("stuck at:\n" + "\n---\n".join(s.text for s in screens)) from None
        return result

    async def on_board(self, friend, verb):
        """Tap a button of the board, once it is there. The host turns to a lobby's page for it."""
        word, _, wanted = verb.partition("*")
        if word == "page":
            return await self.turn_to(wanted)
        if word in PAGES and not button_for(await self.until(friend.table), verb):
            await self.turn_to(PAGES[word])
        return await self.tap_on(friend, friend.table, verb)

    async def tap_on(self, friend, screen, verb):
        """Tap a button of `screen()`, once it is there."""

        def offered():
            message = screen()
            return message and (button := button_for(message, verb)) and (message, button)

        return await friend.tap(*await self.until(offered))

    async def turn_to(self, page):
        """Have the host turn the lobby to a page, by way of the first."""
        host = self.host
        shown = page_of(await self.until(host.table))
        if shown == page:
            return
        if "seats" not in (shown, page):
            await self.turn_to("seats")
        await self.tap_on(host, host.table, f"page*{page}")
        await self.until(lambda: host.table() and page_of(host.table()) == page)

    async def gather(self):
        await self.host.type(f"/play {self.game}")
        for friend in self.friends[1:]:
            await self.on_board(friend, "join")

    async def invite(self):
        """Gather by the host's invitation, each in their own private chat."""
        host = self.host
        await host.type(f"/invite {self.game}")
        code = await self.until(lambda: host.panel() and code_in(host.panel()))
        for friend in self.friends[1:]:
            await friend.follow(code)
            await self.tap_on(friend, friend.panel, "sit")

    async def set_up(self, *verbs):
        """Tap these on the page of house rules."""
        await self.turn_to("rules")
        for verb in verbs:
            await self.on_board(self.host, verb)
        await self.turn_to("seats")

    async def start(self):
        await self.on_board(self.host, "start")

    def over(self):
        tables = [friend.table() for friend in self.friends]
        return all(table and button_for(table, "rematch") for table in tables)

    def next_tap(self):
        for friend in self.friends:
            panel = friend.panel()
            is_new = panel and (panel.text, panel.rows) != friend.spent
            if is_new and (choice := choice_among(self.game, panel.text, panel.buttons, self.rng)):
                return friend, panel, choice
        return None

    async def play(self, taps=None):
        """From their panels, to the end of the game or for so many taps."""
        last = None if taps is None else self.moves + taps
        while self.moves != last:
            tap = await self.until(lambda: self.next_tap() or self.over())
            if tap is True:
                return
            friend, panel, button = tap
            friend.spent = (panel.text, panel.rows)
            self.moves += 1
            await friend.tap(panel, button)
