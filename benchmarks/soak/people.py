"""A circle of friends, who play from their screens, and not always nicely."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

from benchmarks.soak.audit import Auditor
from benchmarks.soak.ledger import Ledger
from benchmarks.soak.report import Report
from bot.screens.buttons import button_parts
from bot.tables.router import HANDLERS
from tests.standins.base import Button, Message
from tests.support.clocks import FastClock
from tests.support.party import PAGES, Friend, button_for, choice_among, page_of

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
SEATS = 4  # that every game has room for
UNDOING, HEEDING_NUDGES = 0.3, 0.3  # of the chances that people have

# The verbs whose buttons name a table.
TABLE_VERBS = {verb for verb in HANDLERS if verb.isalpha()} - {
    *("play", "setup", "friends", "side", "open", "sit"),
    *("help", "rules", "details", "stats", "settings", "set", "forget"),
}
# These open tables and rooms, or every card, so they are pressed only on purpose.
NOT_FOR_FIDDLING = {"rematch", "invite", "check"}


def verbs_of(message: Message) -> set[str]:
    return {button_parts(button.data)[0] for button in message.buttons}


def table_of(message: Message) -> str | None:
    """The one table that its buttons are for."""
    presses = (button_parts(button.data) for button in message.buttons)
    tables = {table for verb, table, _ in presses if verb in TABLE_VERBS}
    return tables.pop() if len(tables) == 1 else None


def is_lobby(message: Message) -> bool:
    return bool(verbs_of(message) & {"start", "cut"})


@dataclass(eq=False)
class Player(Friend):
    """A friend who keeps each screen as it arrives, which is quicker than looking for it."""

    last_board: Message | None = None  # in a private chat, their panel
    last_panel: Message | None = None
    nudge: Message | None = None
    page: Message | None = None  # the last that belongs to no table, such as an invitation
    remembers: deque[Message] = field(default_factory=lambda: deque(maxlen=12))
    played: deque[tuple[Message, Button]] = field(default_factory=lambda: deque(maxlen=4))
    back_at: float = 0

    @property
    def is_host(self) -> bool:
        lines = self.last_board.text.splitlines() if self.last_board else ()
        return any("👑" in line and self.user.name in line for line in lines)


@dataclass
class Evening:
    """What all the circles share."""

    clock: FastClock
    auditor: Auditor
    report: Report
    circles: dict[str, "Circle"] = field(default_factory=dict)  # by each person's id, and table's
    # People wait for a busy bot, so the load suits the machine.
    fingers: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(24))
    unruly: bool = True
    playing: bool = False

    def find_tables(self) -> None:
        """Give each newly stored table to the circle that opened it."""
        for ledger in self.auditor.new_tables():
            for person in ledger.table.people[:1]:
                circle = self.circles[ledger.table.id] = self.circles[person.account.id]
                circle.begin(ledger.table.id)


class Circle:
    """Friends at their own chat's table. Its subclasses come to a table in other ways."""

    def __init__(
        self, evening: Evening, players: list[Player], game: str, wishes: list[str], rng: Random
    ) -> None:
        """`wishes` are the buttons that the host taps in a lobby, whenever one shows."""
        self.players, self.game = players, game
        self._awaited = players[:SEATS]  # in a lobby
        self.tables: list[str] = []  # oldest first
        self.resting = False
        self._evening, self._wishes, self._rng = evening, wishes, rng
        self._is_set_up = self._has_checked = False
        self._tried: dict[object, float] = {}
        self._news = asyncio.Event()
        self._last_news = -DESPAIR
        evening.circles.update((str(player.user.id), self) for player in players)

    def __str__(self) -> str:
        return f"{self.game}, {type(self).__name__}"

    @property
    def ledger(self) -> Ledger | None:
        return self._evening.auditor.ledger(self.tables[-1]) if self.tables else None

    def begin(self, table: str) -> None:
        self.tables.append(table)
        self._is_set_up = self._has_checked = False
        for player in self.players:
            player.last_board = player.last_panel = player.nudge = None

    def see(self, message: Message, table: str | None) -> None:
        if table is not None and table not in self.tables[-1:]:
            return
        verbs = verbs_of(message)
        for player in self.players:
            if message.viewer != player.user and (message.viewer or message.chat != player.chat):
                continue
            if table is None:
                player.page = message if self._is_way_in(message) else player.page
            elif message.pings or "tell" in verbs:
                is_theirs = message.viewer or player.user.id in message.pings
                player.nudge = message if is_theirs else player.nudge
            elif not (verbs == {"check"} or (verbs == {"hand"} and message.viewer)):
                player.remembers.append(message)
                if message.viewer:
                    player.last_panel = message
                if message.viewer == player.chat.owner:
                    player.last_board = message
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

    # Coming to a table.

    def _is_way_in(self, page: Message) -> bool:
        """Whether a page that belongs to no table is worth keeping."""
        return False

    async def _open(self) -> None:
        await self._type(self.players[0], f"/play {self.game}")

    async def _fetch(self, host: Player) -> bool:
        """Do the host's part in bringing those who cannot see the lobby."""
        return False

    async def _come(self, player: Player) -> bool:
        """Find the way to a lobby that they cannot see."""
        return False

    async def _ask_again(self, here: list[Player]) -> None:
        """Open a table, or bring the screens of the one that is open."""
        self._evening.find_tables()
        if not (self.tables and self.ledger.table.open):
            return await self._open()
        for player in here:
            player.last_panel = None
        for player in {player.chat: player for player in here}.values():
            await self._type(player, "/table")
        return None

    # At it.

    def _is_here(self, player: Player) -> bool:
        return player.back_at <= self._evening.clock.now() or not self._evening.unruly

    def _leads(self, player: Player) -> bool:
        return player.is_host

    async def _act(self) -> bool:
        now, here = self._evening.clock.now(), list(filter(self._is_here, self.players))
        if here and now - self._last_news > DESPAIR:
            self._last_news = now
            await self._ask_again(here)
            return True
        for player in self._rng.sample(here, len(here)):
            if await self._act_as(player):
                return True
        return False

    async def _act_as(self, player: Player) -> bool:
        board = player.last_board
        if board is None:
            return await self._come(player)
        if button_for(board, "rematch"):
            wanted, self._has_checked = "rematch" if self._has_checked else "check", True
            return await self._try(player, board, wanted)
        return await (self._in_lobby if is_lobby(board) else self._in_game)(player, board)

    async def _in_lobby(self, player: Player, board: Message) -> bool:
        if not _has_joined(player, board):
            return await self._try(player, board, "join")
        if not self._leads(player):
            return False
        if not all(_has_joined(each, board) for each in self._awaited):
            return await self._fetch(player)
        if wish := next((wish for wish in self._wishes if button_for(board, wish)), None):
            return await self._try(player, board, wish)
        self._is_set_up |= page_of(board) == "rules"
        if not self._is_set_up:
            return await self._on_page(player, "clock")
        return await self._on_page(player, "start" if "✂️" in board.text else "cut")

    async def _on_page(self, host: Player, verb: str) -> bool:
        """Tap a lobby's button, or turn a page towards it."""
        board = host.last_board
        if not button_for(board, verb):
            verb = f"page*{PAGES[verb] if page_of(board) == 'seats' else 'seats'}"
        return await self._try(host, board, verb)

    async def _in_game(self, player: Player, board: Message) -> bool:
        panel, nudge, player.nudge = player.last_panel, player.nudge, None
        heeds = nudge and self._rng.random() < HEEDING_NUDGES
        if heeds and await self._try(player, nudge, "hand"):
            self._evening.report.did["nudges followed"] += 1
            return True
        if panel is None or is_lobby(panel):
            # Whoever is not in the game needs a seat first.
            return await self._try(player, board, "hand") or await self._try(player, board, "join")
        for verb in ("resume", "oust"):
            if await self._try(player, board, verb) or await self._try(player, panel, verb):
                return True
        if await self._try(player, panel, "admit"):
            return True
        if button_for(panel, "join"):
            return await self._try(player, panel, "join")
        if not self._is_new(player, panel):
            return False
        undo = self._rng.random() < UNDOING and button_for(panel, "undo")
        if choice := choice_among(self.game, panel.text, panel.buttons, self._rng):
            await self._take_turn(player, panel, undo or choice, board)
        return bool(choice) or await self._try(player, panel, "refresh")

    async def _take_turn(
        self, player: Player, panel: Message, button: Button, board: Message
    ) -> None:
        evening, rng = self._evening, self._rng
        (whim,) = rng.choices(list(WHIMS), list(WHIMS.values())) if evening.unruly else ["taps"]
        if whim != "taps":
            evening.report.did[whim] += 1
        anyone = rng.choice(list(filter(self._is_here, self.players)))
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
                await self._fiddle(anyone, anyone.last_panel or anyone.last_board)
            case "presses on the board":
                await self._fiddle(anyone, anyone.last_board)
            case "chatters":
                for _ in range(10):
                    await anyone.app.say(anyone.user, anyone.chat, "Yalla!")
        await self._press(player, panel, button)

    async def _fiddle(self, player: Player, screen: Message | None) -> None:
        verbs = TABLE_VERBS - NOT_FOR_FIDDLING
        if buttons := screen and [b for b in screen.buttons if button_parts(b.data)[0] in verbs]:
            await self._press(player, screen, self._rng.choice(buttons))

    async def _try(self, player: Player, screen: Message, verb: str) -> bool:
        button = button_for(screen, verb)
        if button is None or not self._is_new(player, screen, verb):
            return False
        await self._press(player, screen, button)
        return True

    def _is_new(self, player: Player, screen: Message | None, verb: str = "") -> bool:
        """People give a screen some time to change before they tap it again."""
        now = self._evening.clock.now()
        self._tried = {key: at for key, at in self._tried.items() if now - at < RETRY}
        is_own = screen is None or verb in ("hand", "join", "refresh")
        key = (player.user, verb) if is_own else (screen.text, screen.rows, verb)
        return self._tried.setdefault(key, now) == now

    async def _press(self, player: Player, screen: Message, button: Button) -> None:
        auditor, table = self._evening.auditor, button_parts(button.data)[1]
        self._evening.report.did["presses"] += 1
        since = auditor.pressing(player.user, table, button.data)
        if note := await player.tap(screen, button):
            auditor.answered(player.user, table, button.data, note, since)

    async def _type(self, player: Player, text: str) -> None:
        self._evening.report.did["commands"] += 1
        await player.type(text)


def _has_joined(player: Player, lobby: Message) -> bool:
    """A rematch shows those whom it has only called, with an hourglass."""
    lines = [line for line in lobby.text.splitlines() if player.user.name in line]
    return bool(lines) and "⏳" not in lines[0]
