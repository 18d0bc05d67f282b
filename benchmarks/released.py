"""CPU for a press under default settings, beside release 1.0.0 with its fewer pictures.

Each version is loaded by its own benchmarks, since their games and screens differ.
"""

import asyncio
import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import mean

from benchmarks.rig.processes import PLATFORMS, scratch
from benchmarks.rig.rows import Row, at_most, ms, scaled
from tests.support.command import ROOT

RELEASE = "b032385"
TABLES, AT_ONCE, PRESSES, ROUNDS = 120, 5, 700, 2
SCRIPT = """
import asyncio, sys
from benchmarks.rig.loads import real_games

async def main(platform, tables, presses, at_once):
    async with real_games(platform, tables, pictures=True) as load:
        await load.warm_up(presses // 2, at_once)
        await load.press(presses, at_once)
    print([load.cpu_each, load.calls_each])

asyncio.run(main(sys.argv[1], *map(int, sys.argv[2:])))
"""


async def _cost(tree: Path, platform: str, scale: float) -> list[float]:
    sizes = scaled(TABLES, scale, 10), scaled(PRESSES, scale, 20), AT_ONCE
    command = sys.executable, "-c", SCRIPT, platform, *map(str, sizes)
    done = await asyncio.to_thread(subprocess.check_output, command, cwd=tree)
    return json.loads(done)


async def measure(scale: float) -> list[Row]:
    rows = []
    with scratch() as folder:
        archive, old = folder / "release.zip", folder / "release"
        export = "git", "archive", "--output", archive, RELEASE
        await asyncio.to_thread(subprocess.check_call, export, cwd=ROOT)
        shutil.unpack_archive(archive, old)
        for platform in PLATFORMS:
            runs = [
                await _cost(tree, platform, scale) for tree in (ROOT, old) * scaled(ROUNDS, scale)
            ]
            (cpu, calls), (old_cpu, old_calls) = (
                map(mean, zip(*runs[first::2], strict=True)) for first in (0, 1)
            )
            ours, theirs = f"{ms(cpu)}, {calls:.1f} calls", f"{ms(old_cpu)}, {old_calls:.1f} calls"
            what = f"{platform.title()}: CPU for a press, with pictures"
            rows.append(at_most(what, ours, f"release 1.0.0: {theirs}", cpu / old_cpu, 1))
    return rows
