"""The schema. A released step never changes: add another, and `user_version` counts them."""

import aiosqlite

from bot.model.chat import hash_of_request

APPLICATION_ID = int.from_bytes(b"MJLS")

STEPS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};

    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        secret TEXT NOT NULL,
        version INTEGER NOT NULL,
        deals INTEGER NOT NULL,
        wait REAL,                         -- seconds until the table acts by itself
        ended REAL,
        shown INTEGER NOT NULL DEFAULT 0,  -- the version that all its messages have reached
        set_aside INTEGER NOT NULL DEFAULT 0,  -- it could not be read
        rematched INTEGER NOT NULL DEFAULT 0,
        snapshot TEXT NOT NULL,
        messages TEXT NOT NULL DEFAULT '[]'
    );
    CREATE INDEX tables_unsettled ON tables (id) WHERE ended IS NULL OR shown < version;
    CREATE INDEX tables_ended ON tables (ended) WHERE ended IS NOT NULL;

    CREATE TABLE moves (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;

    CREATE TABLE places (
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        thread TEXT NOT NULL,
        table_id TEXT NOT NULL,
        PRIMARY KEY (platform, chat, thread)
    ) WITHOUT ROWID;

    CREATE TABLE seats (
        platform TEXT NOT NULL,
        account TEXT NOT NULL,
        table_id TEXT NOT NULL,
        PRIMARY KEY (platform, account, table_id)
    ) WITHOUT ROWID;
    CREATE INDEX seats_table ON seats (table_id);

    CREATE TABLE invites (
        table_id TEXT PRIMARY KEY,
        code_hash TEXT NOT NULL UNIQUE,
        expires REAL NOT NULL
    );

    CREATE TABLE requests (
        platform TEXT NOT NULL,
        slot INTEGER NOT NULL,
        number INTEGER NOT NULL,
        id TEXT NOT NULL,
        PRIMARY KEY (platform, slot)
    ) WITHOUT ROWID;

    CREATE TABLE people (
        platform TEXT NOT NULL,
        account TEXT NOT NULL,
        preferences TEXT NOT NULL,
        PRIMARY KEY (platform, account)
    ) WITHOUT ROWID;

    CREATE TABLE chats (
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        language TEXT NOT NULL,
        pictures INTEGER NOT NULL,
        PRIMARY KEY (platform, chat)
    ) WITHOUT ROWID;

    CREATE TABLE setups (
        platform TEXT NOT NULL,
        chat TEXT NOT NULL,
        game TEXT NOT NULL,
        setup TEXT NOT NULL,
        PRIMARY KEY (platform, chat, game)
    ) WITHOUT ROWID;

    CREATE TABLE standings (
        platform TEXT NOT NULL,            -- with chat, empty for a person's record everywhere
        chat TEXT NOT NULL,
        game TEXT NOT NULL,
        period TEXT NOT NULL,              -- 'all', a month as YYYY-MM in UTC, or 'computers'
        account_platform TEXT NOT NULL,
        account TEXT NOT NULL,
        name TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        streak INTEGER NOT NULL,
        feat_total INTEGER NOT NULL,
        feat_best INTEGER NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        PRIMARY KEY (account_platform, account, platform, chat, game, period)
    ) WITHOUT ROWID;
    CREATE INDEX standings_ranked ON standings (platform, chat, game, period, mu - 3 * sigma);

    CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
    """
    -- JSON: each seat's total after each finished round. Schema 1 kept none.
    ALTER TABLE tables ADD COLUMN totals TEXT;
    -- JSON: the secrets that took over from `secret`, each with its first deal.
    ALTER TABLE tables ADD COLUMN later_secrets TEXT NOT NULL DEFAULT '[]';
    -- A game dealt under schema 1 keeps its kind of record, and so its digest.
    ALTER TABLE tables ADD COLUMN record_version INTEGER NOT NULL DEFAULT 2;
    UPDATE tables SET record_version = 1 WHERE deals;

    -- Unix time of the last sign of life, from which a wait of days is counted.
    ALTER TABLE tables ADD COLUMN active_at REAL;

    -- It came from a backup, and gets a new secret before anything else is done with it.
    ALTER TABLE tables ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

    -- It names someone who has been forgotten, and is deleted as soon as it has closed.
    ALTER TABLE tables ADD COLUMN erase INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX tables_to_erase ON tables (id) WHERE erase;

    -- A platform's id of a request may hold a person's.
    UPDATE requests SET id = hash_of_request(id);

    CREATE INDEX tables_set_aside ON tables (id) WHERE set_aside;

    UPDATE tables SET messages = replace(messages, '"litter":', '"pending_deletes":');
    """,
)


async def version_of(connection: aiosqlite.Connection) -> int:
    """The schema's version, or ValueError for a file that this release must not touch."""
    ((application, version, objects),) = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if objects and application != APPLICATION_ID:
        raise ValueError("it belongs to another program")
    if version > len(STEPS):
        raise ValueError("a newer Majlis wrote it; upgrade this one")
    return int(version)


async def migrate(connection: aiosqlite.Connection, version: int) -> None:
    await connection.create_function("hash_of_request", 1, hash_of_request)
    for number, step in enumerate(STEPS[version:], version + 1):
        await connection.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}; COMMIT;")
