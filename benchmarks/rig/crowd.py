"""Many groups of four on one stand-in, who play from what their panels show."""

import asyncio
import gc
import itertools
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator
from importlib import import_module
from random import Random
from time import perf_counter
from typing import TypeVar

from benchmarks.rig import stock
from benchmarks.rig.histories import SEATS, Moment
from benchmarks.rig.processes import platform_of
from bot.model.chat import Place
from bot.store.database import Statement
from tests.standins.base import Button, Message, StandIn, User
from tests.support.party import PATIENCE, button_for

T = TypeVar("T")
NAMES = ("Sara", "Omar", "Lina", "Noor")
OPENING_AT_ONCE = 20


async def settle(app: StandIn, seconds: float = 0.05) -> None:
    """Wait until the bot has made no call for so long."""
    calls = None
    while calls != app.calls:
        calls = app.calls
        await asyncio.sleep(seconds)


class Group:
    """People in a chat. With no `moment` they are at a bare bot, and just take turns."""

    def __init__(self, app: StandIn, number: int, moment: Moment | None, people: int) -> None:
        self.app, self.moment, self.rng = app, moment, Random(number)
        # No two people share a name, or a cache of sentences would flatter the bot.
        self.users = [app.user(f"{name} {number}") for name in NAMES[:people]]
        self.chat = app.group(*self.users)
        self.place = Place(platform_of(app), str(self.chat.id))
        self.board: Message | None = None
        self.panels: dict[User, Message] = {}
        self.page: Message | None = None  # the one that `screen_with` last waited for
        self._wanted, self._page_at = "", 0.0
        self._unread: dict[User, Message] = {}
        self._seen_at: dict[User | None, float] = {}
        self._heard_at = 0.0
        self._changed = asyncio.Event()
        self._in_turn = itertools.cycle(self.users)

    def stored(self, *, pictures: bool) -> Iterator[Statement]:
        assert self.moment
        return stock.stored_table(self.place, self.users, self.moment, pictures=pictures)

    def see(self, message: Message) -> None:
        viewer = message.viewer
        if self._wanted and button_for(message, self._wanted):
            self.page, self._wanted, self._page_at = message, "", perf_counter()
        if viewer is None and message.rows:
            self.board = message
        elif viewer and message.rows:
            self.panels[viewer] = self._unread[viewer] = message
        self._heard_at = self._heard_at or perf_counter()
        self._changed.set()
        if viewer and not message.rows:
            return  # a note, or the blank with which a panel opens
        self._seen_at.setdefault(viewer, perf_counter())

    async def until(self, found: Callable[[], T]) -> T:
        async with asyncio.timeout(PATIENCE):
            while not (result := found()):
                self._changed.clear()
                await self._changed.wait()
        return result

    async def open(self) -> None:
        """Bring the board, and open everyone's panel."""
        await self.type("/table")
        for user in self.users:
            board = await self.until(lambda: self.board)
            await self.tap(user, board, button_for(board, "hand"))

    async def type(self, text: str) -> float:
        return await self.first_message(self.app.command(self.users[0], self.chat, text))

    async def first_message(self, asking: Awaitable[object]) -> float:
        """Seconds until the bot shows anything."""
        self._heard_at, began = 0.0, perf_counter()
        await asking
        return await self.until(lambda: self._heard_at) - began

    async def screen_with(self, verb: str, asking: Awaitable[object]) -> float:
        """Seconds until the bot shows a screen with this button."""
        self._wanted, began = verb, perf_counter()
        await asking
        await self.until(lambda: not self._wanted)
        return self._page_at - began

    def press(self, user: User, verb: str) -> Awaitable[str]:
        """Press a button of that screen."""
        assert self.page
        return self.app.press(user, self.page, button_for(self.page, verb))

    async def tap(self, user: User, message: Message, button: Button) -> float:
        """Seconds until the presser's own new screen."""
        self._seen_at.pop(user, None)
        began = perf_counter()
        await self.app.press(user, message, button)
        return await self.until(lambda: self._seen_at.get(user)) - began

    async def settle(self) -> None:
        await settle(self.app, 0.015)

    @property
    def over(self) -> bool:
        return bool(self.board and button_for(self.board, "rematch"))

    def next_tap(self) -> tuple[User, Message, Button] | None:
        if self.moment is None:
            user = next(self._in_turn)
            return user, self.panels[user], self.panels[user].buttons[0]
        choose = import_module(f"tests.players.{self.moment.game}").choose
        while self._unread:
            user, panel = self._unread.popitem()
            index = choose(panel.text, [button.label for button in panel.buttons], self.rng)
            if index is not None:
                return user, panel, panel.buttons[index]
        return None

    async def play(self) -> float | None:
        """Make the next tap, and say how long it took to show; None once the game is over."""
        tap = await self.until(lambda: self.next_tap() or self.over)
        return None if tap is True else await self.tap(*tap)


class Crowd:
    def __init__(self, app: StandIn) -> None:
        self.app = app
        self.playing: deque[Group] = deque()
        self._groups: dict[int, Group] = {}
        self._group_of: dict[User, Group] = {}
        app.watchers.append(self._see)

    def _see(self, message: Message) -> None:
        chat = message.chat
        (self._group_of[chat.owner] if chat.owner else self._groups[chat.id]).see(message)

    def gather(self, moments: Iterable[Moment | None], people: int = SEATS) -> list[Group]:
        groups = [Group(self.app, *each, people) for each in enumerate(moments, len(self._groups))]
        self._groups |= {group.chat.id: group for group in groups}
        self._group_of |= {user: group for group in groups for user in group.users}
        return groups

    async def open(self, groups: list[Group]) -> None:
        waiting = iter(groups)

        async def usher() -> None:
            for group in waiting:
                await group.open()

        await asyncio.gather(*(usher() for _ in range(OPENING_AT_ONCE)))
        self.playing += groups
        await settle(self.app)

    async def press(self, count: int, at_once: int) -> int:
        """As fast as the bot answers, table after table. Fewer than `count` if the games end."""
        waits: list[float] = []
        tickets = iter(range(count))

        async def presser() -> None:
            for _ in tickets:
                await self._press_next(waits)

        await asyncio.gather(*(presser() for _ in range(at_once)))
        await settle(self.app)
        return len(waits)

    async def press_at(self, rate: float, count: int) -> list[float]:
        """At random moments, however slow the answers are. Returns each one's wait."""
        waits: list[float] = []
        gc.freeze()  # a long collection in this process would be charged to the bot
        rng, due = Random(0), perf_counter()
        async with asyncio.TaskGroup() as presses:
            for _ in range(count):
                due += rng.expovariate(rate)
                await asyncio.sleep(due - perf_counter())
                presses.create_task(self._press_next(waits))
        gc.unfreeze()
        return waits

    async def _press_next(self, waits: list[float]) -> None:
        while self.playing:
            group = self.playing.popleft()
            if (seconds := await group.play()) is not None:
                waits.append(seconds)
                self.playing.append(group)
                return
