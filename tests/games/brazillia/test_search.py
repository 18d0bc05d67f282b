from random import Random

import pytest

from games.brazillia.lays import Holding
from games.brazillia.rules import TWO_DECKS
from games.brazillia.solver.parts import likely_parts, smallest_parts
from games.brazillia.solver.search import find_lay, find_way_out
from games.melds import Lay, Part
from tests.games.brazillia import literal
from tests.games.brazillia.tables import holding, small_holding


@pytest.mark.parametrize("cases", [150, pytest.param(3000, marks=pytest.mark.long)])
def test_lays_are_judged_and_found_as_by_brute_force(cases):
    rng, outcomes = Random(cases), set()
    for _ in range(cases):
        held = small_holding(rng)
        melds = [meld.cards for meld in held.melds]
        legal = []
        for parts in set(literal.every_lay(held.hand, melds)):
            lay = Lay(tuple(Part(*part) for part in parts))
            is_legal = literal.is_legal(held.hand, melds, parts, held.opening, held.keep == 1)
            assert held.allows(lay) == is_legal, (held, lay)
            legal += [lay] * is_legal
        found, way_out = find_lay(held), find_way_out(held)
        assert held.allows(found) if legal else found is None, held
        can_go_out = any(len(lay.cards) == len(held.hand) for lay in legal)
        assert not held.after(way_out).hand if can_go_out else way_out is None, held
        outcomes.add((held.opening, bool(legal), can_go_out))
    assert len(outcomes) == 6  # with and without the opening: no lay, a lay, a way out


def test_an_opening_is_found_where_the_best_meld_first_would_miss_it():
    # All four kings leave 40 and nothing else; three of them free the spade for a run.
    held = holding("KS KH KD KC QS AS 10S 3H 5D 7C 2H", opening=75)
    assert held.allows(find_lay(held))
    held = holding("KS KH KD KC QS AS 4D 4H 4C 7C 9H", opening=75)
    assert sorted(map(len, (part.cards for part in find_lay(held).parts))) == [3, 3, 3]


def test_every_listed_part_can_be_put_down_from_a_hand_of_any_size():
    rng = Random(2)
    for size in range(3, 91, 3):
        held = Holding(tuple(sorted(rng.sample(TWO_DECKS, size))), ())
        for part in likely_parts(held) + smallest_parts(held):
            assert len(held.placed((part,)).hand) == size - len(part.cards)


def test_a_huge_hand_opens_without_listing_every_part(monkeypatch):
    monkeypatch.setattr("games.brazillia.solver.search.every_part", None)
    rng = Random(3)
    for size in range(42, 91):
        held = Holding(tuple(sorted(rng.sample(TWO_DECKS, size))), (), opening=75)
        assert held.allows(find_lay(held))
