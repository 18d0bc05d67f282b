"""Before the deal: seats, computers, teams, house rules, cuts and Start."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from bot.model.chat import LANGUAGES
from bot.model.seat import Seat
from bot.model.table import Table, TurnClock
from bot.screens.shared.house_rules import rule_line
from bot.screens.text import plain
from bot.store import preferences
from bot.tables.change import Ask, Change, Refusal, one_of
from bot.tables.limits import MAX_CUT
from games.catalog import game_named
from games.game import Level
from games.history import History, Secret
from games.house_rules import choices_of
from games.play import Play
from games.seed import seed_from


def reseated(table: Table, people: Sequence[Seat], computers: int | None = None) -> Table:
    """Seat these people, in playing order, with as many computers as are wanted and fit."""
    game = game_named(table.game)
    machines = [seat for seat in table.seats if not seat.person]
    if computers is None:
        computers = game.fill_to - len(people) if table.auto_fill else len(machines)
    computers = max(0, min(computers, game.seat_counts(table.rules)[-1] - len(people)))
    seats = [*people, *(machines + [Seat()] * computers)[:computers]]
    if len(seats) == game.seats_for_teams(table.rules):
        seats = _in_teams(seats)
    return replace(table, seats=tuple(seats))


def _in_teams(seats: list[Seat]) -> list[Seat]:
    """Those who have chosen a team get it; the rest fill the gaps in order."""
    teams = [[seat for seat in seats if seat.team == team] for team in (0, 1)]
    others = [seat for seat in seats if seat.team is None]
    return [(teams[number % 2] or others).pop(0) for number in range(len(seats))]


def people_of(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.person]


def set_computers(ask: Ask) -> Change:
    table = ask.hosting()
    people, most = people_of(table), game_named(table.game).seat_counts(table.rules)[-1]
    computers = one_of(range(most), ask.wanted)
    if len(people) + computers > most:
        raise Refusal("table-full")
    return Change(reseated(replace(table, auto_fill=False), people, computers))


def fill_for_teams(ask: Ask) -> Change:
    table = ask.hosting()
    size, people = game_named(table.game).seats_for_teams(table.rules), people_of(table)
    if size is None:
        raise Refusal("unknown-button")
    return Change(reseated(replace(table, auto_fill=False), people, size - len(people)))


def choose_team(ask: Ask) -> Change:
    table, seat, team = ask.in_lobby(), ask.seated(), one_of((0, 1), ask.wanted)
    if not table.in_teams:
        raise Refusal("no-teams")
    rivals = [n for n, other in enumerate(table.seats) if other.team == team and n != seat]
    if len(rivals) == len(table.seats) // 2:
        if any(other.team is None for other in table.seats):
            raise Refusal("team-full")
        # Four who have all chosen could otherwise never change.
        table = table.with_seat(rivals[-1], team=None)
    table = table.with_seat(seat, team=team)
    note = ask.words("joined-team", number=team + 1)
    return Change(reseated(table, people_of(table)), note=note)


def set_level(ask: Ask) -> Change:
    table = ask.hosting()
    number, _, level = ask.wanted.partition("-")
    seat = one_of(range(game_named(table.game).seat_counts(table.rules)[-1]), number)
    if seat >= len(table.seats) or table.seats[seat].person:
        raise Refusal("old-screen")
    return Change(table.with_seat(seat, level=one_of(get_args(Level), level)))


def set_rule(ask: Ask) -> Change:
    table = ask.hosting()
    choices = list(choices_of(game_named(table.game)).items())
    index, _, wanted = ask.wanted.partition("-")
    rule, values = choices[one_of(range(len(choices)), index)]
    value = values[one_of(range(len(values)), wanted)]
    note = rule_line(ask.words, table.game, rule, value)
    return Change(_set_up(table, rules={**table.setup.rules, rule: value}), note=note)


def use_preset(ask: Ask) -> Change:
    table = ask.hosting()
    presets = game_named(table.game).presets
    rules = presets[one_of(list(presets), ask.wanted)]
    return Change(_set_up(table, rules={**table.setup.rules, **rules}))


def set_clock(ask: Ask) -> Change:
    return Change(_set_up(ask.hosting(), clock=one_of(get_args(TurnClock), ask.wanted)))


def set_hints(ask: Ask) -> Change:
    return Change(_set_up(ask.hosting(), hints=bool(one_of((0, 1), ask.wanted))))


def _set_up(table: Table, **changes: Any) -> Table:
    return replace(table, setup=replace(table.setup, **changes))


def turn_page(ask: Ask) -> Change:
    table = ask.hosting()
    return Change(replace(table, showing_rules=one_of(("seats", "rules"), ask.wanted) == "rules"))


def set_language(ask: Ask) -> Change:
    return _set_room(ask, language=one_of(LANGUAGES, ask.wanted))


def set_pictures(ask: Ask) -> Change:
    return _set_room(ask, pictures=bool(one_of((0, 1), ask.wanted)))


def _set_room(ask: Ask, **changes: Any) -> Change:
    """How a chat is shown the table: for the host to say, or its own players if it is linked."""
    table, place = ask.in_lobby(), ask.request.place
    hosted_here = any(
        seat.host and seat.person and seat.person.place == place for seat in table.seats
    )
    if hosted_here and (ask.seat is None or not table.seats[ask.seat].host):
        raise Refusal("host-only-room")
    person = ask.person()
    table = table.with_room(place, **changes)
    room = table.room_at(place)
    if room is None:
        raise Refusal("unknown-button")
    if not table.private:
        return Change(table, statements=[preferences.save_chat(room)])
    # A private chat has no settings but its person's.
    own = replace(person.preferences, **changes)
    table = table.with_person(person.account, preferences=own)
    return Change(table, statements=[preferences.save_person(person.account, own)])


def cut(ask: Ask) -> Change:
    """With no words, the cut is the platform's id for this press, which the bot cannot choose."""
    table, seat = ask.in_lobby(), ask.seated()
    typed = plain(ask.request.argument)
    if len(typed) > MAX_CUT:
        raise Refusal("cut-too-long", most=MAX_CUT)
    words = typed or plain(ask.request.id)[-MAX_CUT:]
    return Change(table.with_seat(seat, cut=words), note=ask.words("cut-made"))


def start(ask: Ask) -> Change:
    table = ask.hosting()
    least = game_named(table.game).seat_counts(table.rules)[0]
    if len(table.seats) < least:
        raise Refusal("lobby-too-few", seats=least)
    keeper = ask.person().account if table.private else table.rooms[0].place
    remembered = preferences.save_setup(keeper, table.game, table.setup)
    return replace(started(table, ask.secret), statements=[remembered])


def started(table: Table, secret: str) -> Change:
    # Every rule is written out, so that a later change of default cannot alter this game.
    table = _set_up(table, rules=dict(table.rules))
    seats = tuple(replace(seat, wants_stop=False) for seat in table.seats)
    table = replace(table, seats=seats, phase="playing", showing_rules=False)
    return Change(table, first_deal(table, secret))


def first_deal(table: Table, secret: str) -> Play:
    seed = seed_from(secret, table.cuts)
    return Play.start(game_named(table.game), table.rules, len(table.seats), seed)


def stored_history(table: Table, secret: str, moves: Sequence[str], deals: int) -> History:
    return History(
        game=table.game,
        version=1,
        rules=table.rules,
        seats=len(table.seats),
        secrets=(Secret(secret),),
        cuts=tuple(table.cuts),
        moves=tuple(moves),
        deals=deals,
    )
