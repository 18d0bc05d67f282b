"""Discord's lines of `majlis doctor`. Nothing here changes the bot or opens the gateway."""

import asyncio
from collections.abc import Iterator

import discord

from bot.errors import Finding, SetupError
from bot.hosting.network import connection_fault
from bot.hosting.settings import Settings
from bot.platforms.discord.api import Connection
from bot.platforms.discord.errors import NEW_TOKEN, PORTAL, REJECTED, UNREACHABLE, TokenRejected
from bot.platforms.discord.incoming import invite_link

PATIENCE = 10  # seconds
FEW_LOGINS = 100


async def diagnose(settings: Settings) -> list[Finding]:
    """Check the way to Discord, the token and the application."""
    try:
        client = Connection(settings, discord.Intents(guilds=True))
    except SetupError as error:
        return [Finding(str(error), "Mend that variable in the environment, or unset it.")]
    async with client:
        try:
            async with asyncio.timeout(PATIENCE):
                await client.log_in()
                logins = await client.fetch_session_start_limits()
        except TokenRejected:
            return [Finding(f"{REJECTED}.", NEW_TOKEN)]
        except (*UNREACHABLE, discord.DiscordException) as error:
            text = f"Discord cannot be reached at {settings.discord_api_url}"
            remedy = "Check the network and DISCORD_API_URL, then try again."
            unexplained = Finding(f"{text} ({type(error).__name__}).", remedy)
            return [connection_fault("Discord", error) or unexplained]
        assert client.application
        signed_in = Finding(f"Discord accepts the token, for the bot {client.user}.")
        return [signed_in, *_findings(client.application, logins.remaining)]


def _findings(application: discord.AppInfo, logins_left: int) -> Iterator[Finding]:
    page = f"{PORTAL}/{application.id}"
    if application.interactions_endpoint_url:
        yield Finding(
            "Discord sends commands and presses to an Interactions Endpoint URL, not to Majlis.",
            f"Clear that field at {page}/information.",
        )
    if application.bot_require_code_grant:
        yield Finding(
            "The Discord invite link will fail, because the bot requires an OAuth2 code grant.",
            f"Switch off Requires OAuth2 Code Grant at {page}/bot.",
        )
    # Without default settings there is no Add App button, or it opens the host's own link.
    install = application.guild_integration_config
    defaults = install.oauth2_install_params if install else None
    if defaults and "bot" not in defaults.scopes and not application.custom_install_url:
        yield Finding(
            "Discord's Add App button installs the commands without the bot.",
            f"Under Guild Install at {page}/installation, add the scope bot and its permissions.",
        )
    if logins_left < FEW_LOGINS:
        yield Finding(
            f"Only {logins_left} of today's Discord logins are left.",
            "Find what keeps restarting the bot: past the limit, Discord resets the token.",
        )
    if not application.bot_public:
        yield Finding("The Discord bot is private, so only its owner can add it to a server.")
    yield Finding(f"Add it to a Discord server: {invite_link(application.id)}")
