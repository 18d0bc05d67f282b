import logging

import pytest

from tests.bot.platforms.telegram.rig import Rig
from tests.standins.telegram import TelegramStandIn
from tests.support.clocks import ManualClock


@pytest.fixture
def options():
    """The server's. Parametrize a test by this name to change them."""
    return {}


@pytest.fixture
async def server(options):
    async with TelegramStandIn(ManualClock(), **{"flood_limits": False} | options) as server:
        yield server
    assert server.refused == []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "majlis.db"


@pytest.fixture
async def rig(server, path, caplog):
    async with Rig(server, path).running() as rig:
        yield rig
    assert server.unanswered == 0
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
