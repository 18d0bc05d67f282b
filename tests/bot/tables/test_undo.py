"""Moves that the table holds back: draws, and lays until they are final."""

import pytest

from bot.delivery.address import Panel
from bot.store import tables
from tests.support.harness import PACE

TWO = ["Sara", "Omar"]


def others_writes(harness, mover):
    writes = harness.platform.writes
    return [
        w for w in writes if not (isinstance(w.address, Panel) and w.address.account.id == mover)
    ]


async def stored_moves(harness, live):
    return await tables.moves_of(harness.manager.database, live.table.id)


async def after_a_lay(harness):
    """Play on until someone has made a lay that they could take back."""
    live = await harness.game("brazillia", TWO)
    while True:
        who, hand = live.mover.name, live.turn.play.view(live.play.turn).holding.hand
        harness.platform.writes.clear()
        await harness.move(live)
        if live.turn.may_undo and live.table.held[0] == "draw" and len(live.table.held) == 2:
            return live, who, hand


async def test_a_draw_that_is_the_only_choice_is_made_and_nobody_else_can_tell(harness):
    live = await harness.game("brazillia", TWO)
    who, seat = live.mover.name, live.play.turn
    assert len(live.play_for(seat).view(seat).holding.hand) == 12
    assert not any(
        "Draw" in each.label or "Undo" in each.label for each in harness.panel(who).choices
    )
    assert live.play_for(1 - seat).public().hand_sizes == (11, 11)
    while not any("Draw" in each.label for each in harness.panel(live.mover.name).choices):
        await harness.move(live)
    who = live.mover.name
    harness.platform.writes.clear()
    await harness.tap_panel(who, "Draw")
    assert others_writes(harness, who) == []
    turn, step = live.play.turn_number, live.turn.play.step
    assert (await harness.press(who, f"undo-{live.table.id}-{turn}-{step}")).must_show


async def test_a_lay_is_seen_by_nobody_and_undo_leaves_it_out_of_the_record(harness):
    live, who, hand = await after_a_lay(harness)
    *_, lay = live.table.held
    assert others_writes(harness, who) == []
    before, undo = await stored_moves(harness, live), harness.panel(who).data("Undo")
    await harness.restart()
    other = next(name for name in TWO if name != who)
    assert (await harness.press(other, undo)).must_show
    assert [(await harness.press(who, undo)).must_show for _ in range(2)] == [False, True]
    live = await harness.live_table()
    assert live.turn.play.view(live.play.turn).holding.hand == hand
    await harness.wait(120)
    played = (await stored_moves(harness, live))[len(before) :]
    assert played[-1].startswith("throw")
    assert lay not in played


@pytest.mark.parametrize("ending", ["throws", "times out", "leaves"])
async def test_a_held_lay_is_never_lost(harness, ending):
    live, who, _ = await after_a_lay(harness)
    held, turn, first = live.table.held, live.play.turn_number, live.moves
    await harness.restart()
    live = await harness.live_table()
    if ending == "leaves":
        await harness.type(who, "/leave")
    while live.play.turn_number == turn:
        await (harness.move(live) if ending == "throws" else harness.wait(PACE))
    assert tuple((await stored_moves(harness, live))[first : first + len(held)]) == held
    assert live.table.held == ()


async def test_in_hand_51_nobody_else_can_tell_whether_the_table_drew(harness):
    live, was_drawn_for = await harness.game("hand51", TWO), set()
    while len(was_drawn_for) < 2:
        await harness.move(live)
        if live.table.held:
            continue
        seat, labels = live.play.turn, [c.label for c in harness.panel(live.mover.name).choices]
        drew = live.play_for(seat).view(seat).phase == "drawn"
        assert drew != ("🎴 Draw" in labels)
        assert live.play_for(1 - seat).public() == live.play.public()
        assert live.play.public().phase == "draw"
        was_drawn_for.add(drew)


async def test_in_hand_51_undo_gives_back_a_discard_that_was_taken(harness):
    live = await harness.game("hand51", TWO)
    while not any("✋" in each.label for each in harness.panel(live.mover.name).choices):
        await harness.move(live)
    who, seat = live.mover.name, live.play.turn
    before = live.turn.play.view(seat)
    harness.platform.writes.clear()
    await harness.tap_panel(who, "✋")
    assert len(live.turn.play.view(seat).holding.hand) < len(before.holding.hand)
    await harness.tap_panel(who, "Undo")
    assert live.turn.play.view(seat) == before
    assert others_writes(harness, who) == []


async def test_the_first_releases_button_for_a_forced_draw_just_shows_the_panel(harness):
    live = await harness.game("brazillia", TWO)
    who, draw = live.mover.name, f"m-{live.table.id}-{live.play.turn_number}-0-d"
    other = next(name for name in TWO if name != who)
    assert "not your turn" in (await harness.press(other, draw)).text
    version, panel = live.version, harness.panel(who)
    harness.platform.writes.clear()
    reply = await harness.press(who, draw)
    assert (reply.text, reply.must_show, live.version) == ("", False, version)
    assert harness.platform.writes == [panel]


async def test_a_held_move_that_cannot_be_replayed_frees_the_chat(harness, caplog):
    live = await harness.game("brazillia", TWO)
    damage = "UPDATE tables SET snapshot = json_set(snapshot, '$.held', json('[\"take\"]'))"
    await harness.manager.database.commit([(damage, ())])
    await harness.restart()
    assert "put aside" in (await harness.press("Sara", f"hand-{live.table.id}")).text
    caplog.clear()


async def test_laying_and_undoing_cannot_dodge_the_clock_for_long(harness):
    live, who, _ = await after_a_lay(harness)
    turn, began = live.play.turn_number, harness.clock.now()
    while live.play.turn_number == turn:
        await harness.tap_panel(who, "Undo" if live.turn.may_undo else "⬇")
        await harness.wait(100)
    assert 2 * 120 < harness.clock.now() - began <= 4 * 120
