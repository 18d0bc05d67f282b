"""CPU for one move of each computer, with its view, in whole games at tables of two and four."""

from collections.abc import Iterator
from itertools import cycle, product
from random import Random
from statistics import median
from time import process_time

from benchmarks.rig.histories import SEARCHING
from benchmarks.rig.rows import Row, ms, p99, scaled, under
from games.catalog import GAME_NAMES, game_named
from games.game import AnyGame, HouseRules, Level
from games.play import Play

MOVES, MOVES_SEARCHING = 2000, 200
MOST_MS, MOST_MS_SEARCHING = 20, 200


def _times(
    game: AnyGame, rules: HouseRules, level: Level, seats: int, rng: Random
) -> Iterator[float]:
    play = Play.start(game, rules, seats, rng.randbytes(32))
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
        presets = {game.name: {}} | {
            f"{game.name}, {name}": rules for name, rules in game.presets.items()
        }
        for (title, rules), level in product(presets.items(), game.computers):
            rng, sizes, times = (
                Random(4),
                cycle((game.seat_counts(game.house_rules())[0], 4)),
                list[float](),
            )
            searches = level == "expert" and game.name in SEARCHING
            while len(times) < scaled(MOVES_SEARCHING if searches else MOVES, scale):
                times += _times(game, game.house_rules(**rules), level, next(sizes), rng)
            spread = f"median {ms(median(times))}, slowest {ms(max(times))}"
            most = MOST_MS_SEARCHING if searches else MOST_MS
            rows.append(under(f"{title}, {level}", p99(times), most, spread))
    return rows
