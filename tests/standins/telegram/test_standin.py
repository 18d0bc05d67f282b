"""The stand-in refuses what Telegram refuses, asked by the library's own transport."""

import asyncio

import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.error import BadRequest, Conflict, Forbidden, RetryAfter
from telegram.request import HTTPXRequest

from tests.standins.telegram import TelegramStandIn
from tests.standins.telegram.rooms import BOT_NAME
from tests.support.clocks import ManualClock

JPEG = b"\xff\xd8\xff a picture"


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "true")
    async with TelegramStandIn(ManualClock(), flood_limits=True) as server:
        yield server


@pytest.fixture
async def bot(server):
    token, url = server.environment().values()
    plain_http = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    async with Bot(token, f"{url}/bot", request=plain_http, get_updates_request=plain_http) as bot:
        yield bot


def keys(rows, per_row, data="x"):
    return InlineKeyboardMarkup([[InlineKeyboardButton("A", callback_data=data)] * per_row] * rows)


def start_key(payload):
    link = InlineKeyboardButton("A", url=f"https://t.me/{BOT_NAME}?start={payload}")
    return InlineKeyboardMarkup([[link]])


async def test_malformed_calls_are_refused_and_listed(server, bot):
    malformed = [
        {"text": "a < b", "parse_mode": "HTML"},
        {"text": "a & b", "parse_mode": "HTML"},
        {"text": "<b><i>a</b></i>", "parse_mode": "HTML"},
        {"text": "<b>a", "parse_mode": "HTML"},
        {"text": "<marquee>a</marquee>", "parse_mode": "HTML"},
        {"text": " "},
        {"text": "🃏" * 2049},
        {"text": "a", "reply_markup": keys(1, 9)},
        {"text": "a", "reply_markup": keys(13, 8)},
        {"text": "a", "reply_markup": keys(1, 1, "é" * 33)},
        {"text": "<blockquote><blockquote>a</blockquote></blockquote>", "parse_mode": "HTML"},
        {"text": "a", "reply_markup": start_key("a.b")},
        {"text": "a", "reply_markup": start_key("a" * 65)},
        {"text": "a", "api_kwargs": {"unheard_of": 1}},
        {"text": "a", "api_kwargs": {"reply_parameters": {"message_id": 1, "unheard_of": 1}}},
    ]
    for call in malformed:
        server.clock.time += 1
        with pytest.raises(BadRequest):
            await bot.send_message(server.group().id, **call)
    assert len(server.refused) == len(malformed)
    assert not server.posted


async def test_a_bot_cannot_open_a_private_chat(server, bot):
    sara = server.user("Sara")
    with pytest.raises(Forbidden):
        await bot.send_message(sara.id, "hello")


async def test_the_flood_limits_are_sliding_windows(server, bot):
    group = server.group()
    await bot.send_message(group.id, "first")
    with pytest.raises(RetryAfter):
        await bot.edit_message_text("too soon", group.id, 1)
    for second in range(1, 20):
        server.clock.time = second
        await bot.edit_message_text(str(second), group.id, 1)
    server.clock.time = 25
    with pytest.raises(RetryAfter) as limit:
        await bot.send_message(group.id, "the twenty-first")
    assert limit.value.retry_after.total_seconds() == 35
    for _ in range(30):
        await bot.send_message(server.group().id, "a broadcast")
    with pytest.raises(RetryAfter):
        await bot.send_message(server.group().id, "the thirty-first")
    assert server.floods == 3


async def test_text_can_become_a_photo_but_never_the_reverse(server, bot):
    server.flood, group = None, server.group()
    await bot.send_message(group.id, "text")
    with pytest.raises(BadRequest, match="not modified"):
        await bot.edit_message_text("text", group.id, 1)
    await bot.edit_message_media(InputMediaPhoto(JPEG, "caption"), group.id, 1)
    with pytest.raises(BadRequest, match="no text"):
        await bot.edit_message_text("text", group.id, 1)
    with pytest.raises(BadRequest, match="too long"):
        await bot.edit_message_caption(group.id, 1, caption="a" * 1025)
    assert [(each.text, each.picture) for each in server.messages(group)] == [("caption", JPEG)]


async def test_handles_and_links_ping_and_code_does_not(server, bot):
    sara, omar, _ = map(server.user, ["Sara", "Omar", "Lina"])
    group = server.group()
    text = f'@sara <a href="tg://user?id={omar.id}">you</a> <code>@lina /play</code> /stop x.com'
    await bot.send_message(group.id, text, parse_mode="HTML")
    [message] = server.messages(group)
    assert set(message.pings) == {sara.id, omar.id}
    assert message.tappable == ("/stop", "x.com")


async def test_an_update_comes_again_until_it_is_confirmed(server, bot):
    sara = server.user("Sara")
    typing = asyncio.create_task(server.command(sara, server.group(sara), "/play"))
    [first] = await bot.get_updates(timeout=5)
    assert await bot.get_updates() == (first,)
    assert not typing.done()
    assert await bot.get_updates(first.update_id + 1) == ()
    await typing


async def test_a_press_is_given_up_on_and_expires_while_the_bot_is_away(server, bot):
    sara = server.user("Sara")
    group = server.group(sara)
    await bot.send_message(group.id, "board", reply_markup=keys(1, 1))
    [board] = server.messages(group)
    server.patience = 0
    assert await server.press(sara, board, board.buttons[0]) == ""
    assert server.unanswered == 1
    assert len(await bot.get_updates()) == 1
    server.clock.time += 151
    assert await bot.get_updates() == ()


async def test_a_second_poller_ends_the_first(server, bot):
    first = asyncio.create_task(bot.get_updates(timeout=5))
    await server.connected()
    second = asyncio.create_task(bot.get_updates(timeout=5))
    with pytest.raises(Conflict):
        await first
    server.updates.wake()
    assert await second == ()
