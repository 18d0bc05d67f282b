"""Estimates how far a conversation has run on, which privacy mode hides from the bot."""

from collections.abc import Hashable

from cachetools import LRUCache

from bot.delivery.service import Delivery
from bot.model.chat import Place

SUPERGROUPS_BELOW = -1_000_000_000_000
BURIED_IN_GROUP, BURIED_IN_PRIVATE = 8, 4  # messages under a panel; the bot's own are tall


class Chatter:
    """A supergroup numbers its messages in turn, so a gap is messages that the bot did not see.

    A forum numbers all its topics together, and other chats share the bot's own numbers.
    """

    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._latest = LRUCache[str, int](100_000)  # message numbers, by chat
        self._totals = LRUCache[Place, int](100_000)
        self._panels = LRUCache[Hashable, int](100_000)  # the total when each was posted
        self._boards = LRUCache[Place, int](100_000)  # likewise, with the board itself counted

    def saw(self, place: Place, number: int, *, forum: bool = False, stays: bool = True) -> None:
        """Count a message, unless it will soon be deleted, and the unseen ones before it."""
        if count := self._count(place, number, forum, stays):
            self._delivery.chatter(place, count)

    def saw_board(self, place: Place, number: int) -> None:
        """Count a new board, which buries only panels."""
        self._count(place, number, forum=False, stays=True)
        self._boards[place] = self._totals[place]

    def _count(self, place: Place, number: int, forum: bool, stays: bool) -> int:
        if not number:
            return 0  # an ephemeral one
        latest = self._latest.get(place.chat, number - 1)
        self._latest[place.chat] = max(latest, number)
        in_turn = int(place.chat) < SUPERGROUPS_BELOW and not (forum or place.thread)
        count = max((number - latest if in_turn else 1) - (not stays), 0)
        self._totals[place] = self._totals.get(place, 0) + count
        return count

    def total(self, place: Place) -> int:
        return self._totals.get(place, 0)

    def saw_panel(self, panel: Hashable, total: int) -> None:
        """Note a new panel, and its chat's `total` when it was sent."""
        self._panels[panel] = total

    def buried(self, place: Place, panel: Hashable, *, dealt: bool) -> bool:
        """Tell whether a panel is out of sight. Once the cards are `dealt`, a board hides it."""
        total = self.total(place)
        posted_at = self._panels.setdefault(panel, total)
        if dealt and posted_at < self._boards.get(place, 0):
            return True
        return total - posted_at >= (BURIED_IN_GROUP if int(place.chat) < 0 else BURIED_IN_PRIVATE)
