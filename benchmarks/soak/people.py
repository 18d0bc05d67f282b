"""The friends in one chat, who play from their screens, and not always nicely."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from random import Random

from benchmarks.soak.audit import Auditor
from benchmarks.soak.report import Report
from bot.model.chat import LANGUAGES
from bot.screens.buttons import button_parts
from bot.screens.text import plain
from bot.screens.words import words_in
from bot.tables.router import HANDLERS
from tests.standins.base import Button, Chat, Message, StandIn, User
from tests.support.clocks import FastClock
from tests.support.party import button_for

# Seconds on the tables' clock.
THINKING, ABSENCE, RETRY, DESPAIR = (0.5, 3), (40, 200), 15, 60
# How often each thing is done in place of a plain tap.
WHIMS = {
    "taps": 84,
    "double presses": 5,
    "old moves pressed again": 3,
    "old buttons": 3,
    "idle fiddles": 2,
    "presses on the board": 1,
    "chatters": 1,
    "walks away": 1.2,
    "leaves": 0.5,
}

# The buttons of a table that is open. Checking a deal would rightly show every card.
TABLE_VERBS = {verb for verb in HANDLERS if verb.isalpha()} - {
    *("play", "setup", "help", "rules", "details", "settings", "set", "forget"),
    *("rematch", "invite", "check"),
}


def table_of(message: Message) -> str | None:
    presses = (button_parts(button.data) for button in message.buttons)
    return next((table for verb, table, _ in presses if verb in (*TABLE_VERBS, "rematch")), None)


def is_nudge(message: Message) -> bool:
    return len(message.buttons) == 1 and button_for(message, "hand") is not None


@dataclass
class Player:
    user: User
    panel: Message | None = None
    remembers: deque[Message] = field(default_factory=lambda: deque(maxlen=12))
    played: deque[tuple[Message, Button]] = field(default_factory=lambda: deque(maxlen=4))
    back_at: float = 0

    @property
    def stand_in_names(self) -> list[str]:
        return [words_in(each)("name-stand-in", name=self.user.name) for each in LANGUAGES]


@dataclass
class Evening:
    """What all the chats share."""

    clock: FastClock
    auditor: Auditor
    report: Report
    # People wait for a busy bot, so the load suits the machine.
    fingers: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(24))
    unruly: bool = True
    playing: bool = False


class Circle:
    def __init__(
        self,
        evening: Evening,
        app: StandIn,
        chat: Chat,
        users: list[User],
        game: str,
        wishes: list[str],
        rng: Random,
    ) -> None:
        """`wishes` are the buttons that the host taps in a lobby, whenever one shows."""
        self.app, self.chat, self.game = app, chat, game
        self.players = {user: Player(user) for user in users}
        self.tables: list[str] = []  # oldest first
        self.resting = False
        self._evening, self._wishes, self._rng = evening, wishes, rng
        self._choose = import_module(f"tests.players.{game}").choose
        self._board: Message | None = None
        self._is_set_up = False
        self._tried: dict[object, float] = {}
        self._news = asyncio.Event()
        self._last_news = -DESPAIR

    def see(self, message: Message, alt: str = "") -> None:
        table = table_of(message)
        if table and table not in self.tables:
            self.tables.append(table)
            self._board = None
            for player in self.players.values():
                player.panel = None
        self._evening.auditor.shown(message, [table] if table else self.tables[-2:], alt)
        if table is None or table != self.tables[-1] or is_nudge(message):
            return
        for player in self.players.values():
            if message.viewer in (None, player.user):
                player.remembers.append(message)
        if message.viewer:
            self.players[message.viewer].panel = message
        if message.viewer == self.chat.owner:
            self._board = message
        self._last_news = self._evening.clock.now()
        self._news.set()

    async def play(self) -> None:
        evening = self._evening
        while evening.playing:
            await evening.clock.sleep(self._rng.uniform(*THINKING))
            async with evening.fingers:
                self._news.clear()
                acted = not evening.playing or self.resting or await self._act()
            if not acted:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._news.wait(), RETRY / evening.clock.speed)

    async def _act(self) -> bool:
        now, board = self._evening.clock.now(), self._board
        here = [p for p in self.players.values() if p.back_at <= now or not self._evening.unruly]
        if not here:
            return False
        anyone = self._rng.choice(here)
        if now - self._last_news > DESPAIR and len(here) == len(self.players):
            self._last_news = now
            await self._ask_again(anyone)
            return True
        if board is None:
            return False
        if button_for(board, "rematch"):
            return await self._try(anyone, board, "rematch")
        if button_for(board, "start"):
            return await self._in_lobby(board)
        for player in self._rng.sample(here, len(here)):
            if await self._in_game(player, board):
                return True
        return False

    async def _ask_again(self, player: Player) -> None:
        """/play opens a table, or brings the board of the one that is open."""
        for each in self.players.values():
            each.panel = None
        await self._type(player, f"/play {self.game}")

    async def _in_lobby(self, board: Message) -> bool:
        players = self.players.values()
        if not self.chat.owner:
            for player in players:
                if player.user.name not in board.text and await self._try(player, board, "join"):
                    return True
            if not all(player.user.name in board.text for player in players):
                return False
        crowned = next(line for line in board.text.splitlines() if "👑" in line)
        host = next(player for player in players if player.user.name in crowned)
        wish = next((wish for wish in self._wishes if button_for(board, wish)), None)
        self._is_set_up |= not wish and not button_for(board, "page*rules")
        return await self._try(host, board, wish or ("start" if self._is_set_up else "page*rules"))

    async def _in_game(self, player: Player, board: Message) -> bool:
        panel = player.panel
        if panel is None or button_for(panel, "cut"):
            # A lobby's panel may never be redrawn. Whoever left the lobby needs a seat first.
            verb = "hand" if player.user.name in board.text else "join"
            return await self._try(player, board, verb)
        for screen, verb in ((panel, "join"), (board, "resume")):
            if button_for(screen, verb):
                return await self._try(player, screen, verb)
        if any(kept in plain(board.text) for kept in player.stand_in_names):
            return await self._try(player, board, "join")
        if not self._is_new(player, panel):
            return False
        index = self._choose(panel.text, [button.label for button in panel.buttons], self._rng)
        if index is not None:
            await self._take_turn(player, panel, panel.buttons[index], board)
        return index is not None

    async def _take_turn(
        self, player: Player, panel: Message, button: Button, board: Message
    ) -> None:
        evening, rng = self._evening, self._rng
        (whim,) = rng.choices(list(WHIMS), list(WHIMS.values())) if evening.unruly else ["taps"]
        if whim != "taps":
            evening.report.did[whim] += 1
        anyone = rng.choice(list(self.players.values()))
        player.played.append((panel, button))
        match whim:
            case "double presses":
                await asyncio.gather(*(self._press(player, panel, button) for _ in range(2)))
                return
            case "walks away" | "leaves":
                player.back_at = evening.clock.now() + rng.uniform(*ABSENCE)
                if whim == "leaves":
                    await self._type(player, "/leave")
                return
            case "old moves pressed again":
                await self._press(player, *rng.choice(player.played))
            case "old buttons":
                await self._fiddle(player, rng.choice(player.remembers))
            case "idle fiddles":
                await self._fiddle(anyone, anyone.panel or board)
            case "presses on the board":
                await self._fiddle(anyone, board)
            case "chatters":
                for _ in range(10):
                    await self.app.say(anyone.user, self.chat, "Yalla!")
        await self._press(player, panel, button)

    async def _fiddle(self, player: Player, screen: Message) -> None:
        buttons = [each for each in screen.buttons if button_parts(each.data)[0] in TABLE_VERBS]
        if buttons:
            await self._press(player, screen, self._rng.choice(buttons))

    async def _try(self, player: Player, screen: Message, verb: str) -> bool:
        button = button_for(screen, verb)
        if button is None or not self._is_new(player, screen, verb):
            return False
        await self._press(player, screen, button)
        return True

    def _is_new(self, player: Player, screen: Message, verb: str = "") -> bool:
        """People give a screen some time to change before they tap it again."""
        now = self._evening.clock.now()
        self._tried = {key: at for key, at in self._tried.items() if now - at < RETRY}
        key = (player.user, verb) if verb in ("hand", "join") else (screen.text, screen.rows, verb)
        return self._tried.setdefault(key, now) == now

    async def _press(self, player: Player, screen: Message, button: Button) -> None:
        auditor, table = self._evening.auditor, button_parts(button.data)[1]
        self._evening.report.did["presses"] += 1
        since = auditor.pressing(player.user, table, button.data)
        if note := await self.app.press(player.user, screen, button):
            auditor.answered(player.user, table, button.data, note, since)

    async def _type(self, player: Player, text: str) -> None:
        self._evening.report.did["commands"] += 1
        await self.app.command(player.user, self.chat, text)
