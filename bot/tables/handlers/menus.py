"""Requests that change no game: help, rules, statistics and settings."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.model.chat import LANGUAGES
from bot.model.seat import Preferences
from bot.model.standing import AGAINST_COMPUTERS, ALL_TIME, month_of
from bot.screens.buttons import data
from bot.screens.shared import pages
from bot.screens.shared.game_names import game_typed
from bot.screens.shared.names import clean_name
from bot.screens.shared.statistics import statistics
from bot.screens.words import words_in
from bot.store import preferences, standings, tables
from bot.store.standings import EVERYWHERE, League
from bot.tables.context import Context, one_of
from bot.tables.handlers.new_table import choose_game
from bot.tables.handlers.show_table import tables_meant
from bot.tables.live_table import Change
from bot.tables.request import Refusal, Reply
from games.catalog import GAME_NAMES

SWITCHES = ("direct", "pictures", "tell_turns")


async def help_page(context: Context) -> Reply:
    await context.look_up()
    return context.menu(pages.help_page(context.words, private=context.request.private))


async def games(context: Context) -> Reply:
    """Offer the games. An adapter asks for this when someone writes a plain word in private."""
    await context.look_up()
    return choose_game(context, "play")


async def rules(context: Context) -> Reply:
    """Teach the game that was named, or else the one that is being played here."""
    typed = context.request.subject
    room, own = await context.look_up()
    played = set() if typed.strip() else {live.table.game for live in await tables_meant(context)}
    game = played.pop() if len(played) == 1 else game_typed(typed)
    if game is None:
        return choose_game(context, "rules")
    return context.menu(pages.lesson(context.words, game, pictures=room.pictures and own.pictures))


async def details(context: Context) -> Reply:
    """Give a game's details, with the house rules of the asker's table, or of their next."""
    await context.look_up()
    game = one_of(GAME_NAMES, context.request.subject)
    live = next((each for each in await tables_meant(context) if each.table.game == game), None)
    setup = live.table.setup if live else await context.last_setup(game)
    later = live.play.game.rules_after(live.play.version) if live and live.play else ()
    chosen = [(rule, value) for rule, value in setup.rules_of(game) if rule not in later]
    return context.menu(pages.details(context.words, game, chosen))


async def stats(context: Context) -> Reply:
    """A group sees its own games only; in private, a person sees all of theirs."""
    await context.look_up()
    request, database, game = context.request, context.database, game_typed(context.request.subject)
    if request.subject.strip() and game is None:
        raise Refusal("unknown-game")
    shown, chat = (game,) if game else GAME_NAMES, EVERYWHERE if request.private else request.place
    own = {}
    if request.account:
        own = await standings.of_person(
            database, request.account, chat, (ALL_TIME, AGAINST_COMPUTERS)
        )
    periods = () if request.private else (month_of(context.registry.clock.wall()), ALL_TIME)
    leaders = {
        (each, period): await standings.leaders(
            database, League(chat, each, period), 10 if game else 5
        )
        for each in shown
        for period in periods
    }
    paged = statistics(context.words, clean_name(request.name), shown, own, leaders)
    number = one_of(range(len(GAME_NAMES)), request.wanted) if request.data else 0
    page = paged[min(number, len(paged) - 1)]
    return context.menu(page, for_all=True, replaces=bool(request.data))


async def settings(context: Context) -> Reply:
    _, own = await context.look_up()
    if context.request.account is None:
        raise Refusal("anonymous")
    return context.menu(pages.settings(context.words, own), again=data("settings"))


async def change_setting(context: Context) -> Reply:
    request = context.request
    own = await _save_preferences(context, _setting(request.subject, request.wanted))
    return context.menu(pages.settings(context.words, own), replaces=True, again=data("settings"))


async def choose_nudges(context: Context) -> Reply:
    """Answer a nudge's Always or Never, which are for the nudged player alone."""
    seat, _, wanted = context.request.wanted.partition("-")
    async with context.at_table(context.request.subject):
        if str(context.seat) != seat:
            raise Refusal("not-your-nudge")
    await _save_preferences(context, _setting("tell_turns", one_of(("1", "never"), wanted)))
    return context.note(context.words(f"tell-turns-{wanted}"), must_show=True)


def _setting(name: str, wanted: str) -> dict[str, Any]:
    """Read a button's setting and value as a change to the preferences."""
    if name == "language":
        return {name: None if wanted == "chat" else one_of(LANGUAGES, wanted)}
    if (name, wanted) == ("tell_turns", "never"):
        return {name: wanted}
    return {one_of(SWITCHES, name): bool(one_of((0, 1), wanted))}


async def _save_preferences(context: Context, changes: dict[str, Any]) -> Preferences:
    """Change the asker's preferences, at their open tables too."""
    registry, account = context.registry, context.account
    room, own = await context.look_up()
    own = replace(own, **changes)
    await context.database.commit([preferences.save_person(account, own), *context.receipt])
    for table_id in await tables.tables_of(context.database, account):
        with suppress(Refusal):
            async with registry.locked(table_id) as live:
                table = live.table.with_person(account, preferences=own)
                await registry.commit(live, Change(table), account)
    context.words = words_in(own.language or room.language)
    return own
