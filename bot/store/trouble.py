"""Why the database failed, in words that tell a player or a host what to do."""

import sqlite3
from pathlib import Path
from typing import Literal

from bot.errors import SetupError

Cause = Literal["locked", "full", "read-only", "disk", "damaged", "other"]

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_IOERR: "disk",
    sqlite3.SQLITE_CANTOPEN: "disk",
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
}


def cause_of(error: Exception) -> Cause:
    # An extended code has its primary code in its low byte.
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "other")


class DatabaseTrouble(Exception):
    """A read or a commit failed. The database has already told the host why."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class NotSaved(DatabaseTrouble):
    """The commit failed, and nothing of it was stored."""


class Damaged(SetupError):
    def __init__(self, path: Path, fault: object) -> None:
        super().__init__(
            f"the database {path} (MAJLIS_DB) is damaged: {fault}."
            " Move it aside and restore a backup: see Damage in docs/hosting.md"
        )


def unusable(path: Path, verb: str, error: Exception) -> SetupError:
    """Return what to tell the host about a database that could not be opened or read."""
    if cause_of(error) == "damaged":
        return Damaged(path, error)
    return SetupError(f"cannot {verb} the database {path} (MAJLIS_DB): {error}")


def check_not_emptied(path: Path) -> None:
    """Refuse a file that SQLite would take for a new database, deleting any log beside it."""
    if path.is_file() and path.stat().st_size <= 1:
        raise Damaged(path, "the file is empty")
