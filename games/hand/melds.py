"""Laying a hand out in complete melds."""

from dataclasses import dataclass
from functools import lru_cache

from games.cards import ACE, JOKER, KING, Cards
from games.hand.fit import best_fit
from games.hand.tally import (
    BIT,
    CARD_AT,
    HAND_SIZE,
    JOKER_SHIFT,
    MELDS,
    NO_JOKERS,
    cards_in,
    held_in,
    tally_of,
)

_MELDS_WITH = {bit: tuple(meld for meld in MELDS if meld.mask & bit) for bit in CARD_AT}


@dataclass(frozen=True, slots=True)
class Layout:
    melds: tuple[Cards, ...]
    close: tuple[Cards, ...]  # on their way into melds
    loose: Cards  # any one of these can go without harm to the distance


def melds_in(tally: int, spare: int) -> tuple[Cards, ...] | None:
    """The melds that hold the most cards, or None if more than `spare` would be left out.

    A second joker is neither used nor counted.
    """
    best: list[tuple[Cards, int]] | None = None
    laid: list[tuple[Cards, int]] = []

    def lay(left: int, joker: bool, left_out: int) -> None:
        nonlocal best, spare
        if not left:
            if left_out + joker <= spare:
                best, spare = laid.copy(), left_out + joker - 1
            return
        held = held_in(left)
        lowest, missing = held & -held, ~held
        for mask, cards in _MELDS_WITH[lowest]:
            gap = mask & missing
            if not gap or (joker and gap in CARD_AT):
                laid.append((cards, gap))
                lay(left - mask + gap, joker and not gap, left_out)
                laid.pop()
                if left_out > spare:
                    return
        if left_out < spare:
            lay(left - lowest, joker, left_out + 1)

    lay(tally & NO_JOKERS, tally >> JOKER_SHIFT > 0, 0)
    return None if best is None else _joined(best)


def _joined(laid: list[tuple[Cards, int]]) -> tuple[Cards, ...]:
    """Put the joker into its gap, and join runs that follow on."""
    melds: list[Cards] = []
    open_ends: dict[int, int] = {}  # the card that would continue a run, and that run's place
    for cards, gap in sorted(laid):
        shown = tuple(JOKER if BIT[card] == gap else card for card in cards)
        first, last = cards[0], cards[-1]
        is_run = first.suit == last.suit
        if is_run and first in open_ends:
            place = open_ends.pop(first)
            melds[place] += shown
        else:
            place = len(melds)
            melds.append(shown)
        if is_run and last.rank not in (KING, ACE):
            open_ends[last + 1] = place
    return tuple(melds)


@lru_cache(maxsize=4096)
def layout_of(tally: int) -> Layout:
    """A hand as its owner would hold it. Cached, as a waiting seat's panel is drawn each turn."""
    melds = melds_in(tally, spare=HAND_SIZE + 1) or ()
    left = tally - sum(map(tally_of, melds))
    close: list[Cards] = []
    for piece in best_fit(tally)[1]:
        if piece.bit_count() > 1 and (unmelded := piece & held_in(left)):
            close.append(_ace_last_if_high(cards_in(unmelded)))
            left -= unmelded
    close += [(JOKER,)] * (left >> JOKER_SHIFT)
    return Layout(melds, tuple(close), cards_in(left & NO_JOKERS))


def _ace_last_if_high(cards: Cards) -> Cards:
    high = cards[0].rank == ACE and cards[-1].rank >= 10
    return (*cards[1:], cards[0]) if high else cards
