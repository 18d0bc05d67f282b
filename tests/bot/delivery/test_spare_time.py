"""Whoever pressed is served first, and nobody else is kept waiting for long."""

import asyncio

import pytest

from bot.delivery import spare_time
from bot.delivery.address import Panel
from bot.delivery.spare_time import SpareTime
from bot.tasks import Tasks
from tests.support.harness import passes_of_the_loop

FOR_EVER = 60


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(spare_time, "HEAD_START", FOR_EVER)
    monkeypatch.setattr(spare_time, "LONGEST_WAIT", FOR_EVER)


def with_jobs(*keys):
    tasks, started = Tasks(), []
    spare = SpareTime(tasks)
    for key in keys:
        spare.add(key, lambda key=key: started.append(key))
    return spare, tasks, started


async def test_jobs_start_in_order_with_passes_of_the_loop_between_them():
    *_, started = with_jobs(*"abc")
    await asyncio.sleep(0)
    for count in (1, 2, 3):
        for _ in range(spare_time.PASSES):
            await asyncio.sleep(0)
        assert started == list("abc"[:count])


async def test_only_a_hurried_job_starts_during_urgent_work(patient):
    spare, tasks, started = with_jobs(*"abc")
    with spare.held_back():
        spare.hurry("b")
        await passes_of_the_loop()
        assert started == ["b"]
    await asyncio.wait_for(tasks.finished(), 5)
    assert started == list("bac")


@pytest.mark.parametrize("bound", ["HEAD_START", "LONGEST_WAIT"])
async def test_urgent_work_that_never_ends_holds_nothing_for_long(patient, monkeypatch, bound):
    monkeypatch.setattr(spare_time, bound, 0.01)
    spare, tasks, started = with_jobs("a")
    with spare.held_back():
        await asyncio.wait_for(tasks.finished(), 5)
    assert started == ["a"]


async def test_the_presser_is_shown_a_move_first_and_then_the_next_mover(harness):
    live = await harness.game()
    for _ in range(4):
        harness.platform.writes.clear()
        presser = live.mover.account
        await harness.move(live)
        first, second, *_ = (each.address for each in harness.platform.writes)
        assert isinstance(first, Panel)
        assert (first.account, second.account) == (presser, live.mover.account)


async def test_a_picture_that_is_still_waiting_is_not_begun_once_the_bot_is_stopping(harness):
    live = await harness.game()
    harness.platform.writes.clear()
    who, button = harness.next_move(live)
    await harness.manager.handle(harness.request(who, data=button))
    await harness.manager.close()
    assert [each.address.account.id for each in harness.platform.writes] == [who]
