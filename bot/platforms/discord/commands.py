"""The slash commands, as Discord lists them."""

import json
from hashlib import sha256
from typing import Any

import discord

from bot.model.chat import LANGUAGES
from bot.platforms.discord.layout import Json
from bot.screens.commands import COMMANDS, Command
from bot.screens.words import words_in
from bot.tables.manager import Manager
from games.catalog import GAME_NAMES

_MAX_LENGTH = 100
_SLASH, _STRING = 1, 3
_IN_SERVERS_AND_ITS_OWN_DMS = [0, 1]
_INSTALLED_IN_SERVERS = [0]


def listed() -> list[Any]:
    return [
        {
            "type": _SLASH,
            "name": command.name,
            "description": _in_both_languages(f"command-{command.name}"),
            "options": [_option(command)] if command.argument else [],
            "contexts": _IN_SERVERS_AND_ITS_OWN_DMS,
            "integration_types": _INSTALLED_IN_SERVERS,
        }
        for command in COMMANDS
    ]


async def sync(client: discord.Client, manager: Manager) -> None:
    """Only when they have changed, since Discord rations it."""
    assert client.application_id
    commands = listed()
    key = f"discord commands of {client.application_id}"
    digest = sha256(json.dumps(commands).encode()).hexdigest()
    if await manager.recall(key) != digest:
        await client.http.bulk_upsert_global_commands(client.application_id, commands)
        await manager.remember(key, digest)


def _option(command: Command) -> Json:
    option = {
        "type": _STRING,
        "name": command.argument,
        "description": _in_both_languages(f"argument-{command.argument}"),
        "required": command.required,
    }
    if command.argument == "game":
        games = [{"name": _in_both_languages(f"{game}-name"), "value": game} for game in GAME_NAMES]
        option["choices"] = games
    return option


def _in_both_languages(key: str) -> str:
    """Discord has no Arabic locale to translate into. Typing either name finds a choice."""
    texts = [words_in(language)(key) for language in LANGUAGES]
    both = " · ".join(texts)
    return both if len(both) <= _MAX_LENGTH else texts[0]
