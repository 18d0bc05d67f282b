"""Coming and going: Join, Leave, pausing and stopping."""

from dataclasses import replace

from bot.chat import Account
from bot.screens.buttons import turn_number
from bot.screens.names import clean_name
from bot.screens.presenter import Draft, Gesture
from bot.table import Person, Preferences, Seat, Table
from bot.tables.change import Ask, Change, Refusal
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
        if len(table.people) == game_named(table.game).seats[-1]:
            raise Refusal("table-full")
        table = reseated(table, [*people_of(table), Seat(person)])
    else:
        free = next((number for number, seat in enumerate(table.seats) if not seat.person), None)
        if free is None:
            raise Refusal("no-free-seat")
        table = _with_host(table.with_seat(free, person=person, evening_wins=0))
    return Change(table, note=ask.words("joined"), opens_panel=True)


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
    if table.phase != "lobby":
        return _with_host(table.with_seat(seat, away=True, draft=Draft(), gesture=Gesture()))
    others = [each for number, each in enumerate(table.seats) if each.person and number != seat]
    if not others:
        return replace(table, phase="stopped", seats=())
    return _with_host(reseated(table, others))


def forgotten(table: Table, account: Account) -> Table:
    """The seat and its cut stay, since the game was made from them, but are nobody's."""
    seat = table.seat_of(account)
    if seat is None:
        return table
    if table.phase == "lobby":
        return without(table, seat)
    nobody = Person(Account("", f"{table.id}.{seat}"), "", table.rooms[0].place, Preferences())
    table = table.with_seat(seat, person=nobody)
    if not table.open:
        return table
    return replace(without(table, seat), phase="stopped" if table.private else table.phase)


def _with_host(table: Table) -> Table:
    """Keep a host among those present, while anyone is."""
    present = [number for number, seat in enumerate(table.seats) if seat.present]
    if not present or any(table.seats[number].host for number in present):
        return table
    seats = (replace(seat, host=number == present[0]) for number, seat in enumerate(table.seats))
    return replace(table, seats=tuple(seats))


def pause(ask: Ask) -> Change:
    ask.playing()
    return Change(replace(ask.table, paused=True), note=ask.words("paused"))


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
    if play.turn is None or not table.absent or ask.wanted != str(turn_number(play)):
        raise Refusal("old-screen")
    if not (table.seats[seat].host or table.seats[play.turn].host):
        raise Refusal("host-only")
    return Change(replace(without(table, play.turn), absent=False))


def stop(ask: Ask) -> Change:
    table = ask.table
    if not table.open:
        raise Refusal("table-closed")
    if ask.seat is not None:
        table = table.with_seat(ask.seat, wants_stop=True)
    elif not ask.request.admin:
        raise Refusal("may-not-stop")
    if not ask.request.admin and ask.seat is not None and not table.seats[ask.seat].host:
        if not (table.seats[ask.seat].present or table.deserted):
            raise Refusal("seat-kept")
        if table.stop_votes < table.majority and not table.deserted:
            note = ask.words("stop-votes", votes=table.stop_votes, needed=table.majority)
            return Change(table, note=note, insist=True)
    return Change(replace(table, phase="stopped"), note=ask.words("stopped"))


def played_out(table: Table) -> Table:
    """Let computers finish the game in every seat."""
    seats = tuple(replace(seat, away=seat.person is not None) for seat in table.seats)
    return replace(table, seats=seats, plays_on=True, paused=False)
