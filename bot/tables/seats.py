"""Coming and going: Join, Leave, pausing and stopping."""

from dataclasses import replace
from hashlib import sha256

from bot.model.chat import Account, Place
from bot.model.draft import Draft, Gesture
from bot.model.seat import Person, Preferences, Seat
from bot.model.table import Table
from bot.screens.shared.names import clean_name
from bot.tables.change import Ask, Change, Refusal
from bot.tables.limits import MOST_PAUSES
from bot.tables.lobby import people_of, reseated
from games.catalog import game_named


def join(ask: Ask) -> Change:
    table = ask.table
    if not table.open:
        raise Refusal("table-closed")
    if ask.seat is not None:
        if not table.seats[ask.seat].away:
            return Change(table, note=ask.words("already-seated"), opens_panel=True)
        back = _with_host(table.with_seat(ask.seat, away=False, missed=0, wants_stop=False))
        return Change(back, note=ask.words("welcome-back"), opens_panel=True)
    if ask.newcomer is None:
        raise Refusal("too-many-tables")
    name = clean_name(ask.request.name, [person.name for person in table.people])
    person = replace(ask.newcomer, name=name)
    if table.phase == "lobby":
        if len(table.people) == game_named(table.game).seat_counts(table.rules)[-1]:
            raise Refusal("table-full")
        table = reseated(table, [*people_of(table), Seat(person)])
    elif (own := table.seat_of(_alias(person.account, ask.secret))) is not None:
        table = table.with_seat(own, person=person, away=False, missed=0)
    else:
        free = next((number for number, seat in enumerate(table.seats) if not seat.person), None)
        if free is None:
            raise Refusal("no-free-seat")
        table = table.with_seat(free, person=person, evening_wins=0, latecomer=True)
    return Change(_with_host(table), note=ask.words("joined"), opens_panel=True)


def leave(ask: Ask) -> Change:
    if not ask.table.open:
        raise Refusal("table-closed")
    seat = ask.seated()
    if ask.table.private:
        return stop(ask)
    note = ask.words("left-lobby" if ask.table.phase == "lobby" else "left-game")
    return Change(without(ask.table, seat), note=note, insist=True)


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


def pause(ask: Ask) -> Change:
    ask.playing()
    table = ask.table
    if not table.paused:
        if table.pauses >= MOST_PAUSES:
            raise Refusal("too-many-pauses")
        table = replace(table, paused=True, pauses=table.pauses + 1)
    return Change(table, note=ask.words("paused"))


def resume(ask: Ask) -> Change:
    ask.playing()
    if not ask.table.paused:
        return Change(ask.table)
    seats = tuple(replace(seat, wants_stop=False) for seat in ask.table.seats)
    rooms = tuple(replace(room, missing="") for room in ask.table.rooms)
    return Change(replace(ask.table, paused=False, nudged=False, seats=seats, rooms=rooms))


def oust(ask: Ask) -> Change:
    """The host seats a computer for someone long absent; if that is the host, anyone may."""
    play, seat = ask.playing()
    table = ask.table
    if play.turn is None or not table.absent or ask.wanted != str(play.turn_number):
        raise Refusal("old-screen")
    if not (table.seats[seat].host or table.seats[play.turn].host):
        raise Refusal("host-only")
    return Change(replace(without(table, play.turn), absent=False))


def stop(ask: Ask) -> Change:
    table, request = ask.table, ask.request
    if not table.open:
        raise Refusal("table-closed")
    hosts = ask.seat is not None and table.seats[ask.seat].host
    guests = [room.place for room in table.rooms if not room.gone][1:]
    if request.place in guests and not hosts:
        plays_here = (
            s.present and s.person and s.person.place == request.place for s in table.seats
        )
        if request.admin or not any(plays_here):
            return Change(_unlinked(table, request.place), note=ask.words("unlinked"), insist=True)
    if ask.seat is not None:
        table = table.with_seat(ask.seat, wants_stop=True)
    if not (hosts or request.admin):
        if ask.seat is None:
            raise Refusal("may-not-stop")
        if not (table.seats[ask.seat].present or table.deserted):
            raise Refusal("seat-kept")
        if table.stop_votes < table.majority and not table.deserted:
            note = ask.words("stop-votes", votes=table.stop_votes, needed=table.majority)
            return Change(table, note=note, insist=True)
    return Change(replace(table, phase="stopped"), note=ask.words("stopped"))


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
