import io
import subprocess
import sys

import pytest
from rich.console import Console

from bot.platforms.terminal.adapter import Terminal
from bot.platforms.terminal.drawing import choice_typed, drawn, keys_of, rich_text
from bot.screens.picture import FACE_DOWN
from bot.screens.screen import Choice, Group, Screen
from bot.screens.text import bold
from bot.screens.words import words_in
from games.cards import parse_cards
from games.record import read_record
from tests.support.command import ROOT


@pytest.fixture
def majlis(tmp_path):
    def run(*arguments, typed=""):
        return subprocess.run(
            [sys.executable, "-m", "bot", *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "COLUMNS": "200"},
            check=False,
        )

    return run


def test_a_screen_with_a_picture_is_shown_with_all_that_the_picture_says():
    screen = Screen("Your turn", picture=FACE_DOWN, full_text="On the table: 7S\nYour turn")
    assert [line.plain for line in drawn(screen, Console())] == ["On the table: 7S", "Your turn"]


def test_with_no_token_and_no_input_a_game_is_played_out(majlis):
    played = majlis()
    assert (played.returncode, played.stderr) == (0, "")
    assert "🏆" in played.stdout
    assert "To go live" in played.stdout


@pytest.mark.parametrize(
    ("game", "rule"), [("Old Maid", "rounds=3"), ("hand", "ROUNDS=٣"), ("buraco", "target=1,000")]
)
def test_a_computer_plays_the_seat_out_when_the_input_ends(majlis, game, rule):
    played = majlis("play", game, "--set", rule, "--language", "ar", "--seed", "7", typed="1\r\n")
    assert (played.returncode, played.stderr) == (0, "")
    assert "خلصت اللعبة" in played.stdout


@pytest.mark.parametrize(("asking", "leaving"), [("help", "q"), (" HELP ", "Quit"), ("?", "/q")])
def test_help_and_quit_need_no_slash(majlis, asking, leaving):
    played = majlis("play", "shayeb", typed=f"{asking}\n{leaving}\n")
    assert (played.returncode, played.stderr) == (0, "")
    assert "Open a table" in played.stdout
    assert "not one of the choices" not in played.stdout
    assert "game over" not in played.stdout


@pytest.mark.parametrize(("language", "friends"), [("en", "Invite friends"), ("ar", "اعزم")])
def test_nothing_offers_to_bring_friends(majlis, language, friends):
    lines = "/help\n/play\n/stop\n/play\n9\n1\n/invite hand\nlink x\nq\n"
    shown = majlis("play", "shayeb", "--language", language, typed=lines).stdout
    assert words_in(language)("label-house-rules")[-5:] in shown
    assert [each for each in (friends, "/invite", "/link") if each in shown] == []
    assert shown.count("docs/hosting.md") == 2


def test_a_whole_game_is_typed(majlis):
    lines = "nonsense\n/rules\n\n" + "1\n" * 60 + "q\n"
    arguments = (
        "--set",
        "rounds=3",
        "--against",
        "easy,expert",
        "--name",
        "[b]Sara",
        "--seed",
        "3",
    )
    shown = majlis("play", "shayeb", *arguments, typed=lines).stdout
    assert "not one of the choices" in shown
    assert "game over" in shown
    assert "🔴 [b]Sara" in shown
    assert "Computer for" not in shown


def test_a_seed_repeats_a_game_whose_record_can_be_saved(majlis, tmp_path):
    for _ in range(2):
        majlis("play", "hand", "--seed", "3", typed="1\n1\n1\n/stop\ncheck the deal\n")
    first, second = (read_record(file.read_bytes()) for file in tmp_path.glob("*.json"))
    assert (first.secrets, first.moves) == (second.secrets, second.moves)
    assert len(first.moves) > 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker"], "choose from shayeb, hand, brazillia"),
        (["shayeb", "--against", "easy"], "seats 3 to 6, not 2"),
        (["hand", "--against", "clever"], "no level 'clever'"),
        (["hand", "--set", "rounds=4"], "choose from 3, 5, 7, 9"),
    ],
)
def test_a_bad_option_is_one_clear_line(majlis, arguments, cause):
    failed = majlis("play", *arguments)
    assert (failed.returncode, failed.stderr.count("\n")) == (2, 1)
    assert cause in failed.stderr


@pytest.mark.parametrize(
    ("typed", "index"),
    [
        ("7h", 0),
        (" 7♥ ", 0),
        ("٧H", 0),
        ("10S", 2),
        ("jk", 3),
        ("3", 2),
        ("٣", 2),
        ("PAUSE", 4),
        ("9", None),
        ("", None),
    ],
)
def test_a_choice_is_typed_by_its_number_its_card_or_its_label(typed, index):
    labels = [*map(words_in("ar").card, parse_cards("7H 7H 10S JK")), "⏸ Pause"]
    choices = tuple(Choice(label, str(number)) for number, label in enumerate(labels))
    chosen = choice_typed(Screen("", (Group(choices),)), typed)
    assert chosen == (None if index is None else choices[index])


def test_a_numbered_label_keeps_its_own_number():
    choices = (Choice("Hint", "a"), Choice("🎴1", "b"), Choice("🎴2", "c"))
    keys = keys_of(Screen("", (Group(choices),)))
    assert {key: choice.data for key, choice in keys.items()} == {"1": "b", "2": "c", "3": "a"}


def test_emphasis_becomes_style_and_markup_stays_text():
    text = rich_text(f"[red]a {bold('b')}")
    assert (text.plain, [span.style for span in text.spans]) == ("[red]a b", ["bold"])


def test_a_reader_that_goes_away_ends_it_quietly(tmp_path):
    pipeline = f"yes 1 | '{sys.executable}' -m bot play shayeb | head -1"
    ended = subprocess.run(
        pipeline, shell=True, capture_output=True, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)}
    )
    assert (ended.stdout.count(b"\n"), ended.stderr) == (1, b"")


async def test_a_move_by_a_computer_does_not_take_the_keys_from_an_open_page():
    terminal = Terminal(Console(file=io.StringIO()), "")
    table, page = (Screen(name, (Group((Choice(name, name),)),)) for name in ("table", "page"))
    terminal.show_page(page)
    await terminal.write_panel(None, None, table)
    assert terminal.choice_for("1").data == "page"
    terminal.close_page()
    assert terminal.choice_for("1").data == "table"
