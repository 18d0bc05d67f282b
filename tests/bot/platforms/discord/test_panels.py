"""Panels stay current and in view, and nudges lead back to them."""

from math import inf

from bot.delivery.address import Board, Nudge, Panel
from bot.delivery.table_messages import BURIED_UNDER
from bot.model.chat import Account, Place
from bot.platforms.discord.api import TOKEN_SECONDS, Ref
from bot.platforms.discord.replies import RENEW_AFTER
from tests.bot.platforms.discord.rig import FACE_DOWN, has
from tests.support.driver import until


async def chat_away(rig, count):
    for _ in range(count):
        await rig.app.say(rig.omar, rig.group, "hello")
    await rig.type(rig.app.user("Passer-by"), "/help")  # answered once the rest are heard


async def test_a_route_tells_its_chat_and_how_long_it_can_be_edited(rig):
    place, person = Place("discord", "10", "11"), Account("discord", "7")
    panel, ephemeral = Panel("t", person, place), str(Ref(1, 11, 1000, "token"))
    routes = [
        rig.platform.route(Board("t", place), None),
        rig.platform.route(Nudge("t", person, place, "Sara", 0, in_chat=True), None),
        rig.platform.route(panel, ephemeral),
        rig.platform.route(panel, str(Ref(1, 12, 1000))),
        rig.platform.route(panel, None),
    ]
    assert [(each.chat, each.direct, each.editable_until) for each in routes] == [
        ("10", False, inf),
        ("10", False, inf),
        ("10", False, 1000 + TOKEN_SECONDS),
        ("7", True, inf),
        ("7", True, inf),
    ]
    assert all(each.follows_play for each in routes)


async def test_buried_panels_come_down_with_the_next_move_but_not_under_a_thumb(rig):
    await rig.deal()
    for said, is_buried in ((BURIED_UNDER - 1, False), (1, True)):
        await chat_away(rig, said)
        mover, before = rig.mover(), {user: rig.panel(user).id for user in rig.people}
        await rig.draw()
        for user in rig.people:
            moved = [shown.id > before[user] for shown in rig.ephemeral(user)]
            assert moved == [is_buried and user != mover]


async def test_a_panel_comes_down_with_a_token_from_before_a_restart(rig):
    await rig.deal()
    await rig.stop()
    await rig.start()
    await chat_away(rig, BURIED_UNDER)
    waiting = next(user for user in rig.people if user != rig.mover())
    old = rig.panel(waiting)
    await rig.draw()
    assert [shown.id > old.id for shown in rig.ephemeral(waiting)] == [True]
    assert [has(shown, FACE_DOWN) for shown in rig.public()] == [True], "it is still ephemeral"


async def test_a_panel_under_a_page_in_a_dm_comes_down_without_a_sound(rig):
    await rig.choose_dms(rig.omar)
    await rig.deal()
    [old] = rig.private(rig.omar)
    await rig.app.say(rig.omar, rig.app.private(rig.omar), "hello")
    await until(lambda: len(rig.private(rig.omar)) == 2)
    await rig.wait(0)
    for label in ("Pause", "Resume"):
        await rig.tap(rig.sara, rig.board(), label)
    games, panel = rig.private(rig.omar)
    assert (old.id < games.id < panel.id, has(panel, "Pause")) == (True, True)
    assert (rig.app.notification(panel), rig.app.posted[panel.chat]) == (None, 3)


async def test_a_press_that_only_brings_a_note_still_renews_the_panel(rig):
    await rig.deal()
    mover = rig.mover()
    stale = rig.panel(mover)
    await rig.tap(mover, rig.board(), "Pause")
    await rig.wait(RENEW_AFTER)
    assert "paused" in await rig.tap(mover, stale, FACE_DOWN)
    await rig.wait(TOKEN_SECONDS - 60)
    await rig.tap(next(user for user in rig.people if user != mover), rig.board(), "Resume")
    assert [has(shown, FACE_DOWN) for shown in rig.panels(mover)] == [True]


async def test_a_nudge_has_text_to_push_and_opens_the_panel_at_the_bottom(rig):
    await rig.deal()
    mover = rig.mover()
    rig.app.close_dms(mover)
    await rig.wait(30)
    nudge = rig.public()[-1]
    assert (nudge.pings, "turn" in rig.app.notification(nudge).lower()) == ((mover.id,), True)
    await rig.tap(mover, nudge, "My hand")
    [panel] = rig.panels(mover)
    assert (rig.app.messages(rig.group, mover)[-1], has(panel, FACE_DOWN)) == (panel, True)
