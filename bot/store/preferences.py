"""What people and chats have chosen, and the adapters' own notes.

A choice that no longer parses, as after a house rule is withdrawn, gives way to the default.
"""

import json
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from bot.model.chat import LANGUAGES, Account, Language, Place
from bot.model.seat import Preferences
from bot.model.table import Room, Setup
from bot.store.database import Database, Statement

_PREFERENCES = TypeAdapter(Preferences)
_SETUP = TypeAdapter(Setup)


async def of_person(database: Database, account: Account | None) -> Preferences:
    if account is None:
        return Preferences()
    rows = await database.rows(
        "SELECT preferences FROM people WHERE platform = ? AND account = ?",
        account.platform,
        account.id,
    )
    with suppress(ValidationError):
        if rows:
            return _PREFERENCES.validate_json(rows[0][0])
    return Preferences()


def save_person(account: Account, preferences: Preferences) -> Statement:
    stored = _PREFERENCES.dump_json(preferences).decode()
    return "REPLACE INTO people VALUES (?, ?, ?)", (account.platform, account.id, stored)


def save_arrangement(account: Account, game: str, arrangement: str) -> Statement:
    """Leaves the person's other preferences as they are, whichever table changed them last."""
    patch = json.dumps({"arrangements": {game: arrangement}})
    return (
        "INSERT INTO people VALUES (?, ?, ?) ON CONFLICT (platform, account)"
        " DO UPDATE SET preferences = CASE WHEN json_valid(preferences)"
        " THEN json_patch(preferences, excluded.preferences) ELSE excluded.preferences END",
        (account.platform, account.id, patch),
    )


def forget_person(account: Account) -> list[Statement]:
    return [
        ("DELETE FROM people WHERE platform = ? AND account = ?", (account.platform, account.id)),
        ("DELETE FROM setups WHERE platform = ? AND chat = ?", _keeper(account)),
    ]


async def of_chat(database: Database, place: Place) -> tuple[Language, bool] | None:
    """Its language, and whether it has pictures."""
    rows = await database.rows(
        "SELECT language, pictures FROM chats WHERE platform = ? AND chat = ?",
        place.platform,
        place.chat,
    )
    return (rows[0][0], bool(rows[0][1])) if rows and rows[0][0] in LANGUAGES else None


def save_chat(room: Room) -> Statement:
    values = (room.place.platform, room.place.chat, room.language, room.pictures)
    return "REPLACE INTO chats VALUES (?, ?, ?, ?)", values


async def last_setup(database: Database, keeper: Place | Account, game: str) -> Setup | None:
    rows = await database.rows(
        "SELECT setup FROM setups WHERE platform = ? AND chat = ? AND game = ?",
        *_keeper(keeper),
        game,
    )
    setup = None
    try:
        if rows:
            setup = _SETUP.validate_json(rows[0][0])
            setup.rules_of(game)
    except ValidationError:
        return setup and replace(setup, rules={})
    return setup


def save_setup(keeper: Place | Account, game: str, setup: Setup) -> Statement:
    values = (*_keeper(keeper), game, _SETUP.dump_json(setup).decode())
    return "REPLACE INTO setups VALUES (?, ?, ?, ?)", values


def _keeper(keeper: Place | Account) -> tuple[str, str]:
    """A private chat's house rules are kept under its person, so that they go when they do."""
    return keeper.platform, keeper.chat if isinstance(keeper, Place) else f"@{keeper.id}"


def move_chat(platform: str, old: str, new: str) -> list[Statement]:
    return [
        (
            f"UPDATE OR REPLACE {name} SET chat = ? WHERE platform = ? AND chat = ?",
            (new, platform, old),
        )
        for name in ("chats", "setups", "standings")
    ]


async def note(database: Database, key: str) -> str | None:
    rows = await database.rows("SELECT value FROM notes WHERE key = ?", key)
    return rows[0][0] if rows else None


def drop_note(key: str) -> Statement:
    return "DELETE FROM notes WHERE key = ?", (key,)


def save_note(key: str, value: str) -> Statement:
    return "REPLACE INTO notes VALUES (?, ?)", (key, value)
