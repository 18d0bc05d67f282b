"""Before the deal: seats, computers, teams, house rules, cuts and Start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from bot.model.chat import LANGUAGES, hash_of_request
from bot.model.seat import Seat
from bot.model.table import LobbyPage, Table, TurnClock
from bot.screens.shared.house_rules import rule_line
from bot.screens.text import plain
from bot.store import preferences
from bot.tables.context import Context, one_of
from bot.tables.limits import MAX_CUT
from bot.tables.live_table import Change
from bot.tables.registry import first_deal
from bot.tables.request import OldScreen, Refusal
from games.catalog import game_named
from games.game import Level
from games.house_rules import choices_of

TAPPED_CUT = 8  # hex digits: too few to work back from to a person's id


def reseated(table: Table, people: Sequence[Seat], computers: int | None = None) -> Table:
    """Seat these people, in playing order, with as many computers as are wanted and fit."""
    game = game_named(table.game)
    machines = [seat for seat in table.seats if not seat.person]
    if computers is None:
        computers = game.fill_to - len(people) if table.auto_fill else len(machines)
    computers = max(0, min(computers, game.seat_counts(table.rules)[-1] - len(people)))
    if len(people) + computers == len(table.seats):
        # A computer's name goes with its seat, so only the first of them comes or goes.
        machines = ([Seat()] * computers + machines)[len(machines) :]
    seats = [*people, *(machines + [Seat()] * computers)[:computers]]
    if len(seats) == game.seats_for_teams(table.rules):
        seats = _in_teams(seats, table)
    return replace(table, seats=tuple(seats))


def _in_teams(seats: list[Seat], before: Table) -> list[Seat]:
    """Order seats so that those who chose a team get it, and the rest stay in theirs if it fits."""

    def side_of(seat: Seat) -> int | None:
        was = before.seat_of(seat.person.account) if seat.person and before.in_teams else None
        return seat.team if seat.team is not None or was is None else was % 2

    teams: tuple[list[int], list[int]] = ([], [])
    for number, seat in sorted(enumerate(seats), key=lambda each: each[1].team is None):
        side = side_of(seat)
        if side is None or len(teams[side]) == len(seats) // 2:
            side = int(len(teams[1]) < len(teams[0]))
        teams[side].append(number)
    return [seats[number] for pair in zip(*map(sorted, teams), strict=True) for number in pair]


def people_of(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.person]


def set_computers(context: Context) -> Change:
    table = context.hosting()
    people, most = people_of(table), table.seat_counts[-1]
    computers = one_of(range(most), context.request.wanted)
    if len(people) + computers > most:
        raise Refusal("table-full")
    return Change(reseated(replace(table, auto_fill=False), people, computers))


def fill_for_teams(context: Context) -> Change:
    table = context.hosting()
    size, people = game_named(table.game).seats_for_teams(table.rules), people_of(table)
    if size is None:
        raise Refusal("unknown-button")
    return Change(reseated(replace(table, auto_fill=False), people, size - len(people)))


def choose_team(context: Context) -> Change:
    table, seat, team = context.in_lobby(), context.seated(), one_of((0, 1), context.request.wanted)
    if not table.in_teams:
        raise Refusal("no-teams")
    rivals = [n for n, other in enumerate(table.seats) if other.team == team and n != seat]
    if len(rivals) == len(table.seats) // 2:
        if any(other.team is None for other in table.seats):
            raise Refusal("team-full")
        # Four who have all chosen could otherwise never change.
        table = table.with_seat(rivals[-1], team=None)
    table = table.with_seat(seat, team=team)
    note = context.words("joined-team", number=team + 1)
    return Change(reseated(table, people_of(table)), note=note)


def set_level(context: Context) -> Change:
    table = context.hosting()
    number, _, level = context.request.wanted.partition("-")
    seat = one_of(range(table.seat_counts[-1]), number)
    if seat >= len(table.seats) or table.seats[seat].person:
        raise OldScreen
    return Change(table.with_seat(seat, level=one_of(get_args(Level), level)))


def set_rule(context: Context) -> Change:
    table = context.hosting()
    choices = list(choices_of(game_named(table.game)).items())
    index, _, wanted = context.request.wanted.partition("-")
    rule, values = choices[one_of(range(len(choices)), index)]
    value = values[one_of(range(len(values)), wanted)]
    note = rule_line(context.words, table.game, rule, value)
    return Change(_set_up(table, rules={**table.setup.rules, rule: value}), note=note)


def use_preset(context: Context) -> Change:
    table = context.hosting()
    presets = game_named(table.game).presets
    rules = presets[one_of(list(presets), context.request.wanted)]
    return Change(_set_up(table, rules={**table.setup.rules, **rules}))


def set_clock(context: Context) -> Change:
    return Change(
        _set_up(context.hosting(), clock=one_of(get_args(TurnClock), context.request.wanted))
    )


def set_hints(context: Context) -> Change:
    return Change(_set_up(context.hosting(), hints=bool(one_of((0, 1), context.request.wanted))))


def _set_up(table: Table, **changes: Any) -> Table:
    return replace(table, setup=replace(table.setup, **changes))


def turn_page(context: Context) -> Change:
    table = context.hosting()
    return Change(replace(table, page=one_of(get_args(LobbyPage), context.request.wanted)))


def set_language(context: Context) -> Change:
    return _set_room(context, language=one_of(LANGUAGES, context.request.wanted))


def set_pictures(context: Context) -> Change:
    return _set_room(context, pictures=bool(one_of((0, 1), context.request.wanted)))


def _set_room(context: Context, **changes: Any) -> Change:
    """Change how a chat is shown the table. The host decides, or a linked chat's own players."""
    table, place = context.in_lobby(), context.request.place
    if table.rooms[0].private:
        place = context.person().place
    if table.host and table.host.place == place and not context.may_host():
        raise Refusal("host-only-room")
    person = context.person()
    table = table.with_room(place, **changes)
    room = table.room_at(place)
    if room is None:
        raise Refusal("unknown-button")
    if not room.private:
        return Change(table, statements=[preferences.save_chat(room)])
    # A private chat has no settings but its person's.
    own = replace(person.preferences, **changes)
    table = table.with_person(person.account, preferences=own)
    return Change(table, statements=[preferences.save_person(person.account, own)])


def cut(context: Context) -> Change:
    """Cut the deck. With no words it hashes this press's id, which the bot cannot choose."""
    table, seat = context.in_lobby(), context.seated()
    typed = plain(context.request.argument)
    if len(typed) > MAX_CUT:
        raise Refusal("cut-too-long", most=MAX_CUT)
    words = typed or hash_of_request(context.request.id)[:TAPPED_CUT]
    return Change(table.with_seat(seat, cut=words), note=context.words("cut-made"))


def start(context: Context) -> Change:
    table = context.hosting()
    least = table.seat_counts[0]
    if len(table.seats) < least:
        raise Refusal("lobby-too-few", seats=least)
    keeper = context.person().account if table.rooms[0].private else table.rooms[0].place
    remembered = preferences.save_setup(keeper, table.game, table.setup)
    opens = not (table.private or context.here.messages.has_panel(context.account))
    return replace(started(table, context.here.secret), statements=[remembered], opens_panel=opens)


def started(table: Table, secret: str) -> Change:
    # Every rule is written out, so that a later change of default cannot alter this game.
    table = _set_up(table, rules=dict(table.rules))
    called = tuple(filter(None, (table.call_of(person.account) for person in table.people)))
    table = replace(
        replace(table.without_votes(), called=called).without_empty_rooms(),
        phase="playing",
        rules_version=game_named(table.game).version,
        page="seats",
        link=None,
        nudged=False,
    )
    return Change(table, first_deal(table, secret))
