"""`majlis doctor`: what stands between these settings and a working bot. It creates nothing."""

import asyncio
import os
from collections.abc import AsyncIterator, Iterator
from difflib import get_close_matches
from pathlib import Path

from bot.errors import Finding, SetupError
from bot.hosting.logs import HIDDEN, private_text
from bot.hosting.monitoring import open_port
from bot.hosting.serve import NO_TOKEN, platform_named
from bot.hosting.settings import ENV_FILE, Settings, names_in_file, read_settings
from bot.store.backup import in_use, reading
from bot.store.database import check_sound

RESTORE = "Stop the bot, move the file aside and restore a backup, or set MAJLIS_DB to another."


async def examine() -> AsyncIterator[Finding]:
    try:
        settings = read_settings()
    except SetupError as error:
        yield Finding(str(error), "Mend it, and run this again. docs/hosting.md has each setting.")
        return
    for finding in _settings(settings):
        yield finding
    yield await _database(settings.majlis_db)
    if in_use(settings.majlis_db):
        yield Finding("A Majlis is running on this database now; a second would be refused.")
    elif settings.majlis_metrics_port:
        yield await _port(settings)
    private = private_text(settings)
    for findings in await asyncio.gather(*(_platform(name, settings) for name in settings.tokens)):
        for finding in findings:
            yield Finding(private.sub(HIDDEN, finding.text), finding.remedy)


def _settings(settings: Settings) -> Iterator[Finding]:
    notepads = ENV_FILE.with_name(".env.txt")
    if ENV_FILE.is_file():
        yield Finding(f"Settings come from the environment, then {ENV_FILE.resolve()}.")
    elif notepads.is_file():
        yield Finding(f"{notepads} is not read.", f"Rename it to {ENV_FILE}.")
    else:
        yield Finding(f"Settings come from the environment; {Path.cwd()} has no {ENV_FILE}.")
    known = [name.upper() for name in Settings.model_fields]
    for name in names_in_file():
        if name not in known and (meant := get_close_matches(name, known, 1, cutoff=0.8)):
            yield Finding(f"{name} is not a setting.", f"Rename it to {meant[0]}, or remove it.")
    if not settings.tokens:
        yield Finding(NO_TOKEN, "docs/hosting.md shows how to make a bot and get its token.")


async def _database(path: Path) -> Finding:
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return _new_database(path)
    except OSError as error:
        return _out_of_reach(f"The database {path} cannot be used: {error.strerror}.")
    if not (os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)):
        return _out_of_reach(f"This user cannot write the database {path}, or its folder.")
    try:
        async with reading(path) as connection:
            await check_sound(connection, path, "integrity_check")
    except SetupError as error:
        return Finding(str(error), RESTORE)
    return Finding(f"The database {path} is sound.")


def _new_database(path: Path) -> Finding:
    nearest = next(folder for folder in path.absolute().parents if folder.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Finding(f"The database {path} will be made at the first start.")
    return _out_of_reach(f"The database {path} cannot be made inside {nearest}.")


def _out_of_reach(text: str) -> Finding:
    return Finding(text, "Set MAJLIS_DB to a file in a folder that this user can write.")


async def _port(settings: Settings) -> Finding:
    try:
        async with open_port(settings):
            return Finding(f"Port {settings.majlis_metrics_port} is free for health and metrics.")
    except SetupError as error:
        return Finding(str(error), "Choose a free port on an address of this machine.")


async def _platform(name: str, settings: Settings) -> list[Finding]:
    try:
        findings: list[Finding] = await platform_named(name).diagnose(settings)
    except Exception as error:  # such as a proxy's page where the API should be
        text = f"{name.title()} gave an answer that makes no sense ({type(error).__name__})."
        return [Finding(text, f"Check {name.upper()}_API_URL, and any proxy on the way.")]
    return findings
