"""The test chat of a live check: shows screens at a safe pace, asks its owner, and cleans up."""

import asyncio
import itertools
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from math import inf
from typing import Any

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.lanes import Meter
from bot.delivery.platform import Outage, Platform, PostAnew, SlowDown, Undelivered
from bot.screens.buttons import data
from bot.screens.picture import Picture
from bot.screens.screen import Choice, Group, PublicScreen, Screen
from bot.screens.words import bilingual_label
from bot.tables.manager import Manager
from bot.tables.request import Request

COMMAND_SECONDS, TAP_SECONDS = 300, 120  # real ones, that the owner is waited for
LONGEST_WAIT = 90  # seconds of a 429 that are sat out
DELETE_ATTEMPTS = 3


class Stopped(Exception):
    """The check of a platform cannot go on. Its text says why."""


class NotTried(Exception):
    """One assumption cannot be tried here. Its text says why."""


@dataclass(slots=True)
class Tap:
    id: str
    user: str
    data: str
    link: str = ""  # for the answer to open

    @property
    def option(self) -> str:
        return self.data.rpartition("-")[2]


class LiveChat(ABC):
    """Each platform's `live.Chat` fills in how it is heard, and how a panel is shown."""

    platform: Platform
    command: Request  # the owner's, from `find_owner` on

    def __init__(self, manager: Manager, code: str, say: Callable[[str], None]) -> None:
        """Whoever types `code` first is the owner. `say` prints a line in their terminal."""
        self.clock, self.code, self.say = manager.clock, code, say
        self._given_up = 0  # messages that could not be deleted
        self._shown: dict[Address, asyncio.Future[str]] = {}  # each gives its ref
        self._numbers, self._meter = itertools.count(1), Meter(emptied=-inf)

    @abstractmethod
    def instructions(self) -> str:
        """Tell the owner what to type, and where."""

    @abstractmethod
    async def next_command(self) -> Request:
        """Wait for the code to be typed in a chat that will do."""

    @abstractmethod
    async def next_tap(self) -> Tap:
        """Wait for anyone's tap on a button of a live check."""

    @abstractmethod
    async def acknowledge(self, tap: Tap) -> None: ...

    @abstractmethod
    async def post_panel(self, panel: Panel, tap: Tap, screen: Screen) -> str:
        """Answer a tap with an ephemeral message, and return its ref."""

    @abstractmethod
    async def edit_panel(self, ref: str, screen: Screen) -> None: ...

    @abstractmethod
    def picture_of(self, ref: str) -> str:
        """Return what tells a message's uploaded picture from any other."""

    async def find_owner(self) -> None:
        self.say(self.instructions())
        try:
            async with asyncio.timeout(COMMAND_SECONDS):
                self.command = await self.next_command()
        except TimeoutError:
            raise Stopped(f"the command did not come in {COMMAND_SECONDS} s") from None

    # Messages. `clean_up` deletes each of them.

    async def show(self, screen: PublicScreen) -> Board:
        """Post a board for a probe to work on."""
        board = Board(self._new_id(), self.command.place)
        await self.pace()
        try:
            await self.keep(board, self.platform.write_board(board, None, screen))
        except Undelivered as error:
            self.hold_back(error)
            raise NotTried(f"a message could not be posted: {error!r}") from None
        return board

    async def edit(self, board: Board, screen: PublicScreen) -> None:
        await self.pace()
        ref = await self.platform.write_board(board, self.ref(board), screen)
        self._shown[board] = asyncio.get_running_loop().create_future()
        self._shown[board].set_result(ref)

    async def open_panel(self, tap: Tap, screen: Screen) -> str:
        """Post a panel within the chat's budget, since it may turn out to count against that."""
        panel = self.new_panel()
        await self.pace(calls=2)  # it may be sent blank, and then filled
        return await self.keep(panel, self.post_panel(panel, tap, screen))

    async def nudge(self, screen: PublicScreen) -> None:
        owner = self.command
        assert owner.account
        nudge = Nudge(self._new_id(), owner.account, owner.place, owner.name, 1, in_chat=True)
        await self.pace()
        await self.keep(nudge, self.platform.write_nudge(nudge, screen))

    def ref(self, address: Address) -> str:
        return self._shown[address].result()

    def new_panel(self) -> Panel:
        assert self.command.account
        return Panel(self._new_id(), self.command.account, self.command.place)

    def _new_id(self) -> str:
        return data(self.code, next(self._numbers))

    async def keep(self, address: Address, post: Coroutine[Any, Any, str]) -> str:
        """Post a message to be deleted later. Ctrl-C lets the call end, or its ref is lost."""
        self._shown[address] = asyncio.create_task(post)
        return await asyncio.shield(self._shown[address])

    @property
    def left_behind(self) -> int:
        """Count the messages that may still be in the chat."""
        return len(self._shown) + self._given_up

    async def clean_up(self) -> None:
        for address in list(self._shown):
            await self.delete(address)

    async def delete(self, address: Address) -> None:
        posting = self._shown[address]
        await asyncio.wait([posting])
        if error := posting.exception():
            self._given_up += isinstance(error, Outage)  # it may have arrived all the same
        else:
            self._given_up += not await self._remove(address, posting.result())
        del self._shown[address]

    async def _remove(self, address: Address, ref: str) -> bool:
        for _ in range(DELETE_ATTEMPTS):
            try:
                await self.platform.remove(address, ref)
            except PostAnew:
                return True  # it is gone already
            except SlowDown as error:
                if error.seconds > LONGEST_WAIT:
                    return False
                await self.clock.sleep(error.seconds)
            except Undelivered:
                await self.clock.sleep(1)
            else:
                return True
        return False

    # The chat's budget.

    async def pace(self, calls: int = 1) -> None:
        """Wait until the adapter's own budget for this chat allows a call, and charge `calls`."""
        budgets = self.platform.route(Board(self.code, self.command.place), None).budgets
        wait = self._meter.ready_at(budgets) - self.clock.now()
        if wait > LONGEST_WAIT:
            raise Stopped(f"a 429 asked for {wait:.0f} s")
        await self.clock.sleep(max(wait, 0))
        for _ in range(calls):
            self._meter.spend(budgets, self.clock.now() + 1)  # by when it will have arrived

    def hold_back(self, error: Undelivered) -> None:
        """Make the next call wait, if this one drew a 429."""
        if isinstance(error, SlowDown):
            self._meter.held_until = self.clock.now() + error.seconds

    # Questions.

    async def post_question(self, screen: PublicScreen) -> Address:
        return await self.show(screen)

    @asynccontextmanager
    async def asking(
        self, text: str, *options: str, picture: Picture | None = None
    ) -> AsyncIterator[Tap]:
        """Wait for the owner to tap an option. The tap is acknowledged on leaving."""
        asked = self._new_id()
        choices = tuple(
            Choice(bilingual_label(f"doctor-{option}"), data(asked, option)) for option in options
        )
        question = await self.post_question(PublicScreen(text, (Group(choices),), picture))
        try:
            async with asyncio.timeout(TAP_SECONDS):
                tap = await self._owners_tap(choices)
        except TimeoutError:
            raise Stopped(f"no tap came in {TAP_SECONDS} s") from None
        try:
            yield tap
        finally:
            await self.acknowledge(tap)
        await self.delete(question)

    async def _owners_tap(self, choices: tuple[Choice, ...]) -> Tap:
        assert self.command.account
        while True:
            tap = await self.next_tap()
            if tap.user == self.command.account.id and tap.data in (c.data for c in choices):
                return tap
            await self.acknowledge(tap)

    async def ask(self, text: str, picture: Picture | None = None) -> bool:
        """Ask what only eyes can tell."""
        async with self.asking(text, "yes", "no", "skip", picture=picture) as tap:
            pass
        if tap.option == "skip":
            raise NotTried("skipped")
        return tap.option == "yes"

    @asynccontextmanager
    async def when_ready(self, text: str) -> AsyncIterator[Tap]:
        """Say what comes next, and wait for the owner to agree."""
        async with self.asking(text, "go", "skip") as tap:
            if tap.option == "skip":
                raise NotTried("skipped")
            yield tap
