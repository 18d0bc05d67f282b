"""What a soak must have seen happen. Most of it is read from the file, not from people's taps."""

from collections.abc import Iterator

from bot.model.table import Table
from bot.tables.handlers.turns import TIME_OUTS_TO_LOSE_SEAT
from games.catalog import GAME_NAMES

CHECKED = "records from Check the deal verified"
CROWNED = "lobbies taken over from a silent host"
FORCED = "forced moves made unasked"
GREEDY = "greedy taps"
HELD = "moves seen held"
OUSTED = "absent players replaced by a computer"
TAKEN_OVER = "seats that were left and taken over"
THOUGHT = "turns that a computer thought out in a worker"
UNDONE = "lays undone"
# Each of these needs minutes on the tables' clock, or the right cards.
SLOW = (CHECKED, CROWNED, FORCED, OUSTED, TAKEN_OVER, UNDONE)
SETTINGS = (
    "at a group's table",
    "against computers in private",
    "at a table shared across platforms",
    "at a side table on discord",
    "at a side table on telegram",
    "by invitation on discord",
    "by invitation on telegram",
    "by invitation across platforms",
)
MUST_HAPPEN = (
    *(f"pressed moves in {game}" for game in GAME_NAMES),
    *(f"pressed moves {setting}" for setting in SETTINGS),
    *(GREEDY, HELD, THOUGHT, *SLOW),
    *("kills", "time-outs", "pictures checked", "pop-ups checked", "calls made to fail or crawl"),
)


def setting_of(table: Table) -> str:
    first, *others = {person.account.platform for person in table.people} or {"no platform"}
    where = "across platforms" if others else f"on {first}"
    if table.kind != "own":
        return f"{'at a side table' if table.kind == 'side' else 'by invitation'} {where}"
    if table.shared:
        return f"at a table shared {where}"
    return "against computers in private" if table.solo else "at a group's table"


def of_pressed_move(table: Table) -> tuple[str, ...]:
    return f"pressed moves in {table.game}", f"pressed moves {setting_of(table)}"


def of_change(before: Table | None, after: Table) -> Iterator[str]:
    """Name what happened between two readings of a table."""
    if before is None:
        return
    if len(after.held) > len(before.held):
        yield HELD
    if sum(len(s.former) for s in after.seats) > sum(len(s.former) for s in before.seats):
        yield TAKEN_OVER
    if before.open and after.phase == "finished":
        yield f"games finished {setting_of(after)}"
    if before.phase == "lobby" and before.host and after.host:
        deposed = before.host.account != after.host.account
        if deposed and after.seat_of(before.host.account) is not None:
            yield CROWNED
    elif before.absent and after.phase == "playing":
        for was, now in zip(before.seats, after.seats, strict=True):
            if was.present and now.away and not now.left and now.missed < TIME_OUTS_TO_LOSE_SEAT:
                yield OUSTED
