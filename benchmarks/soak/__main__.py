"""Run the soak, and exit with 1 unless it was clean."""

import argparse
import asyncio
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.soak.plan import FULL, SHORT
from benchmarks.soak.run import soak
from benchmarks.soak.sabotage import SABOTAGES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--short", action="store_true", help="a dozen tables, for a minute or two")
    parser.add_argument("--tables", type=int)
    parser.add_argument("--kills", type=int)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--ephemeral", choices=("supports", "ignores", "drops"))
    parser.add_argument("--sabotage", choices=SABOTAGES, help="break the bot, to see it caught")
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the log")
    given = vars(parser.parse_args())
    plan, kept = SHORT if given.pop("short") else FULL, given.pop("keep")
    plan = replace(plan, **{name: value for name, value in given.items() if value is not None})
    if kept and kept.exists():
        parser.error(f"{kept} exists already")
    with TemporaryDirectory() as scratch:
        report = asyncio.run(soak(plan, kept or Path(scratch)))
    print(report)
    sys.exit(not report.clean)


if __name__ == "__main__":
    main()
