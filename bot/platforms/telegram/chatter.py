"""Estimates how far a conversation has run on, which privacy mode hides from the bot."""

from cachetools import LRUCache

from bot.model.chat import Place
from bot.tables.manager import Manager

SUPERGROUPS_BELOW = -1_000_000_000_000


class Chatter:
    """A supergroup numbers its messages in turn, so a gap is messages that the bot did not see.

    A forum numbers all its topics together, and other chats share the bot's own numbers.
    """

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._latest = LRUCache[str, int](100_000)

    def saw(self, place: Place, message: int, *, forum: bool = False) -> None:
        if not message:
            return  # an ephemeral one
        count = self.skip_to(place, message)
        if forum or place.thread or int(place.chat) > SUPERGROUPS_BELOW:
            count = 1
        if count:
            self._manager.delivery.chatter(place, count)

    def skip_to(self, place: Place, message: int) -> int:
        """Returns how many messages that passes over."""
        latest = self._latest.get(place.chat, message - 1)
        self._latest[place.chat] = max(latest, message)
        return max(message - latest, 0)
