"""Playing a series of games among computers on every core, and reporting it."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from math import sqrt
from operator import add
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from time import process_time

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from bot.cli.typed import game_from, levels_from, rules_set
from games.game import Player
from games.simulation import Score, Series, Tally, play_game

BATCHES = 200  # enough to keep many cores busy and the bar moving
LARGEST_BATCH = 50  # games; Ctrl-C waits for the batches under way
Z95 = 1.96


def series_typed(
    game_text: str, seats: str, settings: list[str], seed: int, rotate: bool
) -> Series:
    """Raises a ValueError that names the choices."""
    game = game_from(game_text)
    rules = rules_set(game_text, settings)
    levels: list[Player] = [*game.computers, "random"]
    players = levels_from(game, rules, seats, levels)
    return Series(game.name, rules, players, seed, rotate)


def prepare_folder(folder: Path, series: Series, games: int) -> None:
    """Make the folder for a series' records. Raises OSError if it cannot, or if one is there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise NotADirectoryError(f"{str(folder)!r} is not a folder") from None
    there = {file.name for file in folder.iterdir()}
    for number in range(games):
        if (name := _file_name(series, number)) in there:
            raise FileExistsError(
                f"{str(folder / name)!r} is there already: choose another folder or seed"
            )


def _file_name(series: Series, number: int) -> str:
    return f"majlis-{series.game}-{series.id_of(number)}.json"


def play_series(
    series: Series, games: int, workers: int | None, records: Path | None = None
) -> tuple[Tally, float]:
    """The tally, and the CPU time that all workers spent playing."""
    size = min(games // BATCHES + 1, LARGEST_BATCH)
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    tallies, seconds = [], 0.0
    pool = ProcessPoolExecutor(workers, initializer=signal, initargs=(SIGINT, SIG_IGN))
    try:
        # Workers are started here, before the bar's thread, which must not be forked.
        played = pool.map(partial(_play_batch, series, records), batches)
        hidden = not sys.stderr.isatty()
        with Progress(console=Console(stderr=True), transient=True, disable=hidden) as progress:
            bar = progress.add_task("Playing", total=games)
            for tally, spent in played:
                tallies.append(tally)
                seconds += spent
                progress.advance(bar, tally.games)
    finally:
        pool.shutdown(cancel_futures=True)
    return reduce(add, tallies), seconds


def _play_batch(series: Series, records: Path | None, numbers: range) -> tuple[Tally, float]:
    tallies, seconds = [], 0.0
    for number in numbers:
        started = process_time()
        played = play_game(series, number)
        tallies.append(played.tally)
        seconds += process_time() - started
        if records:
            content = played.record.to_json()
            with (records / _file_name(series, number)).open("xb") as file:
                file.write(content)
    return reduce(add, tallies), seconds


def print_json(tally: Tally, seconds: float) -> None:
    report = {
        "games": tally.games,
        "rounds": tally.rounds,
        "turns": tally.turns,
        "seconds": round(seconds, 6),
        "wins": [score.wins for score in tally.scores],
        "round_wins": [score.round_wins for score in tally.scores],
    }
    print(json.dumps(report))


def print_table(series: Series, tally: Tally, seconds: float) -> None:
    table = Table("Player", "Games won", "Rounds won", "Mean score", box=None, pad_edge=False)
    for number, (player, score) in enumerate(zip(series.players, tally.scores, strict=True), 1):
        table.add_row(
            f"{number}. {player}",
            share(score.wins, tally.games),
            share(score.round_wins, tally.decided),
            mean(score, tally.games),
        )
    console = Console(highlight=False)
    console.print(
        f"{series.game}: games {tally.games:,}, rounds {tally.rounds:,}"
        f" ({tally.decided:,} decided), turns {tally.turns:,}, CPU {seconds:.2f} s"
    )
    console.print(table)
    console.print("Intervals are 95%. Shared wins count. Rounds won are out of those decided.")


def share(count: int, out_of: int) -> str:
    """With Wilson's interval, which holds near 0% and 100% too."""
    if not out_of:
        return "none decided"
    middle = (count + Z95**2 / 2) / (out_of + Z95**2)
    reach = Z95 * sqrt(count * (out_of - count) / out_of + Z95**2 / 4) / (out_of + Z95**2)
    return f"{count / out_of:.1%} ({abs(middle - reach) * 100:.1f}–{middle + reach:.1%})"


def mean(score: Score, games: int) -> str:
    average = f"{score.points / games:,.2f}"
    if games == 1:
        return average
    variance = (games * score.points_squared - score.points**2) / (games * (games - 1))
    return f"{average} ± {Z95 * sqrt(variance / games):,.2f}"
