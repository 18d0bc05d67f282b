from collections import Counter
from math import sqrt

from games.cards import DECK
from games.seed import commitment, seed_from
from games.shuffle import number_below, shuffled

SEED = bytes(range(32))


def looks_even(counts, cells, freedom=None):
    """Pearson's chi-squared, to five standard deviations either way."""
    freedom, expected = freedom or cells - 1, counts.total() / cells
    observed = [*counts.values(), *[0] * (cells - len(counts))]
    statistic = sum((count - expected) ** 2 / expected for count in observed)
    return abs(statistic - freedom) < 5 * sqrt(2 * freedom)


def orders(shuffle):
    return Counter(tuple(shuffle(range(5), SEED, f"deal {n}")) for n in range(12_000))


def test_every_order_is_as_likely():
    assert looks_even(orders(shuffled), cells=120)


def test_the_measure_catches_the_classic_biased_shuffle():
    def swap_with_any(items, seed, label):
        items, number = list(items), number_below(5**5, seed, label)
        for place in range(5):
            number, other = divmod(number, 5)
            items[place], items[other] = items[other], items[place]
        return items

    assert not looks_even(orders(swap_with_any), cells=120)


def test_every_card_is_as_likely_in_every_place():
    decks = (shuffled(DECK, seed_from(f"{n:064x}", ()), "deal 1") for n in range(3000))
    places = Counter(pair for deck in decks for pair in enumerate(deck))
    assert looks_even(places, cells=52 * 52, freedom=52 * 51)


def test_every_number_is_as_likely():
    numbers = Counter(number_below(11, SEED, f"cut {n}") for n in range(11_000))
    assert sorted(numbers) == list(range(11))
    assert looks_even(numbers, cells=11)


def test_a_shuffle_keeps_its_items_and_leaves_the_original():
    twins = [*DECK, *DECK]
    assert sorted(shuffled(twins, SEED, "deal 1")) == sorted(twins)
    assert twins == [*DECK, *DECK]
    assert shuffled([], SEED, "deal 1") == []


def test_the_worked_example_in_the_manual_never_changes():
    secret = "0123456789abcdef" * 4
    seed = seed_from(secret, ["yalla", "بسم الله"])
    assert commitment(secret) == "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e"
    assert seed.hex() == "fd2148b7c55af49aeb6c7ae625c34c9801baa7f3f1dde323ace777fffd176414"
    assert shuffled(range(10), seed, "deal 1") == [5, 3, 2, 1, 0, 4, 9, 8, 7, 6]
    assert number_below(4, seed, "dealer") == 2


def test_every_cut_and_their_order_change_the_seed():
    cuts = [(), ("",), ("a",), ("a", "b"), ("b", "a"), ("ab",), ("a", "b", "")]
    assert len({seed_from("0" * 64, each) for each in cuts}) == len(cuts)
