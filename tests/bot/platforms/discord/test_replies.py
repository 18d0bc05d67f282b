"""What each command and press gets back."""

import asyncio

import pytest

from bot.platforms.discord import replies
from bot.platforms.discord.replies import NOTE_SECONDS
from bot.store.database import Database
from tests.bot.platforms.discord.rig import FACE_DOWN, has
from tests.standins.base import Button
from tests.support.driver import until
from tests.support.party import button


@pytest.fixture
def slow_commits(monkeypatch):
    """Set it going, and every commit waits until the interaction has been deferred."""

    def begin(rig):
        commit = Database.commit

        async def slow(*arguments):
            await until(lambda: [*rig.app.world.interactions.values()][-1].acknowledged)
            return await commit(*arguments)

        monkeypatch.setattr(replies, "DEFER_AFTER", 0.01)
        monkeypatch.setattr(Database, "commit", slow)

    return begin


async def test_play_is_answered_with_the_board_and_then_the_hosts_panel(rig):
    await rig.type(rig.sara, "/play shayeb")
    assert "📭" not in rig.board().text
    board, panel = rig.app.messages(rig.group, rig.sara)
    assert (board.viewer, panel.viewer) == (None, rig.sara)
    assert has(board, "Join")
    assert rig.app.calls == 2


async def test_the_choice_of_games_becomes_the_panel(rig):
    await rig.type(rig.sara, "/play")
    menu = rig.panel(rig.sara)
    assert rig.public() == []
    await rig.tap(rig.sara, menu, "Hand")
    assert has(rig.board(), "Join")
    assert [has(shown, "Start") for shown in rig.ephemeral(rig.sara)] == [True]


async def test_a_press_on_a_panel_costs_its_presser_one_call(rig):
    await rig.deal()
    mover, seen = rig.mover(), []
    rig.app.watchers.append(seen.append)
    panel, before = rig.panel(mover), rig.routes.copy()
    assert await rig.draw() == ""
    assert [shown.id for shown in seen if shown.viewer == mover] == [panel.id]
    assert rig.routes - before == {"respond": 1, "edit": 1, "token_edit": 2}


async def test_a_press_on_the_board_is_answered_with_the_board(rig):
    await rig.deal()
    before, board = rig.routes.copy(), rig.board()
    await rig.tap(rig.mover(), board, FACE_DOWN)
    assert rig.board().text != board.text
    assert rig.routes - before == {"respond": 1, "token_edit": 3}


async def test_an_option_of_a_menu_works_like_a_button(rig, monkeypatch):
    monkeypatch.setattr("bot.platforms.discord.render.MAX_COMPONENTS", 8)
    await rig.deal()
    assert button(rig.panel(rig.mover()), FACE_DOWN).menu
    assert (await rig.draw(), rig.moves) == ("", 1)


async def test_an_unchanged_picture_is_not_uploaded_again(rig):
    await rig.deal()
    uploads, board, panel = rig.app.world.uploads, rig.board(), rig.panel(rig.sara)
    await rig.tap(rig.sara, panel, "Pause")
    assert "paused" in rig.board().text
    assert (rig.board().picture, rig.panel(rig.sara).picture) == (board.picture, panel.picture)
    assert board.picture
    assert rig.app.world.uploads == uploads


async def test_a_stale_press_is_refused_in_a_note_that_is_tidied_away(rig):
    await rig.deal()
    mover = rig.mover()
    old = rig.panel(mover)
    await rig.draw()
    assert "earlier moment" in await rig.tap(mover, old, FACE_DOWN)
    assert (rig.moves, len(rig.ephemeral(mover))) == (1, 2)
    await rig.wait(NOTE_SECONDS)
    assert [shown.id for shown in rig.ephemeral(mover)] == [old.id]


async def test_a_double_tap_moves_once_and_both_taps_are_answered(rig):
    await rig.deal()
    mover = rig.mover()
    panel = rig.panel(mover)
    taps = [rig.app.press(mover, panel, button(panel, FACE_DOWN)) for _ in range(2)]
    notes = await asyncio.gather(*taps)
    await rig.settle()
    assert (rig.moves, sorted(map(bool, notes)), rig.app.unanswered) == (1, [False, True], 0)
    assert not has(rig.panel(mover), FACE_DOWN)


async def test_bystanders_and_data_that_was_never_issued_get_a_private_reason(rig):
    await rig.deal()
    board = rig.board()
    assert "no seat" in await rig.tap(rig.app.user("Passer-by"), board, FACE_DOWN)
    assert "do not know" in await rig.app.press(rig.sara, board, Button("?", "ا" * 100))
    assert (rig.moves, rig.public()) == (0, [board])


async def test_my_hand_opens_a_new_panel_and_removes_the_old_one(rig):
    await rig.deal()
    old = rig.panel(rig.omar)
    await rig.tap(rig.omar, rig.board(), "My hand")
    await rig.type(rig.omar, "/hand")
    [new] = rig.ephemeral(rig.omar)
    assert (new.id > old.id, new.text) == (True, old.text)


async def test_a_panel_outlives_its_token_when_it_is_pressed_again(rig):
    await rig.deal()
    mover = rig.mover()
    await rig.tap(mover, rig.panel(mover), "Pause")
    await rig.wait(16 * 60)
    await rig.tap(mover, rig.board(), "Resume")
    old = rig.panel(mover)
    assert (has(old, "Resume"), "📭" in rig.board().text) == (True, True)
    await rig.tap(mover, old, "Resume")
    assert [(shown.id, has(shown, FACE_DOWN)) for shown in rig.panels(mover)] == [(old.id, True)]
    assert not rig.app.server.errors, "a token known to be dead is not tried"


async def test_a_refused_press_on_a_dead_panel_brings_a_fresh_one(rig):
    await rig.deal()
    mover = rig.mover()
    old = rig.panel(mover)
    await rig.tap(mover, rig.board(), "Pause")
    await rig.wait(16 * 60)
    assert "paused" in await rig.tap(mover, old, FACE_DOWN)
    assert rig.panel(mover).id > old.id
    assert has(rig.panel(mover), "Resume")


async def test_a_press_on_an_older_panel_adopts_it(rig):
    await rig.deal()
    mover = rig.mover()
    older = rig.panel(mover)
    rig.app.fail_next("token_delete", 50027)
    await rig.type(mover, "/hand")
    assert len(rig.panels(mover)) == 2
    await rig.tap(mover, older, FACE_DOWN)
    adopted = rig.panel(mover)
    await rig.draw()
    assert [shown.id for shown in rig.panels(mover)] == [older.id]
    assert rig.panel(mover).text != adopted.text


async def test_table_brings_the_board_down_and_the_panels_follow_it(rig):
    await rig.deal()
    old = rig.board()
    await rig.type(rig.lina, "/table")
    [board] = rig.public()
    assert board.id > old.id
    mover = rig.mover()
    await rig.draw()
    for user in set(rig.people) - {mover}:
        assert [shown.id > board.id for shown in rig.ephemeral(user)] == [True]


async def test_a_menu_is_changed_in_place(rig):
    await rig.type(rig.sara, "/settings")
    menu = rig.panel(rig.sara)
    await rig.tap(rig.sara, menu, "Text only")
    [changed] = rig.ephemeral(rig.sara)
    assert (changed.id, button(changed, "Text only").style) == (menu.id, "chosen")


async def test_rules_are_ephemeral_and_statistics_are_for_all(rig):
    await rig.type(rig.sara, "/rules hand")
    assert (bool(rig.panel(rig.sara).picture), rig.public()) == (True, [])
    await rig.type(rig.sara, "/stats")
    assert len(rig.public()) == 1


async def test_checking_the_deal_posts_the_record(rig):
    await rig.deal()
    await rig.type(rig.sara, "/stop")
    await rig.tap(rig.omar, rig.board(), "Check the deal")
    [record] = rig.board().files.values()
    assert b"5" * 64 in record


async def test_a_moderator_may_stop_a_table_and_a_bystander_may_not(rig):
    admin, other = rig.app.user("Admin"), rig.app.user("Other")
    chat = rig.app.group(*rig.people, other, admins=(admin,))
    await rig.deal(chat)
    await rig.type(other, "/stop", chat)
    assert has(rig.board(chat), FACE_DOWN)
    await rig.type(admin, "/stop", chat)
    assert has(rig.board(chat), "Rematch")


async def test_a_private_table_is_one_message(rig):
    chat = rig.app.private(rig.sara)
    await rig.type(rig.sara, "/play shayeb", chat)
    [first] = rig.private(rig.sara)
    await rig.tap(rig.sara, first, FACE_DOWN)
    assert [shown.id for shown in rig.private(rig.sara)] == [first.id]
    for command in ("/hand", "/table"):
        await rig.type(rig.sara, command, chat)
        assert [shown.id > first.id for shown in rig.private(rig.sara)] == [True]
    assert rig.routes["open_dm"] == 0


async def test_hostile_names_show_as_typed_and_ping_nobody(rig):
    seen = []
    rig.app.watchers.append(seen.append)
    names = ("@everyone", "**||x||** :a:", "<@1> [a](b) `c")
    rig.people = rig.sara, rig.omar, rig.lina = [*map(rig.app.user, names)]
    await rig.lobby()
    assert [name for name in names if name not in rig.board().text] == []
    assert not any(shown.pings for shown in seen)


async def test_a_reply_that_cannot_be_made_is_owned_up_to(rig, monkeypatch, caplog):
    monkeypatch.setattr("bot.platforms.discord.render.draw", None)
    await rig.type(rig.sara, "/rules hand")
    assert ["went wrong" in shown.text for shown in rig.ephemeral(rig.sara)] == [True]
    assert "could not be shown" in caplog.text
    caplog.clear()


async def test_a_page_that_discord_refuses_is_not_called_done(rig):
    rig.app.fail_next("respond", 200000)
    await rig.type(rig.sara, "/stats")
    assert ["went wrong" in shown.text for shown in rig.ephemeral(rig.sara)] == [True]


async def test_a_slow_commit_is_deferred_and_shows_no_hand_on_the_board(rig, slow_commits):
    await rig.deal(pictures=False)
    mover, old = rig.mover(), rig.panel(rig.mover())
    slow_commits(rig)
    await rig.draw()
    assert (rig.panel(mover).id, has(rig.panel(mover), FACE_DOWN)) == (old.id, False)
    await rig.tap(rig.mover(), rig.board(), FACE_DOWN)
    await rig.type(rig.omar, "/leave")
    await rig.tap(rig.omar, rig.board(), "Join")
    assert "Your cards" in rig.panel(rig.omar).text
    assert [("Your cards" in shown.text) for shown in rig.public()] == [False]
    assert (rig.moves >= 2, rig.app.unanswered) == (True, 0)


async def test_a_slow_play_still_gives_a_public_board_and_a_private_panel(rig, slow_commits):
    slow_commits(rig)
    await rig.type(rig.sara, "/play shayeb")
    assert has(rig.board(), "Join")
    assert [has(shown, "Start") for shown in rig.ephemeral(rig.sara)] == [True]


async def test_a_slow_page_for_all_is_still_public(rig, slow_commits):
    slow_commits(rig)
    await rig.type(rig.sara, "/stats")
    assert len(rig.public()) == 1


async def test_a_press_does_not_wait_three_seconds_for_a_write_in_flight(rig, monkeypatch):
    await rig.deal(pictures=False)
    monkeypatch.setattr(replies, "DEFER_AFTER", 0.01)
    panel, edit = rig.panel(rig.omar), rig.platform.api.edit
    reached, released = asyncio.Event(), asyncio.Event()

    async def held(ref, content):
        if ref.message == panel.id:
            reached.set()
            await released.wait()
        return await edit(ref, content)

    monkeypatch.setattr(rig.platform.api, "edit", held)
    await rig.app.press(rig.sara, rig.panel(rig.sara), button(rig.panel(rig.sara), "😏"))
    await reached.wait()
    await rig.app.press(rig.omar, panel, button(panel, "😱"))
    assert (rig.panel(rig.omar), rig.app.unanswered) == (panel, 0)
    released.set()
    await rig.settle()
    assert {"😏", "😱"} <= set(rig.panel(rig.omar).text)


async def test_a_deferral_that_landed_unseen_is_not_taken_for_the_page(rig, monkeypatch):
    handle = rig.manager.handle

    async def slow(*request):
        await until(lambda: not rig.app.server.planned["respond"])
        return await handle(*request)

    monkeypatch.setattr(replies, "DEFER_AFTER", 0)
    monkeypatch.setattr(rig.manager, "handle", slow)
    for _ in range(2):
        rig.app.fail_next("respond", after=True)
    await rig.type(rig.sara, "/help")
    assert ["/play" in shown.text for shown in rig.ephemeral(rig.sara)] == [True]
