"""An answer given ahead of its question, with Baloot's buying for the example."""

from dataclasses import replace

import pytest

from bot.delivery.address import Nudge, Panel
from tests.support.harness import PACE, Harness

KEEP_PASSING, ASK_ME = "Keep passing", "Ask me after all"


def in_order(live):
    """The players' names, from the one who speaks first."""
    first = live.play.match.first_seat
    return [live.table.seats[(first + step) % 4].person.name for step in range(4)]


def seen_by_others(harness, who):
    def is_own(address):
        return isinstance(address, Panel) and address.account.id == who

    return [each.screen for each in harness.platform.writes if not is_own(each.address)]


async def test_the_others_see_exactly_what_a_tap_at_that_moment_would_show(tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.choice", min)  # so that both tables have the same id
    seen = []
    for ahead in (True, False):
        harness = Harness(tmp_path / f"{ahead}.db")
        await harness.start()
        live = await harness.game("baloot")
        first, second, third, _ = in_order(live)
        if ahead:
            await harness.tap_panel(second, KEEP_PASSING)
        await harness.tap_panel(first, "Pass")
        await harness.wait(PACE - 0.5)
        assert live.mover.name == second
        await harness.wait(0.5)
        if not ahead:
            await harness.tap_panel(second, "Pass")
        assert live.mover.name == third
        seen.append(seen_by_others(harness, second))
        await harness.stop()
    assert seen[0] == seen[1]


async def test_one_tap_passes_the_whole_buying_through_a_restart_and_no_further(harness):
    live = await harness.game("baloot")
    for who in in_order(live):
        await harness.tap_panel(who, KEEP_PASSING)
    assert live.play.turns_played == 4
    await harness.restart(down_for=600)
    for _ in range(6):
        await harness.wait(PACE)
    live = await harness.live_table()
    assert (live.play.deals, live.play.turns_played) == (2, 8)
    assert not any(seat.missed or seat.draft.standing for seat in live.table.seats)


async def test_it_brings_no_nudge_even_to_someone_who_wants_every_one(harness):
    live = await harness.game("baloot")
    first, second, third, _ = in_order(live)
    for person in live.table.people:
        wish = replace(person.preferences, tell_turns=True)
        live.table = live.table.with_person(person.account, preferences=wish)
    await harness.tap_panel(second, KEEP_PASSING)
    await harness.tap_panel(first, "Pass")
    await harness.wait(PACE)
    nudges = [each.address for each in harness.platform.writes if isinstance(each.address, Nudge)]
    assert [nudge.account.id for nudge in nudges][-2:] == [first, third]


@pytest.mark.parametrize("taken_back", [False, True])
async def test_a_hokum_is_confirmed_with_the_call_unless_that_is_taken_back(harness, taken_back):
    live = await harness.game("baloot")
    buyer, *others = in_order(live)
    await harness.tap_panel(buyer, "Hokum")
    for who in others:
        await harness.tap_panel(who, "Pass")
    if taken_back:
        await harness.tap_panel(buyer, ASK_ME)
    await harness.wait(PACE)
    assert live.play.public().calls.question == ("confirm" if taken_back else "double")
