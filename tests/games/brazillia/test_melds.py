from itertools import combinations
from random import Random

import pytest

from games.brazillia import read_meld
from games.brazillia.melds import meld_or_none
from games.cards import DECK, format_cards, parse_cards
from games.game import IllegalMove
from tests.games.brazillia import literal
from tests.games.brazillia.tables import close_cards

ACE_TO_ACE = "AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD"


@pytest.mark.parametrize(
    ("cards", "points", "bonus"),
    [
        ("7D 8D 9D 10D", 35, 0),
        ("KS KS KD", 30, 0),
        ("9S 10S 2H QS KS", 50, 0),
        ("9S 10S 2H QS KS JS", 60, 0),
        ("2S 2H 4S", 25, 0),
        ("AS 2S 2S", 35, 0),
        ("QH KH AH", 35, 0),
        ("KH AH 2H", 35, 0),
        ("4C 5C 6C 7C 8C 9C 10C", 50, 200),
        ("4C 5C 6C 7C 8C 9C 2H", 50, 100),
        ("4C 5C 6C 7C 8C 9C 2C", 50, 100),
        ("4C 5C 6C 7C 8C 9C 2C 3C", 55, 250),
        ("2S 3S 4S 5S 6S 7S 8S", 45, 250),
        ("2S 3S 4S 5S 6S 7S 2H", 45, 150),
        ("KS KS KH KH KD KC 2D", 70, 100),
        ("AS AS AH AH AD AD AC AC", 120, 200),
        (ACE_TO_ACE, 125, 250),
    ],
)
def test_a_meld_is_worth_its_cards_and_its_bonus(cards, points, bonus):
    meld = read_meld(parse_cards(cards))
    assert (meld.points, meld.bonus) == (points, bonus)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("", "too-short"),
        ("KS KD", "too-short"),
        ("9S 2D 2H QS KS", "two-wilds"),
        ("KS KD 2H 2S", "two-wilds"),
        ("2S 2H 2D", "set-of-twos"),
        ("KH AH 3H 2H", "no-meld"),
        ("4S 5H 6S", "no-meld"),
        ("4S 5S 5S 6S", "no-meld"),
        ("4S JK 6S", "no-meld"),
        (ACE_TO_ACE + " 2S", "too-long"),
    ],
)
def test_other_cards_are_refused_with_the_reason(cards, reason):
    with pytest.raises(IllegalMove) as refusal:
        read_meld(parse_cards(cards))
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    ("cards", "in_order", "stands_for"),
    [
        ("KS 2H 9S QS 10S", "9S 10S 2H QS KS", 11),
        ("KS 2H 9S QS 10S JS", "9S 10S JS QS KS 2H", 1),
        ("KH AH 2H", "2H KH AH", 12),
        ("AS 3S 2H", "AS 2H 3S", 2),
        ("2C 8D 8H", "8H 8D 2C", 8),
    ],
)
def test_the_wild_stands_in_its_place(cards, in_order, stands_for):
    meld = read_meld(parse_cards(cards))
    assert (format_cards(meld.cards), meld.rank_at(meld.wild)) == (in_order, stands_for)


def assert_read_literally(cards):
    meld = meld_or_none(cards)
    assert (meld and meld.bonus) == literal.bonus(tuple(sorted(cards))), cards
    if meld:
        assert (sorted(meld.cards), meld.points) == (sorted(cards), literal.value(cards))
        assert set(meld.takes) == {card for card in DECK if literal.is_meld((*cards, card))}


def test_melds_and_near_misses_are_read_as_the_rule_book_reads_them():
    rng = Random(1)
    for _ in range(80):
        supply, cards = close_cards(rng), ()
        for card in supply * 2:
            if cards.count(card) < supply.count(card):
                assert_read_literally((*cards, card))
                if len(cards) < 2 or meld_or_none((*cards, card)):
                    cards += (card,)


@pytest.mark.long
def test_every_choice_from_one_suit_with_its_twins_and_a_foreign_two():
    supply = parse_cards(ACE_TO_ACE + " 2D 2S 9D")
    for size in range(len(supply) + 1):
        for cards in combinations(supply, size):
            assert_read_literally(cards)


def test_text_is_refused_with_the_way_to_read_it():
    with pytest.raises(TypeError, match="parse_cards"):
        read_meld("7D 8D 9D")
