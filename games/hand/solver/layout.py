"""A hand as its owner would hold it: melds, melds in the making, and loose cards."""

from dataclasses import dataclass

from games.cards import ACE, DECK, JOKER, Cards
from games.hand.solver.fit import best_fit
from games.hand.solver.melds import melds_in
from games.hand.solver.tally import (
    BIT,
    JOKER_SHIFT,
    MELDS,
    NO_JOKERS,
    WAITS,
    cards_in,
    held_in,
    tally_of,
)
from games.melds import HAND_SIZE

# Two cards that a third makes a meld, best first: neighbours, a pair, then two with a gap.
_PAIRS = tuple(
    tally_of(pair)
    for pair in sorted(
        WAITS,
        key=lambda pair: ((1, 0, 2).index((pair[1].rank - pair[0].rank) % 13), pair),
    )
)
_MELD_TALLIES = frozenset(tally_of(meld.cards) for meld in MELDS)


@dataclass(frozen=True, slots=True)
class Layout:
    melds: tuple[Cards, ...]
    close: tuple[Cards, ...]
    loose: Cards


def layout_of(cards: Cards) -> Layout:
    """Arrange up to 15 cards, so that throwing any loose one does the distance no harm."""
    tally = tally_of(cards)
    melds = melds_in(tally, spare=HAND_SIZE + 1) or ()
    left = tally - sum(map(tally_of, melds))
    close: list[Cards] = []

    def set_aside(piece: int) -> None:
        nonlocal left
        if unmelded := piece & held_in(left):
            close.append(_in_run_order(cards_in(unmelded)))
            left -= unmelded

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
    return Layout(melds, tuple(close), cards_in(left & NO_JOKERS))


def groups_of(cards: Cards) -> Layout:
    """Arrange up to 15 cards for the eye: a close group lacks just one card of a meld."""
    layout = layout_of(cards)
    close = [group for group in layout.close if group == (JOKER,) or _lacks_one(group)]
    left = tally_of(cards) - sum(map(tally_of, (*layout.melds, *close)))
    for pair in _PAIRS:
        while pair & held_in(left) == pair:
            close.append(_in_run_order(cards_in(pair)))
            left -= pair
    return Layout(tuple(sorted(layout.melds)), tuple(sorted(close)), cards_in(left))


def _lacks_one(cards: Cards) -> bool:
    tally = tally_of(cards)
    return any(tally + BIT[card] in _MELD_TALLIES for card in DECK)


def _in_run_order(cards: Cards) -> Cards:
    ace_is_high = cards[0].rank == ACE and cards[-1].rank >= 10
    return (*cards[1:], cards[0]) if ace_is_high else cards
