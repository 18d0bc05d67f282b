"""`python -m benchmarks [SECTION ...]`. docs/performance.md gives each one's method."""

import argparse
import asyncio
import gc
import sys
from dataclasses import dataclass
from importlib import import_module
from time import perf_counter

from benchmarks.rig.rows import Row, markdown


@dataclass(frozen=True, slots=True)
class Part:
    """A table of the report. Each section is a module with `async def measure(scale)`."""

    title: str
    sections: tuple[str, ...]
    heads: tuple[str, str] = ("Majlis", "Beside")


USUAL_AND_LARGE = ("Usual size", "Ten times")
REPORT = (
    Part(
        "Speed",
        (
            "released",
            "presses",
            "many_tables",
            "latency",
            "loop_holds",
            "capacity",
            "random_play",
            "trick_speed",
            "memory",
            "restart",
        ),
    ),
    Part("Solver, panels and pictures", ("pieces", "hand51_search")),
    Part("A computer's move", ("computers",), ("99th percentile", "Beside")),
    Part("Waits in a chat", ("chat",), USUAL_AND_LARGE),
    Part("Waits on the command line", ("command_line",), USUAL_AND_LARGE),
)
ON_REQUEST = (
    Part("The experts' strength", ("strength",), ("Expert, with 95% interval", "Beside")),
    Part("Brazillia's league", ("league",), ("Expert, with 95% interval", "Beside")),
    Part("Baloot's buying, for each round played", ("baloot_buying",), ("Taps", "Questions")),
)


def _measured(section: str, scale: float) -> list[Row]:
    print(f"{section}...", end="", file=sys.stderr, flush=True)
    began = perf_counter()
    rows = asyncio.run(import_module(f"benchmarks.{section}").measure(scale))
    # What this section leaves would make a collection in the next one look like a slow move.
    gc.collect()
    gc.freeze()
    print(f" {perf_counter() - began:.0f} s", file=sys.stderr)
    return rows


def main() -> None:
    usual = [section for part in REPORT for section in part.sections]
    known = [section for part in (*REPORT, *ON_REQUEST) for section in part.sections]
    parser = argparse.ArgumentParser("python -m benchmarks", description="Measure Majlis.")
    parser.add_argument(
        "sections", nargs="*", help=f"{', '.join(known)} (default: all but those that take long)"
    )
    parser.add_argument("--scale", type=float, default=1, help="below 1 for a quick, rough run")
    asked = parser.parse_args()
    if unknown := set(asked.sections) - set(known):
        parser.error(f"there is no section {min(unknown)!r}: choose from {', '.join(known)}")
    if not 0 < asked.scale <= 10:
        parser.error("--scale must be above 0, and at most 10")
    for part in (*REPORT, *ON_REQUEST):
        chosen = [section for section in part.sections if section in (asked.sections or usual)]
        if rows := [row for section in chosen for row in _measured(section, asked.scale)]:
            print(f"\n## {part.title}\n\n{markdown(rows, part.heads)}\n", flush=True)


if __name__ == "__main__":
    main()
