"""New tables: /play and Rematch."""

import secrets
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.delivery.address import Panel
from bot.delivery.posted import Posted
from bot.screens import pages
from bot.screens.naming import game_typed
from bot.screens.words import words_in
from bot.store import preferences, tables
from bot.table import Seat, Table
from bot.tables import lobby
from bot.tables.actions import asking, bring_board
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal
from bot.tables.request import Reply
from bot.tables.sitting import Sitting
from games.seed import commitment

_ID_LETTERS = string.ascii_letters + string.digits


def fresh_secret() -> str:
    return secrets.token_hex(32)


@dataclass(frozen=True, slots=True)
class Opening:
    new_secret: Callable[[], str]

    async def play(self, caller: Caller, typed: str, *, lobby_first: bool = False) -> Reply:
        request, database = caller.request, caller.hall.database
        room, own = await caller.look_up()
        if table_id := await tables.table_at(database, request.place):
            try:
                return await bring_board(caller, table_id, caller.words("table-is-open"))
            except Refusal as refusal:
                if refusal.key != "table-unreadable":
                    raise
        game = game_typed(typed)
        if game is None or request.account is None:
            unknown = game is None and bool(typed.strip())
            words = caller.words if request.private else words_in(room.language)
            choice = pages.choice_of_games(words, "play", unknown=unknown, private=request.private)
            return caller.page(choice)
        setup = await caller.last_setup(game)
        table = lobby.reseated(
            Table("", game, "", (room,), (), setup), [Seat(caller.person(own), host=True)]
        )
        reply = await self._open(caller, table, start=request.private and not lobby_first)
        return replace(reply, replaces=bool(request.data))

    async def rematch(self, caller: Caller, table_id: str) -> Reply:
        hall, database = caller.hall, caller.hall.database
        async with hall.holding(table_id) as last:
            ask = asking(caller, last)
            if last.table.open or last.play is None:
                raise Refusal("unknown-button")
            if ask.seat is None:
                raise Refusal("rematch-players-only")
            home = last.table.room_of(ask.person())
        # Any of a linked table's chats may ask, so they all take the same lock.
        async with hall.lock(last.table.rooms[0].place):
            if current := await tables.table_at(database, home.place):
                async with hall.holding(current) as sitting:
                    seated = caller.arrive(sitting) is not None
                    opens = seated and not sitting.table.private
                    return caller.reply(
                        caller.words("table-is-open"), insist=not opens, opens_panel=opens
                    )
            if home.gone:
                raise Refusal("table-closed")
            async with hall.holding(table_id) as last:
                table = await self._kept_table(caller, last)
                return await self._open(caller, table, last=last)

    async def _kept_table(self, caller: Caller, last: Sitting) -> Table:
        """The same chats, seats and rules, less those who have gone."""
        assert last.play
        old, result, database = last.table, last.play.result, caller.hall.database
        rooms = [
            replace(room, first_result=0, missing="")
            for room in old.rooms
            if not room.gone and not await tables.table_at(database, room.place)
        ]
        places, seats = [room.place for room in rooms], []
        for number, seat in enumerate(old.seats):
            person, wins = (
                seat.person,
                seat.evening_wins + (result.over and number in result.winners),
            )
            asks = person is not None and person.account == caller.account
            if person and (asks or seat.present) and person.place in places:
                own = await preferences.of_person(database, person.account)
                team = number % 2 if old.in_teams else None
                kept = Seat(
                    replace(person, preferences=own), host=asks, team=team, evening_wins=wins
                )
            else:
                kept = Seat(level=seat.level, evening_wins=0 if person else wins)
            seats.append(kept)
        games = old.evening_games + result.over
        return Table(
            "", old.game, "", tuple(rooms), tuple(seats), old.setup, "lobby", games, old.auto_fill
        )

    async def _open(
        self, caller: Caller, table: Table, *, start: bool = False, last: Sitting | None = None
    ) -> Reply:
        hall = caller.hall
        if not await caller.may_sit():
            raise Refusal("too-many-tables")
        if await tables.count_open(hall.database) >= caller.limits.tables:
            raise Refusal("majlis-full")
        secret, table_id = (
            self.new_secret(),
            "".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        )
        table = replace(table, id=table_id, commitment=commitment(secret))
        change = lobby.started(table, secret) if start else Change(table)

        def panels() -> Sequence[Posted]:
            if last is None or table.private:
                return ()
            return [
                last.display.hand_over(Panel(table_id, person.account, person.place))
                for person in table.people
            ]

        sitting = await hall.open(
            replace(change, statements=caller.receipt), secret, caller.account, panels
        )
        caller.arrive(sitting)
        opens = not table.private and not sitting.display.has_panel(caller.account)
        return caller.reply(opens_panel=opens)
