"""What each of Telegram's errors means to delivery."""

from datetime import timedelta

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.delivery.fallbacks import Fallbacks
from bot.delivery.platform import (
    NotAllowed,
    NoWayIn,
    Outage,
    PictureRefused,
    PlaceGone,
    PlaceMoved,
    PostAnew,
    Rejected,
    SlowDown,
    Undelivered,
)
from bot.platforms.telegram.api import NAME

# A 400 has no code of its own, only words. Underscores are read as spaces.
CHAT_GONE = (
    *("chat not found", "thread not found", "topic deleted"),
    *("peer id invalid", "channel private"),
)
MESSAGE_GONE = ("to edit not found", "to delete not found", "message not found", "id invalid")
MESSAGE_FIXED = ("can't be edited", "there is no", "can't be deleted", "edit time expired")
PICTURE = ("photo", "image", "media", "file")
RIGHTS = ("rights", "forbidden", "restricted", "no write access", "can't initiate")


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def meaning(error: TelegramError, chat: int) -> Undelivered | None:
    """Translate an error. None if the message is already as it was asked to be."""
    if isinstance(error, RetryAfter):
        return SlowDown(seconds_to_wait(error))
    if isinstance(error, ChatMigrated):
        return PlaceMoved(str(error.new_chat_id))
    if not isinstance(error, BadRequest | Forbidden):
        return Outage(error.message)

    reason = error.message.lower().replace("_", " ")

    def says(*phrases: str) -> bool:
        return any(phrase in reason for phrase in phrases)

    if says("not modified"):
        return None
    if isinstance(error, Forbidden) or says(*CHAT_GONE):
        return NoWayIn(reason) if chat > 0 else PlaceGone(reason)
    if says(*MESSAGE_GONE):
        return PostAnew()
    if says(*MESSAGE_FIXED):
        return PostAnew(still_there=True)
    if says(*PICTURE):
        return PictureRefused(reason)
    if says("topic closed"):
        return NotAllowed("Manage Topics")
    if says(*RIGHTS):
        return NoWayIn(reason) if chat > 0 else NotAllowed("Send Messages")
    return Rejected(reason)


def note_failure(fallbacks: Fallbacks, chat: int, error: TelegramError) -> Undelivered | None:
    """Log and count an error that the adapter goes on without, and return its meaning."""
    if failure := meaning(error, chat):
        fallbacks.failure(NAME, chat, failure)
    return failure
