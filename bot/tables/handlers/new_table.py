"""New tables: /play, and what every way of opening one shares."""

import secrets
import string
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.delivery.address import Posted
from bot.model.chat import Place
from bot.model.seat import Person, Seat
from bot.model.table import Kind, Link, Room, Setup, Table
from bot.screens.shared import pages
from bot.screens.shared.game_names import game_typed, is_arabic, name_for_button
from bot.store import preferences, tables
from bot.store.database import Statement
from bot.tables import codes
from bot.tables.context import Context
from bot.tables.handlers import lobby
from bot.tables.handlers.show_table import bring_board
from bot.tables.limits import MAX_SIDE_TABLES
from bot.tables.live_table import Change
from bot.tables.request import Menu, Note, Refusal, Reply, TableUnreadable
from bot.tables.timers import LINK_SECONDS
from games.seed import commitment

ID_LETTERS, ID_LENGTH = string.ascii_letters + string.digits, 10


async def play(context: Context) -> Reply:
    """Open this chat's table, or offer the games. In a busy group, offer a side table."""
    request = context.request
    room, own = await context.look_up()
    room, game = as_typed(context, room), game_typed(request.subject)
    if table_id := await context.table_here():
        with suppress(TableUnreadable):
            return await _already_open(context, table_id, room)
    if game is None or request.account is None:
        return choose_game(context, request.verb)
    await check_room_for_another(context, "own", request.place)
    table = hosted_by(context.newcomer(own), room, game, await context.last_setup(game))
    if request.private:
        return await open_table(context, table, start=request.verb == "play")
    # The language stays the chat's, as when it is chosen in the lobby.
    return await open_table(context, table, statements=[preferences.save_chat(room)])


async def _already_open(context: Context, table_id: str, room: Room) -> Reply:
    request = context.request
    if request.private:
        return await bring_board(context, table_id, context.words("own-table-is-open"))
    note = await bring_board(context, table_id)
    if note.must_show:
        return note
    game = name_for_button(request.subject)
    offer = pages.side_table_offer(context.words, game, room.language, threads=request.has_threads)
    return context.menu(offer)


def choose_game(context: Context, verb: str) -> Menu:
    """Offer the games, on buttons that carry `verb`."""
    request, words = context.request, context.words
    is_unknown = bool(request.subject.strip()) and game_typed(request.subject) is None
    above = words("unknown-game") if is_unknown else ""
    page = pages.choice_of_games(words, verb, private=request.private, above=above)
    return context.menu(page, replaces=bool(request.data))


def as_typed(context: Context, room: Room) -> Room:
    """Make a table Arabic if its game was asked for in Arabic."""
    return replace(room, language="ar") if is_arabic(context.request.argument) else room


def hosted_by(host: Person, room: Room, game: str, setup: Setup) -> Table:
    table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
    return lobby.reseated(Table(table_id, game, "", (room,), (), setup), [Seat(host, host=True)])


def with_new_link(context: Context, table: Table) -> Change:
    link = Link(codes.for_friends(), context.registry.clock.wall() + LINK_SECONDS)
    indexed = tables.invite(table.id, codes.hashed(link.code), link.expires)
    return Change(replace(table, link=link), statements=[indexed])


async def check_room_for_another(context: Context, kind: Kind, place: Place) -> None:
    """Refuse a table past the limits."""
    await context.check_may_sit()
    if await tables.count_open(context.database) >= context.guards.limits.tables:
        raise Refusal("majlis-full")
    if kind == "side" and len(await tables.side_tables(context.database, place)) >= MAX_SIDE_TABLES:
        raise Refusal("too-many-side-tables", most=MAX_SIDE_TABLES)
    if kind != "own":
        count_extra_table(context)


def count_extra_table(context: Context) -> None:
    """Ration the tables that hold no chat, of which one person could open any number."""
    if context.guards.extra_tables.spent(context.account):
        raise Refusal("too-many-extra-tables")
    context.guards.extra_tables.spend(context.account)


async def open_table(
    context: Context,
    table: Table,
    *,
    start: bool = False,
    panels: Sequence[Posted] = (),
    statements: Sequence[Statement] = (),
) -> Note:
    """Seal a new table's deck, store it and show it."""
    registry, request = context.registry, context.request
    secret = registry.new_secret()
    table = replace(table, commitment=commitment(secret), host_seen_at=registry.clock.wall())
    change = lobby.started(table, secret) if start else Change(table)
    if table.kind == "invited":
        change = with_new_link(context, table)
    change = replace(change, statements=[*change.statements, *statements, *context.receipt])
    live = await registry.open(change, secret, panels)
    context.arrive(live)
    is_in_view = request.private if table.private else live.messages.has_panel(context.account)
    from_menu = bool(request.data) and request.verb != "rematch"
    return replace(context.note(opens_panel=not is_in_view), closes_menu=from_menu)
