"""A club player's Baloot. It is the yardstick for the expert: leave its numbers and choices be."""

from functools import partial

from games.baloot.calls import (
    CONFIRM,
    DOUBLE_SUN,
    HOKUM,
    KAWESH,
    RAISES,
    SUN,
    Calls,
    legal_calls,
)
from games.baloot.pack import ORDERS, adder
from games.cards import ACE, JACK, KING, QUEEN, Card, Suit
from games.match import AnyMatch
from games.tricks.card_play import Tricks
from games.tricks.judgement import trumps_against
from games.tricks.masks import SUITS, Mask, Order, above, highest, lowest, strongest, weakest
from games.tricks.model import PASS, SEATS, Move, partner_of

# Hands here are in Sun's order, as they are while the calls last.
_ACE, _TEN, _KING = 1 << 7, 1 << 6, 1 << 5
_EACH_SUIT = sum(map(lowest, SUITS))
_AS_TRUMPS = {JACK: 14, 9: 10, ACE: 8, 10: 7, KING: 5, QUEEN: 5, 8: 4, 7: 4}
SIDE_ACE, SIDE_TEN = 5, 2  # in Hokum
ON_LEAD = 2
BUYS_SUN, BUYS_HOKUM = 26, 27  # the strength of five cards and the up-card
DOUBLES_SUN = 33
RAISES_AT = (31, 40, 40, 52)  # the strength of eight cards: Double, Three, Four and Qahwa


def _in_sun(cards: Mask) -> int:
    """What a holding in one suit is worth: its winners, and the length behind them."""
    ace, ten, king = (bool(cards & card) for card in (_ACE, _TEN, _KING))
    length = cards.bit_count()
    if ace:
        return 10 + 7 * ten + king * (1 + 2 * ten) + (1 + ten) * max(length - 2, 0)
    return ten * (1 + 3 * (length > 1) + king)


_SUN_WORTH = [*map(_in_sun, range(256))]


def _as_trump(order: Order, card: Card) -> int:
    return _AS_TRUMPS[card.rank]


_trump_worth = adder(ORDERS[None], _as_trump)


def sun_strength(hand: Mask) -> int:
    return sum([_SUN_WORTH[hand >> shift & 255] for shift in (0, 13, 26, 39)])


def hokum_strength(hand: Mask, trumps: Suit) -> int:
    side = hand & ~SUITS[trumps]
    aces, tens = (side & _ACE * _EACH_SUIT).bit_count(), (side & _TEN * _EACH_SUIT).bit_count()
    return _trump_worth(hand ^ side) + SIDE_ACE * aces + SIDE_TEN * tens


def to_spare(match: AnyMatch, calls: Calls, seat: int, hand: Mask) -> tuple[int, int, Suit]:
    """By how much five cards and the up-card are good for Sun, and for Hokum in their best suit."""
    hand |= ORDERS[None].bits[calls.up]
    lead = ON_LEAD * (seat == match.first_seat)
    hokum, suit = max([(hokum_strength(hand, suit), suit) for suit in calls.hokum_suits])
    return sun_strength(hand) + lead - BUYS_SUN, hokum + lead - BUYS_HOKUM, suit


def call_of(match: AnyMatch, calls: Calls, hand: Mask) -> Move:
    """Buy on strength alone, Sun before Hokum, and never a partner's Sun."""
    seat = calls.speaker
    assert seat is not None
    if calls.bought:
        return _doubling(calls, hand)
    sun, hokum, suit = to_spare(match, calls, seat, hand)
    if calls.question == "confirm":
        return SUN if sun >= 0 else CONFIRM[suit]
    if sun >= 0 and (calls.buyer != partner_of(seat) or calls.bid == HOKUM):
        return SUN
    if hokum >= 0 and calls.buyer is None:
        return HOKUM
    legal = legal_calls(match, calls, hand)
    return KAWESH if KAWESH in legal else legal[0]


def _doubling(calls: Calls, hand: Mask) -> Move:
    if calls.trumps is None:
        return DOUBLE_SUN if sun_strength(hand) >= DOUBLES_SUN else PASS
    level = len(calls.raises)
    return RAISES[level][0] if hokum_strength(hand, calls.trumps) >= RAISES_AT[level] else PASS


def _choose(buyer: int, tricks: Tricks, hand: Mask, legal: Mask) -> Mask:
    seat, led, trumps = tricks.turn, tricks.led, tricks.order.trumps
    assert seat is not None
    out = tricks.order.pack & ~(tricks.gone | hand)
    if not led:
        return _lead(buyer, tricks, seat, legal, out)
    last, side = len(tricks.trick) == SEATS - 1, legal & ~trumps
    if tricks.winner == partner_of(seat) and (last or not out & led & tricks.better):
        # The trick is the team's, so give it points, but no ace that can take a trick of its own.
        spare = side & ~(_ACE * _EACH_SUIT)
        return strongest(spare) if spare else weakest(side or legal)
    winners = legal & tricks.better
    if not winners:
        return weakest(side or legal)
    if not winners & led:
        return lowest(winners)
    if last:
        return highest(winners) if side else lowest(winners)
    if sure := above(winners, out & led):
        return highest(sure) if side else lowest(sure)
    cheap = winners & ~(_TEN * _EACH_SUIT) if tricks.winner != partner_of(seat) else 0
    return lowest(cheap or legal)


def _lead(buyer: int, tricks: Tricks, seat: int, legal: Mask, out: Mask) -> Mask:
    trumps = tricks.order.trumps
    own, (against, ruffed) = legal & trumps, trumps_against(tricks, seat, out)
    if own and against and seat % 2 == buyer % 2:  # draw trumps
        if own > against:
            return highest(own)
        if seat != buyer or own.bit_count() > 2:
            return lowest(own)
    best, choice = -SEATS, highest(legal)
    for suit in SUITS:
        cards = legal & suit & ~trumps
        if not cards:
            continue
        merit, card = cards.bit_count(), lowest(cards)
        if cards > out & suit and not suit & ruffed:
            merit, card = merit + 10, highest(cards)
        elif card & (_TEN | _ACE) * _EACH_SUIT:
            merit = -2
        elif suit & ruffed or (cards & _TEN * _EACH_SUIT and merit < 3):
            merit = 0
        if merit > best:
            best, choice = merit, card
    return choice


CHOOSERS = [partial(_choose, buyer) for buyer in range(SEATS)]
