"""Worker processes give way to the bot, and end without a word."""

import os
import subprocess
import sys

import pytest

from bot.workers import NICENESS, run_in_worker
from tests.support.command import ROOT

# With SIGCHLD ignored, a child's status is always gone before asyncio can read it.
PROGRAM = """
import asyncio, signal, {module}
signal.signal(signal.SIGCHLD, signal.SIG_IGN)
async def main():
    await (await asyncio.create_subprocess_exec("sleep", "0.1")).wait()
asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="other systems wait for children otherwise")
@pytest.mark.parametrize(("module", "warns"), [("os", True), ("bot.workers", False)])
def test_a_child_whose_status_is_lost_draws_no_warning(module, warns):
    program = [sys.executable, "-c", PROGRAM.format(module=module)]
    ended = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, check=True)
    assert bool(ended.stderr) == warns, ended.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
async def test_a_worker_lowers_its_priority_once_and_leaves_the_bots_alone():
    ours = os.nice(0)
    assert [await run_in_worker(os.nice, 0) for _ in range(2)] == [min(ours + NICENESS, 19)] * 2
    assert os.nice(0) == ours
