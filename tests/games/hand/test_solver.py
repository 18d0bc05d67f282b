from itertools import combinations
from random import Random

import pytest

from benchmarks import hand_solver as hands
from games.cards import DECK, JOKER, format_cards, parse_cards
from games.hand import best_finish, distance
from games.hand.options import HandRules
from games.hand.solver.fit import spare_cards
from games.hand.solver.layout import groups_of, layout_of
from tests.games.hand import literal

KINDS = (hands.near_a_finish, hands.ordinary, hands.one_suit, hands.many_twins, hands.both_jokers)
MELDS_IN_ANY_ORDER = {tuple(sorted(meld)) for meld in literal.EVERY_MELD}

FINISHES = {
    "runs and a set": ("3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 10S 2D", 1),
    "one short": ("3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S QS 2D", None),
    "no suit twice in a set": ("KD KD KS 3H 4H 5H 6H 7C 8C 9C 10C 2S 2D 2C 6D", None),
    "twins in two sets": ("KD KS KH KD KS KC 3H 4H 5H 6H 7C 8C 9C 10C 6D", 1),
    "five of a rank are no set": ("KD KS KH KC KD 3H 4H 5H 7C 8C 9C 2S 2D 2C 9D", None),
    "aces at both ends": ("AH 2H 3H QS KS AS 5C 6C 7C 8C 9D 9H 9S 9C 4D", 1),
    "not round the corner": ("KH AH 2H 7S 8S 9S 5C 6C 7C 8C 10D 10H 10S 10C 4D", None),
    "a joker in a gap": ("3H JK 5H 9S 9D 9C JC QC KC 5S 6S 7S 8S 9S 2D", 1),
    "a joker between four strays": ("2H 3H JK 5H 6H 9S 9D 9C JC QC KC 5S 6S 7S KD", 1),
    "a joker thrown": ("3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 10S JK", 2),
    "one joker used, one thrown": ("3H JK 5H 9S 9D 9C JC QC KC 5S 6S 7S 8S 9S JK", 2),
    "never both jokers": ("3H JK 5H 9S 9D 9C JC JK KC 4S 5S 6S 7S 8S 2D", None),
    "all red": ("3H 4H 5H 9H 10H JH QH 2D 3D 4D 8D 9D 10D JD 6S", 2),
    "a joker has no colour": ("7H 7D JK 9H 10H JH QH 2D 3D 4D 9D 10D JD QD 4S", 2),
    "all red, joker thrown": ("3H 4H 5H 9H 10H JH QH 2D 3D 4D 8D 9D 10D JD JK", 4),
    "one suit, not colour too": ("3S 4S 5S 3S 4S 5S 6S 8S 9S 10S JS QS KS AS 9D", 4),
    "ace to ace, joker thrown": ("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC JK", 8),
    "the better of two throws": ("7H 8H 9H 10H 7D 8D 9D 2D 3D 4D QH KH AH JK 7S", 2),
    "a run lends to a set": ("3H 4H 5H 6H 7H 8H 9H 6S 6D JC QC KC AC 10C 2D", 1),
    "five melds leave no throw": ("3H 4H 5H 9S 9D 9C JC QC KC 2S 2D 2C 6D 7D 8D", None),
}
DISTANCES = {
    "3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 10S": 0,
    "3H 4H 5H 9S 9D 9C JC QC KC 6S 7S 8S 9S 2D": 1,
    "3H JK 5H 9S 9D 9C JC QC KC 5S 6S 7S 8S JK": 1,
    "3H 4H 5H 9S 9D 9C JC QC KC 2S 2D 2C 6D KH": 2,
    "AS AS 4H 4H 7D 7D 10C 10C KH KH 2D 2D 6C 6C": 9,
    "": 14,
    "JK JK": 13,
    "7H 7H": 12,
}


@pytest.mark.parametrize(("cards", "multiplier"), FINISHES.values(), ids=FINISHES)
def test_a_finish_is_worth(cards, multiplier):
    finish = best_finish(parse_cards(cards))
    assert (finish and finish.multiplier) == multiplier


@pytest.mark.parametrize(("cards", "expected"), DISTANCES.items())
def test_distance(cards, expected):
    assert distance(parse_cards(cards)) == expected


def test_runs_are_shown_whole_and_never_joined_round_the_corner():
    finish = best_finish(parse_cards("2H 3H 4H 5H 6H 7H 8H QH KH AH 5S JK 7S 8S 9D"))
    assert sorted(map(format_cards, finish.melds)) == [
        "2H 3H 4H 5H 6H 7H 8H",
        "5S JK 7S 8S",
        "QH KH AH",
    ]


@pytest.mark.parametrize("worth", [3, 4, 8])
def test_one_suit_follows_the_house_rule(worth):
    cards = parse_cards(FINISHES["ace to ace, joker thrown"][0])
    assert best_finish(cards, HandRules(one_suit=worth)).multiplier == 2 * worth


@pytest.mark.parametrize(
    ("solver", "cards", "error", "message"),
    [
        (best_finish, parse_cards("3H 4H 5H"), ValueError, "needs 15 cards, not 3"),
        (distance, parse_cards("2H 3H 4H 5H 6H 7H 8H 9H " * 2), ValueError, "at most 15 cards"),
        (distance, parse_cards("7H 7H 7H 8H"), ValueError, "only two of 7H"),
        (distance, parse_cards("7H 7H 7H 7H"), ValueError, "only two of 7H"),
        (distance, parse_cards("JK JK JK JK"), ValueError, "only two of JK"),
        (distance, "7H 8H", TypeError, "not a card: read text with parse_cards"),
        (distance, [99], TypeError, "99 is not a card"),
    ],
)
def test_what_is_no_hand_is_refused_by_name(solver, cards, error, message):
    with pytest.raises(error, match=message):
        solver(cards)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("count", [15, pytest.param(200, marks=pytest.mark.long)])
def test_the_solver_agrees_with_the_literal_rules(kind, count):
    rng = Random(count)
    for _ in range(count * (3 if kind is hands.near_a_finish else 1)):
        hand = kind(rng)
        some = hand[rng.randrange(3) :]
        assert distance(some) == literal.distance(some), some
        finish = best_finish(hand)
        assert (finish and finish.multiplier) == literal.best_multiplier(hand), hand
        if finish:
            fourteen = sum(finish.melds, ())
            assert sorted((*fourteen, finish.discard)) == sorted(hand)
            assert all(map(literal.is_meld, finish.melds))
            assert fourteen.count(JOKER) <= 1
            assert finish.multiplier == literal.multiplier(fourteen, finish.discard)
    literal.all_melded.cache_clear()


@pytest.mark.parametrize("kind", KINDS)
def test_distance_agrees_with_the_plain_search_and_with_finishing(kind):
    rng = Random(2)
    for hand in (kind(rng) for _ in range(400)):
        assert distance(hand) == hands.plain_distance(hand), hand
        if hand.count(JOKER) < 2:
            assert (distance(hand) == 0) == (best_finish(hand) is not None), hand


def test_spare_cards_are_all_that_leave_the_lowest_distance():
    hand = parse_cards("3H 4H 5H 9S 9D 9C JC QC KC 5S 6S 7S 8S 2D KH")
    assert format_cards(spare_cards(hand)) == "2D KH"


def lacks_one(cards):
    return any(tuple(sorted((*cards, card))) in MELDS_IN_ANY_ORDER for card in DECK)


@pytest.mark.parametrize("kind", KINDS)
def test_a_layout_holds_each_card_once_and_its_melds_are_real(kind):
    rng = Random(3)
    for hand in (kind(rng) for _ in range(60)):
        layout = layout_of(hand)
        assert sorted(sum(layout.melds + layout.close, layout.loose)) == sorted(hand)
        assert all(map(literal.is_meld, layout.melds))
        assert set(layout.loose) <= set(spare_cards(hand)) - {JOKER}
        groups = groups_of(hand)
        assert sorted(sum(groups.melds + groups.close, groups.loose)) == sorted(hand)
        assert sorted(groups.melds) == sorted(layout.melds)
        assert all(lacks_one(group) for group in groups.close if group != (JOKER,))
        assert not any(map(lacks_one, combinations(groups.loose, 2)))


def test_a_layout_sets_near_melds_apart_from_loose_cards():
    layout = layout_of(parse_cards("JH JD JC KS AS 4H 5H 7H 7C 8C 2D 9D 3C 6S"))
    assert [*map(format_cards, layout.melds)] == ["JH JD JC"]
    assert sorted(map(format_cards, layout.close)) == ["4H 5H 7H", "7C 8C", "KS AS"]
    assert format_cards(layout.loose) == "6S 2D 9D 3C"
