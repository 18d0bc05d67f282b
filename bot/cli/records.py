"""`majlis verify` and `majlis replay`. The work is imported late, so that --help stays quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.failing import reported

if TYPE_CHECKING:
    from games.record import Checked, Record

RecordFile = Annotated[Path, typer.Argument(help="A record, from the Check the deal button.")]


def verify(file: RecordFile) -> None:
    """Check a game's record, and print its deals, scores and digest."""
    from bot.cli.replay import print_report

    print_report(*_checked(file))


def replay(file: RecordFile) -> None:
    """Step through a game's record, with every hand face up."""
    from bot.cli.replay import step_through

    step_through(*_checked(file))


def _checked(file: Path) -> "tuple[Record, Checked]":
    from games.record import MAX_BYTES, BadRecord, check, read_record

    with reported(OSError), file.open("rb") as opened:
        content = opened.read(MAX_BYTES + 1)
    with reported(BadRecord, status=1):
        record = read_record(content)
        return record, check(record)
