import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.platforms.discord.render import MAX_LENGTH, markdown
from bot.screens.screen import MAX_TEXT
from bot.screens.text import bold, code, countdown, italic, small, unmarked
from bot.screens.words import words_in
from games.cards import parse_cards
from tests.standins.discord.markdown import render

MARKUP = [
    "**Sara**", "*Sara*", "_Sara_", "__Sara__", "~~Sara~~", "||Sara||", "`Sara`", "\\*Sara",
    "@everyone", "@here", "<@12>", "<@&12>", "<#12>", "<t:0:R>", "</stop:1>", "<:smile:12>",
    ":smile:", "[Sara](https://example.com)", "https://example.com", "discord.gg/cards",
    "# Sara", "-# Sara", "- Sara", "  - Sara", "* Sara", "> Sara", ">>> Sara", "1. Sara",
]  # fmt: skip


@pytest.mark.parametrize("text", MARKUP)
def test_markup_in_a_text_is_shown_as_it_was_typed(text):
    assert render(text)[0] != text
    for framed in (text, f"Turn\n{text}", bold(text), italic(text)):
        assert render(markdown(framed))[0] == unmarked(framed)


def test_emphasis_is_kept():
    text = f"{bold('a')}{bold('b')}{italic(' c ')} {bold(italic('d'))} {code('/play *')}"
    assert render(markdown(text))[1] == (
        "<b>a</b><b>b</b><i> c </i> <b><i>d</i></b> <code>/play *</code>"
    )


def test_a_countdown_is_discords_own():
    shown = markdown(f"Your turn ends {bold(countdown(1045.5, 'within 1.5 min.'))}")
    assert shown == "Your turn ends **<t:1045:R>**"
    assert render(shown, now=1000)[0] == "Your turn ends in 45 seconds"


@pytest.mark.parametrize("language", ["en", "ar"])
def test_a_small_line_is_subtext_whatever_its_direction(language):
    page = words_in(language).page(["a", small(f"*seal* {code('ab-12')}"), "b"])
    text, html = render(markdown(page))
    assert text == unmarked(page)
    assert html.replace("\u200f", "") == "a\n<small>*seal* <code>ab-12</code></small>\nb"


def test_a_backtick_cannot_close_a_code_span():
    assert render(markdown(code("a` @here `b")))[1] == "<code>a｀ @here ｀b</code>"


def test_black_suits_keep_the_colour_of_the_text():
    cards = words_in("en").cards(parse_cards("7S 8C 9H"))
    assert markdown(cards) == "7\\♠\ufe0e 8\\♣\ufe0e 9♥\ufe0f"
    assert render(markdown(cards))[0] == cards != render(cards)[0]


def test_a_text_with_no_room_for_backslashes_gets_harmless_twins():
    shown = markdown(("*a* @here " * MAX_TEXT)[:MAX_TEXT])
    assert len(shown) == MAX_TEXT <= MAX_LENGTH
    assert shown.startswith("＊a＊ ＠here ")
    assert render(shown)[0] == shown


pieces = st.lists(st.sampled_from([*MARKUP, *"\\*_~|[]()<>@#:.-1a \n♠🂡"]), min_size=1).map("".join)
emphasised = st.one_of(pieces, pieces.map(bold), pieces.map(italic))


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(emphasised, max_size=5).map("".join))
def test_any_mix_of_markup_and_emphasis_reads_as_plain_text(text):
    assert render(markdown(text))[0] == unmarked(text)
