"""What a live check found, as Markdown for a bug report."""

import platform
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Literal, NamedTuple

from bot.hosting.logs import HIDDEN, private_text
from bot.hosting.settings import Settings


class Outcome(NamedTuple):
    result: Literal["held", "FAILED", "not tried"]
    note: str = ""


@dataclass(slots=True)
class Report:
    """One platform's. It names no person and no chat."""

    platform: str
    outcomes: dict[str, Outcome]  # by assumption
    troubles: list[str] = field(default_factory=list)  # of the check itself

    @property
    def is_well(self) -> bool:
        return not self.troubles and all(each.result != "FAILED" for each in self.outcomes.values())


def printable(text: str, settings: Settings) -> str:
    """Put a server's words on one line, with no token."""
    return " ".join(private_text(settings).sub(HIDDEN, text).replace("|", "/").split())


def as_markdown(reports: list[Report], settings: Settings) -> str:
    system = f"Python {platform.python_version()} on {platform.system()}"
    lines = [f"Live check of Majlis {version('majlis')}, {system}, {datetime.now(UTC):%Y-%m-%d}"]
    for report in reports:
        rows = [
            (assumption, outcome.result, printable(outcome.note, settings))
            for assumption, outcome in report.outcomes.items()
        ]
        lines += ["", *_table([(report.platform.title(), "Result", "Note"), *rows])]
        for trouble in report.troubles:
            lines += ["", printable(trouble, settings)]
    return "\n".join(lines)


def _table(rows: list[tuple[str, ...]]) -> list[str]:
    """Align all but the notes, which may be long."""
    first, second = (max(len(row[column]) for row in rows) for column in (0, 1))
    rows = [rows[0], ("-" * first, "-" * second, "----"), *rows[1:]]
    return [f"| {left:{first}} | {middle:{second}} | {note} |" for left, middle, note in rows]
