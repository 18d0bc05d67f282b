"""What each of Discord's errors means for delivery, and for the host."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery import platform as delivery
from bot.delivery.platform import NotAllowed, Undelivered
from bot.errors import SetupError

PORTAL = "https://discord.com/developers/applications"
REJECTED = "Discord rejected DISCORD_TOKEN"
NEW_TOKEN = f"Open {PORTAL}, choose your application, and copy a new one from Bot, Reset Token."
UNREACHABLE = (OSError, aiohttp.ClientError, discord.DiscordServerError)
_UPLOAD_REFUSED = (20009, 40005, 50013, 50045, 50110, 400001)
_COOL_OFF = 60  # seconds, when Discord does not say; too many refusals ban the address


class TokenRejected(SetupError):
    def __init__(self) -> None:
        super().__init__(f"{REJECTED}. {NEW_TOKEN}")


class AlreadyAnswered(delivery.Rejected):
    """An interaction's response was sent twice, because the first one's answer was lost."""


class MissingPermission(NotAllowed):
    """Discord does not say which, so the caller may know better."""


@contextmanager
def translated(*, uploading: bool) -> Iterator[None]:
    """Raise the library's errors as delivery's, without the causes, which may quote a token."""
    try:
        yield
    except UNREACHABLE as error:
        raise delivery.Outage(type(error).__name__) from None
    except discord.RateLimited as error:
        raise delivery.SlowDown(error.retry_after) from None
    except discord.HTTPException as error:
        if uploading and _is_about_an_upload(error):
            raise delivery.PictureRefused(error.code) from None
        raise _meaning(error) from None


def _meaning(error: discord.HTTPException) -> Undelivered:
    match error.code:
        case 10008:
            return delivery.PostAnew()
        case 50083 | 30046:  # an archived thread, which a new message reopens; an old message
            return delivery.PostAnew(still_there=True)
        case 10003 | 10004:
            return delivery.PlaceGone()
        case 50001:
            return NotAllowed("View Channel")
        case 160005:  # a locked thread
            return NotAllowed("Manage Threads")
        case 50013:
            return MissingPermission("Send Messages")
        case 50007 | 50278 | 10013:  # closed DMs, no server in common, no such user
            return delivery.NoWayIn(error.text)
        case 10015 | 50027 | 10062:  # a dead token, or an answer too late
            return delivery.NoWayIn(error.text)
        case 40060:
            return AlreadyAnswered(error.text)
        case 40003:  # opening DMs too fast
            return delivery.SlowDown(_COOL_OFF)
        case 200000:
            return delivery.NamesRefused()
    if error.status in (401, 429):
        return delivery.SlowDown(_COOL_OFF)
    return (delivery.Outage if error.status >= 500 else delivery.Rejected)(str(error))


def _is_about_an_upload(error: discord.HTTPException) -> bool:
    if error.code == 50035:  # a file that Discord drops leaves a component pointing at nothing
        return "attachment" in error.text.lower()
    return error.status == 413 or error.code in _UPLOAD_REFUSED
