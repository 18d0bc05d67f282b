"""/forget: removing all that is stored of a person."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field

from bot.delivery.address import dump_posted, load_posted
from bot.model.chat import Account
from bot.model.table import Table
from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.screens.shared.names import clean_name
from bot.store import personal, tables
from bot.store.database import Statement
from bot.store.trouble import DatabaseTrouble
from bot.tables.context import Context, one_of
from bot.tables.handlers import seats
from bot.tables.live_table import Change, LiveTable
from bot.tables.registry import Registry
from bot.tables.request import Refusal, Reply

FORGOTTEN_AT_ONCE = 20  # tables that share a commit, which other tables' moves may wait behind


async def forget(context: Context) -> Reply:
    request, account = context.request, context.account
    await context.look_up()
    words = context.words
    if request.command or not request.subject:
        return context.menu(pages.forget_question(words), again=data("forget"))
    if one_of(("yes", "no"), request.subject) == "no":
        return context.menu(pages.private_lines(words, "forget-kept"), replaces=True)
    try:
        left = await _erase(context, _Erasure(context.registry, account, clean_name(request.name)))
    except DatabaseTrouble as trouble:
        raise Refusal("forget-unfinished", reason=words(f"database-{trouble.cause}")) from None
    keys = ["forget-nearly", *(f"forget-left-{each}" for each in left)] if left else ["forget-done"]
    return context.menu(pages.private_lines(words, *keys), replaces=True)


async def _erase(context: Context, erasure: "_Erasure") -> list[str]:
    """Erase a person, and return what still holds them for now."""
    database, wiper, account = context.database, context.registry.wiper, erasure.account
    async with wiper.erasing():
        # Tables first, so that no game which ends meanwhile can write the name again.
        await erasure.from_tables()
        names = erasure.names | await personal.names_in_standings(database, account)
        await database.commit([*personal.erase_the_rest(account), *context.receipt])
        if erasure.still_in_play:
            return ["game", *filter(None, [await wiper.wipe(set())])]
        left = await wiper.wipe({account.id.encode(), *await personal.traces_of(database, names)})
    return [left] if left else []


@dataclass(slots=True)
class _Erasure:
    """Takes one person out of every stored table. Only those in play are loaded."""

    registry: Registry
    account: Account
    name: str  # as it is now
    names: set[str] = field(default_factory=set)  # as tables had it
    still_in_play: bool = False  # a game was dealt from a cut that names them

    async def from_tables(self) -> None:
        database, account = self.registry.database, self.account
        found, visited = await personal.tables_naming(database, account), set[str]()
        while found:
            visited.update(found)
            for first in range(0, len(found), FORGOTTEN_AT_ONCE):
                some = map(self._from_table, found[first : first + FORGOTTEN_AT_ONCE])
                for outcome in await asyncio.gather(*some, return_exceptions=True):
                    if outcome:
                        raise outcome
            # A rematch may have seated them meanwhile.
            seated = await tables.tables_of(database, account, ended_too=True)
            found = [table_id for table_id in seated if table_id not in visited]

    async def _from_table(self, table_id: str) -> None:
        registry, database = self.registry, self.registry.database
        row = await personal.row_of(database, table_id)
        if row and row.in_play:
            with suppress(Refusal):  # it is now set aside
                await registry.load(table_id)
        async with registry.lock(table_id):
            if live := registry.loaded.get(table_id):
                await database.commit(await self._from_live(live))
            elif row := await personal.row_of(database, table_id):
                await database.commit(await self._from_row(table_id, row))

    async def _from_live(self, live: LiveTable) -> list[Statement]:
        table, must_go = self._without(live.table, live.secrets[0].text)
        if table != live.table:
            await self.registry.commit(live, Change(table))
        if must_go and not table.open:
            return tables.drop(table.id)
        live.messages.drop_retired()
        self.still_in_play |= must_go
        later = [personal.erase_once_closed(table.id)] if must_go else []
        return [live.messages.statement(), *later]

    async def _from_row(self, table_id: str, row: personal.Row) -> list[Statement]:
        database, account = self.registry.database, self.account
        try:
            table, must_go = self._without(tables.parse(row.snapshot), row.first_secret)
            posted = load_posted(row.messages)
        except ValueError:
            # What cannot be read cannot be edited either.
            is_theirs = personal.holds_id(row.snapshot + row.messages, account)
            is_theirs |= table_id in await tables.tables_of(database, account, ended_too=True)
            self.names |= {self.name} if is_theirs else set()
            return tables.drop(table_id) if is_theirs else []
        if must_go:
            return tables.drop(table_id)
        others = [each for each in posted if not personal.holds_id(dump_posted([each]), account)]
        return personal.rewrite_row(table_id, account, tables.dump(table), dump_posted(others))

    def _without(self, before: Table, secret: str) -> tuple[Table, bool]:
        """Return a table without them, and whether all of it must go for them to be gone."""
        names = {person.name for person in before.everyone if person.account == self.account}
        self.names |= names
        table = seats.forgotten(before, self.account, secret)
        in_a_cut = any(
            re.search(rf"(?<!\w){re.escape(text)}(?!\w)", cut)
            for text in filter(None, (self.account.id, self.name, *names))
            for cut in table.cuts
        )
        is_own = bool(names) and before.solo
        return table, is_own or in_a_cut or personal.holds_id(tables.dump(table), self.account)
