"""A club player's Tarneeb. The bids and the choice of cards are the yardstick: leave them be."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import exp

from games.cards import Suit
from games.game import Events
from games.tarneeb.rules import (
    ALL_TRICKS,
    BID,
    LOWEST_BID,
    ROUNDS,
    TRUMPS,
    Auction,
    must_bid,
    points_for,
)
from games.tricks.card_play import Tricks
from games.tricks.judgement import Chooser, Judgement, trumps_against
from games.tricks.masks import SUITS, Mask, above, highest, lowest, weakest
from games.tricks.model import PASS, SEATS, AnyView, Called, Move, partner_of
from games.tricks.rules import State

ACE, KING, QUEEN, JACK = 1 << 12, 1 << 11, 1 << 10, 1 << 9  # within one suit's 13 bits
PARTNERS_SHARE = 1 / 3  # of the tricks that a hand does not take itself
OVER_PARTNER = 1.0  # tricks to spare, before topping a partner's bid
DOUBT = 0.3  # in tricks: how far another player's count of a hand may be from this one's
ODD_CALL = 0.02  # how likely a call is that the hand does not explain at all


@cache
def _suit_tricks(cards: Mask) -> tuple[float, float]:
    """The tricks that a holding in one suit should take as a side suit, and as trumps."""
    length = cards.bit_count()
    ace, king, queen, jack = (bool(cards & honour) for honour in (ACE, KING, QUEEN, JACK))
    side = ace + king * (length > 1) * (0.5 + 0.3 * ace) + queen * (length > 2) * 0.25
    ruffs = (0.6, 0.3, 0.1)[length] if length < 3 else 0
    honours = ace + 0.8 * king + 0.5 * queen + 0.3 * jack
    return side + ruffs, honours + length - 3


def strength(hand: Mask) -> tuple[float, int]:
    """The tricks that a hand's team should take with its best suit as trumps, and that suit."""
    own, gain, best = 0.0, -float(ALL_TRICKS), 0
    for suit in range(4):
        side, as_trumps = _suit_tricks(hand >> 13 * suit & 0x1FFF)
        own += side
        if as_trumps - side > gain:
            gain, best = as_trumps - side, suit
    own += gain
    return own + (ALL_TRICKS - own) * PARTNERS_SHARE, best


def _needed(bid: int, bidder: int, seat: int) -> float:
    """The strength at which a seat tops the standing bid."""
    return max(bid + 1, LOWEST_BID) + OVER_PARTNER * (bid > 0 and bidder == partner_of(seat))


def _choose(bidder: int, tricks: Tricks, hand: Mask, legal: Mask) -> Mask:
    seat, led, trumps = tricks.turn, tricks.led, tricks.order.trumps
    assert seat is not None
    out = ~(tricks.gone | hand)
    if not led:
        return _lead(bidder, tricks, seat, hand, out)
    winners, place = legal & tricks.better, len(tricks.trick)
    partner_wins = tricks.winner == partner_of(seat)
    if not legal & led:
        if winners and not (partner_wins and (place == 3 or not out & led & tricks.better)):
            return lowest(winners)
        return weakest(legal & ~trumps or legal)
    if not winners:
        return lowest(legal)
    if place == 3:
        return lowest(legal if partner_wins else winners)
    sure = above(winners, out & led)
    if partner_wins:
        return lowest(sure if sure and out & led & tricks.better else legal)
    return lowest(sure) or (highest(winners) if place == 2 else lowest(legal))


def _lead(bidder: int, tricks: Tricks, seat: int, hand: Mask, out: Mask) -> Mask:
    trumps, partner_lacks = tricks.order.trumps, tricks.voids[partner_of(seat)]
    own, (against, ruffed) = hand & trumps, trumps_against(tricks, seat, out)
    if own and against and seat % 2 == bidder % 2:  # draw trumps
        if own > against:
            return highest(own)
        if seat == bidder and own.bit_count() >= against.bit_count() / 2 + 1:
            return lowest(own)
    partner_ruffs = partner_lacks if out & trumps and not partner_lacks & trumps else 0
    best, choice = -1, lowest(hand)
    for suit in SUITS:
        cards = hand & suit
        if not cards or suit == trumps:
            continue
        merit, card = cards.bit_count(), lowest(cards)
        if suit & ruffed:
            merit = 0
        elif cards > out & suit:
            merit, card = merit + 40, highest(cards)
        elif suit & partner_ruffs:
            merit += 20
        elif cards & highest(cards) >> 1 and highest(cards) > (out & suit) >> 1:
            merit, card = merit + 10, highest(cards)  # the top of a sequence forces the best out
        if merit > best:
            best, choice = merit, card
    return choice


_CHOOSERS = [partial(_choose, bidder) for bidder in range(SEATS)]


class TarneebJudgement(Judgement[Auction]):
    def call(self, state: State[Auction]) -> Move:
        auction = state.calls
        assert auction.speaker is not None
        tricks, suit = strength(state.hand)
        if auction.won:
            return TRUMPS[Suit(suit)]
        bid = auction.bid
        wanted = tricks >= _needed(bid, auction.bidder, auction.speaker)
        return BID[max(bid + 1, LOWEST_BID)] if wanted or must_bid(state.match, auction) else PASS

    def chooser(self, state: State[Auction]) -> Chooser:
        return _CHOOSERS[state.calls.bidder]

    def candidates(self, state: State[Auction]) -> Sequence[Move]:
        if state.calls.won:
            return [TRUMPS[suit] for suit in Suit if (state.hand & SUITS[suit]).bit_count() > 2]
        tricks, _ = strength(state.hand)
        calls = self.game.legal_calls(state)
        return [move for move in calls if move == PASS or int(move.word) < tricks + 2]

    def worth(self, start: State[Auction], end: State[Auction], seat: int) -> float:
        """The team's chance of winning the game, roughly, with a little for the lead itself."""
        match, auction, cards = end.match, end.calls, end.cards
        ours, theirs = match.totals[seat % 2], match.totals[1 - seat % 2]
        rounds = len(match.finished)
        if isinstance(cards, Tricks):
            points = points_for(auction.bid, auction.taken(cards.won))
            defends = (seat - auction.bidder) % 2
            ours, theirs, rounds = ours + points[defends], theirs + points[1 - defends], rounds + 1
        lead, to_go = ours - theirs, match.rules.target - max(ours, theirs)
        rounds_left = ROUNDS[match.rules.length] - rounds
        if to_go <= 0 or not rounds_left:
            return (lead > 0) + (lead == 0) / 2 + lead / 1000
        return 1 / (1 + exp(-lead / (6.5 * min(1 + to_go / 6, rounds_left) ** 0.5)))

    def fit(self, view: AnyView, events: Events, seat: int) -> Callable[[Mask], float]:
        least, most, bid, bidder = 0.0, 2.0 * ALL_TRICKS, 0, 0
        for event in events:
            if not isinstance(event, Called):
                continue
            if event.move.kind == "bid":
                if event.seat == seat:
                    least = max(_needed(bid, bidder, seat), int(event.move.word) - 0.5)
                bid, bidder = int(event.move.word), event.seat
            elif event.move == PASS and event.seat == seat:
                most = _needed(bid, bidder, seat)
        auction: Auction = view.public.calls
        named = auction.trumps if auction.bidder == seat else None

        def fit(hand: Mask) -> float:
            tricks, suit = strength(hand)
            miss = max(least - tricks, tricks - most, 0)
            likely = max(exp(-miss / DOUBT), ODD_CALL / (1 + miss))
            if named is None or suit == named:
                return likely
            shorter = (hand & SUITS[suit]).bit_count() - (hand & SUITS[named]).bit_count()
            return likely * 0.2 ** (1 + max(shorter, 0))

        return fit
