"""The circles that come to a table in some other way than /play and Join, or misbehave there."""

import asyncio

from benchmarks.soak import coverage
from benchmarks.soak.people import SEATS, Circle, Player, is_lobby, verbs_of
from tests.standins.base import Button, Message
from tests.support.party import button_for, code_in

GREEDY_TURNS, GREEDY_TAPS, GREEDY_APART = 0.2, 10, 0.2  # a share, a count, and seconds


class Shared(Circle):
    """Two groups at one table: the first player's, and one that comes by Invite another chat."""

    def _is_way_in(self, page: Message) -> bool:
        return bool(page.viewer and code_in(page))

    async def _fetch(self, host: Player) -> bool:
        is_linked = all(player.last_board for player in self.players)
        return not (is_linked or host.page) and await self._on_page(host, "invite")

    async def _come(self, player: Player) -> bool:
        host = next((each for each in self.players if each.page), None)
        if host is None:
            return False
        code, host.page = code_in(host.page), None
        await self._type(player, f"/link {code}")
        return True


class Invited(Circle):
    """Friends in their own private chats, on either platform."""

    def _is_way_in(self, page: Message) -> bool:
        return "sit" in verbs_of(page)

    async def _open(self) -> None:
        await self._type(self.players[0], f"/invite {self.game}")

    async def _come(self, player: Player) -> bool:
        preview, player.page = player.page, None
        if preview:
            return await self._try(player, preview, "sit")
        lobbies = (each.last_board for each in self.players if each.is_host)
        code = next(map(code_in, lobbies), None)
        if not (code and self._is_new(player, None, "open")):
            return False
        await player.follow(code)
        return True


class Side(Circle):
    """Members of a group whose board is in use by the `main` circle."""

    main: Circle

    def _is_way_in(self, page: Message) -> bool:
        return bool(button_for(page, f"side-{self.game}"))

    async def _open(self) -> None:
        """Ask only while the group is busy, or /play would take its board."""
        board = self.main.players[0].last_board
        if self.players[0].page:
            await self._come(self.players[0])
        elif board and not button_for(board, "rematch"):
            await super()._open()

    async def _come(self, player: Player) -> bool:
        self._evening.find_tables()
        if player is not self.players[0] or not player.page:
            return False
        is_open = self.tables and self.ledger.table.open
        return not is_open and await self._try(player, player.page, "side")


class AbsentHost(Circle):
    """The host opens a lobby with no clock, and is gone until a computer is given the seat."""

    _is_back = False

    def _is_here(self, player: Player) -> bool:
        if player is not self.players[0] or self._is_back or not self.tables:
            return super()._is_here(player)
        table = self.ledger.table
        seat = self.ledger.seat_of(player.user)
        self._is_back = seat is None or table.seats[seat].away
        # When everyone must move at once, nobody can be asked to wait ten minutes for them.
        return table.phase != "lobby" and not self._evening.unruly

    def _leads(self, player: Player) -> bool:
        return player.is_host or (player is self.players[1] and not self._is_back)


class Takeover(Circle):
    """At a full table the last to sit soon leaves, and a friend who was watching takes the seat."""

    async def _act_as(self, player: Player) -> bool:
        leaver, watcher = self.players[SEATS - 1 :]
        board, ledger = player.last_board, self.ledger
        if board is None or player not in (leaver, watcher):
            return await super()._act_as(player)
        table, seat = ledger.table, ledger.seat_of(player.user)
        if player is leaver and table.phase == "playing":
            if seat is None or table.seats[seat].left or not self._is_new(player, None, "leave"):
                return False
            await self._type(player, "/leave")
            return True
        if player is leaver or (table.phase == "playing" and seat is not None):
            return await super()._act_as(player)
        if table.phase == "lobby":
            return seat is not None and await self._try(player, board, "leave")
        return not table.applicant and await self._try(player, board, "join")


class Greedy(Circle):
    """As one player takes their turn, another may tap five times a second and ask for help."""

    async def _take_turn(
        self, player: Player, panel: Message, button: Button, board: Message
    ) -> None:
        turn = super()._take_turn(player, panel, button, board)
        if self._evening.unruly and self._rng.random() < GREEDY_TURNS:
            await asyncio.gather(turn, self._tap_away(self._rng.choice(self.players)))
        else:
            await turn

    async def _tap_away(self, player: Player) -> None:
        async with asyncio.TaskGroup() as taps:
            for number in range(GREEDY_TAPS):
                panel = player.last_panel
                sort = panel and not is_lobby(panel) and button_for(panel, "sort")
                screen = panel if sort else player.last_board
                if button := sort or (screen and button_for(screen, "hand")):
                    self._evening.report.did[coverage.GREEDY] += 1
                    taps.create_task(self._press(player, screen, button))
                if number % 5 == 0:
                    taps.create_task(self._type(player, "/help"))
                await self._evening.clock.sleep(GREEDY_APART)
