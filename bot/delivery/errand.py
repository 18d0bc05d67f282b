"""A call that is made once, such as a reply or a removal."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.delivery.lanes import Lanes
from bot.delivery.platform import Outage, Route, SlowDown, Undelivered

log = logging.getLogger(__name__)

ATTEMPTS = 4


def back_off(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), 30)


@dataclass(slots=True, eq=False)
class Errand:
    lanes: Lanes
    platform: str
    route: Route
    call: Callable[[], Awaitable[object]]
    ended: Callable[[bool], None]  # told whether it was delivered
    urgent: bool = False
    failures: int = 0

    def submit(self) -> None:
        self.lanes.submit(self.platform, self.route, self)

    async def begin(self, lane: str) -> None:
        try:
            await self.call()
        except SlowDown as limit:
            self.lanes.hold(lane, limit.seconds)
            self._try_again()
        except Outage:
            self._try_again()
        except Undelivered:
            self.ended(False)
        except Exception:
            log.exception("a call to %s failed", self.platform)
            self.ended(False)
        else:
            self.ended(True)

    def _try_again(self) -> None:
        self.failures += 1
        if self.failures < ATTEMPTS:
            self.lanes.clock.call_later(back_off(self.failures), self.submit)
        else:
            self.ended(False)
