"""Logging in to Discord, for serving and for `majlis doctor` alike."""

import logging

import discord
from discord.http import Route

from bot.errors import SetupError
from bot.hosting.settings import Settings

PORTAL = "https://discord.com/developers/applications"
REJECTED = "Discord rejected DISCORD_TOKEN"
NEW_TOKEN = f"Open {PORTAL}, choose your application, and copy a new one from Bot, Reset Token."


def token_rejected() -> SetupError:
    return SetupError(f"{REJECTED}. {NEW_TOKEN}")


def configure_library(settings: Settings) -> None:
    Route.BASE = f"{settings.discord_api_url.rstrip('/')}/api/v10"
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Below this level it logs whole payloads, with hands and tokens in them.
    logging.getLogger("discord").setLevel(logging.WARNING)


async def log_in(client: discord.Client, settings: Settings) -> None:
    """Raises SetupError if the token is rejected."""
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    token = token.strip().removeprefix("Bot ")
    if not (token.isascii() and token.isprintable()):  # it could not even go in a header
        raise token_rejected()
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise token_rejected() from None
