"""Tables, their moves, and the indexes that find a table by place, person or invitation."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from bot.model.chat import Account, Place
from bot.model.table import NOWHERE, Table
from bot.store.database import Database, Statement
from games.history import History, Secret
from games.play import Play


class Progress(NamedTuple):
    """How far a game has got: what a replay of its moves must agree with."""

    deals: int = 0
    totals: tuple[tuple[int, ...], ...] | None = None

    @classmethod
    def of(cls, play: Play | None) -> Self:
        return cls(play.deals, play.round_totals) if play else cls()


_TABLE, _PROGRESS = TypeAdapter(Table), TypeAdapter(Progress)
_SECRETS = TypeAdapter(tuple[Secret, ...])


@dataclass(frozen=True, slots=True)
class StoredTable:
    table: Table
    secrets: tuple[Secret, ...]
    version: int
    progress: Progress
    record_version: int
    active_at: float
    behind: bool
    restored: bool
    messages: str
    moves: Sequence[str]

    @property
    def history(self) -> History:
        """Its game, once it has been dealt."""
        return History(
            game=self.table.game,
            version=self.table.rules_version,
            rules=self.table.rules,
            seats=len(self.table.seats),
            secrets=self.secrets,
            cuts=tuple(self.table.cuts),
            moves=tuple(self.moves),
            deals=self.progress.deals,
            totals=self.progress.totals,
        )


def parse(snapshot: str) -> Table:
    return _TABLE.validate_json(snapshot)


def dump(table: Table) -> str:
    return _TABLE.dump_json(table).decode()


async def load(database: Database, table_id: str, *, aside: bool = False) -> StoredTable | None:
    """Read a table, or with `aside` one that was set aside. Raises ValueError for a bad row."""
    rows = await database.rows(
        "SELECT snapshot, secret, later_secrets, version, deals, totals,"
        " record_version, coalesce(active_at, 0), shown < version, restored, messages"
        " FROM tables WHERE id = ? AND set_aside = ?",
        table_id,
        aside,
    )
    if not rows:
        return None
    snapshot, secret, later, version, deals, totals, *rest = rows[0]
    record_version, active_at, behind, restored, messages = rest
    table = parse(snapshot)
    table.setup.rules_of(table.game)  # a lobby has no replay to find that these are unknown
    return StoredTable(
        table,
        (Secret(secret), *_SECRETS.validate_json(later)),
        int(version),
        _PROGRESS.validate_python((deals, totals and json.loads(totals))),
        record_version,
        float(active_at),
        bool(behind),
        bool(restored),
        messages,
        await moves_of(database, table_id),
    )


async def moves_of(database: Database, table_id: str) -> list[str]:
    rows = await database.rows(
        "SELECT move FROM moves WHERE table_id = ? ORDER BY number", table_id
    )
    return [move for (move,) in rows]


async def table_at(database: Database, place: Place) -> str | None:
    rows = await database.rows(
        "SELECT table_id FROM places WHERE platform = ? AND chat = ? AND thread = ?", *_key(place)
    )
    return rows[0][0] if rows else None


async def tables_in(database: Database, platform: str, chat: str) -> list[str]:
    rows = await database.rows(
        "SELECT DISTINCT table_id FROM places WHERE platform = ? AND chat = ?", platform, chat
    )
    return [table_id for (table_id,) in rows]


async def tables_of(database: Database, account: Account, *, ended_too: bool = False) -> list[str]:
    rows = await database.rows(
        "SELECT id FROM seats JOIN tables ON id = table_id"
        " WHERE platform = ? AND account = ? AND (? OR ended IS NULL) ORDER BY tables.rowid",
        account.platform,
        account.id,
        ended_too,
    )
    return [table_id for (table_id,) in rows]


async def count_open(database: Database) -> int:
    ((count,),) = await database.rows("SELECT count(DISTINCT table_id) FROM places")
    return int(count)


async def unsettled(database: Database, after: str, most: int) -> list[tuple[str, float, float]]:
    """List the tables that will need attention: each one's id, wait and last sign of life."""
    return await database.rows(
        "SELECT id, (shown >= version AND NOT restored) * coalesce(wait, 0), coalesce(active_at, 0)"
        " FROM tables WHERE (ended IS NULL OR shown < version) AND id > ? ORDER BY id LIMIT ?",
        after,
        most,
    )


def start_long_waits(now: float) -> Statement:
    """Schema 1 stored no sign of life, so its open tables wait from the first start after it."""
    return "UPDATE tables SET active_at = ? WHERE ended IS NULL AND active_at IS NULL", (now,)


def save(
    table: Table,
    secrets: Sequence[Secret],
    version: int,
    progress: Progress,
    wait: float | None,
    active_at: float,
    now: float,
) -> Statement:
    totals = None if progress.totals is None else json.dumps(progress.totals)
    return _INSERT if version == 1 else _UPDATE, (
        dump(table),
        secrets[0].text,
        json.dumps(secrets[1:]),
        version,
        progress.deals,
        totals,
        wait,
        active_at,
        None if table.open else now,
        table.id,
    )


_SAVED = "snapshot, secret, later_secrets, version, deals, totals, wait, active_at"
_INSERT = f"INSERT INTO tables ({_SAVED}, ended, id) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
# Never an upsert, which would bring back a table that was dropped while still in memory.
_UPDATE = (
    f"UPDATE tables SET ({_SAVED}) = (?, ?, ?, ?, ?, ?, ?, ?), ended = coalesce(ended, ?)"
    " WHERE id = ?"
)


def add_moves(table_id: str, first: int, moves: Iterable[str]) -> Iterator[Statement]:
    for number, move in enumerate(moves, first):
        yield "INSERT INTO moves VALUES (?, ?, ?)", (table_id, number, move)


def drop_moves(table_id: str, first: int) -> Statement:
    return "DELETE FROM moves WHERE table_id = ? AND number >= ?", (table_id, first)


def resealed(table_id: str) -> Statement:
    return "UPDATE tables SET restored = 0 WHERE id = ?", (table_id,)


def save_messages(table_id: str, shown: int, messages: str) -> Statement:
    return "UPDATE tables SET shown = ?, messages = ? WHERE id = ?", (shown, messages, table_id)


def reindex(before: Table | None, after: Table) -> Iterator[Statement]:
    """The key of `places` is what keeps a place to one table."""
    held, holds = places_held(before), places_held(after)
    for place in held - holds:
        yield "DELETE FROM places WHERE platform = ? AND chat = ? AND thread = ?", _key(place)
    for place in holds - held:
        yield _hold(place, after.id)
    sat = {person.account for person in before.everyone} if before else set()
    sits = {person.account for person in after.everyone}
    for account in sat - sits:
        yield unseat(account, after.id)
    for account in sits - sat:
        yield "INSERT INTO seats VALUES (?, ?, ?)", (account.platform, account.id, after.id)


def unseat(account: Account, table_id: str) -> Statement:
    sql = "DELETE FROM seats WHERE platform = ? AND account = ? AND table_id = ?"
    return sql, (account.platform, account.id, table_id)


def _hold(place: Place, table_id: str) -> Statement:
    return "INSERT INTO places VALUES (?, ?, ?, ?)", (*_key(place), table_id)


def places_held(table: Table | None) -> set[Place]:
    """List an open table's keys. One that is played in private chats leaves its chats free."""
    if table is None or not table.open:
        return set()
    places = {room.place for room in table.rooms if not room.gone}
    if table.kind == "own":
        return places
    chat = places.pop() if places and table.kind == "side" else NOWHERE.place
    return {replace(chat, thread=f"{table.kind} {table.id}")}


async def side_tables(database: Database, place: Place) -> list[str]:
    """List the side tables of a chat and of its threads, oldest first."""
    rows = await database.rows(
        "SELECT id FROM places JOIN tables ON id = table_id"
        " WHERE platform = ? AND chat = ? AND thread LIKE 'side %' ORDER BY tables.rowid",
        place.platform,
        place.chat,
    )
    return [table_id for (table_id,) in rows]


async def is_open(database: Database, table_id: str) -> bool:
    return bool(
        await database.rows("SELECT 1 FROM tables WHERE id = ? AND ended IS NULL", table_id)
    )


async def awaits_rematch(database: Database, table_id: str) -> float | None:
    """Return when a table ended, unless it has had its rematch."""
    rows = await database.rows("SELECT ended FROM tables WHERE id = ? AND NOT rematched", table_id)
    return rows[0][0] if rows else None


def rematched(table_id: str) -> Statement:
    return "UPDATE tables SET rematched = 1 WHERE id = ?", (table_id,)


def set_aside(table_id: str, now: float) -> list[Statement]:
    """Free the places of a table that cannot be read. Its rows stay, and are never swept."""
    return [
        ("DELETE FROM places WHERE table_id = ?", (table_id,)),
        (
            "UPDATE tables SET set_aside = 1, ended = coalesce(ended, ?), shown = version"
            " WHERE id = ?",
            (now, table_id),
        ),
    ]


async def all_set_aside(database: Database) -> list[str]:
    rows = await database.rows("SELECT id FROM tables WHERE set_aside ORDER BY id")
    return [table_id for (table_id,) in rows]


def bring_back(table: Table, *, redraw: bool, now: float) -> Iterator[Statement]:
    """Undo `set_aside`. An open table takes its places again, and its waits begin afresh."""
    yield (
        "UPDATE tables SET set_aside = 0, snapshot = ?, version = version + ?, active_at = ?,"
        " ended = CASE WHEN ? THEN NULL ELSE ended END WHERE id = ?",
        (dump(table), redraw, now, table.open, table.id),
    )
    for place in places_held(table):
        yield _hold(place, table.id)


async def sweep(database: Database, ended_before: float, most: int) -> int:
    """Drop some tables that ended long ago, and say how many."""
    rows = await database.rows(
        "SELECT id FROM tables WHERE ended < ? AND NOT set_aside LIMIT ?", ended_before, most
    )
    if rows:
        await database.commit([statement for (table_id,) in rows for statement in drop(table_id)])
    return len(rows)


def drop(table_id: str) -> list[Statement]:
    """For a table that has closed."""
    deletions = (
        "DELETE FROM moves WHERE table_id = ?",
        "DELETE FROM seats WHERE table_id = ?",
        "DELETE FROM invites WHERE table_id = ?",
        "DELETE FROM tables WHERE id = ?",
    )
    return [(sql, (table_id,)) for sql in deletions]


def invite(table_id: str, code_hash: str, expires: float) -> Statement:
    return "REPLACE INTO invites VALUES (?, ?, ?)", (table_id, code_hash, expires)


def use_invite(table_id: str) -> Statement:
    return "DELETE FROM invites WHERE table_id = ?", (table_id,)


async def invited_to(database: Database, code_hash: str, now: float) -> str | None:
    rows = await database.rows(
        "SELECT table_id FROM invites WHERE code_hash = ? AND expires > ?", code_hash, now
    )
    return rows[0][0] if rows else None


def _key(place: Place) -> tuple[str, str, str]:
    return place.platform, place.chat, place.thread
