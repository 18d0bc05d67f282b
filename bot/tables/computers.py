"""Computers' turns and hints, worked out in worker processes."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

from cachetools import TTLCache

from bot.clock import Clock
from bot.tables.live_table import LiveTable
from games.game import Level
from games.play import Play

log = logging.getLogger(__name__)

# Calls a function with arguments somewhere, such as bot.workers.run_in_worker.
Runner = Callable[..., Awaitable[Any]]

LOGGED_APART = 600  # seconds between the log's lines about one computer


class Computers:
    def __init__(self, run: Runner, rng: Random, clock: Clock, counts: Counter[str]) -> None:
        self._run, self._rng, self._counts = run, rng, counts
        self._logged = TTLCache[tuple[str, Level], bool](100, LOGGED_APART, clock.now)

    async def play_turn(self, live: LiveTable) -> tuple[Play, list[str]]:
        """Play a whole turn, so that how long it takes says nothing of the choices in it.

        For someone whose time ran out, or once a computer has failed, the moves are the simplest.
        """
        play = live.turn.play
        assert play.turn is not None
        seat, turn, moves = live.table.seats[play.turn], play.turn_number, list(live.turn.held)
        thinks = not seat.present
        while play.turn is not None and play.turn_number == turn:
            move = await self._choose(play, seat.level, self._rng.random()) if thinks else None
            if move is None:
                thinks, move = False, play.choice_of(play.game.caretaker, self._rng)
            play = play.after(move)
            moves.append(str(move))
        return play, moves

    async def hint(self, live: LiveTable, play: Play) -> Any | None:
        """Return the expert's move, worked out once for each decision; None if it fails."""
        if live.hint is None or live.hint[0] is not play:
            live.hint = play, asyncio.create_task(self._choose(play, "expert", play.turn_number))
        asked = live.hint
        move = await asyncio.shield(asked[1])
        if move is None and live.hint is asked:
            live.hint = None
        return move

    async def _choose(self, play: Play, level: Level, seed: float) -> Any | None:
        """Ask a computer for its move. None if it is late, raises or breaks the rules."""
        seat, game = play.turn, play.game
        assert seat is not None
        try:
            computer = game.computers[level]
            move = await self._run(computer, play.view(seat), play.events(seat), Random(seed))
            play.after(move)
        except Exception:
            self._counts["computer_fallbacks"] += 1
            if (game.name, level) not in self._logged:
                self._logged[game.name, level] = True
                log.warning("the %s computer of %s gave no move", level, game.name, exc_info=True)
            return None
        return move
