"""Whether 15 cards finish, and the finish that scores best."""

from collections.abc import Iterable

from games.cards import JOKER, Card, Cards, Suit
from games.hand.options import DEFAULT_RULES, HandRules
from games.hand.scoring import JOKER_MULTIPLIER, Finish, Purity, purity_multiplier
from games.hand.solver.melds import melds_in, strays
from games.hand.solver.tally import (
    BIT,
    JOKER_SHIFT,
    SUIT_MASKS,
    cards_in,
    checked_tally,
    held_in,
    tally_of,
)
from games.melds import HAND_SIZE

_RED = SUIT_MASKS[Suit.HEARTS] | SUIT_MASKS[Suit.DIAMONDS]
# A joker joins at most two stray cards on each side of it into one run.
_JOKER_SAVES = 4


def best_finish(fifteen: Iterable[Card], rules: HandRules = DEFAULT_RULES) -> Finish | None:
    """The best-scoring finish that 15 cards allow, or None."""
    return _finish(checked_tally(fifteen, at_least=HAND_SIZE + 1), rules)


def finish_of(cards: Cards, rules: HandRules, taken: Card | None = None) -> Finish | None:
    """Find the best finish of 15 cards from a game, which need no checking.

    `taken` is one of them that must stay among the 14, though its twin may be thrown.
    """
    return _finish(tally_of(cards), rules, taken)


def _finish(tally: int, rules: HandRules, taken: Card | None = None) -> Finish | None:
    jokers = tally >> JOKER_SHIFT
    if strays(tally).bit_count() > (1 + _JOKER_SAVES if jokers else 1):
        return None
    if melds_in(tally, spare=0 if jokers == 2 else 1) is None:
        return None
    throwable = set(cards_in(tally if taken is None else tally - BIT[taken]))
    if jokers == 2:
        throwable &= {JOKER}
    worths = [(*_worth(tally, card, rules), card) for card in throwable]
    for multiplier, purity, card in sorted(worths, key=lambda worth: (-worth[0], worth[2])):
        if melds := melds_in(tally - BIT[card], spare=0):
            return Finish(multiplier, card, melds, purity)
    return None


def _worth(tally: int, discard: Card, rules: HandRules) -> tuple[int, Purity]:
    kept = held_in(tally - BIT[discard])
    purity: Purity = "mixed"
    if any(kept & suit == kept for suit in SUIT_MASKS):
        purity = "suit"
    elif kept & _RED in (0, kept):
        purity = "colour"
    for_joker = JOKER_MULTIPLIER if discard == JOKER else 1
    return for_joker * purity_multiplier(purity, rules), purity
