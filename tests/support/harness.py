"""The real manager and database behind a platform in memory, on a clock that the test moves."""

import asyncio
import itertools
from collections import defaultdict, deque
from dataclasses import dataclass
from random import Random

from bot.delivery.address import Board, Panel, recipient
from bot.delivery.platform import PostAnew, Route
from bot.delivery.spare_time import PASSES
from bot.model.chat import Account, Place
from bot.screens.screen import PublicScreen, Screen
from bot.screens.text import unmarked
from bot.store import tables
from bot.tables.limits import Limits
from bot.tables.request import OpenPanel, Request
from tests.support.clocks import ManualClock
from tests.support.driver import Driver
from tests.support.party import choice_among

GROUP, OTHER_GROUP = Place("app", "group"), Place("app", "other group")
PACE = 2


async def run_here(function, *arguments):
    """Spares a test the start of a worker process."""
    return function(*arguments)


@dataclass
class Shown:
    address: object
    screen: Screen

    @property
    def text(self):
        return unmarked(self.screen.text)

    @property
    def choices(self):
        return [choice for group in self.screen.groups for choice in group.choices]

    def data(self, label):
        found = [choice.data for choice in self.choices if label in choice.label]
        assert found, f"no {label!r} among {[choice.label for choice in self.choices]}"
        return found[0]


class MemoryPlatform:
    name = "app"

    def __init__(self):
        self.listening_since = 0.0
        self.messages = {}  # by ref, oldest first
        self.writes = []
        self.budgets = ()
        self.direct = True  # panels are in private chats
        self.failures = defaultdict(deque)  # by lane: what its next calls raise
        self.held = {}  # by lane: an event that its calls wait for
        self.refs = map(str, itertools.count())

    def route(self, address, ref):
        in_chat = isinstance(recipient(address), Place)
        return Route(
            address.place.chat if in_chat else address.account.id,
            self.budgets,
            direct=not in_chat and self.direct,
        )

    def links(self, data):
        return f"https://app/{data}", f"https://app/share/{data}"

    async def write_board(self, board, ref, screen):
        assert isinstance(screen, PublicScreen)
        return await self.write_panel(board, ref, screen)

    async def write_panel(self, panel, ref, screen):
        lane = self.route(panel, ref).lane
        if lane in self.held:
            await self.held[lane].wait()
        if self.failures[lane]:
            raise self.failures[lane].popleft()
        if ref is not None and ref not in self.messages:
            raise PostAnew
        ref = ref or next(self.refs)
        self.messages[ref] = Shown(panel, screen)
        self.writes.append(self.messages[ref])
        return ref

    async def write_nudge(self, nudge, screen):
        return await self.write_board(nudge, None, screen)

    async def remove(self, address, ref):
        self.messages.pop(ref, None)


async def passes_of_the_loop():
    """Let each of a table's messages begin its write, without waiting for any to end."""
    for _ in range(10 * PASSES):
        await asyncio.sleep(0)


class Harness(Driver):
    def __init__(self, path):
        super().__init__(path, ManualClock())
        self.platform = MemoryPlatform()
        self.limits = Limits(presses=None)
        self.ids = map(str, itertools.count())
        self.secrets = (f"{number:064x}" for number in itertools.count(1))
        self.run = run_here
        self.names = {}  # where someone's name is not their account's id

    async def start(self):
        await self.open(
            pace=PACE,
            limits=self.limits,
            new_secret=lambda: next(self.secrets),
            rng=Random(1),
            run=self.run,
        )
        self.platform.listening_since = self.clock.now()
        self.manager.attach(self.platform)
        await self.wait(0)

    async def stop(self):
        await super().stop()
        self.clock.alarms.clear()

    async def restart(self, down_for=0):
        await self.stop()
        self.clock.time += down_for
        await self.start()

    def request(self, who, place=GROUP, **fields):
        account, name = who and Account("app", who), self.names.get(who, who or "")
        fields = {"id": next(self.ids), "private": place.chat == who} | fields
        return Request(account=account, name=name, place=place, **fields)

    async def ask(self, request, *, panel=True, settle=True):
        self.last_request = request
        reply = await self.manager.handle(request)
        if isinstance(reply, OpenPanel) and panel:
            self.manager.delivery.reopen(reply.panel)
        await (self.wait(0) if settle else passes_of_the_loop())
        return reply

    async def type(self, who, text, place=GROUP, **fields):
        command, _, argument = text.removeprefix("/").partition(" ")
        return await self.ask(
            self.request(who, place, command=command, argument=argument, **fields)
        )

    async def press(self, who, data, place=GROUP, **options):
        return await self.ask(self.request(who, place, data=data), **options)

    async def tap(self, who, label, place=GROUP, **options):
        await self.turn_to(label, place)
        return await self.press(who, self.board(place).data(label), place, **options)

    async def turn_to(self, label, place=GROUP):
        """Have a lobby's host turn to the page that has this button."""
        for page in ("players", "rules", "seats"):
            choices = self.board(place).choices
            starts = [choice.data for choice in choices if choice.data.startswith("start-")]
            if not starts or any(label in choice.label for choice in choices):
                return
            host = (await self.live_table(place)).table.host
            await self.press(host.account.id, f"page-{starts[0][6:]}-{page}", host.place)

    async def tap_panel(self, who, label):
        return await self.press(who, self.panel(who).data(label), Place("app", who))

    def shown(self, kind):
        return [each for each in self.platform.messages.values() if isinstance(each.address, kind)]

    def chat(self, place=GROUP):
        return [each for each in self.shown(Board) if each.address.place == place]

    def board(self, place=GROUP):
        return self.chat(place)[-1]

    def panel(self, who):
        return [each for each in self.shown(Panel) if each.address.account.id == who][-1]

    async def live_table(self, place=GROUP):
        table_id = await tables.table_at(self.manager.database, place)
        return await self.manager.registry.load(table_id)

    async def lobby(self, game="shayeb", people=("Sara", "Omar", "Lina", "Noor"), place=GROUP):
        await self.type(people[0], f"/play {game}", place)
        for who in people[1:]:
            await self.tap(who, "Join", place)
        return await self.live_table(place)

    async def game(self, game="shayeb", people=("Sara", "Omar", "Lina", "Noor"), *settings):
        live = await self.lobby(game, people)
        if settings:
            await self.tap(people[0], "House rules")
        for label in settings:
            await self.tap(people[0], label)
        await self.tap(people[0], "Start")
        return live

    def next_move(self, live):
        """Who is to move, and the data of the button that they would tap."""
        who = live.mover.account.id
        panel = self.platform.messages[self.manager.delivery.ref(live.panel_of(live.mover))]
        return who, choice_among(live.table.game, panel.text, panel.choices, self.rng).data

    async def move(self, live):
        """One tap by the next person to move, once computers have played."""
        while live.table.open and not live.awaited:
            await self.wait(PACE)
        if not live.table.open:
            return None
        who, data = self.next_move(live)
        return await self.press(who, data, Place("app", who))

    async def finish(self, live):
        while live.table.open:
            await self.move(live)
