"""`majlis simulate`: its options. The work is imported late, so that --help stays quick."""

from typing import Annotated

import typer

from bot.cli.failing import reported
from bot.cli.options import GameName, RulesSet


def simulate(
    game: GameName,
    seats: Annotated[
        str,
        typer.Option(
            help="A level for each seat, such as expert,normal: easy, normal, expert or random.",
            show_default="the usual table, all normal",
        ),
    ] = "",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rules: RulesSet = None,
    rotate: Annotated[
        bool,
        typer.Option("--rotate", help="Move everyone a seat on for each game; report by player."),
    ] = False,
    workers: Annotated[
        int | None, typer.Option(min=1, max=61, help="Processes to use.", show_default="all cores")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computers against each other, and report who won."""
    from bot.cli.matches import match_typed, play_match, print_json, print_table

    with reported(ValueError):
        match = match_typed(game, seats, rules or [], seed, rotate)
    tally, seconds = play_match(match, games, workers)
    if as_json:
        print_json(tally, seconds)
    else:
        print_table(match, tally, seconds)
