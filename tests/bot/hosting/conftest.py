import os

import pytest

from tests.standins.discord import DiscordStandIn
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import ManualClock
from tests.support.command import SETTINGS


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty home and working folder, and no settings."""
    for name in [name for name in os.environ if name.upper().startswith((*SETTINGS, "XDG_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def configure(monkeypatch):
    def configure(*apps, **settings):
        for given in (*(app.environment() for app in apps), settings):
            for name, value in given.items():
                monkeypatch.setenv(name, str(value))

    return configure


@pytest.fixture
async def discord():
    async with DiscordStandIn(flood_limits=False) as app:
        yield app


@pytest.fixture
async def telegram():
    async with TelegramStandIn(ManualClock(), flood_limits=False, validate=False) as app:
        yield app
