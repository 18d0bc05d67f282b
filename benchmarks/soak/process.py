"""`majlis run` in a process of its own, on a fast clock, with two taps that only watch.

The soak can also hold back the deadlines that people are given.
"""

import asyncio
import json
import multiprocessing
import os
import subprocess
import sys
import threading
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from benchmarks.soak.cards import labelled
from benchmarks.soak.sabotage import SABOTAGES
from bot.cli import app
from bot.screens import drawing
from bot.tables.computers import Computers
from bot.tables.handlers import deadlines
from tests.support.clocks import FastClock

DATABASE, LOG, THOUGHTS = "majlis.db", "majlis.log", "thoughts.jsonl"
HOLD = "hold-deadlines"  # a file, so that it lasts from one life to the next
NEVER_HELD = ("load", "unload", "deal", "computer", "answer")  # alarms that wait for no person

# Each life is forked from a process that has only imported, which spares seconds for each kill.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "bot.hosting.serve", "discord", "telegram"])


class SoakClock(FastClock):
    """Its date runs fast too, so that hosts fall silent and Discord's tokens lapse."""

    def wall(self) -> float:
        return 1_700_000_000 + self.now()


class Bot:
    def __init__(self, folder: Path, settings: dict[str, str], speed: int, sabotage: str | None):
        self._arguments = (folder, settings, speed, sabotage)
        self._log, self._hold = folder / LOG, folder / HOLD
        self._process: multiprocessing.process.BaseProcess | None = None

    async def start(self) -> None:
        self._process = _FORKS.Process(target=_live, args=self._arguments, daemon=True)
        await asyncio.to_thread(self._process.start)

    async def kill(self) -> None:
        process, self._process = self._process, None
        if process:
            if process.exitcode is not None:
                last_words = self._log.read_text(encoding="utf-8")[-1000:]
                raise RuntimeError(f"the bot ended by itself ({process.exitcode}): {last_words}")
            process.kill()
            await asyncio.to_thread(process.join)
            process.close()

    def hold_deadlines(self) -> None:
        self._hold.touch()

    def release_deadlines(self) -> None:
        self._hold.unlink()

    def megabytes(self) -> float:
        assert self._process
        resident = subprocess.check_output(["ps", "-o", "rss=", "-p", str(self._process.pid)])
        return int(resident) / 1024


def _live(folder: Path, settings: dict[str, str], speed: int, sabotage: str | None) -> None:
    # Neither the developer's own settings nor their .env may reach this bot.
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(settings)
    os.dup2(_appender(LOG), 2)
    threading.Thread(target=_end_with_the_soak, daemon=True).start()
    patch("bot.tables.manager.Clock", lambda: SoakClock(speed)).start()
    # Each computer's worker imports the main module, which must be the bot's and not the soak's.
    sys.modules["__main__"] = import_module("bot.__main__")
    _label_pictures()
    _note_thoughts()
    _obey_hold()
    if sabotage:
        SABOTAGES[sabotage].apply()
    app(["run"], prog_name="majlis")


def _end_with_the_soak() -> None:
    multiprocessing.parent_process().join()
    os._exit(1)


def _label_pictures() -> None:
    draw = drawing.draw
    drawing.draw = lambda picture: labelled(draw(picture), picture)


def _note_thoughts() -> None:
    """Write down each turn that a computer thinks of, whether or not it is then played."""
    think, thoughts = Computers.play_turn, _appender(THOUGHTS)

    async def noted(computers, live):
        table, turn, failures = live.table, live.turn, computers._counts["computer_fallbacks"]
        after, moves = await think(computers, live)
        before, own = turn.play, moves[len(turn.held) :]
        timed_out = table.seats[before.turn].present
        in_worker = not timed_out and failures == computers._counts["computer_fallbacks"]
        line = json.dumps([table.id, before.turn_number, before.step, own, timed_out, in_worker])
        os.write(thoughts, f"{line}\n".encode())
        return after, moves

    Computers.play_turn = noted


def _obey_hold() -> None:
    ring, is_held = deadlines.ring, Path(HOLD).exists

    async def held(registry, computers, alarm):
        while alarm.action not in NEVER_HELD and is_held():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await ring(registry, computers, alarm)

    deadlines.ring = held


def _appender(name: str) -> int:
    return os.open(name, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
