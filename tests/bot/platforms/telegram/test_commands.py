"""Commands as people type them, and the quirks of where they come from."""

import asyncio
import json

import pytest

from bot.screens.commands import COMMANDS
from tests.bot.platforms.telegram.rig import Rig
from tests.bot.platforms.telegram.test_render import HOSTILE
from tests.standins.base import Button
from tests.standins.telegram import ApiError
from tests.standins.telegram.rooms import user_json
from tests.support.driver import until
from tests.support.party import button


def texts(rig, chat=None):
    return "\n".join(each.text for each in rig.app.messages(chat or rig.group))


async def test_the_menu_is_set_in_both_languages(rig):
    english, arabic = rig.app.menus[""], rig.app.menus["ar"]
    assert [each["command"] for each in arabic] == [command.name for command in COMMANDS]
    assert english[0]["description"].isascii()
    assert not arabic[0]["description"].isascii()


async def test_play_is_understood_however_it_is_typed(rig):
    for typed in ("/play@majlistestbot hand", "/PLAY  Hand ", "\u200f/play هاند", "/play\nhand"):
        chat = rig.app.group(rig.sara)
        await rig.type(rig.sara, typed, chat)
        [lobby] = rig.public(chat)
        assert ("Hand · a new table" if typed.isascii() else "هاند · ") in lobby.text


async def test_what_is_not_a_command_for_this_bot_is_ignored(rig):
    forwarded = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    await rig.type(rig.sara, "/play@OtherBot hand")
    await rig.type(rig.sara, "/roll")
    await rig.type(rig.sara, "/start@MajlisTestBot true")
    await rig.type(rig.sara, "/play hand", forward_origin=forwarded)
    await rig.type(rig.sara, "/play hand", kind="edited_message")
    rig.app.updates.allowed = []  # as for edits that were queued before the bot first polled
    await rig.type(rig.sara, "/play hand", kind="edited_message")
    assert rig.shown == []


async def test_a_bare_start_is_help(rig):
    await rig.open_private(rig.sara)
    assert "/play" in rig.private(rig.sara)[0].text


async def test_a_link_that_someone_made_up_changes_nothing(rig):
    await rig.lobby()
    board = rig.board()
    for data in (button(board, "Leave").data, "forget-yes"):
        await rig.type(rig.omar, f"/start {data}", rig.app.private(rig.omar))
    assert rig.board() == board


async def test_a_new_chat_takes_its_first_callers_language(rig):
    await rig.type(rig.app.user("نورة", "ar-QA"), "/play hand")
    assert "هاند" in texts(rig)


async def test_the_bot_greets_a_group_and_closes_its_table_when_removed(rig):
    await rig.act(rig.app.add_bot(rig.sara, rig.group))
    await rig.wait(2)
    [greeting] = rig.app.messages(rig.group)
    await rig.tap(rig.sara, greeting, "Hand")
    assert rig.app.messages(rig.group) == [rig.board()]
    await rig.act(rig.app.remove_bot(rig.sara, rig.group))
    await rig.act(rig.app.add_bot(rig.sara, rig.group))
    await rig.wait(2)
    await rig.type(rig.sara, "/table")
    assert "no table here" in rig.shown[-1].text


async def test_each_topic_has_its_own_table_and_a_reply_is_no_topic(rig):
    first, second = rig.app.topic(rig.group), rig.app.topic(rig.group)
    await rig.lobby("hand", first)
    await rig.type(rig.omar, "/play shayeb", second)
    await rig.type(rig.lina, "/play hand", message_thread_id=first.thread)
    assert "Omar" in rig.board(first).text
    assert rig.ephemeral(rig.omar, first)
    assert "El-Shayeb" in rig.board(second).text
    assert "Lina 👑" in rig.board().text


@pytest.mark.parametrize("told", [True, False])
async def test_a_table_follows_its_group_into_a_supergroup(rig, told):
    rig.group = rig.app.group(*rig.people, basic=True)
    await rig.game()
    choice, old_board = rig.choice(), rig.board()
    rig.group = await rig.act(rig.app.migrate(rig.sara, rig.group, told=told))
    if not told:
        rig.app.delete_message(old_board)  # only a new message is told of the move
        await rig.act(rig.app.press(*choice))
    await rig.wait(2)
    assert rig.app.messages(rig.group) == [rig.board()], "no second greeting"
    assert "Round 1" in rig.board().text
    before = rig.board().text
    for _ in range(3):
        await rig.move()
    assert rig.board().text != before


async def test_only_admins_among_outsiders_can_stop_a_table(rig):
    admin, member = rig.app.user("Admin"), rig.app.user("Member")
    rig.group = rig.app.group(*rig.people, member, admins=(admin,))
    await rig.lobby()
    await rig.type(member, "/stop")
    await rig.act(rig.app.command_anonymously(rig.group, "/stop", as_channel=True))
    assert "closed" not in texts(rig)
    await rig.type(admin, "/stop")
    assert texts(rig).count("closed before the deal") == 1
    await rig.lobby()
    await rig.act(rig.app.command_anonymously(rig.group, "/stop"))
    assert texts(rig).count("closed before the deal") == 2


async def test_an_anonymous_admin_is_seated_by_their_press(rig):
    await rig.act(rig.app.command_anonymously(rig.group, "/play hand"))
    await rig.tap(rig.omar, rig.shown[-1], "Hand")
    assert "Omar 👑" in rig.board().text


async def test_a_slow_admin_look_up_holds_up_no_other_chat(rig):
    await rig.lobby()
    rig.app.delay("getChatAdministrators", 5)
    await rig.app.command(rig.sara, rig.group, "/stop")
    other = rig.app.group(rig.omar)
    await rig.app.command(rig.omar, other, "/play hand")
    await until(lambda: rig.app.messages(other))
    assert "closed" not in texts(rig)
    await rig.clock.advance(5, rig.manager.idle)
    await until(lambda: "closed" in texts(rig))


async def test_a_redelivered_stop_does_not_hit_the_next_table(rig):
    await rig.lobby()
    await rig.type(rig.sara, "/stop")
    stop = rig.app.last_update
    await rig.lobby()
    await rig.act(rig.app.deliver(*stop))
    assert texts(rig).count("closed before the deal") == 1


async def test_a_redelivered_press_moves_once(rig):
    await rig.game()
    await rig.move()
    board = rig.board()
    await rig.act(rig.app.redeliver())
    assert rig.board() == board


async def test_update_ids_may_start_afresh(rig):
    await rig.type(rig.sara, "/play hand")
    rig.app.restart_update_ids(5)
    await rig.tap(rig.omar, rig.board(), "Join")
    await rig.tap(rig.lina, rig.board(), "Join")
    assert "Lina" in rig.board().text


async def test_hostile_names_ping_nobody_and_do_nothing(rig):
    for name in HOSTILE:
        chat, stranger = rig.app.group(), rig.app.user(name)
        await rig.type(stranger, "/play hand", chat)
        await rig.type(stranger, f"/cut {name}", chat)
        assert name[:8] in rig.board(chat).text
    assert [each.text for each in rig.shown if each.pings or each.tappable] == []


async def test_forged_data_gets_a_reason_and_cannot_remove_the_board(rig):
    await rig.type(rig.sara, "/play hand")
    board = rig.board()
    assert "do not know" in await rig.act(rig.app.press(rig.omar, board, Button("", "💥")))
    await rig.act(rig.app.press(rig.omar, board, Button("", "forget-no")))
    assert rig.app.messages(rig.group) == [board]


async def test_gaps_in_message_ids_show_that_the_board_is_buried(rig):
    await rig.game()
    await rig.type(rig.omar, "/roll")
    await rig.wait(1)
    buried = rig.board()
    await rig.tap(rig.sara, buried, "Pause")
    for _ in range(10):
        await rig.app.say(rig.omar, rig.group, "chat")
    await rig.type(rig.omar, "/roll")
    await rig.wait(60)
    [board] = rig.app.messages(rig.group)
    assert board.id != buried.id


async def test_check_the_deal_posts_the_record_as_a_file(rig):
    await rig.game()
    await rig.type(rig.sara, "/stop")
    [standings] = [each for each in rig.app.messages(rig.group) if each.rows]
    await rig.tap(rig.omar, standings, "Check the deal")
    [record] = rig.shown[-1].files.values()
    assert rig.shown[-1].viewer is None
    assert json.loads(record)["game"] == "hand"


async def test_a_page_whose_picture_is_refused_comes_as_text(rig):
    rig.app.fail("sendPhoto", ApiError(400, "Bad Request: IMAGE_PROCESS_FAILED"))
    await rig.type(rig.sara, "/rules hand")
    await rig.wait(1)
    assert [each.picture for each in rig.shown] == [None]


async def test_a_stop_that_waited_for_the_admins_survives_a_crash_and_acts_once(server, path):
    rig, admin = Rig(server, path), server.user("Admin")
    rig.group = server.group(*rig.people, admins=(admin,))
    async with rig.running():
        await rig.lobby()
        server.delay("getChatAdministrators", 5)
        await server.command(admin, rig.group, "/stop")
    assert (list(server.updates.pending), "closed" in texts(rig)) == ([], False)
    async with rig.running():
        assert "closed before the deal" in texts(rig)
        await rig.lobby()
    async with rig.running():
        assert texts(rig).count("closed before the deal") == 1
    assert server.calls_by_method["getchatadministrators"] == 2


async def test_each_command_typed_in_reply_to_a_panel_is_a_new_one(rig):
    for command in ("/play hand", "/stop"):
        await rig.wait(1)
        await rig.type(rig.sara, command, message_id=0, ephemeral_message_id=2)
    assert "closed before the deal" in texts(rig)


@pytest.mark.parametrize("in_topic", [False, True])
async def test_a_press_on_a_deleted_board_counts_unless_its_topic_is_lost(rig, in_topic):
    chat = rig.app.topic(rig.group) if in_topic else rig.group
    await rig.type(rig.sara, "/play hand", chat)
    board = rig.board(chat)
    rig.app.delete_message(board)
    assert await rig.tap(rig.omar, board, "Join")
    assert any("Omar" in each.text for each in rig.shown) is not in_topic
    assert {each.chat for each in rig.shown} == {chat}


async def test_a_group_that_forbids_files_still_sees_the_deal(rig):
    await rig.game()
    await rig.type(rig.sara, "/stop")
    [standings] = [each for each in rig.app.messages(rig.group) if each.rows]
    forbidden = ApiError(400, "Bad Request: not enough rights to send documents to the chat")
    rig.app.fail("sendDocument", forbidden)
    await rig.tap(rig.omar, standings, "Check the deal")
    assert ("majlis verify" in rig.shown[-1].text, rig.shown[-1].files) == (True, {})


@pytest.mark.parametrize(
    ("command", "shows"),
    [
        ("/hand", "Round 1"),
        ("/settings", "Your settings"),
        ("/leave", "left"),
        ("/forget", "Remove your name"),
        ("/help", "/play"),
        ("/rules", "Hand"),
    ],
)
@pytest.mark.parametrize("admin", [False, True], ids=["ephemeral command", "admin bot"])
async def test_a_command_is_answered_in_place_for_its_sender_alone(rig, command, shows, admin):
    rig.app.rooms[rig.group.id].bot_is_admin = admin
    await rig.game()
    last = max(each.id for each in rig.shown)
    await rig.type(rig.omar, command, old_app=admin)
    [answer] = [each for each in rig.ephemeral(rig.omar) if each.id > last]
    assert shows in answer.text
    assert rig.app.posted[rig.group] == 1


async def test_an_ephemeral_command_that_comes_too_late_is_answered_by_name(rig):
    await rig.game()
    typing = asyncio.create_task(rig.app.command(rig.omar, rig.group, "/leave"))
    await asyncio.sleep(0)
    rig.clock.time += 16
    await rig.act(typing)
    [said] = [each for each in rig.app.messages(rig.group) if "left" in each.text]
    assert (said.pings, said.silent) == ((rig.omar.id,), True)


async def test_a_plain_word_in_private_brings_the_games(rig):
    await rig.act(rig.app.say(rig.sara, rig.app.private(rig.sara), "hello"))
    [games] = rig.private(rig.sara)
    assert "What shall we play?" in games.text


async def test_a_menu_that_was_used_up_comes_again_at_once(rig):
    for _ in range(2):
        await rig.type(rig.sara, "/play")
        await rig.tap(rig.sara, rig.ephemeral(rig.sara)[-1], "Hand")
        await rig.type(rig.sara, "/stop")
    assert texts(rig).count("closed before the deal") == 2


@pytest.mark.parametrize(("off_for", "heard"), [(10 * 3600, False), (5 * 60, True)])
async def test_commands_lapse_while_the_bot_is_off_for_long(server, path, off_for, heard):
    rig = Rig(server, path)
    for text in ["/help", "/stats", "/rules", "/play hand"] * 3:
        server.updates.push("message", server.written(user_json(rig.sara), rig.group, text=text))
    rig.clock.time += off_for
    async with rig.running():
        assert (bool(rig.shown), "a new table" in texts(rig)) == (heard, heard)


@pytest.mark.parametrize("old_app", [False, True])
@pytest.mark.parametrize("in_reply", [False, True])
async def test_a_table_in_a_channel_posts_comments_stays_there(rig, old_app, in_reply):
    chat = rig.app.comments(rig.group)
    comment = rig.app.written(user_json(rig.lina), chat)["message_id"]
    await rig.type(rig.sara, "/play hand", chat, old_app=old_app, reply_to=comment * in_reply)
    await rig.tap(rig.omar, rig.board(chat), "Join")
    await rig.tap(rig.sara, rig.board(chat), "Start")
    await rig.type(rig.omar, "/table", chat, old_app=old_app, reply_to=comment)
    await rig.type(rig.lina, "/help", chat, old_app=old_app)
    await rig.wait(35)
    assert "Round 1" in rig.board(chat).text
    assert any(each.pings for each in rig.shown)
    assert {each.chat for each in rig.shown} == {chat}


async def test_a_game_chosen_from_an_ephemeral_page_in_comments_is_played_there(rig):
    chat = rig.app.comments(rig.group)
    await rig.type(rig.sara, "/help", chat)
    [page] = rig.ephemeral(rig.sara, chat)
    await rig.act(rig.app.press(rig.sara, page, Button("", "play-hand")))
    assert rig.board(chat)
    assert {each.chat for each in rig.shown} == {chat}


async def test_a_reply_to_a_reply_in_an_ordinary_group_is_no_place_of_its_own(rig):
    first = rig.app.written(user_json(rig.lina), rig.group)["message_id"]
    second = rig.app.written(user_json(rig.omar), rig.group, reply_to=first)["message_id"]
    await rig.type(rig.sara, "/play hand", reply_to=second)
    assert {each.place.thread for each in rig.panels()} == {""}


async def test_the_general_topic_is_answered_without_a_topics_id(rig):
    rig.app.topic(rig.group)
    await rig.lobby()
    assert {each.chat for each in rig.shown} == {rig.group}


async def test_a_command_may_be_a_caption(rig):
    message = rig.app.written(user_json(rig.sara), rig.group, caption="/play hand")
    await rig.act(rig.app.deliver("message", message))
    assert "a new table" in rig.board().text


async def test_a_private_chat_is_answered_in_the_topic_last_used_while_it_lasts(rig):
    private = rig.app.private(rig.sara)
    first, second = rig.app.topic(private), rig.app.topic(private)
    await rig.type(rig.sara, "/play hand", first)
    assert {each.chat for each in rig.shown} == {first}
    await rig.type(rig.sara, "/hand", second)
    assert (rig.app.messages(first), len(rig.app.messages(second))) == ([], 1)
    rig.app.rooms[rig.sara.id].topics.clear()
    assert await rig.manager.delivery.reopen(rig.panels()[0])
    assert rig.panel(rig.sara).chat == private


async def test_a_channels_direct_messages_lead_to_the_private_chat(rig):
    inbox = rig.app.channel_inbox(rig.sara)
    await rig.type(rig.sara, "/play hand", inbox)
    [answer] = rig.app.messages(inbox)
    await rig.tap(rig.sara, answer, "private chat")
    assert "/play" in rig.private(rig.sara)[0].text


async def test_an_admins_tap_on_stop_counts_as_their_command_does(rig):
    admin = rig.app.user("Admin")
    rig.group = rig.app.group(*rig.people, admins=(admin,))
    await rig.lobby()
    stop = Button("", f"stop-{rig.panels()[0].table}")
    await rig.act(rig.app.press(rig.app.user("Member"), rig.board(), stop))
    assert "closed" not in texts(rig)
    await rig.act(rig.app.press(admin, rig.board(), stop))
    assert "closed before the deal" in texts(rig)


async def test_a_bare_cut_in_private_does_not_show_who_cut(rig):
    await rig.lobby()
    await rig.type(rig.omar, "/cut", rig.app.private(rig.omar))
    assert "✂️" in rig.board().text
    assert str(rig.omar.id) not in rig.board().text
    ids = await rig.manager.database.rows("SELECT id FROM requests")
    assert ids
    assert str(rig.omar.id) not in str(ids)


async def test_a_rematch_calls_the_others_by_mention(rig):
    await rig.game()
    await rig.type(rig.sara, "/stop")
    [standings] = [each for each in rig.app.messages(rig.group) if each.rows]
    await rig.tap(rig.sara, standings, "Rematch")
    [call] = [each for each in rig.shown if not each.silent]
    assert call.pings == (rig.omar.id, rig.lina.id)
