import tomllib
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app


def test_version_prints_that_of_the_project_and_starts_nothing():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text("utf-8"))
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.output) == (0, f"majlis {project['project']['version']}\n")
