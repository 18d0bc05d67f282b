"""Every game's panel fits a phone, in both languages and on both platforms."""

import re
from itertools import islice

import pytest

from bot.model.chat import LANGUAGES
from bot.screens.picture import Picture
from bot.screens.screen import Choice, Group, Screen
from bot.screens.text import PHONE_LABEL, countdown
from bot.screens.words import words_in
from games.catalog import GAME_NAMES, game_named
from tests.bot.screens import phone
from tests.games.secrecy import cards_in

TAPS = 100  # at each size of table
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
RUN = re.compile(r"(10|[2-9JQK])([♠♥♦♣])–(10|[2-9JQKA])\2")


def spelled_out(run):
    low, suit, high = run.groups()
    return " ".join(rank + suit for rank in RANKS[RANKS.index(low) : RANKS.index(high) + 1])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAME_NAMES)
async def test_nineteen_panels_in_twenty_fit_a_phone(name, language):
    found, labels = await phone.measure(name, language, TAPS)
    figures = {whose: phone.percentile_95(heights) for whose, heights in found.items()}
    assert len(figures) == 4
    assert max(figures.values()) <= phone.TALLEST, figures
    assert [label for label in labels if len(label) > PHONE_LABEL] == []


async def test_a_height_counts_the_picture_wrapped_lines_and_each_platforms_rows():
    buttons = Group(tuple(Choice(each, each) for each in "abcdef"))
    text = f"{'x' * 25} {countdown(1, '9')}\n\nshort"
    screen = Screen(text, (buttons,), Picture((), aspect=0.5))
    assert await phone.heights(screen) == {"Discord": 334, "Telegram": 292}


@pytest.mark.parametrize("name", GAME_NAMES)
def test_without_its_picture_a_panel_names_every_card_and_person_in_it(name):
    game = game_named(name)
    seats = max(game.seat_counts(game.house_rules()))
    for table, turn in islice(phone.taps(name, seats, "en"), 0, 90, 3):
        panel = phone.panel_of(table, turn, turn.play.turn or 0)
        said = RUN.sub(spelled_out, phone.as_seen(panel.without_picture().text))
        words = words_in("en")
        pictured = {phone.as_seen(words.card(card)) for card in cards_in(panel.picture)}
        assert [face for face in pictured if face not in said] == []
        assert all(person.name in said for person in table.people)
