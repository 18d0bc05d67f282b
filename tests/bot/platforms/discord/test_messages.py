"""Each of Discord's errors and limits, met while a table is played."""

import asyncio
import gc
from weakref import WeakSet

import discord
import pytest

from bot.delivery.table_messages import BURIED_UNDER, REPOSTS_APART
from tests.bot.platforms.discord.rig import FACE_DOWN, Rig, has
from tests.standins.base import Faults
from tests.support.driver import until
from tests.support.party import button


def is_open(rig):
    return any(live.table.open for live in rig.manager.registry.loaded.values())


async def test_views_and_uploads_are_freed_as_soon_as_they_are_sent(rig, monkeypatch):
    buffers, file, buttons, make = [], discord.File, WeakSet(), discord.ui.Button

    def tracked(**given):
        buttons.add(made := make(**given))
        return made

    monkeypatch.setattr(discord, "File", lambda fp, name: buffers.append(fp) or file(fp, name))
    await rig.deal()
    monkeypatch.setattr(discord.ui, "Button", tracked)
    gc.disable()
    try:
        await rig.draw()
        assert len(buttons) == 0
    finally:
        gc.enable()
    assert len(buffers) > len(rig.people)
    assert all(each.closed for each in buffers)


async def test_a_panel_by_dm_follows_play_and_takes_presses(rig):
    for user in rig.people:
        await rig.choose_dms(user)
    await rig.deal()
    assert [rig.panels(user) for user in rig.people] == [[], [], []]
    for _ in range(3):
        mover = next(user for user in rig.people if has(rig.private(user)[-1], FACE_DOWN))
        await rig.tap(mover, rig.private(mover)[-1], FACE_DOWN)
    assert (rig.moves, [len(rig.private(user)) for user in rig.people]) == (3, [1, 1, 1])


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_fall_back_to_an_ephemeral_panel(rig, code):
    await rig.choose_dms(rig.omar)
    rig.app.fail_next("send", code)
    await rig.lobby()
    assert (rig.private(rig.omar), has(rig.panel(rig.omar), "Leave")) == ([], True)
    assert rig.routes["send"] == 1


async def test_opening_dms_too_fast_gives_an_ephemeral_panel_meanwhile(rig, monkeypatch):
    monkeypatch.setattr("bot.platforms.discord.replies.DM_PATIENCE", 0.05)
    await rig.choose_dms(rig.omar)
    rig.app.fail_next("open_dm", 40003)
    await rig.lobby()
    assert has(rig.panel(rig.omar), "Leave")
    await rig.type(rig.omar, "/hand")
    await rig.wait(60)
    await rig.type(rig.omar, "/hand")
    assert (len(rig.private(rig.omar)), rig.panels(rig.omar)) == (1, [])


async def nudged_by_dm(rig):
    """The player to move, with their panel and the nudge under it."""
    for user in rig.people:
        await rig.choose_dms(user)
    await rig.deal()
    await rig.wait(30)
    [mover] = (user for user in rig.people if has(rig.private(user)[0], FACE_DOWN))
    return mover, *rig.private(mover)


async def test_a_nudge_by_dm_has_text_to_push_and_goes_when_the_turn_is_played(rig):
    mover, panel, nudge = await nudged_by_dm(rig)
    assert (has(nudge, "My hand"), "#cards" in rig.app.notification(nudge)) == (True, True)
    await rig.tap(mover, panel, FACE_DOWN)
    assert [shown.id for shown in rig.private(mover)] == [panel.id]


async def test_my_hand_on_a_nudge_opens_the_panel_there(rig):
    mover, _, nudge = await nudged_by_dm(rig)
    await rig.tap(mover, nudge, "My hand")
    assert rig.private(mover)[-1].id > nudge.id
    await rig.tap(mover, rig.private(mover)[-1], FACE_DOWN)
    assert (rig.moves, len(rig.private(mover)), rig.panels(mover)) == (1, 1, [])


async def test_with_closed_dms_a_nudge_pings_that_player_alone(rig):
    await rig.deal()
    mover = rig.mover()
    rig.app.close_dms(mover)
    await rig.wait(30)
    board, nudge = rig.public()
    assert nudge.pings == (mover.id,)
    await rig.tap(mover, nudge, "My hand")
    await rig.draw()
    assert [shown.id for shown in rig.public()] == [board.id]


async def test_a_deleted_board_is_posted_anew(rig):
    await rig.deal()
    rig.app.delete(rig.board())
    await rig.draw()
    assert [has(shown, FACE_DOWN) for shown in rig.public()] == [True]


async def test_a_dismissed_panel_waits_for_my_hand_and_never_becomes_a_dm(rig):
    await rig.deal()
    mover = rig.mover()
    other = next(user for user in rig.people if user != mover)
    rig.app.delete(rig.panel(other))
    await rig.tap(mover, rig.panel(mover), FACE_DOWN)
    assert (rig.private(other), rig.panels(other), "📭" in rig.board().text) == ([], [], True)


@pytest.mark.parametrize("code", [10015, 50027])
async def test_a_dead_token_is_tried_once(rig, code):
    await rig.deal()
    rig.app.fail_next("token_edit", code)
    before = rig.routes["token_edit"]
    await rig.tap(rig.sara, rig.panel(rig.sara), "😏")
    await rig.tap(rig.sara, rig.panel(rig.sara), "😱")
    assert (rig.routes["token_edit"] - before, "📭" in rig.board().text) == (3, True)


@pytest.mark.parametrize("code", [10003, 10004])
async def test_a_channel_found_to_be_gone_closes_its_table(rig, code):
    await rig.deal()
    rig.app.fail_next("edit", code)
    await rig.draw()
    assert not is_open(rig)


@pytest.mark.parametrize("loss", ["thread", "channel", "server"])
async def test_news_that_a_place_is_gone_closes_its_table(rig, loss):
    thread = rig.app.thread(rig.group)
    await rig.lobby(chat=thread)
    assert is_open(rig)
    if loss == "server":
        rig.app.remove_bot(rig.group)
    else:
        rig.app.delete_chat(thread if loss == "thread" else rig.group)
    await until(lambda: not is_open(rig))


async def test_a_channel_and_its_thread_have_a_table_each(rig):
    thread = rig.app.thread(rig.group)
    await rig.lobby("hand")
    await rig.deal(thread)
    await rig.draw(thread)
    assert (has(rig.board(), "Start"), has(rig.board(thread), FACE_DOWN)) == (True, True)


async def test_an_archived_thread_gets_a_new_board(rig):
    thread = rig.app.thread(rig.group)
    await rig.deal(thread)
    old = rig.board(thread)
    rig.app.archive(thread)
    await rig.draw(thread)
    assert [shown.id > old.id for shown in rig.public(thread)] == [True]


async def test_a_locked_thread_pauses_its_table(rig):
    thread = rig.app.thread(rig.group)
    await rig.deal(thread)
    rig.app.archive(thread, locked=True)
    await rig.draw(thread)
    assert "paused" in rig.panel(rig.sara, thread).text
    assert "Manage Threads" in rig.panel(rig.sara, thread).text


@pytest.mark.parametrize(
    ("permission", "name"), [("view_channel", "View Channel"), ("send_messages", "Send Messages")]
)
async def test_a_lost_permission_pauses_the_table_and_is_named(rig, permission, name):
    await rig.deal()
    rig.app.delete(rig.board())
    rig.app.permit(rig.group, **{permission: False})
    await rig.draw()
    await rig.wait(600)
    await rig.type(rig.sara, "/hand")
    note, panel = rig.ephemeral(rig.sara)
    assert (name in note.text, has(panel, "Resume")) == (True, True)
    errors = rig.app.server.errors
    assert errors[50001] + errors[50013] <= 2, "a 403 is not retried"
    rig.app.permit(rig.group, **{permission: True})
    await rig.type(rig.sara, "/table")
    assert has(rig.board(), "My hand")


async def test_play_names_the_missing_permissions_and_opens_nothing(rig):
    thread = rig.app.thread(rig.group)
    rig.app.permit(rig.group, view_channel=False, send_messages_in_threads=False)
    await rig.type(rig.sara, "/play hand", thread)
    [note] = rig.app.messages(thread, rig.sara)
    assert "View Channel and Send Messages in Threads" in note.text
    assert not is_open(rig)


async def test_without_attach_files_the_board_is_text_and_earns_no_403(rig):
    rig.app.permit(rig.group, attach_files=False)
    await rig.deal()
    await rig.draw()
    assert (rig.board().picture, has(rig.board(), FACE_DOWN)) == (None, True)
    assert not rig.app.server.errors


@pytest.mark.parametrize("code", [40005, 50013, 50035, 400001])
async def test_a_refused_upload_leaves_the_same_screen_as_text(rig, code):
    await rig.deal()
    mover, old = rig.mover(), rig.board()
    for route in ("edit", "respond"):
        rig.app.fail_next(route, code)
    await rig.draw()
    assert (rig.board().picture, rig.panel(mover).picture) == (None, None)
    assert (rig.board().text != old.text, has(rig.panel(mover), FACE_DOWN)) == (True, False)


async def test_a_name_that_automod_blocks_gives_way_to_seat_colours(rig):
    await rig.deal()
    rig.app.block_word(rig.group, "Omar")
    await rig.draw()
    assert "Omar" not in rig.board().text
    assert "Omar" not in rig.panel(rig.mover()).text


async def test_a_board_an_hour_old_is_posted_anew_and_not_edited(rig):
    await rig.deal()
    await rig.tap(rig.sara, rig.board(), "Pause")
    old = rig.board()
    await rig.wait(3601)
    await rig.tap(rig.sara, old, "Resume")
    assert ([shown.id > old.id for shown in rig.public()], rig.app.floods) == ([True], 0)


async def test_a_buried_board_is_posted_again(rig):
    await rig.deal()
    old = rig.board()
    await rig.tap(rig.sara, old, "Pause")
    for said, is_buried in ((BURIED_UNDER - 1, False), (1, True)):
        for _ in range(said):
            await rig.app.say(rig.omar, rig.group, "hello")
        await rig.type(rig.omar, "/help")  # answered after the bot has heard the rest
        await rig.wait(REPOSTS_APART)
        assert [shown.id > old.id for shown in rig.public()] == [is_buried]


@pytest.mark.parametrize("code", [503, None])
async def test_a_send_whose_answer_is_lost_is_not_doubled_and_catches_up(rig, code):
    await rig.deal()
    rig.app.delete(rig.board())
    rig.app.fail_next("send", code, after=True)
    await rig.draw()
    await rig.tap(rig.sara, rig.panel(rig.sara), "😏")
    await rig.wait(5)
    assert ["😏" in shown.text for shown in rig.public()] == [True]


async def test_a_board_whose_answer_was_lost_is_not_doubled_by_a_restart(rig):
    await rig.deal()
    rig.app.delete(rig.board())
    rig.app.fail_next("send", 503, after=True)
    await rig.draw()
    [landed] = rig.public()
    await rig.stop()
    await rig.start()
    await rig.draw()
    assert [(shown.id, shown == landed) for shown in rig.public()] == [(landed.id, False)]


@pytest.mark.parametrize("why", ["replaced", "refused"])
async def test_a_picture_that_cannot_be_kept_is_uploaded_again(rig, why):
    await rig.deal()
    board, uploads = rig.board(), rig.app.world.uploads
    if why == "replaced":  # as by an edit whose answer was lost
        post = rig.app.world.posts[board.id]
        [(name, _)] = post.attachments.values()
        post.attachments = {"99": (name, b"another picture")}
    else:
        rig.app.fail_next("edit", 50035)
    await rig.tap(rig.sara, rig.panel(rig.sara), "Pause")
    assert ("paused" in rig.board().text, rig.board().picture) == (True, board.picture)
    assert rig.app.world.uploads == uploads + 1


@pytest.mark.parametrize("after", [False, True])
async def test_a_response_on_a_dropped_connection_is_shown_once(rig, after):
    rig.app.fail_next("respond", after=after)
    await rig.type(rig.sara, "/play shayeb")
    rig.app.fail_next("respond", after=after)
    await rig.tap(rig.omar, rig.board(), "Join")
    await rig.tap(rig.lina, rig.board(), "Join")
    assert len(rig.public()) == 1
    assert ["Lina" in shown.text for shown in rig.ephemeral(rig.omar)] == [True]


@pytest.mark.parametrize("code", [10062, 40060])
async def test_a_move_whose_response_is_refused_stands_and_is_shown(rig, code):
    await rig.deal()
    mover = rig.mover()
    panel = rig.panel(mover)
    rig.app.fail_next("respond", code, after=True)
    await rig.tap(mover, panel, FACE_DOWN)
    await rig.draw()
    assert (rig.moves, "took your" in rig.panel(mover).text) == (2, True)


async def test_an_edit_that_times_out_is_made_again(rig, monkeypatch):
    await rig.deal()
    monkeypatch.setattr("bot.platforms.discord.api.ATTEMPT_SECONDS", 0.2)
    old = rig.board()
    rig.app.delay_next("edit", 60)
    await rig.draw()
    assert rig.board() == old
    await rig.wait(1)
    assert rig.board().text != old.text


async def test_a_short_429_is_waited_out(rig):
    await rig.deal(pictures=False)
    for route in ("edit", "token_edit"):
        rig.app.limit_next(route, 0.01)
    await rig.tap(rig.sara, rig.panel(rig.sara), "😏")
    shown = (rig.board(), rig.panel(rig.omar), rig.panel(rig.lina))
    assert ["Sara 😏" in each.text for each in shown] == [True] * 3


async def test_a_long_429_in_one_channel_delays_no_other(rig):
    other = rig.app.group(*rig.people)
    await rig.deal()
    await rig.deal(other)
    held, free = rig.board(), rig.board(other)
    rig.app.limit_next("edit", 40)
    await rig.draw()
    await rig.draw(other)
    assert (rig.board() == held, rig.board(other) == free) == (True, False)
    await rig.wait(40)
    assert rig.board() != held


async def test_quick_play_keeps_within_the_rate_limits(tmp_path):
    async with Rig(tmp_path / "majlis.db", flood_limits=True) as rig:
        await rig.start()
        await rig.lobby()
        await rig.wait(5)
        await rig.start_without_computers(pictures=False)
        await rig.wait(5)
        edits = rig.routes["edit"]
        for face in "😏😱😂" * 10:
            await rig.tap(rig.sara, rig.panel(rig.sara), face)
            await rig.wait(0.1)
        await rig.wait(2)
        assert ("😂" in rig.board().text, "😂" in rig.panel(rig.omar).text) == (True, True)
        assert rig.app.floods == 0
        assert rig.routes["edit"] - edits <= 4, "thirty changes are merged"


async def test_calls_that_delivery_does_not_count_keep_within_the_global_limit(tmp_path):
    async with Rig(tmp_path / "majlis.db", flood_limits=True) as rig:
        await rig.start()
        users = [rig.app.user("Sara") for _ in range(70)]
        opened = asyncio.gather(*(rig.platform.api.open_dm(user.id) for user in users))
        while not opened.done():
            await asyncio.wait([opened], timeout=0.2)
            await rig.wait(1.01)
        assert (len(set(opened.result())), rig.app.floods) == (70, 0)


@pytest.mark.long
async def test_play_goes_on_while_a_tenth_of_the_calls_fail(rig):
    await rig.deal()
    rig.app.faults = Faults(failing=0.1)
    for _ in range(40):
        for user in rig.people:
            if has(panel := rig.panel(user), FACE_DOWN):
                await rig.app.press(user, panel, button(panel, FACE_DOWN))
        await rig.wait(1)
    assert rig.moves >= 30
    assert sum(has(shown, "My hand") for shown in rig.public()) == 1


async def test_a_record_that_cannot_be_attached_still_shows_the_deal(rig):
    await rig.deal()
    await rig.type(rig.sara, "/stop")
    rig.app.fail_next("respond", 50013)
    await rig.tap(rig.omar, rig.board(), "Check the deal")
    assert ("majlis verify" in rig.board().text, rig.board().files) == (True, {})


async def test_every_call_says_that_it_is_a_bots(rig):
    await rig.deal()
    assert {agent.partition(" (")[0] for agent in rig.app.server.user_agents} == {"DiscordBot"}
