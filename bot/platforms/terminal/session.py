"""One person's session at the terminal: typed lines become requests."""

import asyncio
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread

from bot.model.chat import Account, Language, Place
from bot.platforms.terminal.adapter import NAME, Output, Terminal
from bot.platforms.terminal.drawing import WITH_FRIENDS, text_for_one
from bot.screens.buttons import data
from bot.screens.commands import COMMANDS
from bot.screens.text import plain
from bot.screens.words import words_in
from bot.tables.limits import Limits
from bot.tables.live_table import LiveTable
from bot.tables.manager import Manager, open_manager
from bot.tables.request import Menu, Note, Request
from games.catalog import GAME_NAMES, game_named
from games.game import HouseRules, Level
from games.house_rules import choices_of
from games.seed import fresh_secret

PLAYER, PLACE = Account(NAME, "player"), Place(NAME, "player")
LONGEST_LINE = 4096
QUIT = ("q", "quit", "exit", "خروج", "ض")  # the last is the Q key of an Arabic keyboard
# Commands work without their slash too.
BARE_COMMANDS = {command.name: command.name for command in COMMANDS} | dict.fromkeys(
    ("?", "؟", "مساعدة"), "help"
)


@dataclass(frozen=True, slots=True)
class LocalGame:
    game: str
    rules: HouseRules
    computers: Sequence[Level]


class Session:
    def __init__(self, manager: Manager, language: Language, name: str) -> None:
        self._manager, self._language, self._words = manager, language, words_in(language)
        self._name = name or self._words("terminal-you")
        self._ids = map(str, count(1))
        self._live: LiveTable | None = None
        self._output = Output(highlight=False)
        self._terminal = Terminal(self._output, self._words("terminal-prompt"))
        manager.attach(self._terminal)

    async def run(self, game: LocalGame | None, notice: str) -> None:
        if notice:
            self._terminal.say(notice)
        if game:
            await self._set_table(game)
        else:
            await self._ask(command="play", argument="" if sys.stdin.isatty() else GAME_NAMES[0])
        while not self._output.quiet:
            if not sys.stdin.isatty():
                await self._until_asked()
            line = await _typed_line()
            if line is None:
                await self._play_out()
                break
            if plain(line).strip(" /:.'\"").casefold() in QUIT:
                break
            await self._obey(line)
        if notice:
            self._terminal.say(notice)

    async def _set_table(self, wanted: LocalGame) -> None:
        """Press the lobby's buttons, as a host would."""
        self._terminal.muted = True
        await self._ask(data=data("setup", wanted.game))
        assert self._live
        table, chosen = self._live.table.id, dict(wanted.rules)
        await self._ask(data=data("bots", table, len(wanted.computers)))
        for seat, level in enumerate(wanted.computers, 1):
            await self._ask(data=data("level", table, seat, level))
        for index, (rule, values) in enumerate(choices_of(game_named(wanted.game)).items()):
            await self._ask(data=data("rule", table, index, values.index(chosen[rule])))
        await self._manager.idle()
        self._terminal.muted = False
        await self._ask(data=data("start", table))

    async def _obey(self, line: str) -> None:
        terminal, typed = self._terminal, line.strip()
        terminal.echoed()
        choice = None if typed.startswith("/") else terminal.choice_for(typed)
        first, _, rest = typed.partition(" ")
        if not choice and first.casefold() in BARE_COMMANDS:
            typed = f"/{BARE_COMMANDS[first.casefold()]} {rest}"
        if typed and not (choice or typed.startswith("/")):
            terminal.say(self._words("terminal-unknown"))
        elif typed or self._live:
            terminal.close_page()
            if choice:
                await self._ask(data=choice.data)
            elif typed:
                command, _, argument = typed[1:].partition(" ")
                if command.casefold() in WITH_FRIENDS:
                    terminal.say(self._words("terminal-alone"))
                else:
                    await self._ask(command=command or "help", argument=argument)
            else:
                terminal.show_table()

    async def _ask(self, *, command: str = "", argument: str = "", data: str = "") -> None:
        request = Request(
            next(self._ids),
            PLAYER,
            self._name,
            PLACE,
            private=True,
            language=self._language,
            command=command,
            argument=argument,
            data=data,
        )
        reply = await self._manager.handle(request)
        if isinstance(reply, Note) and reply.panel:
            self._live = self._manager.registry.loaded.get(reply.panel.table, self._live)
        await self._manager.idle()
        if isinstance(reply, Menu):
            self._terminal.show_page(reply.screen)
        self._terminal.show_table()
        if isinstance(reply, Note) and reply.must_show:
            self._terminal.say(text_for_one(reply.text))

    async def _until_asked(self) -> None:
        """Input from a file or a pipe waits for its turn."""
        while (live := self._live) and live.table.phase == "playing":
            if live.awaited or live.table.paused:
                break
            self._terminal.written.clear()
            await self._terminal.written.wait()
        await self._manager.idle()

    async def _play_out(self) -> None:
        if self._live and self._live.table.phase == "playing":
            self._terminal.say(self._words("terminal-playing-out"))
            self._terminal.results_only = True
            await self._manager.play_out(self._live.table.id)
            await self._until_asked()


async def _typed_line() -> str | None:
    """None at the input's end. Unbuffered and in a daemon thread, so that Ctrl-C need not wait."""
    read = Future[bytes]()
    read.set_running_or_notify_cancel()

    def read_line() -> None:
        try:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
                read.set_result(raw.readline(LONGEST_LINE))
        except OSError:  # the terminal has gone
            read.set_result(b"")

    Thread(target=read_line, daemon=True).start()
    line = await asyncio.wrap_future(read)
    return line.decode("utf-8-sig", "replace").rstrip() if line else None


async def play(
    game: LocalGame | None,
    *,
    language: Language = "en",
    name: str = "",
    pace: float,
    seed: int | None = None,
    notice: str = "",
) -> None:
    """Its database is its own, so that it can run beside a bot that is serving."""
    secrets = (sha256(f"{seed} {number}".encode()).hexdigest() for number in count())
    with TemporaryDirectory(prefix="majlis-") as folder:
        async with open_manager(
            Path(folder, "terminal.db"),
            pace=pace if sys.stdin.isatty() else 0,
            limits=Limits(presses=None),
            new_secret=fresh_secret if seed is None else secrets.__next__,
            rng=Random(seed),
        ) as manager:
            await Session(manager, language, name).run(game, notice)
