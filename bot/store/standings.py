"""Running totals for statistics, so that reading them costs the same however much is played."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

import aiosqlite

from bot.model.chat import Account, Place
from bot.model.standing import Standing
from bot.store.database import Database, Statement

EVERYWHERE = Place("", "")
_COLUMNS = "name, games, wins, streak, feat_total, feat_best, mu, sigma"
_ACCOUNT = "account_platform = ? AND account = ?"
_LEAGUE = "platform = ? AND chat = ? AND game = ? AND period = ?"


@dataclass(frozen=True, slots=True)
class League:
    chat: Place
    game: str
    period: str

    @property
    def key(self) -> tuple[str, str, str, str]:
        return self.chat.platform, self.chat.chat, self.game, self.period


async def of_person(
    database: Database, account: Account, chat: Place, periods: tuple[str, str]
) -> dict[tuple[str, str], Standing]:
    """By game and period."""
    rows = await database.rows(
        f"SELECT game, period, {_COLUMNS} FROM standings"
        f" WHERE {_ACCOUNT} AND platform = ? AND chat = ? AND period IN (?, ?)",
        *(account.platform, account.id, chat.platform, chat.chat, *periods),
    )
    return {(game, period): Standing(*rest) for game, period, *rest in rows}


async def leaders(database: Database, league: League, most: int) -> list[Standing]:
    rows = await database.rows(
        f"SELECT {_COLUMNS} FROM standings WHERE {_LEAGUE} ORDER BY mu - 3 * sigma DESC LIMIT ?",
        *league.key,
        most,
    )
    return [Standing(*row) for row in rows]


async def read(connection: aiosqlite.Connection, league: League, account: Account) -> Standing:
    rows = await connection.execute_fetchall(
        f"SELECT {_COLUMNS} FROM standings WHERE {_ACCOUNT} AND {_LEAGUE}",
        (account.platform, account.id, *league.key),
    )
    return next((Standing(*row) for row in rows), Standing())


async def write(
    connection: aiosqlite.Connection, league: League, standings: Sequence[tuple[Account, Standing]]
) -> None:
    await connection.executemany(
        "REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*league.key, who.platform, who.id, *astuple(standing)) for who, standing in standings],
    )


def forget(account: Account) -> Statement:
    return f"DELETE FROM standings WHERE {_ACCOUNT}", (account.platform, account.id)
