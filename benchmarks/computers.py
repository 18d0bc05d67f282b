"""CPU for one move of each computer, with its view, in whole games at tables of two and four."""

from collections.abc import Iterator
from itertools import cycle
from random import Random
from statistics import median
from time import process_time

from benchmarks.rig.rows import Row, ms, p99, scaled, under
from games.catalog import GAME_NAMES, game_named
from games.game import AnyGame, Level
from games.play import Play

MOVES = 2000
MOST_MS = 20


def _times(game: AnyGame, level: Level, seats: int, rng: Random) -> Iterator[float]:
    play = Play.start(game, game.house_rules(), seats, rng.randbytes(32))
    while True:
        while play.turn is not None:
            began = process_time()
            move = play.choice_of(game.computers[level], rng)
            yield process_time() - began
            play = play.after(move)
        if play.result.over:
            return
        play = play.dealt()


async def measure(scale: float) -> list[Row]:
    rows = []
    for game in map(game_named, GAME_NAMES):
        for level in game.computers:
            rng, sizes, times = Random(4), cycle((game.seats[0], 4)), list[float]()
            while len(times) < scaled(MOVES, scale):
                times += _times(game, level, next(sizes), rng)
            spread = f"median {ms(median(times))}, slowest {ms(max(times))}"
            rows.append(under(f"{game.name}, {level}", p99(times), MOST_MS, spread))
    return rows
