import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.series import mean, share
from games.catalog import GAME_NAMES
from games.record import check, read_record
from games.simulation import Score


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


def report(arguments):
    result = simulate(f"{arguments} --json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_json_is_one_object_with_the_promised_fields():
    played = report("shayeb --seats expert,normal,random --games 7 --seed 3 --set rounds=3")
    assert list(played) == ["games", "rounds", "turns", "seconds", "wins", "round_wins"]
    assert (played["games"], played["rounds"], sum(played["round_wins"])) == (7, 21, 42)
    assert len(played["wins"]) == 3
    assert sum(played["wins"]) >= 7
    assert played["turns"] > 21
    assert played["seconds"] > 0


@pytest.mark.parametrize(
    "match",
    [
        "الشايب --set MIX=Off",
        "Hand --seats Easy,NORMAL --set rounds=٣",
        "buraco --set target=1,000",
    ],
)
def test_results_do_not_depend_on_the_number_of_workers(match):
    one, three = (report(f"{match} --games 3 --rotate --workers {count}") for count in (1, 3))
    assert one | {"seconds": 0} == three | {"seconds": 0}


def test_a_last_short_batch_is_played_and_no_more():
    assert report("shayeb --seats easy,easy,easy --set rounds=3 --games 201")["rounds"] == 603


def test_the_table_has_a_row_for_each_player():
    lines = simulate("shayeb --seats expert,easy,random --games 1").stdout.splitlines()
    assert lines[0].startswith("shayeb: games 1, rounds 5")
    assert [line.split()[1] for line in lines[2:5]] == ["expert", "easy", "random"]


def test_intervals_are_those_of_the_textbooks():
    assert share(81, 263) == "30.8% (25.5–36.6%)"
    assert share(0, 20) == "0.0% (0.0–16.1%)"
    assert share(0, 0) == "none decided"
    assert mean(Score(0, 0, points=1 + 2 + 6, points_squared=1 + 4 + 36), 3) == "3.00 ± 2.99"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("poker", "choose from shayeb, hand, brazillia"),
        ("hand --seats expert,genius", "'genius': choose from easy, normal, expert, random"),
        ("shayeb --seats easy,easy", "seats 3 to 6"),
        ("shayeb --set colour=red", "choose from rounds, shayeb, mix"),
        ("shayeb --set rounds", "choose from 3, 5, 7"),
        ("shayeb --games 99999999999", "from 1 to 1,000,000"),
        ("shayeb --games 0", "from 1 to 1,000,000"),
    ],
)
def test_a_mistake_gets_one_line_that_names_the_choices(arguments, complaint):
    result = simulate(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert complaint in line


@pytest.mark.parametrize("game", GAME_NAMES)
def test_records_are_of_the_games_reported_and_verify_accepts_them(game, tmp_path):
    folder, arguments = tmp_path / "new" / "سجل", f"{game} --games 2 --rotate --seats "
    arguments += "normal,random,easy,easy"
    played = report(f"{arguments} --records {folder}")
    assert played | {"seconds": 0} == report(arguments) | {"seconds": 0}

    files = sorted(folder.iterdir())
    assert [file.name for file in files] == [f"majlis-{game}-0-00000{n}.json" for n in (1, 2)]
    assert [CliRunner().invoke(app, ["verify", str(file)]).exit_code for file in files] == [0, 0]
    records = [read_record(file.read_bytes()) for file in files]
    assert [seat.computer for seat in records[1].seats] == ["easy", "normal", "random", "easy"]
    wins = [seat in check(record).result.winners for seat, record in enumerate(records)]
    assert sum(wins) == played["wins"][0]


@pytest.mark.parametrize(
    ("folder", "complaint"),
    [("", "is there already"), ("FILE", "is not a folder"), ("FILE/under", "under")],
)
def test_records_overwrite_nothing_and_need_a_folder(tmp_path, folder, complaint):
    file = tmp_path / "majlis-shayeb-0-000002.json"
    file.write_text("mine")
    result = simulate(f"shayeb --games 2 --records {tmp_path / folder.replace('FILE', file.name)}")
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    assert complaint in line
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


@pytest.mark.long
@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_the_json_stays_clean():
    ours, theirs = os.openpty()
    command = [sys.executable, "-c", "from bot.cli import app; app()", "simulate", "shayeb"]
    with open(ours, "rb", buffering=0) as screen, open(theirs, "wb") as terminal:
        output = subprocess.check_output(
            [*command, "--games", "5", "--json"],
            stderr=terminal,
            env=os.environ | {"TERM": "xterm"},
        )
        assert b"Playing" in screen.read(4096)
    assert json.loads(output)["games"] == 5
