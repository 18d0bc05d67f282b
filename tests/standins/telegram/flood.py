"""Telegram's flood limits, at their strictest: sliding windows, with no allowance for bursts."""

import math
from collections import defaultdict, deque

from tests.standins.telegram.errors import TooManyRequests

ROUNDING = 1e-6


class Window:
    def __init__(self, calls, seconds):
        self.times = deque(maxlen=calls)
        self.seconds = seconds

    def wait(self, now):
        return self.times[0] + self.seconds - now if len(self.times) == self.times.maxlen else 0


class FloodControl:
    def __init__(self, clock):
        self.clock = clock
        self.whole_bot = Window(30, 1)
        self.chats = defaultdict(lambda: Window(1, 1))
        self.groups = defaultdict(lambda: Window(20, 60))

    def count(self, chat_id, *, ephemeral):
        """Count a new or edited message, or refuse it."""
        windows = [self.whole_bot]
        if not ephemeral:
            windows.append(self.chats[chat_id])
        if chat_id < 0:
            windows.append(self.groups[chat_id])
        now = self.clock.now()
        wait = max(window.wait(now) for window in windows)
        if wait > ROUNDING:
            raise TooManyRequests(math.ceil(wait))
        for window in windows:
            window.times.append(now)
