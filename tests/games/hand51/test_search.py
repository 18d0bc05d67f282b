"""The offers against a literal search, which tries every choice of the referee's melds."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.cards import DECK, JOKER, parse_cards
from games.hand51.lays import Holding
from games.hand51.melds import held_points
from games.hand51.offers import best_lay, best_melds, joker_wins, offers, readings, whole_hand
from games.hand51.search import shapes_in
from games.melds import WITH_JOKERS, Lay, Part, without
from tests.games.hand51 import referee
from tests.games.hand51.tables import holding

EVERY_MELD = [(meld, frozenset(referee.plain(meld))) for meld in referee.MELDS]


def written(meld):
    return frozenset(str(Part(meld.cards, None, meld.joker)).split())


def literal_lays(held, first_meld=0):
    """For each choice of cards that can go down, winning no joker: its new melds' best value."""
    hand, taken = Counter(map(str, held.hand)), str(held.taken)
    new = [
        (cards, referee.value_of(meld, held.low_ace), taken in cards)
        for meld, cards in EVERY_MELD
        if cards <= hand.keys()
    ]
    steps = [[each] for each in new * 2]  # twins may make a meld twice
    for lying in map(written, held.melds[first_meld:] if not held.opening else ()):
        more = [frozenset(referee.plain(meld - lying)) for meld in referee.MELDS if lying < meld]
        steps.append([(cards, 0, held.take_to_add and taken in cards) for cards in more])
    reached = {(tuple(sorted(hand.elements())), not held.taken): 0}
    for choices in steps:
        for (left, used), value in list(reached.items()):
            for cards, worth, uses in choices:
                if cards.issubset(left):
                    key = without(left, cards), used or uses
                    reached[key] = max(reached.get(key, 0), value + worth)
    return {left: value for (left, used), value in reached.items() if used and left}


def crowded(rng):
    """A hand and a table from few ranks or suits, so that melds compete for cards."""
    suits, low = rng.sample(range(4), rng.choice([1, 2, 3, 4, 4])), rng.randrange(13)
    ranks = [(low + step) % 13 for step in range(rng.randint(14 // len(suits), 14))]
    pack = [card for card in DECK if card // 13 in suits and card % 13 in ranks] * 2
    pack += [JOKER] * 2
    table = Holding(tuple(sorted(pack)))
    opened = rng.random() < 0.6
    while opened and len(table.hand) > 15 and (not table.melds or rng.random() < 0.75):
        if not (shapes := shapes_in(table.hand)):
            break
        table = table.placed([rng.choice(shapes).part])
    naturals = [card for card in table.hand if card != JOKER]
    jokers = [JOKER] * rng.randint(0, table.hand.count(JOKER))
    size = rng.randint(3, 10) if opened else 15
    hand = sorted(rng.sample(naturals, min(len(naturals), size - len(jokers))) + jokers)
    return Holding(
        tuple(hand),
        table.melds,
        opening=0 if opened else rng.choice([51, 51, 90, 150]),
        older=rng.randint(0, len(table.melds)),
        low_ace=rng.choice([1, 11]),
        take_to_add=rng.random() < 0.5,
        taken=rng.choice(hand) if rng.random() < 0.4 else None,
    )


def short_takes(held):
    """Each legal lay of one part, of the discard and up to three cards, which may win a joker."""
    own = without(held.hand, (held.taken,))
    choices = {(*some, held.taken) for size in range(4) for some in combinations(own, size)}
    lays = (Lay((part,)) for cards in choices for part in readings(held, cards))
    return list(filter(held.allows, lays))


def check(held):
    lays, lay = literal_lays(held), best_lay(held)
    size = len(held.hand)
    if held.opening:
        best = max(lays.values(), default=0)
        assert held.points(best_melds(held)) == best
        assert (lay and held.points(lay)) == (best if best >= held.opening else None)
    else:
        kept = [(len(left), held_points(parse_cards(" ".join(left)))) for left in lays]
        left = held.after(lay).hand if lay else held.hand
        assert (len(left), held_points(left)) == min(kept, default=(size, held_points(left)))
        assert bool(lay) == any(len(left) < size for left in lays)
    whole = whole_hand(held)
    assert bool(whole) == any(len(left) == 1 for left in literal_lays(held, held.older))
    if whole:
        assert (len(held.after(whole).hand), held.after(whole).older) == (1, held.older)

    rules = {"take_to_add": held.take_to_add, "low_ace": held.low_ace}
    table, hand = list(map(written, held.melds)), list(map(str, held.hand))
    discard = held.taken and hand.pop(hand.index(str(held.taken)))
    assert bool(offers(held)) >= bool(lay or whole)
    if held.taken and not held.opening and not offers(held):  # so the table draws
        assert short_takes(held) == []
    for offer in offers(held):
        referee.lay(hand, table, str(offer).removeprefix("lay "), held.opening, rules, discard)
    if not held.taken and not held.opening:
        winnable = [at for at, meld in enumerate(table) if referee.put_in_for_joker(meld, hand)]
        assert [win.parts[0].onto for win in joker_wins(held)] == winnable
    return bool(lay), bool(whole)


@pytest.mark.parametrize(
    "numbers",
    [
        range(120),
        *(pytest.param(range(n, n + 1000), marks=pytest.mark.long) for n in (1000, 2000, 3000)),
    ],
    ids=str,
)
def test_the_search_agrees_with_a_literal_one(numbers):
    found = {check(crowded(Random(number))) for number in numbers}
    assert found >= {(False, False), (True, False), (True, True)}


def test_it_agrees_on_hands_as_dealt():
    rng = Random(0)
    for _ in range(100):
        check(Holding(tuple(sorted(rng.sample(WITH_JOKERS, 15))), opening=51, older=0))


def test_runs_that_follow_on_are_offered_as_one():
    held = holding("5H 6H 7H 8H 9H 10H JK QH 2S 4D", opening=51)
    assert str(best_lay(held)) == "lay 5H 6H 7H 8H 9H 10H JK=JH QH"


def test_an_opening_that_needs_no_joker_is_offered_first():
    held = holding("10S JS QS 7H 7D 7C JK 2D 4C", opening=51)
    assert [held.points(lay) for lay in offers(held)] == [51, 61]


def test_a_discarded_joker_can_be_taken_where_the_other_is_won():
    held = holding("QS 3D", "10S JS JK=QS KS AS", take_to_add=True).taking(JOKER)
    assert list(map(str, offers(held))) == ["lay QS JK=9S on 1"]


@pytest.mark.parametrize("hand", ["4H JK", "4H JK KC 2S"])
def test_a_discard_is_offered_that_needs_one_joker_won_and_the_other_laid(hand):
    held = holding(hand, "JK=4H 5H 6H", take_to_add=True).taking(*parse_cards("8H"))
    assert list(map(str, offers(held))) == ["lay 4H JK=7H 8H on 1"]
    assert set(short_takes(held)) == set(offers(held))


def test_picked_cards_are_read_in_every_way():
    held = holding("5H 6H JK", "2H 3H 4H, 9S 9D 9C")
    assert list(map(str, readings(held, held.hand))) == [
        "5H 6H JK=4H",
        "5H 6H JK=7H",
        "5H 6H JK=7H on 1",
        "5H 6H JK=AH on 1",
    ]
    assert [part.onto for part in readings(held, (JOKER,))] == [0, 0, 1]
