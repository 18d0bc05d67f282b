"""The adapter as delivery uses it: pictures, and what each of Telegram's errors means."""

from dataclasses import replace

import pytest

from bot.delivery import platform
from bot.delivery.address import Board, Panel
from bot.model.chat import Account, Place
from bot.platforms.telegram import api
from bot.screens.drawing import draw
from bot.screens.picture import Middle, Picture, Stack
from bot.screens.screen import PrivateScreen, PublicScreen
from bot.screens.text import countdown
from tests.standins.telegram import ApiError
from tests.standins.telegram.errors import ProxyPage

ONE, TWO = (
    PublicScreen("a board", picture=Picture((Middle((Stack(backs),)),))) for backs in (1, 2)
)


@pytest.fixture
def board(rig):
    return Board("table", Place("telegram", str(rig.group.id)))


async def test_a_picture_is_uploaded_once_however_often_it_is_shown(rig, board):
    ref = await rig.adapter.write_board(board, None, PublicScreen("a lobby"))
    for screen in (ONE, replace(ONE, text="new words"), TWO, ONE):
        ref = await rig.adapter.write_board(board, ref, screen)
    await rig.adapter.write_board(board, None, TWO)
    assert list(rig.app.uploads.values()) == [1, 1]
    assert [each.picture for each in rig.app.messages(rig.group)] == [
        draw(ONE.picture),
        draw(TWO.picture),
    ]


async def test_an_unchanged_picture_is_not_uploaded_after_a_restart(rig, board):
    ref = await rig.adapter.write_board(board, None, ONE)
    rig.adapter.messages._file_ids.clear()
    await rig.adapter.write_board(board, ref, replace(ONE, text="new words"))
    assert rig.app.uploads.total() == 1


async def test_after_a_lost_answer_the_picture_is_set_again(rig, board):
    ref = await rig.adapter.write_board(board, None, ONE)
    rig.app.fail("edit", ApiError(0, "dropped"), after=True)
    with pytest.raises(platform.Outage):
        await rig.adapter.write_board(board, ref, TWO)
    await rig.adapter.write_board(board, ref, ONE)
    assert rig.shown[-1].picture == draw(ONE.picture)


async def test_a_text_near_the_caption_limit_does_not_flip_to_and_fro(rig, board):
    ref = await rig.adapter.write_board(board, None, replace(ONE, text="🃏" * 512))
    assert rig.shown[-1].picture
    with pytest.raises(platform.PostAnew) as anew:
        await rig.adapter.write_board(board, ref, replace(ONE, text="🃏" * 513))
    assert anew.value.still_there
    ref = await rig.adapter.write_board(board, None, replace(ONE, text="🃏" * 513))
    for size in (1000, 1030, 990):
        ref = await rig.adapter.write_board(board, ref, replace(ONE, text="a" * size))
        assert rig.shown[-1].picture is None
    await rig.adapter.write_board(board, ref, ONE)
    assert rig.shown[-1].picture


async def test_a_message_that_goes_without_its_picture_has_every_fact(rig, board):
    ref = None
    for facts in ("posted", "edited"):
        screen = replace(ONE, text="a" * 1100, full_text=facts)
        ref = await rig.adapter.write_board(board, ref, screen)
        assert (rig.shown[-1].text, rig.shown[-1].picture) == (facts, None)


async def test_writing_the_same_again_and_removing_twice_both_succeed(rig, board):
    ref = await rig.adapter.write_board(board, None, ONE)
    assert await rig.adapter.write_board(board, ref, ONE) == ref
    await rig.adapter.remove(board, ref)
    await rig.adapter.remove(board, ref)
    assert rig.app.messages(rig.group) == []


async def test_a_private_screen_cannot_be_written_to_a_group(rig, board):
    ref = await rig.adapter.write_board(board, None, ONE)
    panel = Panel("table", Account("telegram", str(rig.sara.id)), board.place)
    with pytest.raises(TypeError):
        await rig.adapter.write_panel(panel, ref, PrivateScreen("7♥"))
    with pytest.raises(TypeError):
        await rig.adapter.write_board(board, None, PrivateScreen("7♥"))
    assert len(rig.shown) == 1


MEANINGS = {
    (0, "a dropped connection"): platform.Outage,
    (500, "Internal Server Error"): platform.Outage,
    (502, "a proxy's page"): platform.Outage,
    (401, "Unauthorized"): platform.Outage,
    (403, "Forbidden: bot was kicked from the supergroup chat"): platform.PlaceGone,
    (403, "Forbidden: the group chat was deleted"): platform.PlaceGone,
    (400, "Bad Request: chat not found"): platform.PlaceGone,
    (400, "Bad Request: message thread not found"): platform.PlaceGone,
    (400, "Bad Request: CHANNEL_PRIVATE"): platform.PlaceGone,
    (400, "Bad Request: TOPIC_DELETED"): platform.PlaceGone,
    (400, "Bad Request: message to edit not found"): platform.PostAnew,
    (400, "Bad Request: MESSAGE_ID_INVALID"): platform.PostAnew,
    (400, "Bad Request: message can't be edited"): platform.PostAnew,
    (400, "Bad Request: there is no text in the message to edit"): platform.PostAnew,
    (400, "Bad Request: not enough rights to send photos to the chat"): platform.PictureRefused,
    (400, "Bad Request: IMAGE_PROCESS_FAILED"): platform.PictureRefused,
    (400, "Bad Request: wrong file identifier/HTTP URL specified"): platform.PictureRefused,
    (400, "Bad Request: not enough rights to send text messages to the chat"): platform.NotAllowed,
    (400, "Bad Request: CHAT_WRITE_FORBIDDEN"): platform.NotAllowed,
    (400, "Bad Request: have no write access to the chat"): platform.NotAllowed,
    (400, "Bad Request: TOPIC_CLOSED"): platform.NotAllowed,
    (400, "Bad Request: SOMETHING_NEW"): platform.Rejected,
}


async def test_each_error_has_its_meaning_and_never_holds_the_token(rig, board):
    ref = await rig.adapter.write_board(board, None, ONE)
    for error, meaning in MEANINGS.items():
        rig.app.fail("edit", ApiError(*error))
        with pytest.raises(meaning) as raised:
            await rig.adapter.write_board(board, ref, TWO)
        assert rig.app.token not in str(raised.getrepr(style="native"))


async def test_a_proxys_refusal_is_an_outage_and_closes_no_table(rig, board):
    for status in (400, 403, 404):
        rig.app.fail("send", ProxyPage(status, "Blocked"))
        with pytest.raises(platform.Outage, match="not from a Bot API server"):
            await rig.adapter.write_board(board, None, ONE)


async def test_a_private_chat_that_refuses_the_bot_is_no_missing_right(rig, board):
    panel = Panel("table", Account("telegram", str(rig.sara.id)), board.place)
    rig.app.fail("send", ApiError(400, "Bad Request: have no write access to the chat"))
    with pytest.raises(platform.NoWayIn):
        await rig.adapter.write_panel(panel, None, PrivateScreen("7♥"))


async def test_a_429_says_how_long_to_wait(rig, board):
    rig.app.fail("send", ApiError(429, "Too Many Requests: retry after 7", retry_after=7))
    with pytest.raises(platform.SlowDown) as limit:
        await rig.adapter.write_board(board, None, ONE)
    assert limit.value.seconds == 7


async def test_a_call_that_hangs_times_out(rig, board, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.02)
    rig.app.delay("send", 60)
    with pytest.raises(platform.Outage, match="Timed out"):
        await rig.adapter.write_board(board, None, ONE)


@pytest.mark.parametrize(
    ("options", "times"), [({}, (1_800_000_045,)), ({"ephemeral": "ignores"}, ())]
)
async def test_a_countdown_goes_only_to_a_server_that_knows_it(rig, board, times):
    screen = replace(ONE, text=countdown(1_800_000_045, "45 s"))
    await rig.adapter.write_board(board, None, screen)
    assert (rig.shown[-1].text, rig.shown[-1].times) == ("45 s", times)
