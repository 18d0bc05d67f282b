"""Tables, their moves, and the indexes that find a table by place, person or invitation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.model.chat import Account, Place
from bot.model.table import Table
from bot.store.database import Database, Statement

_TABLE = TypeAdapter(Table)


@dataclass(frozen=True, slots=True)
class StoredTable:
    table: Table
    secret: str
    version: int
    deals: int
    behind: bool
    messages: str
    moves: Sequence[str]


async def load(database: Database, table_id: str) -> StoredTable | None:
    rows = await database.rows(
        "SELECT snapshot, secret, version, deals, shown < version, messages"
        " FROM tables WHERE id = ? AND NOT set_aside",
        table_id,
    )
    if not rows:
        return None
    snapshot, secret, version, deals, behind, messages = rows[0]
    table, moves = _TABLE.validate_json(snapshot), await moves_of(database, table_id)
    return StoredTable(table, secret, int(version), int(deals), bool(behind), messages, moves)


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


async def unsettled(database: Database, after: str, most: int) -> list[tuple[str, float]]:
    """Tables that will need attention, by id, with the seconds until they do."""
    return await database.rows(
        "SELECT id, (shown >= version) * coalesce(wait, 0) FROM tables"
        " WHERE (ended IS NULL OR shown < version) AND id > ? ORDER BY id LIMIT ?",
        after,
        most,
    )


def save(
    table: Table, secret: str, version: int, deals: int, wait: float | None, now: float
) -> Statement:
    snapshot = _TABLE.dump_json(table).decode()
    return (
        "INSERT INTO tables (id, secret, version, deals, wait, ended, snapshot)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " version = excluded.version, deals = excluded.deals, wait = excluded.wait,"
        " ended = coalesce(ended, excluded.ended), snapshot = excluded.snapshot",
        (table.id, secret, version, deals, wait, None if table.open else now, snapshot),
    )


def add_moves(table_id: str, first: int, moves: Iterable[str]) -> Iterator[Statement]:
    for number, move in enumerate(moves, first):
        yield "INSERT INTO moves VALUES (?, ?, ?)", (table_id, number, move)


def save_messages(table_id: str, shown: int, messages: str) -> Statement:
    return "UPDATE tables SET shown = ?, messages = ? WHERE id = ?", (shown, messages, table_id)


def reindex(before: Table | None, after: Table) -> Iterator[Statement]:
    """The key of `places` is what keeps a place to one table."""
    held, holds = places_held(before), places_held(after)
    for place in held - holds:
        yield "DELETE FROM places WHERE platform = ? AND chat = ? AND thread = ?", _key(place)
    for place in holds - held:
        yield "INSERT INTO places VALUES (?, ?, ?, ?)", (*_key(place), after.id)
    sat = {person.account for person in before.people} if before else set()
    sits = {person.account for person in after.people}
    for account in sat - sits:
        yield (
            "DELETE FROM seats WHERE platform = ? AND account = ? AND table_id = ?",
            (account.platform, account.id, after.id),
        )
    for account in sits - sat:
        yield "INSERT INTO seats VALUES (?, ?, ?)", (account.platform, account.id, after.id)


def places_held(table: Table | None) -> set[Place]:
    return {room.place for room in table.rooms if not room.gone} if table and table.open else set()


async def awaits_rematch(database: Database, table_id: str, ended_after: float) -> bool:
    sql = "SELECT 1 FROM tables WHERE id = ? AND ended > ? AND NOT rematched"
    return bool(await database.rows(sql, table_id, ended_after))


def rematched(table_id: str) -> Statement:
    return "UPDATE tables SET rematched = 1 WHERE id = ?", (table_id,)


def set_aside(table_id: str, now: float) -> list[Statement]:
    """Free the places of a table that cannot be read. Its rows stay, and are never swept."""
    return [
        ("DELETE FROM places WHERE table_id = ?", (table_id,)),
        (
            "UPDATE tables SET set_aside = 1, ended = ?, shown = version WHERE id = ?",
            (now, table_id),
        ),
    ]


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
