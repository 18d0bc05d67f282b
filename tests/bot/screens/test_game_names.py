"""Games' names as people type them, and the tables that they open."""

import pytest

from bot.cli.typed import rules_set
from bot.screens.presenter import presenter_of
from bot.screens.shared.game_names import game_typed
from games.catalog import GAME_NAMES


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("hand", ["hand", "Hand!", "هاند", "الهاند", "Qatari Hand"]),
        ("hand51", ["hand51", "Hand 51", "hand-51", "51", "هاند ٥١", "هاند51", "الهاند ۵۱"]),
        ("hand51", ["saudi hand", "Saudi-Hand", "هاند سعودي", "الهاند السعودي"]),
        ("baloot", ["Baloot", "balot", "بلوت", "البلوت"]),
        (None, ["hand 15", "5"]),
    ],
)
def test_a_typed_name_keeps_its_digits(game, names):
    assert [game_typed(name) for name in names] == [game] * len(names)


@pytest.mark.parametrize(
    ("typed", "line", "saudi"),
    [("hand", "Qatari", None), ("Hand 51", "open with 51", False), ("saudi hand", "51", True)],
)
async def test_each_lobby_says_which_hand_it_is(harness, typed, line, saudi):
    await harness.type("Sara", f"/play {typed}")
    assert line in harness.board().text.split("\n")[1]
    assert dict((await harness.live_table()).table.rules).get("saudi") == saudi


def test_on_the_command_line_a_setting_overrides_the_name():
    assert rules_set("saudi hand", ["rounds=3"]).saudi
    assert not rules_set("saudi hand", ["saudi=off"]).saudi


def test_no_two_games_share_an_emblem():
    assert len({presenter_of(game).emblem for game in GAME_NAMES}) == len(GAME_NAMES)
