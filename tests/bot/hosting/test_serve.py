import asyncio
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.errors import SetupError
from bot.hosting.serve import serve
from bot.hosting.settings import read_settings
from bot.platforms.discord import Adapter as DiscordAdapter
from tests.standins.telegram import ApiError
from tests.support.clocks import ManualClock
from tests.support.command import free_port, until


class Running:
    def __init__(self):
        self.settings, self.clock = read_settings(), ManualClock()
        self.task = asyncio.create_task(serve(self.settings, self.clock))

    async def get(self, path):
        url = f"http://127.0.0.1:{self.settings.majlis_metrics_port}{path}"
        async with aiohttp.request("GET", url) as response:
            return response.status, await (response.json if path == "/health" else response.text)()

    async def health_once(self, status):
        async with asyncio.timeout(30):
            while (health := await self.get("/health"))[1]["status"] != status:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return health


@pytest.fixture
def running(configure):
    @asynccontextmanager
    async def running(*apps, **settings):
        configure(*apps, MAJLIS_METRICS_PORT=free_port(), **settings)
        bot = Running()
        try:
            yield bot
        finally:
            bot.task.cancel()
            with suppress(asyncio.CancelledError, SetupError):
                await bot.task

    return running


async def opens_a_table(app):
    await app.connected()
    sara = app.user("Sara")
    group = app.group(sara)
    await app.command(sara, group, "/play shayeb")
    await until(lambda: any("Join" in b.label for m in app.messages(group) for b in m.buttons))
    return sara, group


async def test_metrics_count_what_happens(running, discord, telegram):
    async with running(discord, telegram) as bot:
        sara, group = await opens_a_table(discord)
        await discord.command(sara, discord.group(sara), "/table")
        telegram.fail("send", ApiError(400, "Bad Request: for no known reason"))
        await telegram.command(omar := telegram.user("Omar"), telegram.private(omar), "/help")
        await until(lambda: not telegram.mishaps[0].times)
        await opens_a_table(telegram)
        assert await bot.health_once("ok") == (
            200,
            {"status": "ok", "listening": {"discord": True, "telegram": True}},
        )
        _, text = await bot.get("/metrics")
    values = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert values["majlis_requests_total",] == 4
    assert values["majlis_fallbacks_total", "refused", "telegram"] == 1
    assert values["majlis_fallbacks_total", "refused", "discord"] == 0
    assert values["majlis_refusals_total",] == 1
    assert values["majlis_screens_total",] >= 2
    assert values["majlis_tables_total", "lobby"] == values["majlis_tables_loaded",] == 2
    assert values["majlis_tables_total", "finished"] == values["majlis_moves_total",] == 0
    assert values["majlis_listening", "telegram"] == 1
    assert str(group.id) not in text


async def test_discord_being_down_does_not_stop_telegram(running, discord, telegram):
    discord.server.down = True
    async with running(discord, telegram) as bot:
        await opens_a_table(telegram)
        assert await bot.health_once("degraded") == (
            200,
            {"status": "degraded", "listening": {"discord": False, "telegram": True}},
        )
        telegram.fail("getUpdates", ApiError(502, "Bad Gateway"), times=9)
        assert (await bot.health_once("down"))[0] == 503


async def test_telegram_being_down_does_not_stop_discord(running, discord, telegram):
    telegram.fail("getMe", ApiError(502, "Bad Gateway"), times=9)
    async with running(discord, telegram) as bot:
        await opens_a_table(discord)
        assert (await bot.health_once("degraded"))[1]["listening"]["discord"]


async def test_an_adapter_that_crashes_is_started_again_ever_more_slowly(
    running, discord, telegram, monkeypatch, caplog
):
    async with running(discord, telegram) as bot:
        with monkeypatch.context() as patch:
            patch.setattr(DiscordAdapter, "serve", None)
            await opens_a_table(telegram)
            for delay in (5, 10, 20, 40, 80, 160, 300, 300):
                assert f"discord adapter again in {delay} s" in caplog.text
                caplog.clear()
                await bot.clock.advance(delay, lambda: asyncio.sleep(0))
        await bot.clock.advance(300, lambda: asyncio.sleep(0))
        await opens_a_table(discord)


async def test_a_token_revoked_in_service_stops_only_its_platform(
    running, discord, telegram, caplog
):
    async with running(discord, telegram) as bot:
        await discord.connected()
        discord.gateway.token = "a.new.one"
        discord.gateway.cut()
        await until(lambda: "rejected DISCORD_TOKEN" in caplog.text)
        await opens_a_table(telegram)
        assert not bot.task.done()


async def test_losing_the_only_token_ends_the_process(running, discord):
    async with running(discord) as bot:
        await discord.connected()
        discord.gateway.token = "a.new.one"
        discord.gateway.cut()
        with pytest.raises(SetupError, match="DISCORD_TOKEN"):
            await bot.task


async def test_a_token_that_never_worked_ends_the_process(running, discord, telegram):
    async with running(discord, telegram, TELEGRAM_TOKEN="1:wrong") as bot:
        with pytest.raises(SetupError, match="TELEGRAM_TOKEN"):
            await bot.task
