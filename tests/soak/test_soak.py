"""The short soak, and the proof that each of its counters can fail."""

from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.soak.coverage import MUST_HAPPEN, OUSTED, SLOW
from benchmarks.soak.plan import SHORT
from benchmarks.soak.report import COUNTERS, Report
from benchmarks.soak.run import soak
from benchmarks.soak.sabotage import SABOTAGES

long = pytest.mark.long
QUICK = replace(SHORT, kills=2, excused=SLOW)


@pytest.mark.timeout(300)
async def test_tables_survive_people_kills_and_failing_calls(tmp_path):
    report = await soak(QUICK, tmp_path)
    assert report.clean, str(report)
    assert report.did["kills"] == QUICK.kills


@long
@pytest.mark.timeout(600)
async def test_all_that_must_happen_does_in_the_short_soak(tmp_path):
    report = await soak(SHORT, tmp_path)
    assert report.clean, str(report)


def test_a_soak_in_which_something_never_happened_fails_and_says_what():
    report = Report(Counter(MUST_HAPPEN))
    assert report.clean
    del report.did[OUSTED]
    assert not report.clean
    assert f"- {OUSTED}" in str(report)


# Some faults need luck to show, so they get more chances. The soak ends as soon as one has shown.
CHANCES = {
    "write-behind": {"tables": 3},
    "peeking": {"tables": 1},
    "no-budgets": {"tables": 7, "speed": 4},
    "old-buttons": {"tables": 24, "last_life": 120},
    "no-redraw": {"quiet_every": 1},
}
SOON_CAUGHT = ("write-behind", "peeking", "no-budgets")


@pytest.mark.timeout(300)  # a table is called stuck only after the plan's whole patience
@pytest.mark.parametrize(
    "sabotage",
    [pytest.param(each, marks=() if each in SOON_CAUGHT else long) for each in SABOTAGES],
)
async def test_a_counter_fails_when_what_it_watches_is_broken(tmp_path, sabotage):
    plan = replace(SHORT, overtime=0, sabotage=sabotage, **CHANCES.get(sabotage, {}))
    report = await soak(plan, tmp_path)
    assert SABOTAGES[sabotage].is_caught(report), str(report)


def test_every_counter_has_a_sabotage():
    assert {sabotage.counter for sabotage in SABOTAGES.values()} == set(COUNTERS)
