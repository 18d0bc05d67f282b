"""The real command, as a host meets it."""

import asyncio
import re
import signal
import socket

import pytest

from tests.support.command import Majlis, ended, until

long = pytest.mark.long


@pytest.fixture
def majlis(folder):
    return Majlis(folder)


def one_line(run):
    assert (run.status, run.out) == (2, "")
    [line] = run.err.splitlines()
    assert "secret" not in line
    return line


async def test_no_token(majlis, folder):
    assert "DISCORD_TOKEN or TELEGRAM_TOKEN" in one_line(await majlis("run"))
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TELEGRAM_TOKEN", "1:wrong_secret"),
        pytest.param("DISCORD_TOKEN", "a.wrong.secret", marks=long),
        pytest.param("MAJLIS_DB", "~/folder", marks=long),
        pytest.param("MAJLIS_DB", "notes.txt", marks=long),
        pytest.param("MAJLIS_DB", "notes.txt/majlis.db", marks=long),
        pytest.param("MAJLIS_METRICS_PORT", "secret", marks=long),
    ],
)
async def test_a_bad_setting(majlis, folder, discord, telegram, name, value):
    (folder / "notes.txt").write_text("some notes")
    (folder / "folder").mkdir()
    app = discord if name == "DISCORD_TOKEN" else telegram
    assert name in one_line(await majlis("run", **app.environment() | {name: value}))


@long
async def test_a_port_in_use(majlis, telegram):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line(await majlis("run", **telegram.environment(), MAJLIS_METRICS_PORT=port))
    assert re.search(f"{port} .*MAJLIS_METRICS_PORT.* already in use", line)


async def test_a_day_of_hosting(majlis, folder, discord, telegram):
    settings = discord.environment() | telegram.environment() | {"MAJLIS_DB": "~/data/majlis.db"}
    notepads = "".join(f'{name} = "{value}"\r\n' for name, value in settings.items())
    (folder / ".env").write_bytes(notepads.encode("utf-8-sig"))
    sara = telegram.user("Sara")
    group = telegram.group(sara)
    async with majlis.started() as bot:
        await asyncio.gather(discord.connected(), telegram.connected())
        await telegram.command(sara, group, "/play shayeb")
        await until(lambda: telegram.messages(group))
        assert "another Majlis is already using" in one_line(await majlis("run"))
        assert (await majlis("backup", "copy.db")).status == 0
        bot.send_signal(signal.SIGTERM)
        run = await ended(bot)

    assert run.status == 0
    assert all(re.match(r"\S+Z INFO bot\.", line) for line in run.err.splitlines()), run.err
    assert run.err.endswith("stopped\n")
    assert "oauth2/authorize" in run.err
    assert "?startgroup=" in run.err
    assert not list(folder.glob("data/*-wal"))

    async with majlis.started("run", MAJLIS_DB="copy.db") as bot:
        await telegram.connected()
        [board] = telegram.messages(group)
        join = next(button for button in board.buttons if "Join" in button.label)
        await telegram.press(telegram.user("Omar"), board, join)
        await until(lambda: "Omar" in telegram.messages(group)[-1].text)


@long
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_second_signal_does_not_cut_the_first_short(majlis, telegram, number):
    sara = telegram.user("Sara")
    telegram.delay("sendmessage", 1000)  # the lobby, which the bot waits for
    async with majlis.started("run", **telegram.environment()) as bot:
        await telegram.connected()
        await telegram.command(sara, telegram.group(sara), "/play shayeb")
        await until(lambda: telegram.calls_by_method["sendmessage"])
        for _ in range(2):
            bot.send_signal(number)
            await asyncio.sleep(0.2)
        run = await ended(bot)
    assert run.status == 0
    assert all(" INFO " in line for line in run.err.splitlines()), run.err
    assert not list(majlis.folder.rglob("*-wal"))


async def test_cards_are_printed_whatever_the_code_page(majlis):
    run = await majlis("play", "shayeb", "--language", "ar", PYTHONIOENCODING="cp1252")
    assert (run.status, run.err, "🏆" in run.out) == (0, "", True)


async def test_doctor_exits_1_on_a_fault(majlis):
    run = await majlis("doctor")
    assert (run.status, run.err) == (1, "")
    assert "FAULT  no token" in run.out


@long
async def test_doctor_finds_no_fault_beside_a_running_bot(majlis, discord, telegram):
    settings = discord.environment() | telegram.environment()
    async with majlis.started("run", **settings):
        await asyncio.gather(discord.connected(), telegram.connected())
        run = await majlis("doctor", **settings)
        assert (run.status, run.err) == (0, ""), run.out
