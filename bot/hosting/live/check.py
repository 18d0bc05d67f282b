"""Runs each platform's probes in turn, on a database of its own."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import Timeout

from bot.clock import Clock
from bot.delivery.platform import NotAllowed, Outage, SlowDown, Undelivered
from bot.errors import SetupError
from bot.hosting.live.chat import LiveChat, NotTried, Stopped
from bot.hosting.live.probes import Failed, Probe
from bot.hosting.live.report import Outcome, Report, printable
from bot.hosting.settings import Settings
from bot.screens.buttons import LIVE_CHECK, data
from bot.store.database import lock_for
from bot.tables.manager import Manager, open_manager


class LiveCheck:
    """Its `reports` hold what has been found so far, even if it is cancelled."""

    def __init__(self, settings: Settings, say: Callable[[str], None]) -> None:
        self._settings, self._say = settings, say
        self.reports: list[Report] = []

    async def run(self, clock: Clock) -> None:
        """Raises SetupError if a bot is serving."""
        with _in_the_bots_place(self._settings.majlis_db), TemporaryDirectory() as folder:
            async with open_manager(Path(folder, "check.db"), clock=clock) as manager:
                for name in self._settings.tokens:
                    await self._check(name, manager)

    async def _check(self, name: str, manager: Manager) -> None:
        live = import_module(f"bot.platforms.{name}.live")  # each exports PROBES and open_chat
        report = Report(name, dict.fromkeys(live.PROBES, Outcome("not tried")))
        self.reports.append(report)
        code = data(LIVE_CHECK, f"{secrets.randbelow(10**6):06}")
        try:
            async with live.open_chat(manager, self._settings, code, self._say) as chat:
                await self._try_all(chat, live.PROBES, report)
        except asyncio.CancelledError:
            report.troubles.insert(0, "The check was interrupted.")
            raise
        except Exception as error:
            report.troubles.insert(0, f"The check stopped early: {_reason(error)}.")
            self._say(printable(report.troubles[0], self._settings))

    async def _try_all(self, chat: LiveChat, probes: dict[str, Probe], report: Report) -> None:
        try:
            await chat.find_owner()
            self._say("Got it. Answer the questions in that chat.")
            for assumption, probe in probes.items():
                outcome = report.outcomes[assumption] = await _outcome(probe, chat)
                self._say(f"{outcome.result:10} {assumption}")
                await chat.clean_up()
        except asyncio.CancelledError:
            self._say("\nCleaning up. Another Ctrl-C leaves at once.")
            raise
        finally:
            try:
                await chat.clean_up()
            finally:
                if left := chat.left_behind:
                    report.troubles.append(f"Messages that may be left in the chat: {left}.")


async def _outcome(probe: Probe, chat: LiveChat) -> Outcome:
    try:
        return Outcome("held", await probe(chat) or "")
    except NotTried as error:
        return Outcome("not tried", str(error))
    except Failed as error:
        return Outcome("FAILED", str(error))
    except (Outage, SlowDown, NotAllowed) as error:  # these say nothing of the assumption
        chat.hold_back(error)
        return Outcome("not tried", repr(error))
    except Undelivered as error:
        return Outcome("FAILED", repr(error))


def _reason(error: Exception) -> str:
    """A library's own text is left out, since it may quote a request."""
    if isinstance(error, Stopped | SetupError):
        return str(error)
    return repr(error) if isinstance(error, Undelivered) else type(error).__name__


@contextmanager
def _in_the_bots_place(database: Path) -> Iterator[None]:
    """Hold the database's lock, so that no bot serves from it meanwhile. It is never opened."""
    with ExitStack() as stack:
        try:
            database.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(lock_for(database))
        except Timeout:
            raise SetupError("stop the bot first: --live does not run beside it") from None
        except OSError as error:
            raise SetupError(f"cannot lock the database {database}: {error.strerror}") from None
        yield
