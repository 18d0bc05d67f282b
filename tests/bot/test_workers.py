"""Worker processes end without a word."""

import subprocess
import sys

import pytest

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
