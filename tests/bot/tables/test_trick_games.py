"""Tarneeb and Trix at a table: a deal thrown in, illegal moves, and a turn that is secret."""

import pytest

from bot.delivery.address import Nudge
from bot.model.chat import Place
from bot.screens.text import unmarked
from tests.support.harness import PACE

PEOPLE = ("Sara", "Omar", "Lina", "Noor")


async def press_for_mover(harness, live, move):
    """Send any move, as a button of the present decision would."""
    who = live.mover.name
    prefix = harness.panel(who).choices[0].data.rpartition("-")[0]
    return await harness.press(who, f"{prefix}-{move}", Place("app", who))


async def test_a_deal_thrown_in_posts_no_result_outlasts_a_restart_and_is_in_the_record(harness):
    live = await harness.game("tarneeb")
    for _ in range(4):
        await harness.tap_panel(live.mover.name, "Pass")
    await harness.wait(4 * PACE)
    assert len(harness.chat()) == 1
    assert all("thrown in" in harness.panel(who).text for who in PEOPLE)

    await harness.restart()
    again = await harness.live_table()
    assert (again.play, again.play.deals, again.play.rounds_over) == (live.play, 2, 0)
    for who in PEOPLE[:3]:
        await harness.type(who, "/stop")
    reply = await harness.tap("Sara", "Check the deal")
    lines = unmarked(reply.screen.text).splitlines()
    assert lines.index("A deal thrown in") < lines.index("Round 1")


async def test_an_illegal_bid_or_card_gets_a_private_reason_and_changes_nothing(harness):
    live = await harness.game("tarneeb")

    async def refused(move):
        before = live.play, live.version, dict(harness.platform.messages)
        reply = await press_for_mover(harness, live, move)
        assert (live.play, live.version, harness.platform.messages) == before
        return reply.text

    await press_for_mover(harness, live, "bid 9")
    assert await refused("bid 8") == "The bid is already 9. Bid more, or pass."
    await press_for_mover(harness, live, "bid 13")
    while (view := live.play.view(live.play.turn)).playable in ((), view.cards):
        await harness.move(live)
    other = next(card for card in view.cards if card not in view.playable)
    assert "so you must play one" in await refused(f"play {other}")


async def doubling(harness, *settings):
    live = await harness.game("trix", PEOPLE, *settings)
    await harness.tap_panel(live.mover.name, "Complex")
    return live


async def test_no_screen_shows_how_far_the_doubling_has_got(harness):
    live = await doubling(harness, "Hints")
    board, waiting = harness.board().screen, {}
    for _ in range(4):
        assert harness.board().screen == board
        for who in set(PEOPLE) - {live.mover.name}:
            screen = harness.panel(who).screen
            # A newcomer's tip goes with their own first move.
            own = (who, live.table.seats[PEOPLE.index(who)].has_moved)
            assert screen == waiting.setdefault(own, screen)
            assert not any(plate.lit for plate in screen.picture.rows[0].plates)
            reply = await harness.press(who, f"hint-{live.table.id}-", Place("app", who))
            assert reply.text == "It is not your turn."
        await harness.wait(1)
        await harness.move(live)
    assert f"{live.mover.name} to play" in harness.board().text


@pytest.mark.parametrize(("clock", "seconds"), [((), 30), (("Clock",), 601)])
async def test_a_slow_answer_is_awaited_without_a_name(harness, clock, seconds):
    live = await doubling(harness, *clock)
    await harness.move(live)
    await harness.wait(seconds)
    (nudge,) = harness.shown(Nudge)
    assert (nudge.address.in_chat, [name for _, name in nudge.address.people]) == (True, [*PEOPLE])
    assert "secret answer" in nudge.text
    assert ("Still waiting for someone" in harness.board().text) == bool(clock)
    assert live.mover.name not in harness.board().text
