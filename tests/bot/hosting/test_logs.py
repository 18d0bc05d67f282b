import asyncio
import logging
import re
import sqlite3
import subprocess
import sys
from urllib.parse import quote

import pytest
from pydantic import TypeAdapter

from bot.hosting.logs import OneLine
from bot.hosting.settings import Settings
from tests.support.command import Majlis

TELEGRAM, DISCORD = "12:telegram_secret-x", "MTIz.Gx.discord-secret"
log = logging.getLogger("any.library")


@pytest.fixture(autouse=True)
def _one_line(caplog, monkeypatch):
    settings = Settings(telegram_token=TELEGRAM, discord_token=f"Bot {DISCORD}")
    monkeypatch.setattr(caplog.handler, "formatter", OneLine(settings))


def failed(error, cause=None):
    try:
        raise error from cause
    except Exception:
        log.exception("it failed")


def test_a_name_cannot_forge_a_line(caplog):
    log.warning("as %s", "Sara\r\nERROR\u2028\x1b[2Jسارة")
    assert re.fullmatch(r"\S+Z WARNING any.library: as Sara ERROR \[2Jسارة\n", caplog.text)


@pytest.mark.parametrize(
    "text",
    [
        f"POST http://127.0.0.1/bot{TELEGRAM}/getMe",
        f"POST /bot{quote(TELEGRAM)}/getMe",
        repr({"Authorization": f"Bot {DISCORD}"}),
        DISCORD,
        "PATCH /api/v10/webhooks/42/a-panels-secret/messages/@original",
        "POST /api/v10/interactions/42/a-panels-secret/callback",
    ],
)
def test_no_token_is_written(caplog, text):
    log.warning("%s", text)
    failed(OSError(text))
    assert "secret" not in caplog.text
    assert caplog.text.count("[hidden]") == 2


def test_no_card_is_written(caplog):
    log.warning("table 7Hx9: 429 for 10♠ Q♥, throw 7H JK")
    assert caplog.text.endswith("table 7Hx9: 429 for [hidden] [hidden], throw [hidden] [hidden]\n")


def test_an_error_shows_its_kind_and_place_but_not_its_values(caplog):
    try:
        TypeAdapter(int).validate_python("the deck")
    except ValueError as invalid:
        failed(KeyError("the deck"), invalid)
    [line] = caplog.text.splitlines()
    assert re.search(r"KeyError at \S+test_logs.failed:\d+ \| after ValidationError at \S+ <", line)
    assert "the deck" not in line


def test_the_disks_errors_are_quoted(caplog):
    failed(RuntimeError(), sqlite3.OperationalError("database or disk is full"))
    assert "OperationalError (database or disk is full)" in caplog.text


async def test_the_event_loop_quotes_no_arguments(caplog):
    asyncio.get_running_loop().call_soon(int, "the deck")
    await asyncio.sleep(0)
    assert "Exception in callback int | ValueError" in caplog.text
    assert "the deck" not in caplog.text


def test_warnings_and_a_crash_take_the_same_way(folder):
    script = (
        "import warnings; from bot.hosting.logs import *\n"
        f"start_logging(Settings(telegram_token={TELEGRAM!r}))\n"
        "logging.getLogger('httpx').info('chatter')\n"
        f"warnings.warn({TELEGRAM!r}); raise KeyError('the deck')"
    )
    environment = Majlis(folder).environment
    run = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    warning, crash = run.stderr.splitlines()
    assert "UserWarning: [hidden]" in warning
    assert "secret" not in warning
    assert crash.endswith("Majlis crashed | KeyError at __main__.<module>:4")
    assert run.returncode == 1
