"""A hand as its owner would hold it: melds, melds in the making, and loose cards."""

from dataclasses import dataclass
from functools import lru_cache

from games.cards import ACE, JOKER, Card, Cards
from games.hand.solver.fit import best_fit
from games.hand.solver.melds import melds_in
from games.hand.solver.tally import (
    BIT,
    HAND_SIZE,
    JOKER_SHIFT,
    NO_JOKERS,
    WAITS,
    cards_in,
    held_in,
    tally_of,
)

# Two cards that a third makes a meld, best first: neighbours, a pair, then two with a gap.
_PAIRS = tuple(
    tally_of(pair)
    for pair in sorted(
        WAITS,
        key=lambda pair: ((1, 0, 2).index((pair[1].rank - pair[0].rank) % 13), pair),
    )
)


@dataclass(frozen=True, slots=True)
class Layout:
    melds: tuple[Cards, ...]
    close: tuple[Cards, ...]
    loose: Cards  # any one of these can be thrown without harm to the distance
    # For a card that is close by itself: the cards, held in other groups, that it goes with.
    partners: tuple[tuple[Card, Cards], ...]


def layout_of(cards: Cards) -> Layout:
    """Arrange a hand of up to 15 cards."""
    return _layout(tally_of(cards))


@lru_cache(maxsize=4096)
def _layout(tally: int) -> Layout:
    # Cached, since a waiting seat's panel is drawn again after every turn.
    melds = melds_in(tally, spare=HAND_SIZE + 1) or ()
    left = tally - sum(map(tally_of, melds))
    close: list[Cards] = []
    partners: list[tuple[Card, Cards]] = []

    def set_aside(piece: int) -> None:
        nonlocal left
        if unmelded := piece & held_in(left):
            close.append(_in_run_order(cards_in(unmelded)))
            left -= unmelded
            if unmelded.bit_count() == 1 and piece != unmelded:
                partners.append((close[-1][0], _in_run_order(cards_in(piece - unmelded))))

    fitting, pieces = best_fit(tally)
    for piece in pieces:
        if piece.bit_count() > 2 and (piece & held_in(left)).bit_count() > 1:
            set_aside(piece)
    held = held_in(left)
    for pair in [pair for pair in _PAIRS if pair & held == pair]:
        if pair & held_in(left) == pair:
            set_aside(pair)
    # A lone card, or two that lie further apart, is kept only if the hand cannot do without it.
    for piece in pieces:
        unplaced = cards_in(piece & held_in(left))
        if any(best_fit(tally - BIT[card])[0] < fitting for card in unplaced):
            set_aside(piece)
    close.sort(key=len, reverse=True)
    close += [(JOKER,)] * (left >> JOKER_SHIFT)
    return Layout(melds, tuple(close), cards_in(left & NO_JOKERS), tuple(partners))


def _in_run_order(cards: Cards) -> Cards:
    ace_is_high = cards[0].rank == ACE and cards[-1].rank >= 10
    return (*cards[1:], cards[0]) if ace_is_high else cards
