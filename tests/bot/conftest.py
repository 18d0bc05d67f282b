import logging

import pytest

from tests.support.lounge import Lounge


@pytest.fixture
async def lounge(tmp_path, caplog):
    """A test that expects an error in the log clears `caplog` once it has looked."""
    lounge = Lounge(tmp_path / "majlis.db")
    await lounge.start()
    yield lounge
    await lounge.stop()
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
