"""Imagined deals: the unseen cards shared out to fit all that one seat has seen."""

from collections.abc import Callable, Iterator
from itertools import combinations, cycle
from random import Random
from typing import Any

from games.game import Events
from games.tricks.card_play import CardPlay
from games.tricks.judgement import Chooser, Judgement
from games.tricks.masks import Mask, singles
from games.tricks.memory import positions
from games.tricks.model import SEATS, AnyView
from games.tricks.rules import AnyState

STOCK = SEATS  # the holder of the cards that are still to be dealt
SURPRISE = 0.3  # how much less likely a hand is for each card that a club player would not choose
EXCHANGES = 9  # tried between one deal and the next


class Holder:
    """An unseen hand, or the stock: what it may hold, and how likely each hand is."""

    def __init__(self, count: int, possible: Mask) -> None:
        self.count, self.possible = count, possible
        self.call_fit: Callable[[Mask], float] = lambda hand: 1.0
        self.choices: list[tuple[CardPlay, Mask, Mask]] = []  # position, card, cards played since
        self.played: Mask = 0

    def saw(self, position: CardPlay, card: Mask) -> None:
        """Note a card played, and rule out each card that would have made it illegal."""
        for other in singles(self.possible):
            if not position.legal(card | other) & card:
                self.possible ^= other
        self.played |= card
        self.choices.append((position, card, 0))
        self.choices = [(at, chosen, since | card) for at, chosen, since in self.choices]

    def fit(self, hand: Mask, choose: Chooser | None, least: float = 0) -> float:
        """How likely its calls and cards were with this hand. Gives up once it is below `least`."""
        fit = self.call_fit(hand | self.played)
        if choose is not None:
            for position, card, since in self.choices:
                if fit < least:
                    break
                legal = position.legal(hand | since)
                if legal != card and choose(position, hand | since, legal) != card:
                    fit *= SURPRISE
        return fit


def imagined_deals(
    judgement: Judgement[Any], state: AnyState, view: AnyView, events: Events, rng: Random
) -> Iterator[AnyState]:
    """Fill in the recalled `state` again and again, each deal as often as it is likely.

    Two holders at a time exchange some cards, and the exchange stands or not by how well the new
    hands fit (the Metropolis method).
    """
    cards = state.cards
    holders = _holders(judgement, cards, view, events)
    choose = judgement.chooser(state) if cards.gone else None
    hands = _any_deal(holders, rng)
    fits = {seat: holder.fit(hands[seat], choose) for seat, holder in holders.items()}
    pairs = cycle([*combinations([seat for seat in holders if holders[seat].count], 2)] or [None])
    exchanges = 10 * EXCHANGES  # the first deal fits nothing but the hard facts
    while True:
        for _ in range(exchanges):
            if (pair := next(pairs)) is None:
                break
            one, other = pair
            first, second = holders[one], holders[other]
            movable = (hands[one] | hands[other]) & first.possible & second.possible
            moved = _exchange(hands[one], movable, rng)
            if not moved:
                continue
            least = rng.random() * fits[one] * fits[other]
            if (fit := first.fit(hands[one] ^ moved, choose, least)) <= least:
                continue
            if (other_fit := second.fit(hands[other] ^ moved, choose, least / fit)) > least / fit:
                hands[one] ^= moved
                hands[other] ^= moved
                fits[one], fits[other] = fit, other_fit
        exchanges = EXCHANGES
        dealt, stock = cards.copy(), [*cards.order.cards(hands[STOCK])]
        dealt.hands = [hands.get(seat, cards.hands[seat]) for seat in range(SEATS)]
        rng.shuffle(stock)
        yield judgement.with_secrets(state._replace(cards=dealt, stock=tuple(stock)))


def _holders(
    judgement: Judgement[Any], cards: CardPlay, view: AnyView, events: Events
) -> dict[int, Holder]:
    unseen = cards.order.pack & ~cards.gone & ~cards.hands[view.seat] & ~judgement.aside(view)
    counts = {seat: count for seat, count in enumerate(view.public.held) if seat != view.seat}
    counts[STOCK] = unseen.bit_count() - sum(counts.values())
    known, holders = (*judgement.known(view), 0), {}
    for seat, count in counts.items():
        holders[seat] = holder = Holder(count, unseen & ~(sum(known) - known[seat]))
        if seat != STOCK:
            holder.call_fit = judgement.fit(view, events, seat)
            holder.possible &= ~judgement.ruled_out(view, events, seat)
    for position, card in positions(judgement.game, view, events):
        if card and position.turn in holders:
            holders[position.turn].saw(position.copy(), card)
    return holders


def _any_deal(holders: dict[int, Holder], rng: Random) -> dict[int, Mask]:
    """Give each card to a holder who may have it, moving others on where that one is full."""
    hands = dict.fromkeys(holders, 0)

    def place(card: Mask, tried: set[int]) -> bool:
        for seat in rng.sample([*holders], len(holders)):
            if seat in tried or not card & holders[seat].possible:
                continue
            tried.add(seat)
            if hands[seat].bit_count() < holders[seat].count:
                hands[seat] |= card
                return True
            for other in singles(hands[seat]):
                if place(other, tried):
                    hands[seat] ^= card | other
                    return True
        return False

    unseen = 0
    for holder in holders.values():
        unseen |= holder.possible
    for card in rng.sample(singles(unseen), unseen.bit_count()):
        placed = place(card, set())
        assert placed, "the real deal fits what was seen"
    return hands


def _exchange(hand: Mask, movable: Mask, rng: Random) -> Mask:
    """Deal about half of two hands' movable cards again, and give those that change hands."""
    pool = movable & rng.getrandbits(52)
    own = hand & pool
    if own in (0, pool):
        return 0
    count = own.bit_count()
    while (new := pool & rng.getrandbits(52)).bit_count() != count:
        pass
    return own ^ new
