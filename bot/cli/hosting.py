"""The commands of whoever hosts the bot."""

import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.failing import reported
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.hosting.settings import Settings


def settings() -> "Settings":
    from bot.hosting.settings import read_settings

    with reported(SetupError):
        return read_settings()


def run() -> None:
    """Serve Discord, Telegram or both: whichever has a token."""
    # Until the bot has loaded, and takes the signal over, there is nothing to finish.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
    import asyncio

    from bot.hosting.logs import start_logging
    from bot.hosting.serve import serve_until_signalled

    chosen = settings()
    start_logging(chosen)
    with reported(SetupError):
        asyncio.run(serve_until_signalled(chosen))


def doctor(
    live: Annotated[
        bool,
        typer.Option("--live", help="Then try the platforms for real, in a test chat of yours."),
    ] = False,
) -> None:
    """Check the settings, the database and each token, and print the invite links."""
    import asyncio
    import logging

    from bot.hosting.doctor import examine

    async def report() -> int:
        faults = 0
        async for finding in examine():
            faults += bool(finding.remedy)
            fault = f"FAULT  {finding.text}\n       {finding.remedy}"
            typer.echo(fault if finding.remedy else f"ok     {finding.text}")
        return faults

    logging.disable()  # the findings say it all, and a library's line might hold a token
    if asyncio.run(report()):
        if live:
            typer.echo("\nThe live check has not begun: mend the faults above first.")
        raise typer.Exit(1)
    if live:
        _check_live(settings())


def _check_live(chosen: "Settings") -> None:
    import asyncio

    from bot.clock import Clock
    from bot.hosting.live.check import LiveCheck
    from bot.hosting.live.report import as_markdown

    # asyncio turns a first Ctrl-C into a cancellation, which lets the check clean up.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    check = LiveCheck(chosen, typer.echo)
    try:
        with reported(SetupError):
            asyncio.run(check.run(Clock()))
        status = 0 if all(report.is_well for report in check.reports) else 1
    except KeyboardInterrupt:
        status = 130
    typer.echo(f"\n{as_markdown(check.reports, chosen)}")
    raise typer.Exit(status)


def backup(file: Annotated[Path, typer.Argument(help="A new file for the copy.")]) -> None:
    """Copy the database, safely even while the bot is running."""
    import asyncio

    from bot.store.backup import back_up

    with reported(SetupError):
        asyncio.run(back_up(settings().majlis_db, file))
    typer.echo(f"Copied the database to {file}")
