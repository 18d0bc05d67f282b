"""Faults to put into the bot's process, to show that each counter can fail."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from math import inf
from typing import NamedTuple

from benchmarks.soak.cards import held
from benchmarks.soak.report import Report
from bot.delivery.lanes import Meter
from bot.hosting.settings import read_settings
from bot.screens.buttons import data
from bot.screens.picture import Fan, Picture
from bot.screens.shared import frames
from bot.store import tables
from bot.store.database import Database
from bot.tables import router
from bot.tables.handlers import deadlines, turns
from bot.tables.live_table import LiveTable


def show_before_storing() -> None:
    commit = Database.commit

    def write_behind(database, statements, procedure=None):
        if not any("INTO moves" in sql for sql, _ in statements):
            return commit(database, statements, procedure)
        asyncio.get_running_loop().call_later(0.5, commit, database, statements, procedure)
        return asyncio.sleep(0)

    Database.commit = write_behind


def honour_old_buttons() -> None:
    def move(context):
        request, play = context.request, context.here.turn.play
        payload = request.wanted.split("-", 2)[2]
        fresh = data("m", request.subject, play.turn_number, play.step, payload)
        context.request = replace(request, data=fresh)
        return turns.move(context)

    router.HANDLERS["m"] = router.at_table(move)


def leave_clocks_stopped() -> None:
    """Tables play on for as long as people press, but a turn's time never runs out."""
    ring = deadlines.ring

    async def skipping(registry, computers, alarm):
        if alarm.action != "time-out":
            await ring(registry, computers, alarm)

    deadlines.ring = skipping


def redraw_nothing_after_a_restart() -> None:
    """Screens that a kill left behind stay so until the next move, or the next time-out."""
    load = tables.load

    async def as_if_shown(database, table_id):
        stored = await load(database, table_id)
        return stored and replace(stored, behind=False)

    tables.load = as_if_shown


def freeze_boards_after_a_restart() -> None:
    if read_settings().majlis_db.exists():
        LiveTable._board_screen = lambda *_: None


def picture_a_hand_on_the_board() -> None:
    """One card of it, and the text stays innocent."""
    sight_of, board, cards = frames.Sight.of, frames.board, []

    def peeking(play, seat, **rest):
        cards[:] = sorted(held(play.game.name, play._state, play.turn or 0))
        return sight_of(play, seat, **rest)

    def leaking(audience, sight, without_panel):
        picture = Picture((), (Fan(tuple(cards[:1])),))
        return replace(board(audience, sight, without_panel), picture=picture)

    frames.Sight.of, frames.board = peeking, leaking


def ignore_budgets() -> None:
    Meter.ready_at = lambda meter, budgets: -inf


class Sabotage(NamedTuple):
    counter: str  # that should catch it
    sign: str  # words of that finding, which tell it from any other
    apply: Callable[[], None]

    def is_caught(self, report: Report) -> bool:
        return any(self.sign in example for example in report.examples[self.counter])


SABOTAGES = {
    "write-behind": Sabotage("lost", "stored", show_before_storing),
    "old-buttons": Sabotage("doubled", "nobody asked", honour_old_buttons),
    "no-time-outs": Sabotage("stuck", "time never ran out", leave_clocks_stopped),
    "no-redraw": Sabotage("stuck", "is behind", redraw_nothing_after_a_restart),
    "frozen-boards": Sabotage("stuck", "board is behind", freeze_boards_after_a_restart),
    "peeking": Sabotage("leaked", "to the group", picture_a_hand_on_the_board),
    "no-budgets": Sabotage("flooded", "Telegram", ignore_budgets),
}
