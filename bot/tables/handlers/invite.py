"""Tables that are played in private chats: by an invitation's link, or beside a group's table."""

from dataclasses import replace
from functools import partial

from bot.delivery.address import Nudge
from bot.model.chat import LANGUAGES
from bot.model.table import Table
from bot.screens.shared import invitation, pages
from bot.screens.shared.audience import Audience
from bot.screens.shared.game_names import game_typed
from bot.store import tables
from bot.tables import codes
from bot.tables.context import Context, one_of
from bot.tables.handlers import new_table, seats
from bot.tables.live_table import Change
from bot.tables.request import OldScreen, Refusal, Reply


async def invite(context: Context) -> Reply:
    """Open a lobby in the asker's private chat, with a link for their friends."""
    request = context.request
    room, own = await context.look_up()
    game = game_typed(request.subject)
    if game is None:
        return new_table.choose_game(context, "friends")
    await new_table.check_room_for_another(context, "invited", request.place)
    room = context.own_room(new_table.as_typed(context, room), own)
    host = replace(context.newcomer(own), place=room.place)
    table = new_table.hosted_by(host, room, game, await context.last_setup(game, own=True))
    reply = await new_table.open_table(context, replace(table, kind="invited"))
    if request.private:
        return reply
    return replace(reply, text=context.words("invitation-in-chat"), must_show=True)


async def side_table(context: Context) -> Reply:
    """Open a table that a busy group joins from one message, and plays in private chats."""
    request = context.request
    room, own = await context.look_up()
    game = game_typed(request.subject)
    if request.private:
        raise Refusal("unknown-button")
    if game is None:
        return new_table.choose_game(context, "side")
    await new_table.check_room_for_another(context, "side", request.place)
    room = replace(room, language=one_of(LANGUAGES, request.wanted or room.language))
    table = new_table.hosted_by(context.newcomer(own), room, game, await context.last_setup(game))
    return await new_table.open_table(context, replace(table, kind="side"))


def set_link(context: Context) -> Change:
    """Withdraw the link, or make one. A lobby against computers becomes one by invitation."""
    table, person = context.hosting(), context.person()
    if not table.rooms[0].private:
        raise Refusal("unknown-button")
    if not one_of((0, 1), context.request.wanted):
        return Change(replace(table, link=None), note=context.words("link-withdrawn"))
    if table.solo:
        new_table.count_extra_table(context)
        room = context.own_room(table.rooms[0], person.preferences)
        table = replace(table.with_person(person.account, place=room.place), rooms=(room,))
    if table.link and table.link.expires > context.registry.clock.wall():
        return Change(table)
    return new_table.with_new_link(context, replace(table, kind="invited"))


async def remove(context: Context) -> Reply:
    """Take someone out of the lobby, for as long as this link lasts, and tell them."""
    async with context.at_table(context.request.subject):
        table, tag = context.hosting(), context.request.wanted
        others = (person for person in table.people if person.account != context.account)
        guest = next((each for each in others if each.account.tag == tag), None)
        seat = table.seat_of(guest.account) if guest else None
        if table.kind != "invited" or guest is None or seat is None:
            raise OldScreen
        link = table.link and replace(table.link, removed=(*table.link.removed, tag))
        reply = await context.commit(Change(replace(seats.without(table, seat), link=link)))
    # Sent once, and not kept, since the table no longer holds anything of theirs.
    delivery, told = context.registry.delivery, Nudge(table.id, guest.account, guest.place, "", 0)
    if platform := delivery.platforms.get(guest.account.platform):
        screen = invitation.notice(Audience.at_seat(table, seat), "guest-removed")
        send = partial(platform.write_nudge, told, screen)
        delivery.send(platform.name, platform.route(told, None), send)
    return reply


async def follow(context: Context) -> Reply:
    """Show an invitation to whoever opened it, and seat them if they pressed Join on it."""
    request, registry = context.request, context.registry
    room, own = await context.look_up()
    if not request.private:
        raise Refusal("invitation-in-private")
    if context.guards.wrong_codes.spent(context.account):
        raise Refusal("link-too-many")
    if not codes.is_for_friends(request.subject):
        return _dead_link(context, "mangled")
    table_id = await tables.invited_to(context.database, codes.hashed(request.subject), now=0)
    if table_id is None:
        context.guards.wrong_codes.spend(context.account)
        return _dead_link(context, "lapsed")
    async with registry.locked(table_id) as live:
        table = live.table
        if table.open and table.seat_of(context.account) is not None:
            context.arrive(live)
            return replace(context.note(opens_panel=True), closes_menu=request.verb == "sit")
        if reason := _why_closed(context, table):
            return _dead_link(context, reason)
        room = context.own_room(room, own)
        if request.verb != "sit":
            assert table.link
            return context.menu(invitation.preview(Audience.in_room(table, room), table.link.code))
        context.live = live
        reply = await context.commit(await seats.joined(context, room))
        return replace(reply, closes_menu=True)


def _why_closed(context: Context, table: Table) -> str:
    link = table.link
    if table.phase in ("playing", "finished"):
        return "started"
    if not table.open or link is None or link.expires <= context.registry.clock.wall():
        return "lapsed"
    if link.code != codes.cleaned(context.request.subject):
        return "lapsed"
    if context.account.tag in link.removed:
        return "removed"
    return "" if table.has_room else "full"


def _dead_link(context: Context, reason: str) -> Reply:
    why = context.words(f"invitation-{reason}")
    page = pages.choice_of_games(context.words, "play", private=True, above=why)
    return context.menu(page, replaces=context.request.verb == "sit")
