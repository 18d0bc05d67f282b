"""The lays worth knowing about: what a panel offers, and what computers choose from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import permutations

from games.cards import JOKER, Card, Cards
from games.game import IllegalMove
from games.hand51.lays import Holding
from games.hand51.melds import held_points, read_meld
from games.hand51.search import Leave, Rated, Search, additions_to, shapes_in
from games.melds import LADDERS, Lay, Part


def best_melds(holding: Holding, *, jokers: bool = True, keep_one: bool = True) -> Lay:
    """Find the new melds that are worth most as an opening, enough or not. There may be none.

    Of equal ones it takes the most cards, and then the fewest jokers.
    """
    hand = _usable(holding, jokers)
    rated = [
        (part, 100 * points[holding.low_ace] + 3 * len(part.cards) - (JOKER in part.cards))
        for _, part, points in shapes_in(hand)
    ]
    leave = Leave.SOME if keep_one and hand == holding.hand else Leave.ANY
    return _joined(Search(hand, rated, (), holding.taken).best(leave)[1])


def best_lay(holding: Holding, *, jokers: bool = True) -> Lay | None:
    """Find the dearest opening, or once opened the lay of most cards and then of most points.

    It wins no joker, and with `jokers` off it spends none from the hand.
    """
    if holding.opening:
        lay = best_melds(holding, jokers=jokers)
        return lay if holding.points(lay) >= holding.opening else None
    hand = _usable(holding, jokers)
    return _most_cards(holding, hand, 0, Leave.SOME if hand == holding.hand else Leave.ANY)


def whole_hand(holding: Holding) -> Lay | None:
    """Find a lay of all cards but one that makes the finish a hand."""
    if holding.older is None:
        return None
    return _most_cards(holding, holding.hand, holding.older, Leave.ONE)


def joker_wins(holding: Holding) -> list[Lay]:
    """List the lays that do nothing but win a joker, and use the other for the discard."""
    prices = [Part(meld.joker_price, onto) for onto, meld in enumerate(holding.melds)]
    parts = [part for part in prices if part.cards]
    if holding.taken and JOKER in holding.hand:
        # The other joker is the discard, or fills the gap between the run and the discard.
        more = dict.fromkeys((JOKER, holding.taken))
        ways = [way for part in parts for way in readings(holding, (*part.cards, *more))]
        parts = list(filter(holding.wins_joker, ways))
    return _legal(holding, parts)


def single_additions(holding: Holding) -> list[Lay]:
    """List the lays that add one card, other than a joker, to a meld."""
    parts = [
        Part((card,), onto)
        for onto, meld in enumerate(holding.melds)
        for card in dict.fromkeys(meld.takes)
        if card in holding.hand
    ]
    return _legal(holding, parts)


def offers(holding: Holding) -> list[Lay]:
    """List legal lays, best first. There is one at least whenever any lay is legal."""
    if whole := whole_hand(holding):
        return [whole]
    best = best_lay(holding)
    if best and len(best.cards) == len(holding.hand) - 1:
        return [best]
    thrifty = best_lay(holding, jokers=False) if best and JOKER in best.cards else None
    lays = [lay for lay in (thrifty, best) if lay]
    if not holding.opening:
        alone = [part for lay in lays for part in lay.parts if part.onto is None]
        lays = [*joker_wins(holding), *lays, *_legal(holding, alone), *single_additions(holding)]
    return list(dict.fromkeys(lays))


def readings(holding: Holding, cards: Cards) -> list[Part]:
    """List each way that these cards could go down together, with each card a joker could be."""
    suits = {card.suit for card in cards if card != JOKER}
    parts = []
    for onto, meld in [(None, None), *enumerate(holding.melds if not holding.opening else ())]:
        suit = min(suits, default=None) if meld is None else meld.suit
        names: list[Card | None] = [None]
        if JOKER in cards and suit is not None:
            names += LADDERS[suit][1:]
        for part in (Part(cards, onto, name) for name in names):
            with suppress(IllegalMove):
                holding.placed((part,))
                parts.append(part)
    return parts


def _usable(holding: Holding, jokers: bool) -> Cards:
    if jokers:
        return holding.hand
    naturals = tuple([card for card in holding.hand if card != JOKER])
    return (*naturals, JOKER) if holding.taken == JOKER else naturals


def _most_cards(holding: Holding, hand: Cards, first_meld: int, leave: Leave) -> Lay | None:
    def rated(parts: Iterable[Part]) -> list[Rated]:
        return [(part, 1000 * len(part.cards) + held_points(part.cards)) for part in parts]

    melds = rated(shape.part for shape in shapes_in(hand))
    additions = [
        rated(additions_to(holding.melds[onto], onto, hand))
        for onto in range(first_meld, len(holding.melds))
    ]
    search = Search(hand, melds, additions, holding.taken, to_add=holding.take_to_add)
    parts = search.best(leave)[1]
    return _joined(parts) if parts else None


def _legal(holding: Holding, parts: Iterable[Part]) -> list[Lay]:
    return list(filter(holding.allows, [Lay((part,)) for part in parts]))


def _joined(parts: tuple[Part, ...]) -> Lay:
    """Join new runs that follow on, as a player would lay them."""
    for one, other in _pairs_of_runs(parts):
        with suppress(IllegalMove):
            both = one.plus(other)
            meld = read_meld(both.cards, both.joker)
            if meld.cards == both.cards:
                rest = list(parts)
                rest.remove(other)
                rest[rest.index(one)] = both
                return _joined(tuple(rest))
    return Lay(parts)


def _pairs_of_runs(parts: tuple[Part, ...]) -> Iterator[tuple[Part, Part]]:
    new = [part for part in parts if part.onto is None]
    for one, other in permutations(new, 2):
        last, first = one.cards[-1], other.cards[0]
        if JOKER in (last, first) or last.suit == first.suit:
            yield one, other
