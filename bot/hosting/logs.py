"""The log: one line an event, with no token and no card, whichever library wrote it."""

import logging
import re
import sqlite3
import sys
import time
from collections.abc import Iterator
from traceback import walk_tb

from bot.hosting.settings import Settings

log = logging.getLogger(__name__)

HIDDEN = "[hidden]"
# A Discord interaction's token opens that player's panel.
_INTERACTION_TOKEN = r"(?:(?<=/webhooks/)|(?<=/interactions/))\d+/[^/?\s'\"]+"
# A proxy's user and password, in its address or in the header that carries them.
_PROXY_LOGIN = r"(?<=://)[^/\s]+(?=@)|(?<=Basic )[A-Za-z0-9+/]{4,}=*"
_CARD = r"\b(?:10|[2-9JQKA])(?:[♠♥♦♣]|[SHDC]\b)|\bJK\b|🃏"
_LINE_BREAKS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# Any other exception's text may quote a hand, a move or a table's secret.
_QUOTABLE = (OSError, sqlite3.Error, ImportError)


def private_text(settings: Settings) -> re.Pattern[str]:
    """Matches what must never be printed. A URL escapes a token's colon, so its end counts too."""
    tokens = [token.get_secret_value() for token in settings.tokens.values()]
    ends = [end for token in tokens for end in re.findall(r"[\w-]{8,}$", token)]
    patterns = [*map(re.escape, tokens + ends), _INTERACTION_TOKEN, _PROXY_LOGIN, _CARD]
    return re.compile("|".join(patterns))


class OneLine(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._private = private_text(settings)

    def format(self, record: logging.LogRecord) -> str:
        text = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            if record.name == "asyncio":  # it goes on to quote the error, or a call's arguments
                text = re.split(r"[\n(]", text)[0]
            text += f" | {' | after '.join(map(_summary, _chain(error)))}"
        text = _LINE_BREAKS.sub(" ", self._private.sub(HIDDEN, text)).strip()
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        return f"{when} {record.levelname} {record.name}: {text}"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen: set[int] = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ if error.__suppress_context__ else error.__context__


def _summary(error: BaseException) -> str:
    """Its kind, and the calls that led to it, innermost first."""
    text = f" ({error})" if isinstance(error, _QUOTABLE) else ""
    calls = [
        f"{frame.f_globals.get('__name__')}.{frame.f_code.co_qualname}:{line}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    where = f" at {' < '.join(reversed(calls))}" if calls else ""
    return f"{type(error).__name__}{text}{where}"


def start_logging(settings: Settings) -> None:
    """From here on warnings, and a crash of the whole process, take the same way out."""
    handler = logging.StreamHandler()
    handler.setFormatter(OneLine(settings))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # or a record that cannot be written is dumped raw
    sys.excepthook = lambda *failure: log.critical("Majlis crashed", exc_info=failure)
