"""Computers' turns, played after the people who are waiting have been served."""

import asyncio
from random import Random

from bot.tables.sitting import Sitting
from games.play import Play

GIVE_WAY_SECONDS = 0.05  # at most, so that one slow request holds up no table


class Computers:
    def __init__(self, rng: Random, requests: set[asyncio.Future[None]]) -> None:
        self._rng, self._requests = rng, requests
        self._turnstile = asyncio.Lock()

    async def play_turn(self, sitting: Sitting) -> tuple[Play, list[str]]:
        """The whole turn, so that how long it takes says nothing of the choices in it."""
        play = sitting.play
        assert play is not None
        assert play.turn is not None
        seat = sitting.table.seats[play.turn]
        computer = play.game.caretaker if seat.present else play.game.computers[seat.level]
        turn, moves = play.turn_number, list[str]()
        while play.turn is not None and play.turn_number == turn:
            await self._give_way()
            move = play.choice_of(computer, self._rng)
            play = play.after(move)
            moves.append(str(move))
        return play, moves

    async def _give_way(self) -> None:
        if self._requests:
            await asyncio.wait(self._requests, timeout=GIVE_WAY_SECONDS)
        # One computer for each pass of the event loop, however many are due.
        async with self._turnstile:
            await asyncio.sleep(0)
