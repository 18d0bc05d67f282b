"""Posting a board again when the conversation has buried it."""

from dataclasses import dataclass

from bot.clock import Clock, Timer
from bot.delivery.message import Message

BURIED_UNDER = 8  # messages
SECONDS_APART = 60


@dataclass(slots=True)
class Burial:
    board: Message
    clock: Clock
    reposted_at: float
    under: int = 0
    played_since: bool = True  # a table where nothing happens must not chase the conversation
    results: int = 0
    timer: Timer | None = None

    def chatter(self, count: int) -> None:
        self._follow_board()
        self.under += count
        self._consider()

    def played(self) -> None:
        self.played_since = True
        self._consider()

    def repost(self) -> None:
        self.under, self.played_since, self.reposted_at = 0, False, self.clock.now()
        self.board.post_anew()

    def end(self) -> None:
        if self.timer:
            self.timer.cancel()

    def _follow_board(self) -> None:
        # Each round's board starts at the bottom.
        if self.results != self.board.posted.results:
            self.results, self.under = self.board.posted.results, 0

    def _consider(self) -> None:
        self._follow_board()
        if self.under < BURIED_UNDER or not self.played_since or self.timer:
            return
        wait = self.reposted_at + SECONDS_APART - self.clock.now()
        if wait > 1e-6:
            self.timer = self.clock.call_later(wait, self._waited)
        else:
            self.repost()

    def _waited(self) -> None:
        self.timer = None
        self._consider()
