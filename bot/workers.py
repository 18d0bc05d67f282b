"""Runs slow functions in worker processes, which start when first needed."""

import asyncio
import faulthandler
import logging
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from anyio import to_process

T = TypeVar("T")

# Real seconds, with the wait for a worker and its start.
DEADLINE = 5.0
NICENESS = 10  # on a busy core, a worker gets about a tenth of the time

# Killing a worker races with asyncio's own wait for it, which then warns of a status nobody needs.
_LOST_STATUS = re.compile("will report returncode 255|that handles pid .* is closed")
logging.getLogger("asyncio").addFilter(lambda record: not _LOST_STATUS.search(str(record.msg)))


async def run_in_worker(function: Callable[..., T], *arguments: Any) -> T:
    """Call a function in a worker. One that is late is killed, and a dead one is replaced."""
    async with asyncio.timeout(DEADLINE):
        return await to_process.run_sync(_call, DEADLINE, function, arguments, cancellable=True)


def _call(deadline: float, function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    _give_way()
    # An idle worker ends when the bot does. A busy one would not notice, so it ends itself.
    faulthandler.dump_traceback_later(deadline, exit=True)
    try:
        return function(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _give_way() -> None:
    """Lower this worker's priority, once, so that no press waits for a computer's thinking."""
    if sys.platform != "win32":
        os.nice(NICENESS)
