"""The `majlis` command. Each command imports its work late, so that --help stays quick."""

import sys
from io import TextIOWrapper

import typer

from bot.cli import hosting, local, records, simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def majlis(context: typer.Context) -> None:
    """A card table for Discord and Telegram: El-Shayeb, Hand and Brazillia.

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
