import pytest

from bot.platforms.telegram.render import keyboard, length, markup, mention
from bot.screens.screen import MAX_CHOICES, Choice, Group
from bot.screens.text import bold, code, countdown, italic, small, unmarked
from bot.screens.words import words_in
from tests.standins.telegram.markup import read_keyboard, read_text

HOSTILE = [
    "@sara",
    "/stop",
    "/stop@MajlisTestBot",
    "#tag",
    "https://evil.example/x",
    "t.me/evil",
    "tg://user?id=1",
    '</b><a href="tg://user?id=1">',
    "&amp; &#1; <",
    "🃏" * 20,
]


@pytest.mark.parametrize("name", HOSTILE)
def test_any_text_reads_as_written_and_does_nothing(name):
    name = words_in("en").isolated(name)
    text = f"{bold(name)} and {italic(name)} {name}"
    read = read_text(markup(text), "HTML")
    assert read.read == unmarked(text)
    assert (read.mentions, read.tappable) == ((), ())
    assert read.length == length(text)
    assert read_text(mention("7", name[1:-1]), "HTML").mentions == (7,)


def test_code_and_numbers_stay_exact_so_that_they_can_be_copied():
    assert markup(f"{code('/link AB-CD')} 3/9 1.5") == "<code>/link AB-CD</code> 3/9 1.5"


@pytest.mark.parametrize(
    ("count", "per_row", "rows"),
    [(0, 8, []), (9, 8, [5, 4]), (15, 5, [5, 5, 5]), (4, 3, [2, 2]), (MAX_CHOICES, 25, [8] * 12)],
)
def test_rows_are_even_and_in_order(count, per_row, rows):
    choices = tuple(Choice(str(number), str(number)) for number in range(count))
    laid = read_keyboard(keyboard((Group(choices, per_row),)))
    assert [len(row) for row in laid] == rows
    assert [button.data for row in laid for button in row] == [each.data for each in choices]


def test_tones_and_links_carry_over():
    choices = (Choice("a", "a", "chosen"), Choice("b", link="https://example.org"))
    [(chosen, link)] = read_keyboard(keyboard((Group(choices),)))
    assert (chosen.style, link.url) == ("chosen", "https://example.org")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_bots_own_commands_can_be_tapped_and_a_players_cannot(language):
    words = words_in(language)
    lines = [words("no-table"), words.in_order(code("/help")), words.isolated(code("/stop"))]
    assert read_text(markup(words.page(lines)), "HTML").tappable == ("/play", "/help")


def test_a_countdown_is_a_relative_time_or_else_its_words():
    text = f"Your turn {countdown(1_800_000_045.5, '45 s')}"
    assert markup(text) == 'Your turn <tg-time unix="1800000045" format="r">45 s</tg-time>'
    assert markup(text, countdowns=False) == "Your turn 45 s"
    assert length(text) == read_text(markup(text), "HTML").length == 14


def test_a_small_line_is_folded_whole_with_its_direction_mark():
    text = words_in("ar").page(["طاولة", small(f"الختم {code('ab' * 32)}")])
    read = read_text(markup(text), "HTML")
    assert read.folded == f"\u200fالختم {'ab' * 32}"
    assert f"<code>{'ab' * 32}</code>" in read.html
    assert length(text) == read.length
