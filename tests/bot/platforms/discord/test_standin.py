"""The stand-in refuses what Discord refuses, or the adapter's tests would prove nothing."""

import asyncio

import aiohttp
import pytest

from tests.standins.base import Button
from tests.standins.discord import DiscordStandIn
from tests.standins.discord.limits import COMPONENTS_V2, EPHEMERAL
from tests.support.clocks import ManualClock


class BareBot:
    def __init__(self, app, session):
        self.app, self.session = app, session
        self.sara = app.user("Sara")
        self.chat = app.group(self.sara)
        self.messages = f"/channels/{self.chat.id}/messages"

    async def call(self, method, path, **body):
        async with self.session.request(method, f"/api/v10{path}", json=body) as response:
            self.headers = response.headers
            return await response.json() if response.status != 204 else {}

    async def be_pressed(self):
        """The token of a press on a new public message."""
        await self.call("POST", self.messages, content="the board")
        self.app.gateway.up.set()
        board = self.app.messages(self.chat)[-1]
        self.press = asyncio.create_task(self.app.press(self.sara, board, Button("Go", "go")))
        await asyncio.sleep(0)
        return list(self.app.world.interactions)[-1]


@pytest.fixture
async def bot():
    async with DiscordStandIn(ManualClock()) as app:
        headers = {"Authorization": f"Bot {app.environment()['DISCORD_TOKEN']}"}
        async with aiohttp.ClientSession(app.url, headers=headers) as session:
            yield BareBot(app, session)


def row(*ids):
    buttons = [{"type": 2, "style": 1, "label": "Go", "custom_id": str(id_)} for id_ in ids]
    return {"type": 1, "components": buttons}


def v2(*components):
    return {"flags": COMPONENTS_V2, "components": components}


@pytest.mark.parametrize(
    "body",
    [
        {"content": "x" * 2001},
        {"content": "x", "nonce": "n" * 26},
        {"content": "x", "colour": 1},
        {"content": "x", "flags": EPHEMERAL},
        {"content": "x", "flags": 1 << 1},
        {"components": [row(n) for n in range(6)]},
        v2(row(*range(6))),
        v2(row(1, 1)),
        v2(row("x" * 101)),
        v2(*(row(n) for n in range(21))),
        v2({"type": 10, "content": "x" * 2000}, {"type": 10, "content": "x" * 2001}),
        v2({"type": 12, "items": [{"media": {"url": "attachment://missing.jpg"}}]}),
        v2(row(1)) | {"content": "x"},
    ],
)
async def test_a_malformed_message_is_refused(bot, body):
    assert (await bot.call("POST", bot.messages, **body))["code"] == 50035
    assert (len(bot.app.refused), bot.app.messages(bot.chat)) == (1, [])


async def test_the_sixth_send_in_five_seconds_earns_a_429(bot):
    for _ in range(5):
        await bot.call("POST", bot.messages, content="x")
    assert bot.headers["X-RateLimit-Remaining"] == "0"
    assert (await bot.call("POST", bot.messages, content="x"))["retry_after"] == 5
    assert (bot.app.floods, "Via" in bot.headers) == (1, True)


async def test_a_nonce_keeps_a_send_from_doubling(bot):
    for nonce in "aab":
        await bot.call("POST", bot.messages, content="x", nonce=nonce, enforce_nonce=True)
    assert bot.app.posted[bot.chat] == 2


async def test_mentions_ping_unless_they_are_switched_off(bot):
    await bot.call("POST", bot.messages, content="\\@everyone")
    await bot.call("POST", bot.messages, content="@everyone", allowed_mentions={"parse": []})
    assert [message.pings for message in bot.app.messages(bot.chat)] == [(bot.sara.id,), ()]


async def test_an_ephemeral_deferral_of_a_press_still_edits_the_public_message(bot):
    token = await bot.be_pressed()
    await bot.call("POST", f"/interactions/1/{token}/callback", type=6, data={"flags": EPHEMERAL})
    await bot.call("PATCH", f"/webhooks/1/{token}/messages/@original", content="a hand")
    assert [(shown.text, shown.viewer) for shown in bot.app.messages(bot.chat)] == [
        ("a hand", None)
    ]


async def test_a_token_is_answered_once_and_lasts_fifteen_minutes(bot):
    token = await bot.be_pressed()
    answers = [await bot.call("POST", f"/interactions/1/{token}/callback", type=6) for _ in "ab"]
    bot.app.world.clock.time += 15 * 60 + 1
    answers.append(await bot.call("POST", f"/webhooks/1/{token}", content="x"))
    assert [answer.get("code") for answer in answers] == [None, 40060, 50027]


async def test_an_answer_after_three_seconds_is_refused(bot):
    token = await bot.be_pressed()
    bot.app.world.interactions[token].began -= 3
    assert (await bot.call("POST", f"/interactions/1/{token}/callback", type=6))["code"] == 10062
    bot.press.cancel()


async def test_a_kept_attachment_is_found_only_if_it_is_listed_by_name(bot):
    world, body = bot.app.world, v2({"type": 12, "items": [{"media": {"url": "attachment://a"}}]})
    uploading = body | {"attachments": [{"id": 0}]}
    post = world.post(world.channels[bot.chat.id], uploading, {"files[0]": ("a", b"a picture")})
    [key] = post.attachments
    answers = [
        await bot.call("PATCH", f"{bot.messages}/{post.id}", **body, attachments=[kept])
        for kept in ({"id": key}, {"id": key, "filename": "a"})
    ]
    assert [answer.get("code") for answer in answers] == [50035, None]
