"""Coming and going: Join, Leave, pausing and stopping."""

from dataclasses import replace
from hashlib import sha256

from bot.model.chat import Account, Place
from bot.model.draft import Draft, Gesture
from bot.model.seat import Person, Preferences, Seat
from bot.model.table import Table
from bot.tables.context import Context
from bot.tables.handlers.lobby import people_of, reseated
from bot.tables.limits import MOST_PAUSES
from bot.tables.live_table import Change
from bot.tables.request import OldScreen, Refusal, Reply


async def join(context: Context) -> Reply:
    """Seat the asker, or give them back their seat."""
    async with context.at_table(context.request.subject):
        table, seat = context.open_table(), context.seat
        if seat is None:
            await context.check_may_sit()
            _, own = await context.look_up()
            table, note = _seated(context, context.newcomer(own, table.people)), "joined"
        elif table.seats[seat].away:
            table = table.with_seat(seat, away=False, missed=0, wants_stop=False)
            note = "welcome-back"
        else:
            note = "already-seated"
        change = Change(_with_host(table), note=context.words(note), opens_panel=not table.private)
        return await context.commit(change)


def _seated(context: Context, person: Person) -> Table:
    table = context.table
    if table.phase == "lobby":
        if len(table.people) == table.seat_counts[-1]:
            raise Refusal("table-full")
        table = reseated(table, [*people_of(table), Seat(person)])
    elif (own := table.seat_of(_alias(person.account, context.here.secrets[0].text))) is not None:
        table = table.with_seat(own, person=person, away=False, missed=0)
    else:
        free = next((number for number, seat in enumerate(table.seats) if not seat.person), None)
        if free is None:
            raise Refusal("no-free-seat")
        table = table.with_seat(free, person=person, evening_wins=0, latecomer=True)
    return table


def leave(context: Context) -> Change:
    table, seat = context.open_table(), context.seated()
    if table.private:
        return stop(context)
    note = context.words("left-lobby" if table.phase == "lobby" else "left-game")
    return Change(without(table, seat), note=note, must_show=True)


def without(table: Table, seat: int) -> Table:
    """In a lobby the seat goes; in a game a computer keeps it for them."""
    if table.phase == "lobby":
        others = [each for n, each in enumerate(table.seats) if each.person and n != seat]
        table = reseated(table, others) if others else replace(table, phase="stopped", seats=())
    else:
        table = table.with_seat(seat, away=True, draft=Draft(), gesture=Gesture())
    # With one fewer present, the votes already cast may be enough.
    stops = table.open and table.stop_votes >= table.majority
    return replace(table, phase="stopped") if stops else _with_host(table)


def forgotten(table: Table, account: Account, secret: str) -> Table:
    """The seat and its cut stay, since the game was made from them, but are nobody's."""
    seat = table.seat_of(account)
    if seat is None:
        return table
    if table.phase == "lobby":
        return without(table, seat)
    alias = _alias(account, secret) if table.open else Account("", str(seat))
    table = table.with_seat(seat, person=Person(alias, "", table.rooms[0].place, Preferences()))
    if not table.open:
        return table
    return replace(table, phase="stopped") if table.private else without(table, seat)


def _alias(account: Account, secret: str) -> Account:
    """Too short to name anyone, yet it stops /forget from being a way to a second seat."""
    return Account("", sha256(f"{secret} {account.platform} {account.id}".encode()).hexdigest()[:5])


def _with_host(table: Table) -> Table:
    """Keep a host among those present, while anyone is."""
    present = [number for number, seat in enumerate(table.seats) if seat.present]
    if not present or any(table.seats[number].host for number in present):
        return table
    seats = (replace(seat, host=number == present[0]) for number, seat in enumerate(table.seats))
    return replace(table, seats=tuple(seats))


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
    if not context.table.paused:
        return Change(context.table)
    seats = tuple(replace(seat, wants_stop=False) for seat in context.table.seats)
    rooms = tuple(replace(room, missing="") for room in context.table.rooms)
    return Change(replace(context.table, paused=False, nudged=False, seats=seats, rooms=rooms))


def oust(context: Context) -> Change:
    """The host seats a computer for someone long absent; if that is the host, anyone may."""
    play, seat = context.playing()
    table = context.table
    if play.turn is None or not table.absent or context.request.wanted != str(play.turn_number):
        raise OldScreen
    if not (table.seats[seat].host or table.seats[play.turn].host):
        raise Refusal("host-only")
    return Change(replace(without(table, play.turn), absent=False))


def stop(context: Context) -> Change:
    table, request = context.open_table(), context.request
    admin = request.needs_admin and request.admin
    hosts = context.seat is not None and table.seats[context.seat].host
    guests = [room.place for room in table.rooms if not room.gone][1:]
    if request.place in guests and not hosts:
        plays_here = (
            s.present and s.person and s.person.place == request.place for s in table.seats
        )
        if admin or not any(plays_here):
            return Change(
                _unlinked(table, request.place), note=context.words("unlinked"), must_show=True
            )
    if context.seat is not None:
        table = table.with_seat(context.seat, wants_stop=True)
    if not (hosts or admin):
        if context.seat is None:
            raise Refusal("may-not-stop")
        if not (table.seats[context.seat].present or table.deserted):
            raise Refusal("seat-kept")
        if table.stop_votes < table.majority and not table.deserted:
            note = context.words("stop-votes", votes=table.stop_votes, needed=table.majority)
            return Change(table, note=note, must_show=True)
    return Change(replace(table, phase="stopped"), note=context.words("stopped"))


def _unlinked(table: Table, place: Place) -> Table:
    """A linked chat frees itself, and does not end the game for the others."""
    for person in table.people:
        if person.place == place and (seat := table.seat_of(person.account)) is not None:
            table = without(table, seat)
    return table.with_room(place, gone=True)


def played_out(table: Table) -> Table:
    """Let computers finish the game in every seat."""
    seats = tuple(replace(seat, away=seat.person is not None) for seat in table.seats)
    return replace(table, seats=seats, plays_on=True, paused=False)
