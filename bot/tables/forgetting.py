"""Removing what is stored: a person on request, and closed tables after a time."""

from contextlib import suppress

from bot.clock import Timer
from bot.model.chat import Account
from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.store import preferences, standings, tables
from bot.tables import seats
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal, one_of
from bot.tables.due import DAY
from bot.tables.hall import Hall
from bot.tables.request import Reply

KEPT_DAYS = 30  # a closed table, with its moves and names
SWEEP_SECONDS = 3600
SWEPT_AT_ONCE = 200


async def forget(caller: Caller) -> Reply:
    account, database = caller.account, caller.hall.database
    await caller.look_up()
    if caller.request.command or not caller.subject:
        return caller.page(pages.forget_question(caller.words), again=data("forget"))
    if one_of(("yes", "no"), caller.subject) == "no":
        return caller.page(pages.private_line(caller.words, "forget-kept"), replaces=True)
    # Tables first, so that no game which ends meanwhile can write the name again.
    await _unseat(caller.hall, account)
    erasures = [*preferences.forget_person(account), standings.forget(account)]
    await database.commit([*erasures, *caller.receipt])
    await database.scrub()
    return caller.page(pages.private_line(caller.words, "forget-done"), replaces=True)


async def _unseat(hall: Hall, account: Account) -> None:
    visited: set[str] = set()
    # Until there are no more, since a rematch may seat them meanwhile.
    while theirs := {*await tables.tables_of(hall.database, account, ended_too=True)} - visited:
        visited |= theirs
        for table_id in theirs:
            with suppress(Refusal):
                async with hall.holding(table_id) as sitting:
                    table = seats.forgotten(sitting.table, account, sitting.secret)
                    await hall.commit(sitting, Change(table))
                    if table.private:
                        await hall.database.commit(tables.drop(table_id))


class Sweeper:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._timer: Timer | None = None

    def start(self) -> None:
        self._timer = self._hall.clock.call_later(SWEEP_SECONDS, self.start)
        self._hall.tasks.start(self._sweep())

    async def _sweep(self) -> None:
        database, long_ago = self._hall.database, self._hall.clock.wall() - KEPT_DAYS * DAY
        while await tables.sweep(database, long_ago, SWEPT_AT_ONCE):
            pass
        await database.scrub()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
