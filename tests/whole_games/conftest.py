import logging
from random import Random

import pytest

from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import FastClock

APPS = {
    "discord": DiscordStandIn,
    "telegram": TelegramStandIn,
    "telegram in private chats": lambda clock: TelegramStandIn(clock, ephemeral="ignores"),
}


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """Taps and messages are counted, and a freak deal would change the count."""
    secrets = Random(2027)
    monkeypatch.setattr("games.seed.token_hex", lambda size: secrets.randbytes(size).hex())
    monkeypatch.setattr("bot.tables.manager.Random", lambda: Random(0))


@pytest.fixture
def clock(monkeypatch):
    clock = FastClock(100)
    # The processor is no faster for it, so the bot has real seconds to answer, as on Discord.
    seconds = TelegramStandIn.answer_seconds * clock.speed
    monkeypatch.setattr(TelegramStandIn, "answer_seconds", seconds)
    return clock


@pytest.fixture(params=APPS)
async def app(request, clock):
    async with APPS[request.param](clock) as app:
        yield app
    assert app.refused == []


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    yield
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
