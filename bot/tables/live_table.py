"""A table in memory, with its game and its messages."""

import asyncio
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import InitVar, dataclass, field
from math import inf
from typing import Any

from bot.delivery.address import Address, Board, Nudge, Panel, Posted
from bot.delivery.service import Delivery
from bot.delivery.table_messages import TableMessages
from bot.model.chat import Account, Place
from bot.model.seat import Person
from bot.model.table import Room, Table
from bot.screens.screen import PublicScreen, Screen
from bot.screens.shared import ending, frames, invitation, lobby
from bot.screens.shared.audience import Audience
from bot.screens.shared.frames import Sight
from bot.store.database import Statement
from bot.tables.turn_time import TurnTime, standing_move
from games.history import Secret
from games.play import Play
from games.turn import Turn

# A group should get under 0.25 new messages a turn. Past these shares of a turn, a buried board
# stays where it is, and then nudges come late.
REPOSTS_A_TURN, NUDGES_A_TURN, FREE_POSTS = 0.1, 0.19, 3
REMATCH, JOINED = 0, -1  # the `turn` of a lobby's nudges


@dataclass(frozen=True, slots=True)
class Change:
    """What a table should become, and what to tell whoever asked for it."""

    table: Table
    play: Play | None = None  # None leaves the game as it is
    moves: Sequence[str] = ()
    statements: Sequence[Statement] = ()  # stored in the same commit
    note: str = ""
    must_show: bool = False
    opens_panel: bool = False


@dataclass(slots=True, eq=False)
class LiveTable:
    """Holds only what has been committed, and says which screen each message should show."""

    table: Table
    secrets: tuple[Secret, ...]
    play: Play | None
    delivery: InitVar[Delivery]
    posted: InitVar[Iterable[Posted]]
    version: int = 1
    moves: int = 0
    active_at: float = 0  # Unix time of the last sign of life
    unsaved_at: float = -inf  # when a commit last failed
    turn_time: TurnTime | None = None
    pressed_at: dict[Account, float] = field(default_factory=dict)  # for a game that takes days
    hint: tuple[Play, asyncio.Task[Any]] | None = None  # the expert's move for that moment
    _turn: tuple[Play, tuple[str, ...], Turn] | None = None
    messages: TableMessages = field(init=False)

    def __post_init__(self, delivery: Delivery, posted: Iterable[Posted]) -> None:
        self.messages = delivery.open(self.table.id, self, posted)

    @property
    def secret(self) -> str:
        """The secret that deals the cards now."""
        return self.secrets[-1].text

    @property
    def is_open(self) -> bool:
        return self.table.open

    @property
    def mover(self) -> Person | None:
        """The person whom the table is waiting for."""
        table, play = self.table, self.play
        if play is None or play.turn is None or not table.open or table.paused:
            return None
        seat = table.seats[play.turn]
        return None if seat.away else seat.person

    @property
    def turn(self) -> Turn:
        """The game as the mover has it. Ask only once it has been dealt."""
        play, held, known = self.play, self.table.held, self._turn
        assert play
        if known is None or known[0] is not play or known[1] != held:
            known = self._turn = play, held, Turn.of(play, held)
        return known[2]

    def play_for(self, seat: int) -> Play:
        assert self.play
        return self.turn.play if seat == self.play.turn else self.play

    @property
    def awaited(self) -> Person | None:
        """The mover, unless they have answered already. Nobody else may be shown the difference."""
        answered = self.play is not None and standing_move(self.table, self.play) is not None
        return None if answered else self.mover

    @property
    def scene(self) -> tuple[object, ...]:
        """What changes only at the big moments: a deal, a round's result, a pause and the end."""
        table, play = self.table, self.play
        return table.phase, table.paused, play and (play.deals, play.rounds_over)

    def show(self, presser: Account | None = None, *, big_moment: bool = True) -> None:
        """Queue all its messages to be brought up to date."""
        mover = self.mover
        board = self.messages.board(self.table.rooms[0].place)
        if board and big_moment and self.table.kind == "side" and self.play and not self.is_open:
            board.post_anew()  # its invitation is far up the chat by now
        self.messages.show(mover.account if mover else None, presser, big_moment=big_moment)

    def nudges_in_chat(self) -> bool:
        """Tell whether the mover's panel is in the group, so that their nudge goes there."""
        mover = self.mover
        if mover is None or self.table.private or not _usable(self.table.room_of(mover)):
            return False
        panel = self.messages.panel(mover.account)
        return not (panel.direct if panel and panel.ref else mover.preferences.direct)

    def must_nudge_less(self) -> bool:
        mover = self.mover
        is_noisy = mover is not None and not self._is_quiet(mover.place, NUDGES_A_TURN)
        return is_noisy and self.nudges_in_chat()

    @property
    def owns_chats(self) -> bool:
        return self.table.open and self.table.kind == "own"

    def may_repost(self, place: Place) -> bool:
        return self._is_quiet(place, REPOSTS_A_TURN)

    def _is_quiet(self, place: Place, share: float) -> bool:
        board, play = self.messages.board(place), self.play
        posts = self.table.group_nudges + (board.posted.posts if board else 0)
        return play is None or posts < FREE_POSTS + share * play.turns_played

    def panel_of(self, person: Person) -> Panel:
        return Panel(self.table.id, person.account, person.place)

    def board_at(self, place: Place) -> Board | None:
        room = self.table.room_at(place)
        return Board(self.table.id, place) if room and not (room.private or room.gone) else None

    def addresses(self) -> Iterator[Address]:
        table, mover = self.table, self.awaited
        yield from filter(None, (self.board_at(room.place) for room in table.rooms))
        yield from (self.panel_of(person) for person in table.people if not person.forgotten)
        if mover and self.play and (wish := mover.preferences.tell_turns) != "never":
            name = "" if table.room_of(mover).nameless else mover.name
            if wish or table.nudged or table.absent:
                turn, in_chat = self.play.turn_number, self.nudges_in_chat()
                if self.play.turn_is_secret and not table.private:
                    # Even a private nudge may end up in the chat, so all are mentioned there.
                    people = (seat.person for seat in table.seats if seat.person and seat.present)
                    willing = [each for each in people if each.preferences.tell_turns != "never"]
                    yield from (each for each in self._mentions(willing, turn) if each.in_chat)
                else:
                    yield Nudge(table.id, mover.account, mover.place, name, turn, in_chat)
        if table.phase == "lobby" and table.nudged and (host := table.host):
            yield Nudge(table.id, host.account, host.place, host.name, JOINED)
        if table.phase == "lobby":
            yield from self._mentions([s.person for s in table.called if s.person], REMATCH)

    def _mentions(self, people: Sequence[Person], turn: int) -> Iterator[Nudge]:
        """Make one nudge for each room, which mentions all of these people who are there."""
        for room in self.table.rooms:
            if here := [each for each in people if each.place == room.place]:
                names = [(each.account.id, "" if room.nameless else each.name) for each in here]
                first, others = here[0].account, tuple(names[1:])
                yield Nudge(
                    self.table.id, first, room.place, names[0][1], turn, not room.private, others
                )

    def posts_unasked(self, address: Address) -> bool:
        return self.table.private or not isinstance(address, Panel)

    def screen(
        self, address: Address, with_panel: frozenset[Account], *, follows: bool
    ) -> Screen | None:
        if isinstance(address, Panel):
            return self._panel_screen(address, follows=follows)
        if isinstance(address, Board):
            return self._board_screen(address, with_panel)
        return self._nudge_screen(address)

    def result_screen(self, address: Address, index: int) -> PublicScreen | None:
        table, play, room = self.table, self.play, self.table.room_at(address.place)
        if play is None or room is None or room.first_result + index >= play.rounds_over:
            return None
        seat = table.seat_of(address.account) if isinstance(address, Panel) else None
        if isinstance(address, Board) and _usable(room) and not table.private:
            audience = Audience.in_room(table, room)
        elif seat is not None and table.private:
            audience = Audience.at_seat(table, seat)
        else:
            return None
        return frames.round_result(audience, Sight.of(play, None), room.first_result + index)

    def _board_screen(self, board: Board, with_panel: frozenset[Account]) -> PublicScreen | None:
        table, room = self.table, self.table.room_at(board.place)
        if room is None or not _usable(room):
            return None
        audience = Audience.in_room(table, room)
        if not table.open:
            return self._last_screen(audience)
        without_panel = [
            number
            for number, seat in enumerate(table.seats)
            if seat.person and seat.present and seat.person.account not in with_panel
        ]
        if self.play is None:
            return lobby.lobby(audience, without_panel)
        if table.kind == "side":
            return invitation.side_board(audience, without_panel)
        if self.play.turn is None and not (table.paused or table.deserted):
            return None
        return frames.board(audience, Sight.of(self.play, None), without_panel)

    def _panel_screen(self, panel: Panel, *, follows: bool) -> Screen | None:
        table, play, seat = self.table, self.play, self.table.seat_of(panel.account)
        if seat is None:
            return None
        audience, message = Audience.at_seat(table, seat), self.messages.panel(panel.account)
        if not table.open:
            in_group = bool(message and message.ref and not message.direct)
            return self._last_screen(audience, in_group=in_group)
        if play is None:
            if not audience.room.private:
                return lobby.waiting_panel(audience)
            return lobby.lobby(audience, ways=self._ways_in() if table.kind == "invited" else None)
        if table.private and play.turn is None and not table.paused:
            return None
        turn = self.turn_time
        ends_at = (turn.own_ends_at if seat == play.turn else turn.ends_at) if turn else None
        if play.turn_is_secret and seat != play.turn:
            ends_at = None  # a countdown that began again would show each answer
        away_from_chat = message is not None and message.direct and not audience.room.private
        sight = Sight.of(
            self.play_for(seat), seat, may_undo=seat == play.turn and self.turn.may_undo
        )
        return frames.panel(audience, sight, ends_at, follows=follows, names_chat=away_from_chat)

    def _ways_in(self) -> invitation.Ways:
        link, platforms = self.table.link, self.messages.platforms
        links = [each.links(invitation.link_data(link.code)) for each in platforms] if link else []
        return invitation.Ways(*next(filter(None, links), ("", "")), by_code=None in links)

    def _nudge_screen(self, nudge: Nudge) -> PublicScreen | None:
        seat, room = self.table.seat_of(nudge.account), self.table.room_at(nudge.place)
        if nudge.in_chat and (room is None or room.private or not _usable(room)):
            return None
        if room and nudge.turn == JOINED:
            return invitation.someone_joined(Audience.in_room(self.table, room))
        if room and nudge.turn == REMATCH:
            return lobby.rematch_call(Audience.in_room(self.table, room))
        if room and nudge.in_chat and self.play and self.play.turn_is_secret:
            # A side table's nudge mentions the mover alone, so the group must not get it.
            audience = Audience.in_room(self.table, room)
            return None if self.table.private else frames.nudge_for_all(audience)
        if seat is None:
            return None
        return frames.nudge(Audience.at_seat(self.table, seat))

    def _last_screen(self, audience: Audience, *, in_group: bool = False) -> PublicScreen:
        if self.play is None:
            return ending.closed_lobby(audience)
        sight = Sight.of(self.play, None)
        return ending.standings(audience, sight, self.play.result, in_group=in_group)


def _usable(room: Room | None) -> bool:
    return room is not None and not room.gone and not room.missing
