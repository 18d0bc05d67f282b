"""Limits far above real use, past which a request is refused at once."""

from collections.abc import Hashable
from dataclasses import dataclass
from math import inf

from cachetools import TTLCache

from bot.clock import Clock
from bot.delivery.lanes import Meter
from bot.delivery.platform import Budget

MAX_ARGUMENT = 200  # characters after a command
MAX_CUT = 40
MAX_ROOMS = 4  # groups or channels that share a table
MAX_SIDE_TABLES = 4  # in one chat
MOST_PAUSES = 3  # in one turn, since each starts its clock again
EXTENDED_CLOCKS = 2  # once a turn has lasted so many, picks no longer start its clock again
PRESSES = Budget(burst=200, interval=1 / 30)  # for one person
EXTRA_TABLES = Budget(burst=5, interval=600)  # invitations and side tables, for one person
WRONG_CODES = Budget(burst=5, interval=120)
# Everyone at a table tends to press Check the deal, and the chat needs one answer.
DEAL_CHECKS = Budget(burst=1, interval=30)


@dataclass(frozen=True, slots=True)
class Limits:
    presses: Budget | None = PRESSES
    tables_each: int = 20
    tables: int = 20_000


class Allowance:
    """One budget for each of many people or chats."""

    def __init__(self, budget: Budget, clock: Clock) -> None:
        self._budgets, self._clock = (budget,), clock
        self._meters = TTLCache[Hashable, Meter](inf, budget.burst * budget.interval, clock.now)

    def spent(self, key: Hashable) -> bool:
        meter = self._meters.get(key)
        return meter is not None and meter.ready_at(self._budgets) > self._clock.now() + 1e-6

    def spend(self, key: Hashable) -> None:
        meter = self._meters[key] = self._meters.get(key) or Meter(-inf)
        meter.spend(self._budgets, self._clock.now())


class Guards:
    """The limits, with what has been used of each."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self.limits = limits
        self.presses = Allowance(limits.presses, clock) if limits.presses else None
        self.extra_tables = Allowance(EXTRA_TABLES, clock)
        self.wrong_codes = Allowance(WRONG_CODES, clock)
        self.deal_checks = Allowance(DEAL_CHECKS, clock)
