"""A table as the database file has it, read from outside the bot and replayed move by move."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from pydantic import TypeAdapter

from benchmarks.soak import cards
from bot.model.table import Table
from bot.screens.buttons import button_parts
from bot.tables.registry import first_deal
from games.cards import Card
from games.play import Play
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

    seat: int
    round: int
    hand: set[Card]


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
        self.moves: list[str] = []
        self.moments: dict[Decision, Moment] = {}
        self.rounds: list[Known] = []  # the cards that have been seen in each

    def read(self) -> list[tuple[Play, str]]:
        """Catch up with the file. Returns each new move, with the game as it stood before."""
        row = self._file.execute(
            "SELECT version, snapshot, secret, deals, (SELECT json_group_array(move) FROM"
            " (SELECT move FROM moves WHERE table_id = id ORDER BY number))"
            " FROM tables WHERE id = ? AND version IS NOT ?",
            (self._id, self._version),
        ).fetchone()
        if row is None:
            return []
        version, snapshot, self.secret, deals, log = row
        self.table, moves = _TABLE.validate_json(snapshot), _MOVES.validate_json(log)
        if moves[: len(self.moves)] != self.moves:
            self._begin()
            raise Rewritten
        self._version, played = version, []
        if deals and self.play is None:
            self._reach(first_deal(self.table, self.secret))
        for move in moves[len(self.moves) :]:
            while self.play.turn is None:
                self._reach(self.play.dealt())
            played.append((self.play, move))
            self._reach(self.play.after(self.play.game.parse_move(move)))
        while len(self.rounds) < deals:
            self._reach(self.play.dealt())
        self.moves = moves
        return played

    def _reach(self, play: Play) -> None:
        self.play, game, state = play, self.table.game, play._state
        if len(self.rounds) < play.deals:
            self.rounds.append(defaultdict(set))
        known, public = self.rounds[-1], cards.face_up(game, state)
        known[None] |= public
        for seat in range(len(self.table.seats)):
            known[seat] |= public | cards.held(game, state, seat)
        if play.turn is not None:
            hand = cards.held(game, state, play.turn)
            self.moments[decision_of(play)] = Moment(play.turn, play.deals - 1, hand)

    @property
    def exists(self) -> bool:
        return self._version is not None

    def seat_of(self, user: User | None) -> int | None:
        accounts = [seat.person and seat.person.account.id for seat in self.table.seats]
        return accounts.index(str(user.id)) if user and str(user.id) in accounts else None
