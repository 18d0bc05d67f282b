"""What a person waits for at the command line, from starting the process."""

import sys
from pathlib import Path
from statistics import median
from subprocess import DEVNULL, PIPE, Popen, run
from time import perf_counter

from benchmarks.rig import stock
from benchmarks.rig.histories import SEATS, History, history
from benchmarks.rig.processes import scratch
from benchmarks.rig.rows import Row, ms, scaled
from games.catalog import GAME_NAMES, game_named
from games.history import History as StoredGame
from games.history import Secret
from games.record import RecordSeat, record_of
from tests.support.command import clean_environment

REPEATS, OPEN_TABLES = 3, 1000


def _record(played: History, path: Path) -> str:
    game = game_named(played.game)
    stored = StoredGame(
        game=game.name,
        version=game.version,
        rules=game.house_rules(),
        seats=SEATS,
        secrets=(Secret(played.secret),),
        moves=played.moves,
    )
    record = record_of(stored, stored.replayed(), "bench", [RecordSeat("Sara")] * SEATS)
    path.write_bytes(record.to_json())
    return str(path)


class Shell:
    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self.repeats = folder, repeats

    def median(self, *arguments: str, until: bytes = b"", **settings: str) -> str:
        """To the end of the command, or `until` it has printed that."""
        environment = clean_environment() | {"PYTHONUNBUFFERED": "1"} | settings
        return ms(median(self._once(arguments, until, environment) for _ in range(self.repeats)))

    def _once(self, arguments: tuple[str, ...], until: bytes, environment: dict[str, str]) -> float:
        (self.folder / "copy.db").unlink(missing_ok=True)
        command, began = [sys.executable, "-m", "bot", *arguments], perf_counter()
        where = {"cwd": self.folder, "env": environment}
        if not until:
            run(command, stdin=DEVNULL, stdout=DEVNULL, check=True, **where)
            return perf_counter() - began
        with Popen(command, stdin=PIPE, stdout=PIPE, **where) as process:
            if not any(until in line for line in process.stdout):
                raise AssertionError(f"{arguments} never printed {until!r}")
            seconds = perf_counter() - began
            process.communicate()
        return seconds


async def measure(scale: float) -> list[Row]:
    with scratch() as folder:
        shell = Shell(folder, scaled(REPEATS, scale))
        rows = [
            Row("majlis --help", shell.median("--help")),
            Row("majlis play hand, to the table", shell.median("play", "hand", until=b"Round")),
        ]
        for game in GAME_NAMES:
            games = history(game), history(game, dragging=True)
            times = (shell.median("verify", _record(each, folder / "r.json")) for each in games)
            moves = " and ".join(f"{len(each.moves):,}" for each in games)
            rows.append(Row(f"majlis verify, {game}, {moves} moves", *times))
        simulations = (
            shell.median("simulate", "shayeb", "--games", str(games)) for games in (100, 1000)
        )
        rows.append(Row("majlis simulate shayeb, 100 games", *simulations))
        backups = []
        for tables in (OPEN_TABLES, 10 * OPEN_TABLES):
            database = folder / f"{tables}.db"
            await stock.store(database, stock.tables_elsewhere(scaled(tables, scale)))
            backups.append(shell.median("backup", "copy.db", MAJLIS_DB=str(database)))
        return [*rows, Row(f"majlis backup, {OPEN_TABLES:,} tables", *backups)]
