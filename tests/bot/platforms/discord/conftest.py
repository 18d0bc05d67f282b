import logging

import pytest

from tests.bot.platforms.discord.rig import Rig


@pytest.fixture(autouse=True)
def no_error_is_logged(caplog):
    """discord.py only logs what a handler raises. A test clears the errors that it expects."""
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert [each.getMessage() for each in errors] == []


@pytest.fixture
async def idle_rig(tmp_path):
    """The stand-in, with no bot logged in yet."""
    async with Rig(tmp_path / "majlis.db") as rig:
        yield rig
    assert rig.app.refused == []


@pytest.fixture
async def rig(idle_rig):
    await idle_rig.start()
    return idle_rig
