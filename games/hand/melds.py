"""Laying a hand out in complete melds."""

from games.cards import ACE, JOKER, KING, Cards
from games.hand.tally import (
    BIT,
    CARD_AT,
    JOKER_SHIFT,
    MELDS,
    NO_JOKERS,
    held_in,
)

# Higher runs come first, so that a joker goes at the top of its run where it can.
_MELDS_WITH = {
    bit: sorted(
        (meld for meld in MELDS if meld.mask & bit),
        key=lambda meld: (len(meld.cards), meld.cards[0].rank),
        reverse=True,
    )
    for bit in CARD_AT
}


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
