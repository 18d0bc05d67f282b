import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.screens.words import CARD_FACES
from games.catalog import GAME_NAMES
from games.record import MAX_BYTES, RecordSeat, check
from tests.games import independent_checker
from tests.games.playouts import Setup, recorded, small_setup

SHAYEB = Setup("shayeb", 3, {"rounds": 3})


@pytest.fixture
def run(tmp_path):
    def run(command, content, typed=""):
        file = tmp_path / "game.json"
        file.write_bytes(content)
        return CliRunner().invoke(app, [command, str(file)], input=typed)

    return run


def test_verify_prints_the_deals_the_scores_and_the_digest(run):
    record, end = recorded(SHAYEB)
    result = run("verify", record.to_json())
    assert result.exit_code == 0
    for hands in independent_checker.starting_hands(record.to_json()):
        assert all(" ".join(hand) in result.stdout for hand in hands)
    scores = result.stdout.split("Final scores\n")[1].splitlines()[:3]
    assert [int(line.split(": ")[1][0]) for line in scores] == list(end.result.totals)
    assert [seat for seat in range(3) if "(wins)" in scores[seat]] == list(end.result.winners)
    assert "[normal computer]" in scores[1]
    assert f"Digest: {record.digest}\n" in result.stdout
    assert f"Commitment: {record.secrets[0].commitment}\n" in result.stdout


def test_a_stopped_game_has_no_winner(run):
    output = run("verify", recorded(SHAYEB, stop_after=3)[0].to_json()).stdout
    assert "when the game was stopped" in output
    assert "(wins)" not in output


def test_replay_shows_every_move_and_result_and_runs_on_when_input_ends(run):
    record, _ = recorded(SHAYEB)
    stepped, unattended = (run("replay", record.to_json(), typed) for typed in ("\n" * 5, ""))
    assert stepped.exit_code == 0
    assert stepped.stdout == unattended.stdout
    assert stepped.stdout.count("── Move ") == len(record.moves)
    assert stepped.stdout.count("is left with the Shayeb") == 3


@pytest.mark.parametrize("name", GAME_NAMES)
def test_replay_shows_all_hands(run, name):
    record, _ = recorded(small_setup(name), stop_after=8)
    output = run("replay", record.to_json()).stdout
    held = [line.split(" holds ")[1] for line in output.splitlines() if " holds " in line]
    assert len(held) == len(record.seats) * 9
    for seat, dealt in enumerate(check(record).deals[0]):
        shown = sorted(held[seat].replace("|", "").split())
        first = dealt[:5] if name == "baloot" else dealt  # the rest come after the buying
        faces = sorted(CARD_FACES[card].rstrip("\ufe0e\ufe0f") for card in first)
        # El-Shayeb's pairs have gone down by then.
        assert set(shown) < set(faces) if name == "shayeb" else shown == faces


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_text_from_a_record_is_printed_as_text(run, command):
    nasty = "[bold]x[/y] :smile: \x1b[2J\x01\u202e\r"
    record, _ = recorded(SHAYEB, stop_after=2, cuts=[nasty])
    record = record.model_copy(update={"seats": (RecordSeat(nasty + "\n"), *record.seats[1:])})
    output = run(command, record.to_json()).stdout
    assert "Cut: [bold]x[/y] :smile: [2J\n" in output
    assert "[seat 1] [bold]x[/y] :smile: [2J:" in output
    assert not {"\x1b", "\x01", "\u202e", "\r"} & set(output)


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_bad_record_gets_one_line_and_nothing_of_it_is_shown(run, command):
    content = recorded(SHAYEB)[0].to_json()
    for bad, fault in [(content[:-99], "cut short"), (content + b" " * MAX_BYTES, "too large")]:
        result = run(command, bad)
        assert (result.exit_code, result.stdout) == (1, "")
        (line,) = result.stderr.splitlines()
        assert fault in line


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_opened_is_named(tmp_path, name):
    result = CliRunner().invoke(app, ["verify", str(tmp_path / name)])
    assert result.exit_code == 2
    assert tmp_path.name in result.stderr
