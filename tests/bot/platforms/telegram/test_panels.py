"""Where a person's cards appear, on each kind of server."""

import re

import pytest

from bot.delivery.platform import PostAnew
from bot.screens.screen import PrivateScreen
from tests.bot.platforms.telegram.rig import is_panel
from tests.standins.base import Button
from tests.standins.telegram import ApiError

SLOW_DOWN = ApiError(429, "Too Many Requests: retry after 30", retry_after=30)
BRIEF_SLOW_DOWN = ApiError(429, "Too Many Requests: retry after 3", retry_after=3)
QUICK = {"flood_limits": True, "validate": False}
old_server = pytest.mark.parametrize("options", [{"ephemeral": "ignores"}])


def leaks(rig):
    """Public messages with more cards in them than three latest discards."""
    public = [each for each in rig.shown if each.viewer is None]
    return [each for each in public if len(re.findall("[♠♥♦♣]", f"{each.text}{each.rows}")) > 3]


@pytest.mark.parametrize(
    "options",
    [
        {"ephemeral": kind, "flood_limits": True}
        for kind in ("supports", "ignores", "drops", "counts")
    ],
    ids=lambda options: options["ephemeral"],
)
async def test_no_card_reaches_the_group_and_play_stays_quick(rig, options):
    await rig.game()
    began, turns, floods = rig.clock.now(), 0, {0}
    while turns < 24:
        await rig.wait(1)
        turns += "You threw" in await rig.move()
        floods.add(rig.app.floods)
        assert rig.clock.now() - began < 24 * 1.5
    assert leaks(rig) == []
    assert rig.app.posted[rig.group] == 1
    # Only one move meets the limit, and then each of the four messages at most once.
    assert len(floods) == (2 if options["ephemeral"] == "counts" else 1)
    assert max(floods) <= 4
    in_group = [bool(rig.ephemeral(user)) for user in rig.people]
    assert options["ephemeral"] != "supports" or all(in_group)
    assert options["ephemeral"] not in ("ignores", "counts") or not any(in_group)


async def test_a_server_that_starts_to_ignore_the_parameter_shows_only_a_blank_once(rig):
    rig.app.ephemeral = "ignores"
    await rig.game()
    assert leaks(rig) == []
    assert rig.app.posted[rig.group] == 2
    assert rig.app.messages(rig.group) == [rig.board()]
    assert all(rig.panel(user).chat.owner for user in rig.people)


async def test_every_panel_follows_play_and_nothing_is_logged(rig, caplog):
    await rig.game()
    assert all("Round 1" in rig.panel(user).text for user in rig.people)
    rig.shown.clear()
    await rig.move()
    assert {each.viewer for each in rig.shown} == {None, *rig.people}
    assert (caplog.messages, rig.fallbacks()) == ([], {})


@pytest.mark.parametrize("method", ["editEphemeral", "editMessage"])
async def test_a_first_429_leaves_panels_in_the_group_with_fewer_edits(rig, method):
    await rig.game()
    rig.app.fail(method, BRIEF_SLOW_DOWN, times=3)
    await rig.move()
    rig.app.mishaps.clear()
    await rig.wait(3)
    [panel] = [each for each in rig.panels() if each.account.id == str(rig.omar.id)]
    assert not rig.adapter.route(panel, rig.manager.delivery.ref(panel)).follows_play
    assert all(rig.ephemeral(user) for user in rig.people)
    assert rig.fallbacks().keys() == {"rate-limited", "fewer-edits"}


async def test_a_press_on_a_panel_that_must_wait_long_brings_a_new_one(rig):
    await rig.game()
    stuck = rig.panel(rig.omar)
    rig.app.fail("editEphemeral", SLOW_DOWN)
    await rig.tap(rig.omar, stuck, "Sort")
    await rig.tap(rig.omar, stuck, "Sort")
    assert rig.panel(rig.omar).id != stuck.id
    assert rig.panel(rig.omar).ephemeral


async def test_my_hand_always_brings_a_new_panel_with_a_picture(rig):
    await rig.game()
    old = rig.panel(rig.omar)
    await rig.tap(rig.omar, rig.board(), "My hand")
    [new] = rig.ephemeral(rig.omar)
    assert new.id != old.id
    assert new.picture


async def test_a_new_panel_may_take_the_id_of_one_that_vanished(rig):
    await rig.game()
    old = rig.panel(rig.omar)
    rig.app.delete_message(old)
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert [each.number for each in rig.ephemeral(rig.omar)] == [old.number]


async def test_a_second_429_moves_that_table_to_private_chats_and_no_other(rig):
    await rig.open_private(rig.sara, rig.omar)
    await rig.game()
    stale = rig.panel(rig.lina)
    for _ in range(2):
        rig.app.fail("editEphemeral", BRIEF_SLOW_DOWN)
        await rig.move()
        await rig.wait(3)
    await rig.move()
    assert "private-chat" in rig.fallbacks()
    assert not any(rig.ephemeral(user) for user in rig.people)
    assert rig.panel(rig.sara).chat.owner
    assert "Lina: tap My hand" in rig.board().text
    await rig.tap(rig.lina, stale, "Sort")
    assert rig.panel(rig.lina).chat.owner

    other = rig.app.group(*rig.people)
    await rig.lobby("hand", other)
    assert rig.ephemeral(rig.omar, other)


async def test_a_text_too_long_for_its_picture_leaves_the_group(rig):
    await rig.game()
    [panel] = [each for each in rig.panels() if each.account.id == str(rig.omar.id)]
    ref = rig.manager.delivery.ref(panel)
    with pytest.raises(PostAnew):
        await rig.adapter.write_panel(panel, ref, PrivateScreen("a" * 1025))
    assert rig.ephemeral(rig.omar) == []
    assert rig.fallbacks().keys() == {"text-only", "private-chat"}


async def test_a_group_that_forbids_photos_plays_in_text(rig):
    rig.app.rooms[rig.group.id].allows_photos = False
    await rig.game()
    await rig.move()
    assert all(rig.ephemeral(user) for user in rig.people)
    assert "Round 1" in rig.board().text
    assert not any(each.picture for each in rig.shown)


@old_server
async def test_join_leads_to_the_private_chat_only_if_it_must(rig):
    await rig.open_private(rig.omar)
    await rig.type(rig.sara, "/play hand")
    await rig.tap(rig.omar, rig.board(), "Join")
    assert "url" not in rig.app.last_answer
    await rig.tap(rig.lina, rig.board(), "Join")
    assert "url" in rig.app.last_answer
    assert [bool(rig.panel(user)) for user in rig.people] == [False, True, True]
    assert rig.app.posted[rig.group] == 1


@old_server
async def test_my_hand_goes_to_the_private_chat_where_there_is_one_panel(rig):
    await rig.game()
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert "url" in rig.app.last_answer
    assert rig.private(rig.omar) == [rig.panel(rig.omar)]


@pytest.mark.parametrize("options", [{"ephemeral": "supports"}, {"ephemeral": "ignores"}])
@pytest.mark.parametrize(("command", "shows"), [("/hand", "host"), ("/settings", "ettings")])
async def test_a_private_answer_to_a_group_command_is_one_tap_away(rig, command, shows):
    await rig.type(rig.sara, "/play hand", old_app=True)
    await rig.type(rig.sara, command, old_app=True)
    pointer = rig.shown[-1]
    assert (pointer.pings, pointer.reply_to > 0) == ((rig.sara.id,), True)
    assert pointer.text.startswith("\u2068Sara\u2069 Tap below")
    await rig.tap(rig.sara, pointer, "")
    assert shows not in pointer.text
    assert shows in [each for each in rig.shown if each.viewer == rig.sara][-1].text


async def test_the_private_chat_can_be_chosen_in_a_menu_that_changes_in_place(rig):
    await rig.game()
    await rig.type(rig.omar, "/settings")
    menu = rig.ephemeral(rig.omar)[-1]
    direct = next(each for each in menu.buttons if each.data == "set-direct-1")
    await rig.act(rig.app.press(rig.omar, menu, direct))
    changed = rig.ephemeral(rig.omar)[-1]
    assert (changed.id, changed.rows != menu.rows) == (menu.id, True)
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert rig.ephemeral(rig.omar) == [changed]
    assert rig.panel(rig.omar).chat.owner


async def test_a_game_in_the_private_chat_is_one_message(rig):
    await rig.type(rig.sara, "/play", rig.app.private(rig.sara))
    await rig.tap(rig.sara, rig.private(rig.sara)[0], "Hand")
    await rig.wait(1)
    await rig.move()
    assert rig.private(rig.sara) == [rig.panel(rig.sara)]


@pytest.mark.parametrize(
    ("options", "blocked", "in_private"),
    [
        ({"ephemeral": "supports"}, False, False),
        ({"ephemeral": "ignores"}, False, True),
        ({"ephemeral": "ignores"}, True, False),
    ],
    ids=["panel in the group", "panel in private", "bot blocked"],
)
async def test_a_nudge_notifies_where_the_panel_is_and_is_tidied_away(rig, blocked, in_private):
    await rig.open_private(*rig.people)
    await rig.game()
    mover = rig.choice()[0]
    if blocked:
        await rig.act(rig.app.remove_bot(mover, rig.app.private(mover)))
    await rig.wait(35)
    [nudge] = [each for each in rig.shown if not each.silent]
    assert (nudge.viewer, nudge.pings) == ((mover, ()) if in_private else (None, (mover.id,)))
    for _ in range(2):
        await rig.move()
    assert nudge not in rig.app.messages(nudge.chat)


async def test_a_refusal_reaches_only_the_presser(rig):
    await rig.lobby()
    board = rig.board()
    assert "Only the host" in await rig.tap(rig.omar, board, "Start")
    assert rig.app.messages(rig.group) == [board]


@pytest.mark.parametrize("admin", [False, True])
async def test_the_host_has_a_panel_without_a_tap(rig, admin):
    rig.app.rooms[rig.group.id].bot_is_admin = admin
    await rig.type(rig.sara, "/play hand", old_app=admin)
    assert rig.panel(rig.sara).ephemeral
    assert "My hand to" not in rig.board().text


async def test_a_blank_whose_edit_is_lost_has_a_button_that_brings_the_panel(rig):
    await rig.game()
    rig.app.lose_edits = 1
    await rig.tap(rig.omar, rig.board(), "My hand")
    [blank] = rig.ephemeral(rig.omar)
    assert blank.text == "🃏 …"
    await rig.tap(rig.omar, blank, "My hand")
    assert rig.ephemeral(rig.omar) == [rig.panel(rig.omar)]


async def test_a_lost_picture_comes_with_the_next_edit(rig):
    await rig.game()
    user, stale, choice = rig.choice()
    rig.app.lose_edits = 3
    await rig.act(rig.app.press(user, stale, choice))
    assert rig.panel(user) == stale
    await rig.act(rig.app.press(user, stale, choice))
    assert rig.panel(user).picture != stale.picture


@pytest.mark.parametrize("admin", [False, True])
async def test_a_buried_panel_comes_down_at_a_move_or_else_at_its_owners_press(rig, admin):
    rig.app.rooms[rig.group.id].bot_is_admin = admin
    await rig.game()
    mover, buried = rig.choice()[0], {user: rig.panel(user).id for user in rig.people}
    for _ in range(8):
        await rig.app.say(rig.omar, rig.group, "chat")
    await rig.type(rig.omar, "/roll")  # in privacy mode, only this shows the gap
    await rig.move()
    moved = {user for user in rig.people if rig.panel(user).id != buried[user]}
    assert moved == (set(rig.people) if admin else {mover})
    assert [len(rig.ephemeral(user)) for user in rig.people] == [1, 1, 1]
    down = rig.panel(mover).id
    await rig.move()
    assert rig.panel(mover).id == down


async def test_the_hosts_panel_stays_above_the_lobby_and_comes_down_at_the_deal(rig):
    def last():
        return rig.app.messages(rig.group, rig.sara)[-1]

    await rig.lobby()
    await rig.tap(rig.sara, rig.board(), "House rules")
    assert last() == rig.board()
    await rig.tap(rig.sara, rig.board(), "Start")
    assert rig.ephemeral(rig.sara) == [last()]


async def test_a_buried_panel_in_a_private_chat_comes_down(rig):
    chat = rig.app.private(rig.sara)
    await rig.type(rig.sara, "/play hand", chat)
    await rig.wait(1)
    for command in ("/help", "/stats"):
        await rig.type(rig.sara, command, chat)
    await rig.move()
    assert [is_panel(each) for each in rig.private(rig.sara)] == [False, False, True]


async def test_my_hand_on_a_nudge_opens_the_panel_at_the_bottom(rig):
    await rig.game()
    mover = rig.choice()[0]
    await rig.wait(35)
    [nudge] = [each for each in rig.shown if not each.silent]
    assert (nudge.viewer, nudge.pings) == (None, (mover.id,))
    await rig.tap(mover, nudge, "My hand")
    assert rig.ephemeral(mover) == [rig.panel(mover)]
    assert rig.panel(mover).id > nudge.id


@pytest.mark.parametrize(
    ("options", "fallbacks"),
    [
        ({"ephemeral": "supports"} | QUICK, set()),
        ({"ephemeral": "loses"} | QUICK, set()),
        (
            {"ephemeral": "counts"} | QUICK,
            {"rate-limited", "fewer-edits", "private-chat"},
        ),
    ],
    ids=["supports", "loses", "counts"],
)
async def test_a_whole_game_is_played_however_ephemeral_edits_fare(rig, fallbacks):
    await rig.lobby("shayeb")
    board, table = rig.board(), rig.panels()[0].table
    for data in (f"rule-{table}-0-0", f"start-{table}"):  # three rounds
        await rig.act(rig.app.press(rig.sara, board, Button("", data)))
    my_hand = Button("", f"hand-{table}")
    for _ in range(400):
        if any("Rematch" in str(each.rows) for each in rig.app.messages(rig.group)):
            break
        if choice := rig.choice("shayeb"):
            await rig.act(rig.app.press(*choice))
        else:  # whoever wonders why nothing happens
            await rig.act(rig.app.press(rig.rng.choice(rig.people), board, my_hand))
        await rig.wait(5)
    else:
        raise AssertionError("the game did not end")
    assert rig.fallbacks().keys() == fallbacks
    assert bool(rig.app.lost_edits) == (rig.app.ephemeral == "loses")
