"""During play: moves, picks and hints, and what a move does to the table around the game."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.model.draft import Draft, Gesture
from bot.model.seat import Seat
from bot.model.table import Table
from bot.screens.presenter import presenter_of
from bot.screens.shared.frames import Sight, stage_for
from bot.store import preferences
from bot.tables.change import Ask, Change, Refusal, one_of
from bot.tables.limits import MOST_EXTENSIONS
from bot.tables.seats import without
from games.play import Play

TIME_OUTS_TO_LOSE_SEAT = 2


def move(ask: Ask) -> Change:
    number, _, rest = ask.wanted.partition("-")
    step, _, payload = rest.partition("-")
    play, seat = _unpaused(ask)
    # The step is looked at last: it is private to the mover.
    if number != str(play.turn_number):
        raise Refusal("old-screen")
    _check_turn(ask, play, seat)
    if step != str(play.step):
        raise Refusal("old-screen")
    presenter, table = presenter_of(ask.table.game), ask.table
    decided = presenter.decide(play.view(seat), table.seats[seat].draft, payload)
    if isinstance(decided, Draft):
        return Change(_extended(table.with_seat(seat, draft=decided)))
    after = play.after(decided)
    table = table.with_seat(
        seat, has_moved=True, missed=table.seats[seat].missed * bool(after.step)
    )
    change = advanced(table, seat, after, [str(decided)])
    sight = Sight.of(after, seat)
    stage = stage_for(ask.audience(change.table), sight, live=False)
    return replace(change, note=presenter.moved(stage, sight.view, after.events(seat, since=play)))


def pick(ask: Ask) -> Change:
    play, seat = _unpaused(ask)
    if play.turn is None:
        raise Refusal("round-over")
    table, own = ask.table, ask.table.seats[seat]
    picked = presenter_of(table.game).pick(play.view(seat), own.draft, own.gesture, ask.wanted)
    if isinstance(picked, Gesture):
        return Change(table.with_seat(seat, gesture=picked))
    table = table.with_seat(seat, draft=picked)
    return Change(_extended(table) if seat == play.turn and picked != own.draft else table)


def arrange(ask: Ask) -> Change:
    ask.playing()
    table, person = ask.table, ask.person()
    chosen = one_of(presenter_of(table.game).arrangements, ask.wanted)
    arrangements = {**person.preferences.arrangements, table.game: chosen}
    own = replace(person.preferences, arrangements=arrangements)
    table = table.with_person(person.account, preferences=own)
    return Change(
        table, statements=[preferences.save_arrangement(person.account, table.game, chosen)]
    )


def hint(ask: Ask) -> Change:
    play, seat = _unpaused(ask)
    if not ask.table.hints:
        raise Refusal("hints-off")
    _check_turn(ask, play, seat)
    # The same question gets the same answer.
    advice = play.choice_of(play.game.computers["expert"], Random(play.turn_number))
    sight = Sight.of(play, seat)
    stage = stage_for(ask.audience(), sight, live=False)
    note = presenter_of(ask.table.game).hint(stage, sight.view, sight.events, advice)
    return Change(ask.table, note=note, insist=True)


def advanced(table: Table, mover: int, play: Play, moves: Sequence[str]) -> Change:
    """The table after `mover` has made these moves, which led to `play`."""
    table = replace(table, seats=tuple(map(_card_pulled_back, table.seats)))
    table = table.with_seat(mover, draft=Draft())
    if play.step and play.turn is not None:
        table = replace(table, nudged=False, extensions=table.extensions + 1)
    else:
        over = play.turn is None and play.result.over
        phase = "finished" if over else table.phase
        table = replace(table, nudged=False, absent=False, extensions=0, pauses=0, phase=phase)
    return Change(table, play, moves)


def timed_out(table: Table, seat: int) -> Table:
    missed = table.seats[seat].missed + 1
    table = table.with_seat(seat, missed=missed)
    return without(table, seat) if missed >= TIME_OUTS_TO_LOSE_SEAT else table


def next_round(table: Table, play: Play) -> Change:
    play = play.dealt()
    seats = (
        replace(seat, draft=Draft(), gesture=Gesture(), wants_stop=False) for seat in table.seats
    )
    phase = "finished" if play.result.over else table.phase
    return Change(replace(table, seats=tuple(seats), phase=phase), play)


def _card_pulled_back(seat: Seat) -> Seat:
    return (
        seat if seat.gesture.pushed is None else replace(seat, gesture=Gesture(seat.gesture.face))
    )


def _extended(table: Table) -> Table:
    if table.extensions >= MOST_EXTENSIONS:
        return table
    return replace(table, nudged=False, extensions=table.extensions + 1)


def _unpaused(ask: Ask) -> tuple[Play, int]:
    playing = ask.playing()
    if ask.table.paused:
        raise Refusal("is-paused")
    return playing


def _check_turn(ask: Ask, play: Play, seat: int) -> None:
    if play.turn is None:
        raise Refusal("round-over")
    if play.turn != seat:
        raise Refusal("not-your-turn", name=ask.audience().names[play.turn])
