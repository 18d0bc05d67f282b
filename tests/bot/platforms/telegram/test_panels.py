"""Where a person's cards appear, on each kind of server."""

import re

import pytest

from bot.delivery.platform import PostAnew
from bot.platforms.telegram.messenger import Ref
from bot.screens.screen import PrivateScreen
from tests.standins.telegram import ApiError

SLOW_DOWN = ApiError(429, "Too Many Requests: retry after 30", retry_after=30)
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
    began, turns = rig.clock.now(), 0
    while turns < 24:
        await rig.wait(1)
        turns += "You threw" in await rig.move()
        assert rig.clock.now() - began < 24 * 1.5
    assert leaks(rig) == []
    assert rig.server.posted[rig.group] == 1
    assert rig.server.floods <= (3 if options["ephemeral"] == "counts" else 0)
    in_group = [bool(rig.whispered(user)) for user in rig.people]
    assert options["ephemeral"] != "supports" or all(in_group)
    assert options["ephemeral"] not in ("ignores", "counts") or not any(in_group)


async def test_a_server_that_starts_to_ignore_the_parameter_shows_only_a_blank_once(rig):
    rig.server.ephemeral = "ignores"
    await rig.game()
    assert leaks(rig) == []
    assert rig.server.posted[rig.group] == 2
    assert rig.server.messages(rig.group) == [rig.board()]
    assert all(rig.panel(user).chat.owner for user in rig.people)


async def test_only_the_presser_and_the_mover_get_an_edit_in_the_group(rig):
    await rig.game()
    first = rig.choice()[0]
    rig.shown.clear()
    await rig.move()
    assert {each.viewer for each in rig.shown} == {None, first, rig.choice()[0]}


async def test_my_hand_always_brings_a_new_panel_with_a_picture(rig):
    await rig.game()
    old = rig.panel(rig.omar)
    await rig.tap(rig.omar, rig.board(), "My hand")
    [new] = rig.whispered(rig.omar)
    assert new.id != old.id
    assert new.picture


async def test_a_new_panel_may_take_the_id_of_one_that_vanished(rig):
    await rig.game()
    old = rig.panel(rig.omar)
    rig.server.delete_message(old)
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert [each.number for each in rig.whispered(rig.omar)] == [old.number]


async def test_a_429_moves_that_table_to_private_chats_and_no_other(rig):
    await rig.open_private(rig.sara, rig.omar)
    await rig.game()
    stale = rig.panel(rig.lina)
    rig.server.fail("editEphemeral", SLOW_DOWN)
    for _ in range(3):
        await rig.move()
    assert not any(rig.whispered(user) for user in rig.people)
    assert rig.panel(rig.sara).chat.owner
    assert "Lina: tap My hand" in rig.board().text
    await rig.tap(rig.lina, stale, "Cut")
    assert rig.panel(rig.lina).chat.owner

    other = rig.server.group(*rig.people)
    await rig.lobby("hand", other)
    assert rig.whispered(rig.omar, other)


async def test_a_screen_too_long_for_the_group_leaves_it(rig):
    await rig.lobby()
    panel = rig.panel(rig.omar)
    ref = str(Ref(rig.group.id, panel.number, rig.omar.id))
    with pytest.raises(PostAnew):
        await rig.adapter.write_panel(None, ref, PrivateScreen("a" * 1025))
    assert rig.whispered(rig.omar) == []


async def test_a_group_that_forbids_photos_plays_in_text(rig):
    rig.server.rooms[rig.group.id].allows_photos = False
    await rig.game()
    await rig.move()
    assert all(rig.whispered(user) for user in rig.people)
    assert "Round 1" in rig.board().text
    assert not any(each.picture for each in rig.shown)


@old_server
async def test_join_leads_to_the_private_chat_only_if_it_must(rig):
    await rig.open_private(rig.omar)
    await rig.type(rig.sara, "/play hand")
    await rig.tap(rig.omar, rig.board(), "Join")
    assert "url" not in rig.server.last_answer
    await rig.tap(rig.lina, rig.board(), "Join")
    assert "url" in rig.server.last_answer
    assert [bool(rig.panel(user)) for user in rig.people] == [False, True, True]
    assert rig.server.posted[rig.group] == 1


@old_server
async def test_my_hand_goes_to_the_private_chat_where_there_is_one_panel(rig):
    await rig.game()
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert "url" in rig.server.last_answer
    assert rig.private(rig.omar) == [rig.panel(rig.omar)]


@pytest.mark.parametrize("options", [{"ephemeral": "supports"}, {"ephemeral": "ignores"}])
@pytest.mark.parametrize(("command", "shows"), [("/hand", "host"), ("/settings", "ettings")])
async def test_a_private_answer_to_a_group_command_is_one_tap_away(rig, command, shows):
    await rig.type(rig.sara, "/play hand")
    await rig.type(rig.sara, command)
    pointer = rig.shown[-1]
    await rig.tap(rig.sara, pointer, "")
    assert shows not in pointer.text
    assert shows in [each for each in rig.shown if each.viewer == rig.sara][-1].text


async def test_the_private_chat_can_be_chosen_in_a_menu_that_changes_in_place(rig):
    await rig.game()
    await rig.type(rig.omar, "/settings")
    await rig.tap(rig.omar, rig.shown[-1], "")
    menu = rig.whispered(rig.omar)[-1]
    direct = next(each for each in menu.buttons if each.data == "set-direct-1")
    await rig.act(rig.server.press(rig.omar, menu, direct))
    changed = rig.whispered(rig.omar)[-1]
    assert (changed.id, changed.rows != menu.rows) == (menu.id, True)
    await rig.tap(rig.omar, rig.board(), "My hand")
    assert rig.whispered(rig.omar) == [changed]
    assert rig.panel(rig.omar).chat.owner


async def test_a_game_in_the_private_chat_is_one_message(rig):
    await rig.type(rig.sara, "/play", rig.server.private(rig.sara))
    await rig.tap(rig.sara, rig.private(rig.sara)[0], "Hand")
    await rig.wait(1)
    await rig.move()
    assert rig.private(rig.sara) == [rig.panel(rig.sara)]


@pytest.mark.parametrize("reachable", [True, False])
async def test_a_nudge_notifies_in_private_or_else_mentions_and_is_tidied_away(rig, reachable):
    await rig.open_private(*rig.people)
    await rig.game()
    mover = rig.choice()[0]
    if not reachable:
        await rig.act(rig.server.remove_bot(mover, rig.server.private(mover)))
    await rig.wait(35)
    [nudge] = [each for each in rig.shown if not each.silent]
    assert (nudge.viewer, nudge.pings) == ((mover, ()) if reachable else (None, (mover.id,)))
    for _ in range(2):
        await rig.move()
    assert nudge not in rig.server.messages(nudge.chat)


async def test_a_refusal_reaches_only_the_presser(rig):
    await rig.lobby()
    board = rig.board()
    assert "Only the host" in await rig.tap(rig.omar, board, "Start")
    assert rig.server.messages(rig.group) == [board]
