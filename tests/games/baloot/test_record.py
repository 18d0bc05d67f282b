"""Cards that are dealt after the buying, in a record and beside the separate checker."""

from random import Random

import pytest

from games.baloot import GAME
from games.history import History, Secret
from games.record import check, read_record
from tests.games import independent_checker
from tests.games.playouts import played_on, record_for


@pytest.mark.parametrize(
    ("buying", "take_over", "held"),
    [
        ("pass, pass, ashkal, pass, pass", True, 8),
        ("pass, pass, ashkal, pass, sun", True, 8),
        ("pass, pass, pass, ashkal", False, 8),
        ("pass, hokum, pass, pass, sun", False, 8),
        (", ".join(["pass"] * 8), True, 5),
    ],
)
def test_the_separate_checker_finds_the_same_hands(buying, take_over, held):
    history = History(
        game="baloot",
        version=1,
        rules=GAME.house_rules(length="short", take_over=take_over),
        seats=4,
        secrets=(Secret("1" * 64),),
        moves=tuple(buying.split(", ")),
        deals=1 + (held == 5),
        totals=(),
    )
    content = record_for(*played_on(history, history.replayed(), Random(0))).to_json()
    deals = [[[*map(str, hand)] for hand in deal] for deal in check(read_record(content)).deals]
    assert independent_checker.starting_hands(content) == deals
    assert [*map(len, deals[0])] == [held] * 4
