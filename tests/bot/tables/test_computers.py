"""Computers and hints think in worker processes, and cannot stall a table."""

import asyncio
import logging
import os
import signal
import time

import psutil
import pytest

from bot import workers
from bot.workers import run_in_worker
from games.catalog import GAME_NAMES, game_named
from tests.standins.telegram import TelegramStandIn
from tests.support.bots import bot_process
from tests.support.clocks import Clock
from tests.support.command import until
from tests.support.harness import OTHER_GROUP, PACE, run_here


async def raising(*_):
    raise ZeroDivisionError


async def cheating(*_):
    return game_named("shayeb").parse_move("draw 13")


async def with_runner(harness, run):
    harness.run = run
    await harness.restart()


async def test_a_worker_that_dies_or_is_late_is_replaced(monkeypatch):
    first = await run_in_worker(os.getpid)
    assert await run_in_worker(os.getpid) == first != os.getpid()
    os.kill(first, signal.SIGKILL)
    await until(lambda: not psutil.pid_exists(first))
    await asyncio.sleep(0.05)
    second = await run_in_worker(os.getpid)
    with monkeypatch.context() as patched:
        patched.setattr(workers, "DEADLINE", 0.1)
        with pytest.raises(TimeoutError):
            await run_in_worker(time.sleep, 60)
    await until(lambda: not psutil.pid_exists(second))
    assert await run_in_worker(os.getpid) not in (first, second)


async def test_workers_start_when_first_needed_and_end_when_the_bot_is_killed(tmp_path):
    async with TelegramStandIn(Clock(), flood_limits=False) as app:
        user = app.user("Sara")
        async with bot_process([app], tmp_path / "majlis.db", speed=100) as bot:
            assert psutil.Process(bot.pid).children() == []
            chat = app.group(user)
            await app.command(user, chat, "/play shayeb")
            await until(lambda: app.messages(chat))
            (board,) = app.messages(chat)
            await app.press(user, board, next(b for b in board.buttons if "Start" in b.label))
            await until(psutil.Process(bot.pid).children)
            started = psutil.Process(bot.pid).children()
    await until(lambda: all(map(has_ended, started)), seconds=15)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("game", GAME_NAMES)
async def test_every_games_computers_play_in_a_real_worker(harness, game):
    await with_runner(harness, run_in_worker)
    live = await harness.game(game, ["Sara"])
    for _ in range(6):
        await harness.move(live)
    assert live.play.turns_played > 2
    assert harness.manager.counts["computer_fallbacks"] == 0


@pytest.mark.parametrize(
    ("game", "run"), [*((game, raising) for game in GAME_NAMES), ("shayeb", cheating)]
)
async def test_a_computer_that_fails_plays_a_simple_move_and_is_logged_once(
    harness, caplog, game, run
):
    await with_runner(harness, run)
    live = await harness.game(game, ["Sara"])
    while harness.manager.counts["computer_fallbacks"] < 4:
        await harness.move(live)
    assert live.play.turns_played >= 4
    assert sum(each.levelno >= logging.WARNING for each in caplog.records) == 1


async def test_ten_taps_on_hint_think_once_and_hold_up_nobody(harness):
    asked, answer = [], asyncio.Event()

    async def slow(*call):
        asked.append(call)
        await answer.wait()
        return await run_here(*call)

    await with_runner(harness, slow)
    live = await harness.game("hand", ["Sara", "Omar"], "Hints")
    who = live.mover.name
    hint = harness.panel(who).data("Hint")
    taps = [
        asyncio.create_task(harness.manager.handle(harness.request(who, data=hint)))
        for _ in range(10)
    ]
    await until(lambda: asked)
    for request in (
        harness.request("Omar", data=f"sort-{live.table.id}-rank"),
        harness.request("Lina", OTHER_GROUP, command="play", argument="hand"),
    ):
        assert not (await harness.manager.handle(request)).must_show
    answer.set()
    (advice,) = {reply.text for reply in await asyncio.gather(*taps)}
    assert ("Throw" in advice, len(asked)) == (True, 1)


async def test_a_hint_that_fails_says_so_and_advises_nothing(harness):
    await with_runner(harness, raising)
    live = await harness.game("hand", ["Sara", "Omar"], "Hints")
    assert "could not work out a hint" in (await harness.tap_panel(live.mover.name, "Hint")).text


async def test_other_work_goes_on_while_a_long_game_is_replayed(harness, monkeypatch):
    live = await harness.game("hand", ["Sara"])
    while live.moves < 150:
        await harness.move(live)
        await harness.wait(PACE)
    await harness.restart()
    game, passes, seen = game_named("hand"), 0, []
    parse = game.parse_move
    monkeypatch.setattr(game, "parse_move", lambda text: seen.append(passes) or parse(text))
    loading = asyncio.create_task(harness.live_table())
    while not loading.done():
        passes += 1
        await asyncio.sleep(0)
    assert len(seen) >= 150
    assert max(map(seen.count, set(seen))) <= 25
