"""Holding a game up, and ending it early: Pause, Resume, Seat a computer and Stop."""

from dataclasses import replace

from bot.model.chat import Place
from bot.model.table import Table
from bot.screens.shared import frames, pages
from bot.tables.context import Context
from bot.tables.handlers.seats import without
from bot.tables.handlers.show_table import table_meant
from bot.tables.limits import MOST_PAUSES
from bot.tables.live_table import Change
from bot.tables.request import OldScreen, Refusal, Reply


def pause(context: Context) -> Change:
    context.playing()
    table = context.table
    if not table.paused:
        if table.pauses >= MOST_PAUSES:
            raise Refusal("too-many-pauses")
        table = replace(table, paused=True, pauses=table.pauses + 1)
    return Change(table, note=context.words("paused"))


def resume(context: Context) -> Change:
    context.playing()
    table = context.table
    if not table.paused:
        return Change(table)
    rooms = tuple(replace(room, missing="") for room in table.rooms)
    return Change(replace(table.without_votes(), paused=False, nudged=False, rooms=rooms))


def seat_computer(context: Context) -> Change:
    """Let any player seat a computer for someone long absent, since the host may be gone too."""
    play, _ = context.playing()
    table = context.table
    if play.turn is None or not table.absent or context.request.wanted != str(play.turn_number):
        raise OldScreen
    return Change(replace(without(table.without_votes(), play.turn), absent=False))


async def stop(context: Context) -> Reply:
    """Stop the table, vote to, or take a linked chat out of it."""
    async with context.at_table(await table_meant(context)) as live:
        table, play = context.open_table(), live.play
        if context.request.account is None and play and len(set(play.result.places)) > 1:
            # Whoever stops a game while behind takes a loss, and a tap is never anonymous.
            question = pages.stop_question(context.words, table)
            return context.menu(question, for_all=True)
        return await context.commit(_stopped(context, table))


def _stopped(context: Context, table: Table) -> Change:
    request, seat, words = context.request, context.seat, context.words
    is_admin, hosts = request.as_admin, context.may_host()
    guests = table.groups[1:]
    if request.place in guests and not hosts:
        players = (each.person for each in table.seats if each.present and each.person)
        if is_admin or not any(person.place == request.place for person in players):
            return Change(_unlinked(table, request.place), note=words("unlinked"), must_show=True)
    if seat is not None:
        table = table.with_seat(seat, wants_stop=True)
    if not (hosts or is_admin):
        if seat is None:
            raise Refusal("may-not-stop")
        if not (table.seats[seat].present or table.deserted):
            raise Refusal("seat-kept")
        turn = context.here.play.turn if context.here.play else None
        if table.stops_unopposed(turn) and 2 * table.stop_votes >= table.present:
            # The absent player has no say, and nobody gave the game up.
            return Change(replace(table, phase="stopped"), note=words("stopped"))
        if table.stop_votes < table.majority and not table.deserted:
            return Change(table, note=frames.votes_line(words, table, turn), must_show=True)
    is_agreed = table.stop_votes >= max(2, table.majority)
    table = replace(table, phase="stopped", stopped_by=None if is_agreed else seat)
    return Change(table, note=words("stopped"))


def _unlinked(table: Table, place: Place) -> Table:
    """Take a linked chat and its players out, without ending the game for the others."""
    for person in table.people:
        if person.place == place and (seat := table.seat_of(person.account)) is not None:
            table = without(table, seat)
    return table.with_room(place, gone=True)
