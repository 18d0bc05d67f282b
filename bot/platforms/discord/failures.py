"""What each of Discord's errors means for delivery."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.delivery.platform import (
    NamesRefused,
    NotAllowed,
    NoWayIn,
    Outage,
    PictureRefused,
    PlaceGone,
    PostAnew,
    Rejected,
    SlowDown,
    Undelivered,
)
from bot.platforms.discord.content import Content

UNREACHABLE = (OSError, aiohttp.ClientError, discord.DiscordServerError)
_UPLOAD_REFUSED = (20009, 40005, 50013, 50045, 50110, 400001)
_COOL_OFF = 60  # seconds, when Discord does not say; too many refusals ban the address


class AlreadyAnswered(Undelivered):
    """An interaction's response was sent twice, because the first one's answer was lost."""


class MissingPermission(Undelivered):
    """Discord does not say which."""


@contextmanager
def translated(content: Content | None) -> Iterator[None]:
    """The causes are left out, since an interaction's token is part of the address in them."""
    try:
        yield
    except UNREACHABLE as error:
        raise Outage(type(error).__name__) from None
    except discord.RateLimited as error:
        raise SlowDown(error.retry_after) from None
    except discord.HTTPException as error:
        raise _meaning(error, content) from None


def _meaning(error: discord.HTTPException, content: Content | None) -> Undelivered:
    if content and content.uploads and _is_about_an_upload(error):
        return PictureRefused()
    match error.code:
        case 10008:
            return PostAnew()
        case 50083 | 30046:  # an archived thread, which a new message reopens; an old message
            return PostAnew(still_there=True)
        case 10003 | 10004:
            return PlaceGone()
        case 50001:
            return NotAllowed("View Channel")
        case 160005:  # a locked thread
            return NotAllowed("Manage Threads")
        case 50013:
            return MissingPermission()
        case 50007 | 50278 | 10013:  # closed DMs, no server in common, no such user
            return NoWayIn()
        case 10015 | 50027 | 10062:  # a dead token, or an answer too late
            return NoWayIn()
        case 40060:
            return AlreadyAnswered()
        case 40003:  # opening DMs too fast
            return SlowDown(_COOL_OFF)
        case 200000:
            return NamesRefused()
    if error.status in (401, 429):
        return SlowDown(_COOL_OFF)
    return (Outage if error.status >= 500 else Rejected)(str(error))


def _is_about_an_upload(error: discord.HTTPException) -> bool:
    if error.code == 50035:  # a file that Discord drops leaves a component pointing at nothing
        return "attachment" in error.text.lower()
    return error.status == 413 or error.code in _UPLOAD_REFUSED
