"""The hourly removal of closed tables from the database."""

from contextlib import suppress

from bot.clock import Timer
from bot.store import personal, tables
from bot.store.trouble import DatabaseTrouble
from bot.tables.registry import Registry
from bot.tables.timers import DAY
from bot.tasks import Tasks

KEPT_DAYS = 30  # a closed table, with its moves and names
SWEEP_SECONDS = 3600
SWEPT_AT_ONCE = 200


class Sweeper:
    """Drops closed tables from the database once they are old, or were waiting to be erased."""

    def __init__(self, registry: Registry, tasks: Tasks) -> None:
        self._registry, self._tasks = registry, tasks
        self._timer: Timer | None = None

    def start(self) -> None:
        self._timer = self._registry.clock.call_later(SWEEP_SECONDS, self.start)
        self._tasks.start(self._sweep())

    async def _sweep(self) -> None:
        database, wiper = self._registry.database, self._registry.wiper
        long_ago = self._registry.clock.wall() - KEPT_DAYS * DAY
        with suppress(DatabaseTrouble):  # the next sweep tries again
            if due := await personal.due_for_erasing(database):
                async with wiper.erasing():
                    await database.commit([each for one in due for each in tables.drop(one)])
                    await wiper.wipe(None)
            while await tables.sweep(database, long_ago, SWEPT_AT_ONCE):
                pass
        await wiper.tidy()

    def stop(self) -> None:
        self._registry.wiper.close()
        if self._timer:
            self._timer.cancel()
