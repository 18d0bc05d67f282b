"""Coming and going: Join, taking over a seat, and Leave."""

from dataclasses import replace
from hashlib import sha256

from bot.model.chat import Account
from bot.model.draft import Draft, Gesture
from bot.model.seat import Person, Preferences, Seat
from bot.model.table import NOWHERE, Room, Table
from bot.tables.context import Context, one_of
from bot.tables.handlers.lobby import people_of, reseated
from bot.tables.limits import MOST_PAUSES
from bot.tables.live_table import Change
from bot.tables.request import OldScreen, Refusal, Reply
from bot.tables.timers import MINUTE


async def join(context: Context) -> Reply:
    """Seat the asker, give them back their seat, or ask the host for one that was left."""
    async with context.at_table(context.request.subject):
        return await context.commit(await joined(context))


async def joined(context: Context, own_room: Room | None = None) -> Change:
    """Return the table with the asker in it. One who comes by a link brings their `own_room`."""
    table, seat = context.open_table(), context.seat
    if seat is None:
        await context.check_may_sit()
        _, own = await context.look_up()
        person = context.newcomer(own, table.people)
        if own_room:
            person = replace(person, place=own_room.place)
        elif (call := table.call_of(context.account)) and call.person and context.request.private:
            person = replace(person, place=call.person.place)
        table, note = (_in_lobby if table.phase == "lobby" else _in_game)(context, person)
        if own_room and not table.room_at(own_room.place):
            table = replace(table, rooms=(*table.rooms, own_room))
    elif table.seats[seat].away:
        table, note = _back_in(_turn_restarted(context, seat), seat), "welcome-back"
    else:
        note = "joined" if table.call_of(context.account) else "already-seated"
    return Change(
        with_host_present(context.answered(table)),
        note=context.words(note),
        must_show=note in ("joined-late", "asked-host"),
        opens_panel=not (table.private and context.request.private),
    )


def _in_lobby(context: Context, person: Person) -> tuple[Table, str]:
    table = context.table
    if not table.has_room:
        raise Refusal("table-full")
    last = table.call_of(person.account) or Seat()
    seat = Seat(person, evening_wins=last.evening_wins)
    host_is_away = context.registry.clock.wall() - table.host_seen_at > MINUTE
    table = replace(table, nudged=table.kind == "invited" and host_is_away)
    return reseated(table, [*people_of(table), seat]), "joined"


def _in_game(context: Context, person: Person) -> tuple[Table, str]:
    table, alias = context.table, _alias(person.account, context.here.secrets[0].text)
    if (own := table.seat_of(alias)) is not None:
        table = _turn_restarted(context, own).with_seat(own, person=person)
        return _back_in(table, own), "welcome-back"
    # They have seen one hand already.
    if any(each.account in (person.account, alias) for s in table.seats for each in s.former):
        raise Refusal("seat-taken-over")
    free = table.free_seat
    if free is None or (table.seats[free].left and table.deserted):
        raise Refusal("no-free-seat")
    if table.seats[free].left:
        return replace(table, applicant=person), "asked-host"
    return table.with_seat(free, person=person, evening_wins=0, latecomer=True), "joined-late"


def _turn_restarted(context: Context, seat: int) -> Table:
    """Count coming back on one's own turn as a pause, since it too starts the clock again."""
    table, play = context.table, context.here.play
    if play is None or play.turn != seat or table.deserted or table.paused:
        return table
    if table.pauses >= MOST_PAUSES:
        raise Refusal("seat-in-play")
    return replace(table, pauses=table.pauses + 1)


def _back_in(table: Table, seat: int) -> Table:
    table = table.with_seat(seat, away=False, left=False, missed=0, wants_stop=False)
    return table if table.free_seat is not None else replace(table, applicant=None)


def admit(context: Context) -> Change:
    """Give a seat that was left to the person who asked for it, or turn them down."""
    _, own = context.playing()
    table, (answer, _, who) = context.table, context.request.wanted.partition("-")
    applicant, free = table.applicant, table.free_seat
    if not table.seats[own].host:
        raise Refusal("host-only")
    if applicant is None or free is None or who != applicant.account.tag:
        raise OldScreen
    table, seat = replace(table, applicant=None), table.seats[free]
    if not one_of((0, 1), answer):
        return Change(table)
    assert seat.person
    former = (*seat.former, seat.person)
    table = table.with_seat(free, person=applicant, former=former, evening_wins=0, has_moved=False)
    return Change(_back_in(table, free))


def leave(context: Context) -> Change:
    table, seat = context.open_table(), context.seated()
    if table.solo:
        stopped = replace(table, phase="stopped", stopped_by=seat)
        return Change(stopped, note=context.words("stopped"))
    if table.phase == "lobby":
        return Change(without(table, seat), note=context.words("left-lobby"), must_show=True)
    table = without(table.with_seat(seat, left=True), seat)
    return Change(table, note=context.words("left-game"), must_show=True)


def without(table: Table, seat: int) -> Table:
    """Take a person out. In a lobby the seat goes; in a game a computer keeps it for them."""
    if table.phase == "lobby":
        person = table.seats[seat].person
        assert person
        others = [each for n, each in enumerate(table.seats) if each.person and n != seat]
        table = table.without_call(person.account)
        table = reseated(table, others).without_empty_rooms() if others else closed_lobby(table)
    else:
        table = table.with_seat(seat, away=True, draft=Draft(), gesture=Gesture())
    # With one fewer present, the votes already cast may be enough.
    stops = table.open and table.stop_votes >= table.majority
    return replace(table, phase="stopped") if stops else with_host_present(table)


def closed_lobby(table: Table) -> Table:
    return replace(table, phase="stopped", seats=(), called=()).without_empty_rooms()


def forgotten(table: Table, account: Account, secret: str) -> Table:
    """Remove a person's name and id. A seat and its cut stay, since the game was made from them."""
    seat = table.seat_of(account)
    if table.applicant and table.applicant.account == account:
        table = replace(table, applicant=None)
    if seat is not None and table.phase == "lobby":
        table, seat = without(table, seat), None
    alias = _alias(account, secret) if table.open else Account("", str(seat))
    nobody = Person(
        alias, "", (NOWHERE if table.kind == "invited" else table.rooms[0]).place, Preferences()
    )
    seats = (
        replace(
            each, former=tuple(nobody if one.account == account else one for one in each.former)
        )
        for each in table.seats
    )
    table = replace(table.without_call(account), seats=tuple(seats))
    if seat is None:
        return table.without_empty_rooms()
    table = table.with_seat(seat, person=nobody).without_empty_rooms()
    if not table.open:
        return table
    return replace(table, phase="stopped") if table.solo else without(table, seat)


def _alias(account: Account, secret: str) -> Account:
    """Make an id too short to name anyone, that stops /forget being a way to a second seat."""
    return Account("", sha256(f"{secret} {account.platform} {account.id}".encode()).hexdigest()[:5])


def with_host_present(table: Table) -> Table:
    """Keep the crown with someone present: if possible, one who has joined and can see a board."""
    ranks = {
        number: (table.room_of(seat.person).gone, table.is_called(seat), not seat.host)
        for number, seat in enumerate(table.seats)
        if seat.person and seat.present
    }
    return table.with_host(min(ranks, key=ranks.__getitem__)) if ranks else table


def played_out(table: Table) -> Table:
    """Let computers finish the game in every seat."""
    seats = tuple(replace(seat, away=seat.person is not None) for seat in table.seats)
    return replace(table, seats=seats, plays_on=True, paused=False)
