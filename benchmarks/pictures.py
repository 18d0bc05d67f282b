"""How small pictures are, and how fast beside composing them and saving a default PNG."""

import subprocess
import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from statistics import median
from time import process_time

from bot.screens.drawing import compose, draw, encode
from bot.screens.picture import Picture
from games.catalog import GAME_NAMES
from tests.bot.screens.drawing.played import pictures_of_a_round
from tests.bot.screens.drawing.samples import SAMPLES

REPEATS = 15
SHOWN = {"small": "hand_of_1", "usual": "hand_of_15", "large": "table_with_24_melds"}
FIRST_PICTURE = """
from time import process_time
from bot.screens.drawing import draw
from tests.bot.screens.drawing.samples import SAMPLES
start = process_time()
draw(SAMPLES["hand_of_15"])
print(1000 * (process_time() - start))
"""


def _as_jpeg(picture: Picture) -> None:
    encode(compose(picture))  # `draw` would remember it


def _as_png(picture: Picture) -> None:
    compose(picture).save(BytesIO(), "PNG")


def _milliseconds(make: Callable[[Picture], object], picture: Picture) -> float:
    start = process_time()
    make(picture)
    return 1000 * (process_time() - start)


def _side_by_side(picture: Picture, repeats: int) -> tuple[float, float]:
    """Median CPU times of ours and the PNG, taken in turn, both with art and layout cached."""
    draw(picture)
    pairs = [
        (_milliseconds(_as_jpeg, picture), _milliseconds(_as_png, picture)) for _ in range(repeats)
    ]
    return median(ours for ours, _ in pairs), median(png for _, png in pairs)


def _first_picture_ms() -> float:
    """In a new process, where no art has been drawn yet."""
    command = [sys.executable, "-c", FIRST_PICTURE]
    return float(subprocess.check_output(command, cwd=Path(__file__).parents[1]))


def measure() -> dict[str, float]:
    figures = {"first_picture_ms": _first_picture_ms()}
    samples = {name: _side_by_side(picture, REPEATS) for name, picture in SAMPLES.items()}
    for label, name in SHOWN.items():
        ours, png = samples[name]
        figures |= {
            f"{label}_ms": ours,
            f"{label}_png_ms": png,
            f"{label}_speedup": png / ours,
            f"{label}_bytes": len(draw(SAMPLES[name])),
        }
    played = [picture for game in GAME_NAMES for picture in pictures_of_a_round(game, 4)]
    times = [_side_by_side(picture, 3) for picture in played]
    return figures | {
        "worst_sample_speedup": min(png / ours for ours, png in samples.values()),
        "played_pictures": len(played),
        "played_median_ms": median(ours for ours, _ in times),
        "played_median_speedup": median(png / ours for ours, png in times),
        "played_worst_speedup": min(png / ours for ours, png in times),
        "largest_bytes": max(len(draw(picture)) for picture in (*SAMPLES.values(), *played)),
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:24}{figure:10,.1f}")
