import logging

import pytest

from tests.support.harness import Harness


@pytest.fixture
async def harness(tmp_path, caplog):
    """A test that expects an error in the log clears `caplog` once it has looked."""
    harness = Harness(tmp_path / "majlis.db")
    await harness.start()
    yield harness
    await harness.stop()
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
