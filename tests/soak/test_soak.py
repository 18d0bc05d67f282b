"""The short soak, and the proof that each of its counters can fail."""

from dataclasses import replace

import pytest

from benchmarks.soak.plan import SHORT
from benchmarks.soak.report import COUNTERS
from benchmarks.soak.run import soak
from benchmarks.soak.sabotage import SABOTAGES
from games.catalog import GAME_NAMES


async def test_tables_survive_people_kills_and_failing_calls(tmp_path):
    report = await soak(SHORT, tmp_path)
    assert report.clean, str(report)
    assert report.did["kills"] == SHORT.kills
    for done in ("pictures checked", "pop-ups checked", "time-outs", "calls made to fail or crawl"):
        assert report.did[done], str(report)
    assert all(report.did[f"moves in {game}"] for game in GAME_NAMES)


@pytest.mark.parametrize(
    ("sabotage", "sign"),
    [
        ("write-behind", "stored"),
        ("peeking", "to the group"),
        ("no-budgets", "Telegram"),
        pytest.param("old-buttons", "nobody asked", marks=pytest.mark.long),
        pytest.param("no-time-outs", "time never ran out", marks=pytest.mark.long),
        pytest.param("no-redraw", "is behind", marks=pytest.mark.long),
    ],
)
async def test_a_counter_fails_when_what_it_watches_is_broken(tmp_path, sabotage, sign):
    # Some faults need luck to show. The soak ends as soon as one has.
    plan = replace(SHORT, kills=40, quiet_every=1, sabotage=sabotage)
    report = await soak(plan if sabotage != "no-time-outs" else replace(plan, kills=1), tmp_path)
    assert sign in str(report.examples[SABOTAGES[sabotage].counter]), str(report)
    assert not report.clean


def test_every_counter_has_a_sabotage():
    assert {sabotage.counter for sabotage in SABOTAGES.values()} == set(COUNTERS)
