"""A table as the database file has it, read from outside the bot and replayed move by move."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from itertools import zip_longest
from typing import NamedTuple

from pydantic import TypeAdapter

from benchmarks.soak import cards
from bot.model.table import Table
from bot.screens.buttons import button_parts
from bot.tables.registry import first_deal
from games.cards import Card
from games.play import Play
from games.turn import Turn
from tests.standins.base import User

Decision = tuple[int, int]  # a turn's number, and the moves made so far in that turn
Known = defaultdict[int | None, set[Card]]  # by seat; None is the whole chat

_TABLE, _MOVES = TypeAdapter(Table), TypeAdapter(list[str])


class Offer(NamedTuple):
    """What a move's button says."""

    table: str
    decision: Decision
    payload: str


def offer_in(data: str) -> Offer | None:
    verb, table, wanted = button_parts(data)
    if verb != "m":
        return None
    turn, step, payload = wanted.split("-", 2)
    return Offer(table, (int(turn), int(step)), payload)


def decision_of(play: Play) -> Decision:
    return play.turn_number, play.step


class Moment(NamedTuple):
    """A decision that the stored game has reached."""

    round: int
    hands: list[set[Card]]  # more than one, if a lay was undone and another made


class News(NamedTuple):
    """What has changed in the file since the last reading."""

    before: Table | None
    played: list[tuple[Play, str]]  # each new move, with the game as it stood before
    taken_back: list[Decision]  # at each of these, the last held move was dropped


class Rewritten(Exception):
    """Moves that were once in the file are no longer there."""


class Ledger:
    table: Table
    secret: str

    def __init__(self, file: sqlite3.Connection, table_id: str) -> None:
        self._file, self._id, self._version = file, table_id, None
        self._begin()

    def _begin(self) -> None:
        self.play: Play | None = None
        self.turn: Turn | None = None  # the game as its mover has it, after the held moves
        self.moves: list[str] = []
        self.moments: dict[Decision, Moment] = {}
        self.rounds: list[Known] = []  # the cards that have been seen in each
        self._remembered: dict[str, list[set[Card]]] = {}  # by those whose seats were taken over

    def read(self) -> News | None:
        """Catch up with the file, and say what is new."""
        row = self._file.execute(
            "SELECT version, snapshot, secret, deals, (SELECT json_group_array(move) FROM"
            " (SELECT move FROM moves WHERE table_id = id ORDER BY number))"
            " FROM tables WHERE id = ? AND version IS NOT ?",
            (self._id, self._version),
        ).fetchone()
        if row is None:
            return None
        version, snapshot, self.secret, deals, log = row
        before = self.table if self.exists else None
        self.table, moves = _TABLE.validate_json(snapshot), _MOVES.validate_json(log)
        if moves[: len(self.moves)] != self.moves:
            self._begin()
            raise Rewritten
        self._version, new = version, moves[len(self.moves) :]
        news = News(before, [], self._dropped(before, [*new, *self.table.held]))
        if deals and self.play is None:
            self._reach(first_deal(self.table, self.secret))
        for move in new:
            while self.play.turn is None:
                self._reach(self.play.dealt())
            news.played.append((self.play, move))
            self._reach(self.play.after(self.play.game.parse_move(move)))
        while len(self.rounds) < deals:
            self._reach(self.play.dealt())
        self.moves = moves
        if self.play:
            self._hold()
        for number, seat in enumerate(self.table.seats):
            for person in seat.former:
                if person.account.id not in self._remembered:
                    self._remembered[person.account.id] = [set(r[number]) for r in self.rounds]
        return news

    def _dropped(self, before: Table | None, following: list[str]) -> list[Decision]:
        if before is None or self.play is None:
            return []
        held, (turn, step) = before.held, decision_of(self.play)
        kept = max(n for n in range(len(held) + 1) if list(held[:n]) == following[:n])
        return [(turn, step + count) for count in range(kept + 1, len(held) + 1)]

    def _reach(self, play: Play) -> None:
        self.play = play
        if len(self.rounds) < play.deals:
            self.rounds.append(defaultdict(set))
        self._show(play, (None, *range(len(self.table.seats))))

    def _hold(self) -> None:
        """Show the mover, and nobody else, what each held move has led to."""
        self.turn = Turn.of(self.play, self.table.held)
        play = self.play
        for move in self.turn.held:
            play = play.after(play.game.parse_move(move))
            self._show(play, (play.turn,))

    def _show(self, play: Play, audiences: Iterable[int | None]) -> None:
        game, state = self.table.game, play._state
        public = cards.face_up(game, state)
        for seat in audiences:
            own = set() if seat is None else cards.held(game, state, seat)
            self.rounds[-1][seat] |= public | own
        if play.turn is not None:
            moment = self.moments.setdefault(decision_of(play), Moment(play.deals - 1, []))
            if (hand := cards.held(game, state, play.turn)) not in moment.hands:
                moment.hands.append(hand)

    @property
    def exists(self) -> bool:
        return self._version is not None

    def seat_of(self, user: User | None) -> int | None:
        accounts = [seat.person and seat.person.account.id for seat in self.table.seats]
        return accounts.index(str(user.id)) if user and str(user.id) in accounts else None

    def has_held(self, user: User, seat: int) -> bool:
        former = (person.account.id for person in self.table.seats[seat].former)
        return self.seat_of(user) == seat or str(user.id) in former

    def seen_by(self, user: User | None) -> list[set[Card]]:
        """The cards of each round. Someone whose seat was taken over has seen no more of it."""
        seat, own = self.seat_of(user), self._remembered.get(str(user.id)) if user else None
        if own is None:
            return [known[seat] for known in self.rounds]
        return [
            known[None] | set(was) for known, was in zip_longest(self.rounds, own, fillvalue=())
        ]
