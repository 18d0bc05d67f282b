"""Whatever the adapter or its library gets round by itself is logged and counted."""

import logging

import pytest

from tests.bot.platforms.discord.rig import FACE_DOWN, has


async def test_ordinary_play_logs_no_warning(idle_rig, caplog):
    rig = idle_rig
    await rig.start()
    await rig.deal()
    stale = rig.mover(), rig.panel(rig.mover())
    await rig.draw()
    await rig.tap(*stale, FACE_DOWN)
    rig.app.delete(rig.ephemeral(stale[0])[-1])  # the note, dismissed before it is tidied away
    await rig.wait(31)
    rig.app.delete(rig.board())
    for text in ("/rules hand", "/stats", "/table", "/hand"):
        await rig.type(rig.sara, text)
    await rig.draw()
    await rig.tap(rig.sara, rig.board(), "Pause")
    await rig.wait(3600)
    await rig.tap(rig.sara, rig.board(), "Resume")
    await rig.type(rig.sara, "/stop")
    warnings = [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING]
    assert (warnings, rig.fallbacks()) == ([], {})


@pytest.mark.parametrize(
    ("route", "code", "kind"),
    [
        ("respond", 10062, "refused"),
        ("respond", None, "outage"),
        ("respond", 40005, "text-only"),
        ("token_edit", 50027, "refused"),
    ],
)
async def test_a_failure_in_a_move_is_noted(rig, caplog, route, code, kind):
    await rig.deal()
    rig.app.fail_next(route, code)
    await rig.draw()
    assert (rig.fallbacks(), caplog.text.count(f": {kind} (")) == ({kind: 1}, 1)


@pytest.mark.parametrize(
    ("text", "code", "kind"),
    [
        ("/rules hand", 40005, "text-only"),
        ("/help", 200000, "no-names"),
        ("/leave", 50035, "refused"),
    ],
)
async def test_a_page_or_a_note_that_is_refused_is_noted(rig, text, code, kind):
    rig.app.fail_next("respond", code)
    await rig.type(rig.sara, text)
    assert (rig.fallbacks(), len(rig.ephemeral(rig.sara))) == ({kind: 1}, 1)


@pytest.mark.parametrize("route", ["edit", "token_edit"])
async def test_a_429_that_the_library_sleeps_through_is_noted(rig, route):
    await rig.deal()
    rig.app.limit_next(route, 0.01)
    await rig.draw()
    assert rig.fallbacks() == {"rate-limited": 1}


async def test_a_wait_for_a_429_is_not_cut_short_as_a_slow_call(rig, monkeypatch):
    await rig.deal()
    monkeypatch.setattr("bot.platforms.discord.api.ATTEMPT_SECONDS", 0.5)
    rig.app.limit_next("edit", 0.7)
    old = rig.board()
    await rig.draw()
    assert (rig.board() == old, rig.fallbacks()) == (False, {"rate-limited": 1})


async def test_closed_dms_are_noted(rig):
    await rig.choose_dms(rig.omar)
    rig.app.close_dms(rig.omar)
    await rig.lobby()
    assert (has(rig.panel(rig.omar), "Leave"), rig.fallbacks()) == (True, {"no-private-chat": 1})


@pytest.mark.parametrize("text", ["/help", "/leave"], ids=["page", "note"])
async def test_an_answer_that_crawls_is_noted(rig, monkeypatch, text):
    monkeypatch.setattr("bot.delivery.lanes.SLOW_CALL", 0.01)
    rig.app.delay_next("respond", 0.02)
    await rig.type(rig.sara, text)
    assert rig.fallbacks() == {"slow-call": 1}
