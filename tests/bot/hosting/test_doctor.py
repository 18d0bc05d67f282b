import socket
import sqlite3
from contextlib import closing

import pytest

from bot.clock import Clock
from bot.hosting.doctor import examine
from bot.store.database import open_database


async def findings():
    """What is well, and the faults with their remedies."""
    found = [finding async for finding in examine()]
    well = "\n".join(finding.text for finding in found if not finding.remedy)
    return well, [f"{finding.text} {finding.remedy}" for finding in found if finding.remedy]


@pytest.fixture
async def database(folder, configure, discord):
    path = folder / "majlis.db"
    configure(discord, MAJLIS_DB=path)
    async with open_database(path, Clock()) as database:
        await database.commit([("INSERT INTO notes VALUES ('a', 'b')", ())])
    return path


async def test_a_good_set_up_gets_both_links_and_nothing_is_made(
    folder, configure, discord, telegram, monkeypatch
):
    monkeypatch.setattr("bot.platforms.telegram.doctor.LISTEN_SECONDS", 0)
    configure(discord, telegram)
    well, faults = await findings()
    assert faults == []
    assert "will be made at the first start" in well
    assert "permissions=274877959168" in well
    assert "?startgroup=" in well
    assert list(folder.iterdir()) == []


async def test_a_sound_database_is_left_as_it_was(folder, database):
    before = {file: file.read_bytes() for file in folder.iterdir()}
    well, faults = await findings()
    assert ("is sound" in well, "is running" in well, faults) == (True, False, [])
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


async def test_a_running_bot_and_its_port_are_no_fault(database, configure):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        configure(MAJLIS_METRICS_PORT=taken.getsockname()[1])
        async with open_database(database, Clock()):
            well, faults = await findings()
        assert ("is sound" in well, "is running" in well, faults) == (True, True, [])
        _, [fault] = await findings()
        assert "MAJLIS_METRICS_PORT" in fault


async def test_damage_that_lets_the_database_open_is_found(database):
    with closing(sqlite3.connect(database)) as connection:
        [(page, size)] = connection.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'notes'"
        )
    with database.open("r+b") as file:
        file.seek((page - 1) * size + 7)  # the page's count of free bytes
        file.write(b"\x09")
    _, [fault] = await findings()
    assert "is damaged" in fault
    assert "restore a backup" in fault


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("notes.txt", "not a database"),
        ("notes.txt/majlis.db", "cannot be made inside"),
        (".", "is a folder"),
        ("x" * 300, "too long"),
    ],
)
async def test_a_path_that_is_no_database(folder, configure, discord, name, cause):
    (folder / "notes.txt").write_text("some notes")
    configure(discord, MAJLIS_DB=folder / name)
    _, [fault] = await findings()
    assert cause in fault


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        (".env", "", "set DISCORD_TOKEN or TELEGRAM_TOKEN"),
        (".env", "MAJLIS_PACE=soon", "MAJLIS_PACE"),
        (".env", "OTHER=1\ntelegram_bot_token=1:a", "Rename it to TELEGRAM_TOKEN"),
        (".env.txt", "", "Rename it to .env"),
    ],
)
async def test_a_slip_in_the_settings(folder, file, text, cause):
    (folder / file).write_text(text)
    _, faults = await findings()
    assert cause in faults[0]


async def test_each_rejected_token_is_named_and_not_quoted(configure, discord, telegram):
    configure(discord, telegram, DISCORD_TOKEN="a.wrong.secret", TELEGRAM_TOKEN="1:wrong_secret")
    well, [first, second] = await findings()
    assert ("DISCORD_TOKEN" in first, "TELEGRAM_TOKEN" in second) == (True, True)
    assert "secret" not in well + first + second


async def test_a_server_that_talks_nonsense_is_a_fault(configure, telegram):
    configure(telegram)
    telegram.schema, telegram.known["getme"] = None, lambda given: {}
    _, [fault] = await findings()
    assert "TELEGRAM_API_URL" in fault
