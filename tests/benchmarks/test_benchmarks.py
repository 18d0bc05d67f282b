"""The benchmarks still run, and judge figures rightly. How fast anything is is not tested."""

from importlib import import_module
from itertools import islice

import pytest

from benchmarks.__main__ import ON_REQUEST, REPORT
from benchmarks.bare.shape import spread
from benchmarks.rig.loads import no_games, real_games
from benchmarks.rig.processes import PLATFORMS
from benchmarks.rig.rows import Row, at_least, at_most, markdown, p99, under

SECTIONS = [section for part in (*REPORT, *ON_REQUEST) for section in part.sections]


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_bare_bot_makes_the_calls_that_real_games_made(platform, monkeypatch):
    monkeypatch.setattr("benchmarks.rig.histories.GAMES_OF_EACH", 1)
    async with real_games(platform, 6, pictures=False) as ours:
        await ours.press(30, at_once=3)
    async with no_games(platform, 6, ours.shape(at_once=2)) as bare:
        await bare.press(30, at_once=3)
    assert (ours.presses, bare.presses) == (30, 30)
    assert bare.calls_each == pytest.approx(ours.calls_each, rel=0.15)
    assert bare.shape(2).panel.buttons == ours.shape(2).panel.buttons


def test_each_kind_of_target_can_be_missed():
    met = [at_least("", "", "", 2, 2), at_most("", "", "", 1.2, 1.2), under("", 0.019, 20)]
    missed = [at_least("", "", "", 1.99, 2), at_most("", "", "", 1.21, 1.2), under("", 0.02, 20)]
    assert [row.cells()[-1] for row in met + missed] == ["met"] * 3 + ["MISSED"] * 3


def test_a_table_leaves_out_its_empty_columns():
    assert markdown([Row("Help", "85 ms")]).splitlines() == [
        "| What | Majlis |",
        "| ---- | ------ |",
        "| Help | 85 ms  |",
    ]


def test_the_arithmetic():
    assert p99(range(1000, 0, -1)) == 990
    assert list(islice(spread(1.5), 4)) == [1, 2, 1, 2]


@pytest.mark.long
@pytest.mark.parametrize("section", SECTIONS)
async def test_each_section_runs(section):
    if section in ("random_play", "trick_speed"):
        pytest.importorskip("rlcard", reason="`make bench` installs it")
    rows = await import_module(f"benchmarks.{section}").measure(0.05)
    assert rows
    assert all(row.what and row.figure for row in rows)
