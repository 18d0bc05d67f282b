"""The commands of whoever hosts the bot."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.failing import reported
from bot.errors import SetupError

if TYPE_CHECKING:
    from bot.settings import Settings


def settings() -> "Settings":
    from bot.settings import read_settings

    with reported(SetupError):
        return read_settings()


def run() -> None:
    """Serve Discord, Telegram or both: whichever has a token."""
    import asyncio
    import logging

    from bot.serve import serve_until_signalled

    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    with reported(SetupError):
        asyncio.run(serve_until_signalled(settings()))


def backup(file: Annotated[Path, typer.Argument(help="A new file for the copy.")]) -> None:
    """Copy the database, safely even while the bot is running."""
    import asyncio

    from bot.store.backup import back_up

    with reported(SetupError):
        asyncio.run(back_up(settings().majlis_db, file))
    typer.echo(f"Copied the database to {file}")
