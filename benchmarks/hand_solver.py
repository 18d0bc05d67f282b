"""Hand's solver beside a plain exact search: `python -m benchmarks.hand_solver`.

Neither keeps anything between calls, so nothing is warm but the tables of melds built on import.
Times are CPU microseconds a hand. Each kind of hand is timed three times, on fresh hands each
time, and the middle figure counts.
"""

import time
from collections.abc import Callable
from random import Random
from statistics import median

from games.cards import DECK, JOKER, Cards
from games.hand import best_finish, distance
from games.hand.solver.tally import MELDS, SHAPES
from games.melds import HAND_SIZE, WITH_JOKERS

_MASKS = {
    size: [sum(1 << card for card in meld.cards) for meld in MELDS if len(meld.cards) == size]
    for size in (3, 4, 5)
}


def plain_distance(cards: Cards) -> int:
    """Branch and bound over the held part of every meld, fullest first, on bit masks."""
    once = twice = best = 0
    for card in cards:
        twice |= once & 1 << card
        once |= 1 << card
    parts = {
        size: sorted({once & mask for mask in masks}, key=int.bit_count, reverse=True)
        for size, masks in _MASKS.items()
    }

    def search(shape: tuple[int, ...], start: int, once: int, twice: int, count: int) -> None:
        nonlocal best
        if not shape:
            best = count
            return
        size, rest = shape[0], shape[1:]
        later = sum(parts[other][0].bit_count() for other in rest)
        for at, part in enumerate(parts[size][start:], start):
            if count + part.bit_count() + later <= best:
                break
            fitted = count + (part & once).bit_count()
            if fitted + later > best:
                following = at if size in rest else 0
                search(rest, following, once & ~part | twice & part, twice & ~part, fitted)

    for shape in SHAPES:
        search(shape, 0, once, twice, 0)
    return max(0, HAND_SIZE - best - (JOKER in cards))


def ordinary(rng: Random) -> Cards:
    return tuple(rng.sample(WITH_JOKERS, 15))


def near_a_finish(rng: Random) -> Cards:
    """A finishing 14 and one more card, with up to three of them changed."""
    while True:
        hand = [rng.choice(WITH_JOKERS)]
        for size in rng.choice(SHAPES):
            hand += rng.choice([meld.cards for meld in MELDS if len(meld.cards) == size])
        for _ in range(rng.randrange(4)):
            hand[rng.randrange(15)] = rng.choice(WITH_JOKERS)
        if max(map(hand.count, hand)) <= 2:
            return tuple(hand)


def one_suit(rng: Random) -> Cards:
    jokers = rng.randrange(3)
    return (*rng.sample(DECK[:13] * 2, 15 - jokers), *[JOKER] * jokers)


def many_twins(rng: Random) -> Cards:
    """From four ranks, so that sets and runs cross."""
    block = [card for card in DECK if 5 <= card.rank <= 8]
    return (*rng.sample(block, 7) * 2, JOKER)


def both_jokers(rng: Random) -> Cards:
    while JOKER in (hand := near_a_finish(rng)):
        pass
    return (*rng.sample(hand, 13), JOKER, JOKER)


def _each_us(solver: Callable[[Cards], object], hands: list[Cards]) -> float:
    started = time.process_time()
    for hand in hands:
        solver(hand)
    return (time.process_time() - started) / len(hands) * 1e6


def measure() -> dict[str, float]:
    rng = Random(1)
    figures: dict[str, float] = {}
    for kind in (ordinary, near_a_finish, one_suit, many_twins, both_jokers):
        runs: dict[str, list[float]] = {"plain": [], "distance": [], "best_finish": []}
        slowest = 0.0
        for _ in range(3):
            fifteens = [kind(rng) for _ in range(1000 if kind is ordinary else 200)]
            fourteens = [hand[1:] for hand in fifteens]
            runs["plain"].append(_each_us(plain_distance, fourteens))
            runs["distance"].append(_each_us(distance, fourteens))
            runs["best_finish"].append(_each_us(best_finish, fifteens))
            for hand in fifteens:
                for solver in (distance, best_finish):
                    # The better of two tries, since one call can catch a garbage collection.
                    slowest = max(slowest, min(_each_us(solver, [hand]) for _ in range(2)))
            if list(map(distance, fourteens)) != list(map(plain_distance, fourteens)):
                raise AssertionError("the two searches disagree")
        figures |= {f"{kind.__name__}_{name}_us": median(each) for name, each in runs.items()}
        figures[f"{kind.__name__}_slowest_call_us"] = slowest
    figures["speedup"] = figures["ordinary_plain_us"] / figures["ordinary_distance_us"]
    return figures


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name:32}{figure:10.1f}")
