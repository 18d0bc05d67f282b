"""The short soak, and the proof that each of its counters can fail."""

from dataclasses import replace

import pytest

from benchmarks.soak.plan import SHORT
from benchmarks.soak.report import COUNTERS
from benchmarks.soak.run import soak
from benchmarks.soak.sabotage import SABOTAGES
from games.catalog import GAME_NAMES

long = pytest.mark.long


async def test_tables_survive_people_kills_and_failing_calls(tmp_path):
    report = await soak(SHORT, tmp_path)
    assert report.clean, str(report)
    assert report.did["kills"] == SHORT.kills
    for done in ("pictures checked", "pop-ups checked", "time-outs", "calls made to fail or crawl"):
        assert report.did[done], str(report)
    assert all(report.did[f"moves in {game}"] for game in GAME_NAMES)


# Some faults need luck to show, so they get more chances. The soak ends as soon as one has shown.
@pytest.mark.parametrize(
    ("sabotage", "sign", "chances"),
    [
        ("write-behind", "stored", {}),
        ("peeking", "to the group", {}),
        ("no-budgets", "Telegram", {}),
        pytest.param("old-buttons", "nobody asked", {"tables": 24, "last_life": 120}, marks=long),
        pytest.param("no-time-outs", "time never ran out", {}, marks=long),
        pytest.param("frozen-boards", "board is behind", {}, marks=long),
    ],
)
async def test_a_counter_fails_when_what_it_watches_is_broken(tmp_path, sabotage, sign, chances):
    report = await soak(replace(SHORT, sabotage=sabotage, **chances), tmp_path)
    assert sign in str(report.examples[SABOTAGES[sabotage].counter]), str(report)
    assert not report.clean


def test_every_counter_has_a_sabotage():
    assert {sabotage.counter for sabotage in SABOTAGES.values()} == set(COUNTERS)
