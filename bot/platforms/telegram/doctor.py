"""Telegram's part of `majlis doctor`. It changes nothing, and confirms no update."""

from telegram.error import Conflict, TelegramError

from bot.errors import Finding, SetupError
from bot.hosting.network import connection_fault
from bot.hosting.settings import Settings
from bot.platforms.telegram.api import Api
from bot.store.backup import in_use

# A poll ends the one before it. Another poller comes back within this time, and ends ours.
LISTEN_SECONDS = 3


async def diagnose(settings: Settings) -> list[Finding]:
    try:
        api = Api(settings)
    except SetupError as error:
        return [Finding(str(error), "Mend that variable in the environment, or unset it.")]
    try:
        async with api:
            return await _examine(api, running=in_use(settings.majlis_db))
    except SetupError as error:
        remedy = "Mend it in .env. @BotFather shows the token under /mybots, API Token."
        return [Finding(str(error), remedy)]
    except TelegramError as error:
        remedy = "Check the connection, and any proxy or TELEGRAM_API_URL that you have set."
        fault = connection_fault("Telegram", error)
        return [fault or Finding(f"Telegram cannot be reached ({error})", remedy)]


async def _examine(api: Api, *, running: bool) -> list[Finding]:
    await api.introduce()
    findings = [Finding(f"Telegram accepts the token of @{api.username}")]
    if (await api.call("getWebhookInfo", {}))["url"]:
        remedy = "Open https://api.telegram.org/botTOKEN/deleteWebhook, with your token for TOKEN."
        findings.append(Finding("A Telegram webhook is set, so polling gets nothing", remedy))
    elif running:
        findings.append(Finding("Majlis is running; its log will say if another process polls too"))
    elif await _has_rival(api):
        remedy = "Stop it, or give it another bot's token. A token serves one process."
        findings.append(Finding("Another process is polling Telegram with this token", remedy))
    if not api.can_join_groups:
        remedy = "Send /setjoingroups to @BotFather, and choose Enable."
        findings.append(Finding("The bot cannot be added to Telegram groups", remedy))
    if not api.has_ephemerals:
        findings.append(Finding("This Bot API server shows cards in private chats only"))
    return [*findings, Finding(f"Add the bot to a Telegram group: {api.add_to_group_link()}")]


async def _has_rival(api: Api) -> bool:
    try:
        await api.call("getUpdates", {"timeout": LISTEN_SECONDS, "limit": 1})
    except Conflict:
        return True
    return False
