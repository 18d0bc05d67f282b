"""Removing what is stored: a person on request, and closed tables after a time."""

from contextlib import suppress

from bot.clock import Clock, Timer
from bot.model.chat import Account
from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.store import preferences, standings, tables
from bot.store.database import Database
from bot.tables.context import Context, one_of
from bot.tables.handlers import seats
from bot.tables.live_table import Change
from bot.tables.registry import Registry
from bot.tables.request import Refusal, Reply
from bot.tables.timers import DAY
from bot.tasks import Tasks

KEPT_DAYS = 30  # a closed table, with its moves and names
SWEEP_SECONDS = 3600
SWEPT_AT_ONCE = 200


async def forget(context: Context) -> Reply:
    account, database = context.account, context.database
    await context.look_up()
    if context.request.command or not context.request.subject:
        return context.menu(pages.forget_question(context.words), again=data("forget"))
    if one_of(("yes", "no"), context.request.subject) == "no":
        return context.menu(pages.private_line(context.words, "forget-kept"), replaces=True)
    # Tables first, so that no game which ends meanwhile can write the name again.
    await _unseat(context.registry, account)
    erasures = [*preferences.forget_person(account), standings.forget(account)]
    await database.commit([*erasures, *context.receipt])
    await database.scrub()
    return context.menu(pages.private_line(context.words, "forget-done"), replaces=True)


async def _unseat(registry: Registry, account: Account) -> None:
    visited: set[str] = set()
    # Until there are no more, since a rematch may seat them meanwhile.
    while theirs := {*await tables.tables_of(registry.database, account, ended_too=True)} - visited:
        visited |= theirs
        for table_id in theirs:
            with suppress(Refusal):
                async with registry.locked(table_id) as live:
                    table = seats.forgotten(live.table, account, live.secrets[0].text)
                    await registry.commit(live, Change(table))
                    if table.private:
                        await registry.database.commit(tables.drop(table_id))


class Sweeper:
    """Drops closed tables from the database once they are old."""

    def __init__(self, database: Database, clock: Clock, tasks: Tasks) -> None:
        self._database, self._clock, self._tasks = database, clock, tasks
        self._timer: Timer | None = None

    def start(self) -> None:
        self._timer = self._clock.call_later(SWEEP_SECONDS, self.start)
        self._tasks.start(self._sweep())

    async def _sweep(self) -> None:
        long_ago = self._clock.wall() - KEPT_DAYS * DAY
        while await tables.sweep(self._database, long_ago, SWEPT_AT_ONCE):
            pass
        await self._database.scrub()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
