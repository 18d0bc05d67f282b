"""What a table will do by itself, and after how long."""

from dataclasses import dataclass
from typing import Literal

from bot.model.table import Table
from bot.screens.presenter import presenter_of
from games.play import Play

MINUTE, DAY = 60, 86_400
LOBBY_SECONDS = 30 * MINUTE
DESERTED_SECONDS = 30 * MINUTE
PAUSED_SECONDS = 7 * DAY
ABSENT_SECONDS = 10 * MINUTE
FORGOTTEN_SECONDS = 14 * DAY
NO_PANEL_SECONDS = 60  # added to the turn of someone who must first open theirs
READING_PACES = 4  # a round's result stands alone for this many of a computer's pauses


@dataclass(frozen=True, slots=True)
class Due:
    action: Literal["expire", "deal", "computer", "nudge", "time-out", "absent"]
    seconds: float


def due(
    table: Table, play: Play | None, pace: float, *, shown: bool = True, has_panel: bool = True
) -> Due | None:
    """A turn's clock runs only once the turn has been `shown`."""
    if not table.open:
        return None
    if play is None:
        return Due("expire", LOBBY_SECONDS)
    if table.deserted:
        return Due("expire", DESERTED_SECONDS)
    if table.paused:
        return Due("expire", PAUSED_SECONDS)
    if play.turn is None:
        return Due("deal", READING_PACES * pace)
    if not table.seats[play.turn].present:
        return Due("computer", pace)
    if table.setup.clock == "off" or not shown:
        return Due("expire", FORGOTTEN_SECONDS) if table.absent else Due("absent", ABSENT_SECONDS)
    seconds = presenter_of(table.game).turn_seconds / (2 if table.setup.clock == "fast" else 1)
    seconds += 0 if has_panel else NO_PANEL_SECONDS
    return Due("time-out" if table.nudged else "nudge", seconds / 2)
