"""The terminal as a private chat: one message, redrawn in place."""

import asyncio
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.delivery.address import Address, Board, Nudge, Panel
from bot.delivery.platform import NoWayIn, Route
from bot.platforms.terminal.drawing import choice_typed, drawn, for_one, rich_text
from bot.screens.screen import Choice, PublicScreen, Screen

NAME = "terminal"


class Output(Console):
    def on_broken_pipe(self) -> None:
        """Go quiet and let the session end, instead of exiting in the middle of a write."""
        with suppress(SystemExit):
            super().on_broken_pipe()


class Terminal:
    name = NAME
    listening_since: float | None = 0

    def __init__(self, console: Console, prompt: str) -> None:
        self.written = asyncio.Event()
        self.muted = False
        self.results_only = False
        self._panel: Screen | None = None
        self._page: Screen | None = None  # while one is open, the keys are its own
        self._lowest: Screen | None = None
        self._console, self._prompt = console, prompt
        self._refs = map(str, count())
        self._last: str | None = None
        self._height = 0

    def route(self, address: Address, ref: str | None) -> Route:
        return Route(NAME, direct=True)

    def links(self, data: str) -> None:
        return None

    async def write_panel(self, panel: Panel, ref: str | None, screen: Screen) -> str:
        over, ref = ref is not None and ref == self._last, ref or next(self._refs)
        if not self.muted and (isinstance(screen, PublicScreen) or not self.results_only):
            self._panel = screen = for_one(screen)
            if not (self._page and screen.groups):
                self._show(screen, over=over)
                self._last = ref
        self.written.set()
        return ref

    async def write_board(self, board: Board, ref: str | None, screen: PublicScreen) -> str:
        raise NoWayIn  # a private table has no board

    async def write_nudge(self, nudge: Nudge, screen: PublicScreen) -> str:
        self._console.bell()
        return next(self._refs)

    async def remove(self, address: Address, ref: str) -> None:
        """What has scrolled away stays."""

    def show_page(self, page: Screen) -> None:
        page = for_one(page)
        self._show(page)
        self._page = page if page.groups else None

    def close_page(self) -> None:
        self._page = None

    def show_table(self) -> None:
        """Make sure that the choices which the keys stand for are the last ones printed."""
        if self._panel and not self._page and self._lowest is not self._panel:
            self._show(self._panel)

    def choice_for(self, typed: str) -> Choice | None:
        asking = self._page or self._panel
        return choice_typed(asking, typed) if asking else None

    def _show(self, screen: Screen, *, over: bool = False) -> None:
        console = self._console
        if over and console.is_terminal:
            console.file.write(f"\x1b[{self._height}F\x1b[J")
            _drop_half_typed_line()
        lines = [Text("─" * min(console.width, 60), "dim"), *drawn(screen, console)]
        if screen.groups:
            lines += (
                Text(self._prompt, "dim").wrap(console, console.width)
                if console.is_terminal
                else ()
            )
        console.print(Text("\n").join(lines), no_wrap=True)
        self._height, self._last, self._lowest = len(lines), None, screen
        if screen.file:
            self._save(Path(screen.file.name), screen.file.content)

    def _save(self, path: Path, content: bytes) -> None:
        try:
            path.write_bytes(content)
            self.say(f"💾 {path.resolve()}")
        except OSError as error:
            self.say(f"💾 ✗ {error}")

    def say(self, marked: str) -> None:
        lines = rich_text(marked).wrap(self._console, self._console.width)
        self._console.print(Text("\n").join(lines), style="yellow", no_wrap=True)
        self._height += len(lines)

    def echoed(self) -> None:
        """The person's Enter has moved the cursor down a line."""
        self._height += 1


def _drop_half_typed_line() -> None:
    """It has just been rubbed out, and must not count unseen."""
    if sys.platform != "win32" and sys.stdin.isatty():
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
