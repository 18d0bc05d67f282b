"""`majlis simulate`: its options. The work is imported late, so that --help stays quick."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failing import reported
from bot.cli.options import GameName, RulesSet

MAX_GAMES = 1_000_000


def simulate(
    game: GameName,
    seats: Annotated[
        str,
        typer.Option(
            help="A level for each seat, such as expert,normal: easy, normal, expert or random.",
            show_default="the usual table, all normal",
        ),
    ] = "",
    games: Annotated[int, typer.Option(help=f"How many to play, up to {MAX_GAMES:,}.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rules: RulesSet = None,
    rotate: Annotated[
        bool,
        typer.Option("--rotate", help="Move everyone a seat on for each game; report by player."),
    ] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, max=61, help="Processes to use.", show_default="all cores")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game's record into this folder.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computers against each other, and report who won."""
    from bot.cli.series import play_series, prepare_folder, print_json, print_table, series_typed

    with reported(ValueError):
        if not 1 <= games <= MAX_GAMES:
            raise ValueError(f"--games must be from 1 to {MAX_GAMES:,}")
        series = series_typed(game, seats, rules or [], seed, rotate)
    with reported(OSError):
        if records:
            prepare_folder(records, series, games)
        tally, seconds = play_series(series, games, workers, records)
    if as_json:
        print_json(tally, seconds)
    else:
        print_table(series, tally, seconds)
