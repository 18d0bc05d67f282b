"""A deal that was thrown in, in a stored game and in its record."""

from dataclasses import replace
from random import Random

import pytest

from games.history import BadHistory, History, Secret
from games.record import check, read_record
from games.tarneeb import GAME
from tests.games import independent_checker
from tests.games.playouts import played_on, record_for

THROWN_IN = History(
    game="tarneeb",
    version=1,
    rules=GAME.house_rules(length="short"),
    seats=4,
    secrets=(Secret("1" * 64),),
    moves=("pass",) * 5,
    deals=2,
    totals=(),
)


@pytest.mark.parametrize("new_secret", [False, True])
def test_the_record_shows_it_and_a_separate_checker_agrees(new_secret):
    history, play = THROWN_IN, THROWN_IN.replayed()
    if new_secret:
        history, play = history.with_new_secret("2" * 64, play)
        assert (history.moves, history.replayed()) == (("pass",) * 4, play)
    history, end = played_on(history, play, Random(0))
    content = record_for(history, end).to_json()
    checked = check(read_record(content))
    assert (checked.thrown_in, len(checked.deals), checked.result.rounds) == ((1,), 4, 3)
    spelled = [[[str(card) for card in hand] for hand in deal] for deal in checked.deals]
    assert independent_checker.starting_hands(content) == spelled


def test_a_game_that_leaves_it_out_of_its_count_is_refused():
    with pytest.raises(BadHistory, match="fewer deals, but the game had 2"):
        replace(THROWN_IN, deals=1).replayed()
