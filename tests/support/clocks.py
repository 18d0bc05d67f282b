"""Clocks that spare tests from waiting."""

import asyncio
import heapq
import itertools
import time

from bot.clock import Clock


class Alarm:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    """Moves only when told to."""

    def __init__(self):
        self.time = 0.0
        self.alarms = []
        self.order = itertools.count()

    def now(self):
        return self.time

    def wall(self):
        return 1_800_000_000 + self.time

    def call_later(self, delay, callback):
        alarm = Alarm(callback)
        heapq.heappush(self.alarms, (self.time + max(delay, 0), next(self.order), alarm))
        return alarm

    async def sleep(self, delay):
        woken = asyncio.Event()
        self.call_later(delay, woken.set)
        await woken.wait()

    async def advance(self, seconds, settle):
        """Ring the alarms in order, awaiting `settle()` for the work that each one starts."""
        end = self.time + seconds
        await settle()
        while self.alarms and self.alarms[0][0] <= end:
            due, _, alarm = heapq.heappop(self.alarms)
            if alarm.callback:
                self.time = max(self.time, due)
                alarm.callback()
                await settle()
        self.time = end


class JumpingClock(ManualClock):
    """Jumps to the end of each sleep, for work that does one thing at a time."""

    async def sleep(self, delay):
        self.time += delay
        await asyncio.sleep(0)


class FastClock(Clock):
    """Runs `speed` times as fast as real time, alike in every process of one machine."""

    def __init__(self, speed):
        self.speed = speed

    def now(self):
        return time.monotonic() * self.speed

    def call_later(self, delay, callback):
        return super().call_later(delay / self.speed, callback)

    async def sleep(self, delay):
        await asyncio.sleep(delay / self.speed)
