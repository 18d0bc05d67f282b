"""Laying a hand out in complete melds."""

from games.cards import ACE, JOKER, KING, Cards
from games.hand.solver.tally import (
    ACES,
    ALL_CARDS,
    BIT,
    CARD_AT,
    CLUBS,
    DIAMONDS,
    HEARTS,
    JOKER_SHIFT,
    MELDS,
    NO_JOKERS,
    RANK_STEP,
    SUIT_MASKS,
    held_in,
)

_ACE_TO_HIGH = 13 * RANK_STEP
_TWO_RANKS = 2 * RANK_STEP
_ONE_LANE = SUIT_MASKS[0]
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
        if not joker:
            hopeless = strays(left)
            left, left_out = left - hopeless, left_out + hopeless.bit_count()
            if left_out > spare:
                return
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


def strays(tally: int) -> int:
    """The held cards that are in no meld without a joker."""
    held = (tally | tally >> 1) & ALL_CARDS
    line = held | (held & ACES) << _ACE_TO_HIGH
    starts = line & line >> RANK_STEP & line >> _TWO_RANKS
    in_runs = starts | starts << RANK_STEP | starts << _TWO_RANKS
    in_runs |= in_runs >> _ACE_TO_HIGH & ACES
    hearts, diamonds, clubs = held >> HEARTS, held >> DIAMONDS, held >> CLUBS
    ranks = (held & hearts & (diamonds | clubs) | diamonds & clubs & (held | hearts)) & _ONE_LANE
    return held & ~(in_runs | ranks * ACES)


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
