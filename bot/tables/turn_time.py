"""How long a person has for their turn, and when they are nudged."""

from dataclasses import dataclass
from typing import Any

from bot.model.seat import Seat
from bot.model.table import Table
from bot.screens.presenter import presenter_of
from bot.screens.shared.frames import clock_seconds
from games.play import Play

NO_PANEL_SECONDS = 60  # added to the turn of someone who must first open theirs
NUDGE_SECONDS = 15  # or a quarter of the clock, if that is less
LATE_NUDGE_SECONDS = 120  # with no clock; with one, half of it


@dataclass(slots=True)
class TurnTime:
    """What is known of the turn under way. A restart begins it again."""

    turn: tuple[int, int]  # its number, and its pauses
    began: float
    limit: float | None
    ends_at: float | None  # Unix time, as the other seats are told it
    own_ends_at: float | None  # later, if the mover's own picks have started the clock again
    extensions: int
    touched: bool = False  # the mover has pressed something
    elsewhere: bool = False  # in a game that takes days, so they are nudged at once
    needed_nudge: bool = False


def standing_move(table: Table, play: Play) -> Any | None:
    """Return the move that the seat to move has given ahead of its turn, if it has."""
    if play.turn is None or not (draft := table.seats[play.turn].draft).standing:
        return None
    return presenter_of(table.game).standing_move(play.view(play.turn), draft)


def turn_limit(table: Table, *, has_panel: bool = True) -> float | None:
    """Return how long the mover has, or None with no clock."""
    clock = clock_seconds(table)
    return clock and clock + (0 if has_panel else NO_PANEL_SECONDS)


def usual_nudge_seconds(table: Table) -> float:
    clock = clock_seconds(table)
    return min(clock / 4, NUDGE_SECONDS) if clock else NUDGE_SECONDS


def nudge_seconds(table: Table, mover: Seat, *, patient: bool) -> float | None:
    """Return when to nudge the mover, if at all. Be `patient` if they are there, or for quiet."""
    if table.nudged or (mover.person and mover.person.preferences.tell_turns):
        return None
    clock = clock_seconds(table)
    if table.present < 2:  # nobody is kept waiting
        return clock and clock / 2
    if patient:
        return clock / 2 if clock else LATE_NUDGE_SECONDS
    return usual_nudge_seconds(table) / (3 if mover.needed_nudge else 1)
