"""Requests that change no game: help, rules, statistics and settings."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.model.chat import LANGUAGES
from bot.model.standing import AGAINST_COMPUTERS, ALL_TIME, month_of
from bot.model.table import Table
from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.screens.shared.game_names import game_typed
from bot.screens.shared.names import clean_name
from bot.screens.shared.statistics import statistics
from bot.screens.words import words_in
from bot.store import preferences, standings, tables
from bot.store.standings import EVERYWHERE, League
from bot.tables.caller import Caller
from bot.tables.change import Change, Refusal, one_of
from bot.tables.request import Reply
from games.catalog import GAME_NAMES

SWITCHES = ("direct", "pictures", "tell_turns")


async def help_page(caller: Caller) -> Reply:
    await caller.look_up()
    return caller.page(pages.help_page(caller.words))


async def _table_here(caller: Caller) -> Table | None:
    if table_id := await caller.table_here():
        async with caller.hall.holding(table_id) as sitting:
            return sitting.table
    return None


async def rules(caller: Caller) -> Reply:
    typed = caller.subject
    room, own = await caller.look_up()
    table = None if typed.strip() else await _table_here(caller)
    game = table.game if table else game_typed(typed)
    if game is None:
        choice = pages.choice_of_games(caller.words, "rules", unknown=bool(typed), private=False)
        return caller.page(choice)
    return caller.page(pages.lesson(caller.words, game, pictures=room.pictures and own.pictures))


async def details(caller: Caller) -> Reply:
    await caller.look_up()
    game, table = one_of(GAME_NAMES, caller.subject), await _table_here(caller)
    setup = table.setup if table and table.game == game else await caller.last_setup(game)
    return caller.page(pages.details(caller.words, game, setup.rules_of(game)))


async def stats(caller: Caller) -> Reply:
    """A group sees its own games only; in private, a person sees all of theirs."""
    await caller.look_up()
    request, database, game = caller.request, caller.hall.database, game_typed(caller.subject)
    if caller.subject.strip() and game is None:
        raise Refusal("unknown-game")
    games, chat = (game,) if game else GAME_NAMES, EVERYWHERE if request.private else request.place
    own = {}
    if request.account:
        own = await standings.of_person(
            database, request.account, chat, (ALL_TIME, AGAINST_COMPUTERS)
        )
    periods = () if request.private else (month_of(caller.hall.clock.wall()), ALL_TIME)
    leaders = {
        (each, period): await standings.leaders(
            database, League(chat, each, period), 10 if game else 5
        )
        for each in games
        for period in periods
    }
    page = statistics(caller.words, clean_name(request.name), games, own, leaders)
    return caller.page(page, for_all=True)


async def settings(caller: Caller) -> Reply:
    _, own = await caller.look_up()
    if caller.request.account is None:
        raise Refusal("anonymous")
    return caller.page(pages.settings(caller.words, own), again=data("settings"))


async def change_setting(caller: Caller) -> Reply:
    hall, account, wanted = caller.hall, caller.account, caller.wanted
    room, own = await caller.look_up()
    changes: dict[str, Any]
    if caller.subject == "language":
        changes = {"language": None if wanted == "chat" else one_of(LANGUAGES, wanted)}
    else:
        changes = {one_of(SWITCHES, caller.subject): bool(one_of((0, 1), wanted))}
    own = replace(own, **changes)
    await hall.database.commit([preferences.save_person(account, own), *caller.receipt])
    for table_id in await tables.tables_of(hall.database, account):
        with suppress(Refusal):
            async with hall.holding(table_id) as sitting:
                table = sitting.table.with_person(account, preferences=own)
                await hall.commit(sitting, Change(table), account)
    caller.words = words_in(own.language or room.language)
    return caller.page(pages.settings(caller.words, own), replaces=True, again=data("settings"))
