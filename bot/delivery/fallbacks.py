"""Tells the host whenever a message is shown a worse way than it should be."""

import logging
from collections import Counter
from typing import Literal, get_args

from cachetools import LRUCache

from bot.delivery import platform as errors

log = logging.getLogger(__name__)

Fallback = Literal[
    "rate-limited",  # a 429
    "slow-call",
    "outage",  # a time-out, a 5xx or a lost connection
    "refused",  # for a reason that is not known
    "no-permission",
    "text-only",
    "no-names",
    "fewer-edits",  # waiting players' panels no longer follow every move
    "private-chat",  # a panel or a page moved out of the group
    "no-private-chat",  # a person cannot be reached in private
]
FALLBACKS: tuple[Fallback, ...] = get_args(Fallback)
# Any other failure is part of ordinary use, such as a message that someone deleted.
_OF_FAILURE: dict[type[errors.Undelivered], Fallback] = {
    errors.SlowDown: "rate-limited",
    errors.Outage: "outage",
    errors.Rejected: "refused",
    errors.NotAllowed: "no-permission",
    errors.PictureRefused: "text-only",
    errors.NamesRefused: "no-names",
}


class Fallbacks:
    def __init__(self) -> None:
        self.counts = Counter[tuple[str, Fallback]]()
        self._logged = LRUCache[tuple[str, str, Fallback], bool](100_000)

    def note(self, platform: str, chat: int | str, kind: Fallback, reason: object) -> None:
        """Count a fallback, and log it if it is the first of its kind in this chat."""
        self.counts[platform, kind] += 1
        if (key := (platform, str(chat), kind)) not in self._logged:
            self._logged[key] = True
            log.warning("%s chat %s: %s (%s)", platform, chat, kind, reason)

    def failure(self, platform: str, chat: int | str, error: Exception) -> None:
        """Note the fallback that a failed call leads to, if any."""
        for failure, kind in _OF_FAILURE.items():
            if isinstance(error, failure):
                self.note(platform, chat, kind, repr(error))
