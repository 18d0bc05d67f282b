"""Hashes of the ids of the latest requests, so that one delivered again is known."""

from collections import defaultdict, deque
from typing import Self

from bot.model.chat import hash_of_request
from bot.store.database import Database, Statement

# For each platform. Only a batch that was in hand at a crash comes again, and it is far smaller.
REMEMBERED = 2000


class KnownRequests:
    def __init__(self) -> None:
        self._known: set[tuple[str, str]] = set()
        self._order: defaultdict[str, deque[str]] = defaultdict(deque)
        self._counts: defaultdict[str, int] = defaultdict(int)

    @classmethod
    async def load(cls, database: Database) -> Self:
        known = cls()
        for platform, number, request in await database.rows(
            "SELECT platform, number, id FROM requests ORDER BY number"
        ):
            known._add(platform, request)
            known._counts[platform] = number
        return known

    def admit(self, platform: str, request: str) -> Statement | None:
        """The statement that stores this id, or None if it has been seen."""
        return self._add(platform, hash_of_request(request))

    def _add(self, platform: str, request: str) -> Statement | None:
        if (platform, request) in self._known:
            return None
        self._known.add((platform, request))
        order = self._order[platform]
        order.append(request)
        if len(order) > REMEMBERED:
            self._known.discard((platform, order.popleft()))
        self._counts[platform] += 1
        number = self._counts[platform]
        return "REPLACE INTO requests VALUES (?, ?, ?, ?)", (
            platform,
            number % REMEMBERED,
            number,
            request,
        )
