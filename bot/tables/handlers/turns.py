"""During play: moves, picks and hints, and what a move does to the table around the game."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.draft import Draft, Gesture
from bot.model.seat import Seat
from bot.model.table import Table
from bot.screens.presenter import presenter_of
from bot.screens.shared.frames import Sight, stage_for
from bot.store import preferences
from bot.tables.context import Context, one_of
from bot.tables.handlers.seats import without
from bot.tables.limits import EXTENDED_CLOCKS
from bot.tables.live_table import Change
from bot.tables.request import OldScreen, Refusal, Reply
from bot.tables.timers import absent_seconds
from bot.tables.turn_time import standing_move
from games.play import Play

TIME_OUTS_TO_LOSE_SEAT = 2


def move(context: Context) -> Change:
    """Play the move that a button means, or ask about it first."""
    live, table = context.here, context.table
    play, seat, payload = _decision(context)
    if payload is None:
        return Change(table)
    presenter = presenter_of(table.game)
    decided = presenter.decide(play.view(seat), table.seats[seat].draft, payload)
    if isinstance(decided, Draft):
        return Change(_extended(context, table.with_seat(seat, draft=decided)))
    turn, is_final = live.turn.after(decided)
    after = turn.play
    if table.call_of(context.account):
        table = context.answered(table)
    missed = table.seats[seat].missed * bool(after.step)
    needed_nudge = live.turn_time is not None and live.turn_time.needed_nudge
    draft = Draft(standing=presenter.standing_after(payload))
    table = table.with_seat(
        seat, has_moved=True, missed=missed, needed_nudge=needed_nudge, draft=draft
    )
    change = (
        advanced(table, seat, after, turn.held) if is_final else _holding(context, table, turn.held)
    )
    sight = Sight.of(after, seat)
    stage = stage_for(context.audience(change.table), sight, live=False)
    return replace(change, note=presenter.moved(stage, sight.view, after.events(seat, since=play)))


def play_standing(table: Table, play: Play) -> Change:
    """Play the answer that the mover gave ahead of their turn, as their own tap would."""
    move, seat = standing_move(table, play), play.turn
    assert seat is not None
    table = table.with_seat(seat, has_moved=True, missed=0)
    return advanced(table, seat, play.after(move), [str(move)])


def undo(context: Context) -> Change:
    """Take back the last move that the others have not yet seen."""
    _decision(context)
    turn = context.here.turn
    if not turn.may_undo:
        raise OldScreen
    return replace(_holding(context, context.table, turn.held[:-1]), note=context.words("undone"))


def _decision(context: Context) -> tuple[Play, int, str | None]:
    """Check that a button was drawn for the asker's present decision, and return its payload.

    That is None for a forced move, which is already made. The first release had buttons for those.
    """
    number, _, rest = context.request.wanted.partition("-")
    step, _, payload = rest.partition("-")
    play, seat = _unpaused(context)
    # The step is looked at last: it is private to the mover.
    if number != str(play.turn_number):
        raise OldScreen
    _check_turn(context, play, seat)
    if step == str(play.step):
        return play, seat, payload
    if step == "0" and context.here.turn.held != context.table.held:
        return play, seat, None
    raise OldScreen


def _holding(context: Context, table: Table, held: tuple[str, ...]) -> Change:
    table = table.with_seat(context.seated(), draft=Draft())
    return Change(_extended(context, replace(table, held=held)))


def pick(context: Context) -> Change:
    play, seat = _unpaused(context)
    if play.turn is None:
        raise Refusal("round-over")
    table, own = context.table, context.table.seats[seat]
    picked = presenter_of(table.game).pick(
        play.view(seat), own.draft, own.gesture, context.request.wanted
    )
    if isinstance(picked, Gesture):
        return Change(table.with_seat(seat, gesture=picked))
    table = table.with_seat(seat, draft=picked)
    return Change(_extended(context, table) if seat == play.turn and picked != own.draft else table)


def refresh(context: Context) -> Change:
    """Change nothing: any press brings its presser's panel up to date."""
    context.seated()
    return Change(context.table)


def arrange(context: Context) -> Change:
    context.playing()
    table, person = context.table, context.person()
    chosen = one_of(presenter_of(table.game).arrangements, context.request.wanted)
    arrangements = {**person.preferences.arrangements, table.game: chosen}
    own = replace(person.preferences, arrangements=arrangements)
    table = table.with_person(person.account, preferences=own)
    return Change(
        table, statements=[preferences.save_arrangement(person.account, table.game, chosen)]
    )


async def hint(context: Context) -> Reply:
    """Tell the mover the expert's move, and why. The table is not locked while it thinks."""
    async with context.at_table(context.request.subject) as live:
        play, seat = _unpaused(context)
        if not live.table.hints:
            raise Refusal("hints-off")
        _check_turn(context, play, seat)
    advice = await context.computers.hint(live, play)
    if live.play_for(seat) is not play:
        raise OldScreen
    if advice is None:
        raise Refusal("no-hint")
    sight = Sight.of(play, seat)
    stage = stage_for(context.audience(), sight, live=False)
    note = presenter_of(live.table.game).hint(stage, sight.view, sight.events, advice)
    context.refresh()
    return context.note(note, must_show=True)


def advanced(table: Table, mover: int, play: Play, moves: Sequence[str]) -> Change:
    """Return the table after `mover` has made these moves, which led to `play`."""
    table = replace(table, seats=tuple(map(_unmarked, table.seats)), held=())
    table = table.with_seat(mover, draft=Draft(standing=table.seats[mover].draft.standing))
    if not play.moves_since_deal:  # the deal was thrown in
        table = replace(table, seats=tuple(replace(seat, draft=Draft()) for seat in table.seats))
    if play.step and play.turn is not None:
        table = replace(table, extensions=table.extensions + 1)
    else:
        over = play.turn is None and play.result.over
        phase = "finished" if over else table.phase
        table = replace(table, nudged=False, absent=False, extensions=0, pauses=0, phase=phase)
    return Change(table, play, moves)


def timed_out(table: Table, seat: int) -> Table:
    missed = table.seats[seat].missed + 1
    table = table.with_seat(seat, missed=missed, needed_nudge=True)
    return without(table, seat) if missed >= TIME_OUTS_TO_LOSE_SEAT else table


def next_round(table: Table, play: Play) -> Change:
    play = play.dealt()
    seats = (
        replace(seat, draft=Draft(), gesture=Gesture(), wants_stop=False) for seat in table.seats
    )
    phase = "finished" if play.result.over else table.phase
    return Change(replace(table, seats=tuple(seats), phase=phase), play)


def _unmarked(seat: Seat) -> Seat:
    return seat if seat.gesture.mark is None else replace(seat, gesture=Gesture(seat.gesture.face))


def _extended(context: Context, table: Table) -> Table:
    """Start the mover's clock again, unless the turn has gone on too long for that."""
    turn, now = context.here.turn_time, context.registry.clock.now()
    if turn and now - turn.began >= EXTENDED_CLOCKS * (turn.limit or absent_seconds(table)):
        return table
    return replace(table, extensions=table.extensions + 1)


def _unpaused(context: Context) -> tuple[Play, int]:
    playing = context.playing()
    if context.table.paused:
        raise Refusal("is-paused")
    return playing


def _check_turn(context: Context, play: Play, seat: int) -> None:
    if play.turn is None:
        raise Refusal("round-over")
    if play.turn != seat and play.turn_is_secret:
        raise Refusal("not-your-turn-secret")
    if play.turn != seat:
        raise Refusal("not-your-turn", name=context.audience().names[play.turn])
