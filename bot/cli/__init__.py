"""The `majlis` command. Each command imports its work late, so that --help stays quick."""

import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from bot.cli import hosting, local, records, simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"majlis {version('majlis')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def majlis(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version and exit.")
    ] = False,
) -> None:
    """A card table for Discord and Telegram: El-Shayeb, Hand, Brazillia and more.

    With no command it serves where a token is set, and otherwise opens a table here.
    """
    if isinstance(sys.stdout, TextIOWrapper):  # cards and Arabic fit no older code page
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    if context.invoked_subcommand is None:
        if hosting.settings().tokens:
            hosting.run()
        else:
            local.play_without_token()


for command in (
    hosting.run,
    local.play,
    simulate.simulate,
    records.verify,
    records.replay,
    hosting.backup,
    hosting.doctor,
):
    app.command()(command)
