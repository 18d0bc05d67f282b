"""Finding and erasing what is stored about one person, without loading or replaying a table."""

import re
from dataclasses import dataclass

from pydantic_core import to_json

from bot.model.chat import Account
from bot.store import preferences, standings, tables
from bot.store.database import Database, Statement


@dataclass(frozen=True, slots=True)
class Row:
    snapshot: str
    messages: str
    first_secret: str
    in_play: bool  # open, and not set aside


def holds_id(stored: str, account: Account) -> bool:
    """Tell whether stored JSON has a text that is this id, or a ref or old cut that has it."""
    return bool(re.search(rf'(?:"|\d:){re.escape(account.id)}(?:"|:\d| )', stored))


async def tables_naming(database: Database, account: Account) -> list[str]:
    """Find the tables that may hold a person: a seat is not the only place for an id or a name."""
    rows = await database.search(
        "SELECT id FROM tables WHERE erase OR instr(snapshot, :id) OR instr(messages, :id)"
        " OR id IN (SELECT table_id FROM seats WHERE platform = :platform AND account = :id)",
        platform=account.platform,
        id=account.id,
    )
    return [table_id for (table_id,) in rows]


async def row_of(database: Database, table_id: str) -> Row | None:
    rows = await database.rows(
        "SELECT CAST(snapshot AS TEXT), CAST(messages AS TEXT), secret, ended IS NULL"
        " FROM tables WHERE id = ?",
        table_id,
    )
    return Row(*rows[0]) if rows else None


def rewrite_row(table_id: str, account: Account, snapshot: str, messages: str) -> list[Statement]:
    """Replace a table that is not in play with one that lacks this person."""
    sql = "UPDATE tables SET snapshot = ?, messages = ? WHERE id = ?"
    return [(sql, (snapshot, messages, table_id)), tables.unseat(account, table_id)]


def erase_once_closed(table_id: str) -> Statement:
    return "UPDATE tables SET erase = 1 WHERE id = ?", (table_id,)


async def due_for_erasing(database: Database) -> list[str]:
    rows = await database.rows("SELECT id FROM tables WHERE erase AND ended IS NOT NULL")
    return [table_id for (table_id,) in rows]


async def names_in_standings(database: Database, account: Account) -> set[str]:
    sql = "SELECT name FROM standings WHERE account_platform = ? AND account = ?"
    return {name for (name,) in await database.rows(sql, account.platform, account.id)}


def erase_the_rest(account: Account) -> list[Statement]:
    """Delete all but tables. An adapter's note is only ever of use for a moment, or a cache."""
    return [
        *preferences.forget_person(account),
        standings.forget(account),
        ("DELETE FROM notes WHERE instr(value, ?)", (account.id,)),
    ]


async def traces_of(database: Database, names: set[str]) -> set[bytes]:
    """Spell these names as a file would, but for any that is also someone else's."""
    traces = set()
    for name in filter(None, names):
        in_json = to_json(name)[1:-1]
        if not await database.search(
            "SELECT 1 FROM standings WHERE instr(name, :name)"
            " UNION ALL SELECT 1 FROM tables WHERE instr(snapshot, :in_json) LIMIT 1",
            name=name,
            in_json=in_json.decode(),
        ):
            traces |= {name.encode(), in_json}
    return traces
