"""Both languages say everything, and the code asks for nothing that they do not say."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax.ast import Junk, Message
from fluent.syntax.serializer import FluentSerializer

import bot
from bot.model.chat import LANGUAGES
from bot.screens.words import words_in

SOURCE = Path(bot.__file__).parent


def messages(language):
    files = (SOURCE / "screens" / "locales" / language).iterdir()
    entries = [
        entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, Junk)]
    found = [entry for entry in entries if isinstance(entry, Message)]
    texts = {each.id.name: FluentSerializer().serialize_entry(each) for each in found}
    assert len(texts) == len(found), "a key is defined twice"
    return texts


ENGLISH, ARABIC = messages("en"), messages("ar")


def variables(text):
    return set(re.findall(r"\$([\w-]+)", text))


def test_every_message_is_in_both_languages_with_the_same_values():
    assert {key: variables(text) for key, text in ENGLISH.items()} == {
        key: variables(text) for key, text in ARABIC.items()
    }


def test_no_english_sentence_is_left_in_the_arabic():
    assert [key for key in ENGLISH if re.search("= .*[a-z]{3} [a-z]{3}", ARABIC[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_reads_for_every_plural_form(language):
    for key, text in ENGLISH.items():
        for number in (0, 1, 2, 3, 11, 100):
            assert words_in(language)(key, **dict.fromkeys(variables(text), number))


def test_every_key_that_the_code_spells_out_exists():
    asked = {
        call.args[0].value
        for file in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and re.search(r"(^|\._?)(words|Refusal)$", ast.unparse(call.func))
        and call.args
        and isinstance(call.args[0], ast.Constant)
    }
    assert len(asked) > 100
    assert asked - ENGLISH.keys() == set()


def test_arabic_counts_games_in_the_right_form():
    said = [words_in("ar")("stats-record", games=n, wins=0, streak=0) for n in (1, 2, 5, 11)]
    assert [each.split(" · ")[0] for each in said] == ["لعبة وحدة", "لعبتين", "5 ألعاب", "11 لعبة"]


def test_signed_numbers_keep_their_order_and_lines_their_direction_in_arabic():
    arabic = words_in("ar")
    assert arabic.page([arabic.number(-1200), "", "x"]) == "\u200f\u2066−1,200\u2069\n\n\u200fx"


def test_an_arabic_name_does_not_turn_an_english_line_round():
    english = words_in("en")
    name = english.isolated("سارة")
    lines = [f"🔴 {name}: 5 cards", f"Drawn from {name}", "🔵 Omar"]
    assert english.page(lines).split("\n") == [f"\u200e{lines[0]}", *lines[1:]]
