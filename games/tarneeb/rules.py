"""Tarneeb's house rules, bidding and score."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from games.cards import Suit
from games.game import Events, HouseRules, IllegalMove, ThrownIn
from games.match import AnyMatch, Redeal, RoundScore
from games.tricks.card_play import CardPlay, Tricks
from games.tricks.masks import PLAIN, Mask, Order, order_of
from games.tricks.model import PASS, SEATS, Called, Length, Move, Trick, View, seats_from
from games.tricks.rules import State, TrickGame

LOWEST_BID, ALL_TRICKS = 7, 13
KABOOT, THIRTEEN_MADE, THIRTEEN_FAILED = 16, 26, -16
MOST_THROWN_IN = 2  # in a row, after which the dealer must bid
ROUNDS = {"full": 40, "short": 3}

BID = {tricks: Move("bid", str(tricks)) for tricks in range(LOWEST_BID, ALL_TRICKS + 1)}
TRUMPS = {suit: Move("trumps", suit.name[0]) for suit in Suit}
SUIT_NAMED = {move: suit for suit, move in TRUMPS.items()}


class TarneebRules(HouseRules):
    target: Literal[31, 41, 61] = 31
    length: Length = "full"
    dealer_must_bid: bool = False  # when the first three pass


class Auction(NamedTuple):
    speaker: int | None
    bids: tuple[int, ...] = (0,) * SEATS  # each seat's latest, or 0
    passed: frozenset[int] = frozenset()
    trumps: Suit | None = None

    @property
    def bid(self) -> int:
        return max(self.bids)

    @property
    def bidder(self) -> int:
        return self.bids.index(self.bid)

    @property
    def won(self) -> bool:
        """Whether the bidding is over, and has a winner."""
        return self.bid == ALL_TRICKS or (self.bid > 0 and len(self.passed) == SEATS - 1)

    def taken(self, won: Sequence[int]) -> int:
        """The bidders' tricks, given each seat's."""
        return sum(won[self.bidder % 2 :: 2])


@dataclass(frozen=True, slots=True)
class Outcome:
    bidder: int
    bid: int
    trumps: Suit
    tricks: int  # that the bidders took
    last: tuple[Trick, ...]


def points_for(bid: int, tricks: int) -> tuple[int, int]:
    """The bidders' and the defenders' points, when the bidders took so many tricks."""
    lost = ALL_TRICKS - tricks
    if bid == ALL_TRICKS:
        return (THIRTEEN_FAILED, 2 * lost) if lost else (THIRTEEN_MADE, 0)
    if tricks < bid:
        return -bid, lost
    return tricks if lost else KABOOT, 0


def must_bid(match: AnyMatch, auction: Auction) -> bool:
    forced = match.rules.dealer_must_bid or match.thrown_in_running >= MOST_THROWN_IN
    return forced and len(auction.passed) == SEATS - 1 and not auction.bid


class Tarneeb(TrickGame[TarneebRules, Auction, None]):
    name = "tarneeb"
    house_rules = TarneebRules
    every_call = (PASS, *BID.values(), *TRUMPS.values())

    def first_calls(self, match: AnyMatch, hands: Sequence[Mask]) -> Auction:
        return Auction(match.first_seat)

    def legal_calls(self, state: State[Auction]) -> Sequence[Move]:
        auction = state.calls
        if auction.won:
            return [*TRUMPS.values()]
        standing = auction.bid
        bids = [move for tricks, move in BID.items() if tricks > standing]
        return bids if must_bid(state.match, auction) else [PASS, *bids]

    def call(self, state: State[Auction], move: Move) -> tuple[State[Auction], Events]:
        seat, bids, passed, _ = auction = state.calls
        assert seat is not None
        if auction.won:
            if move not in SUIT_NAMED:
                raise IllegalMove("name-trumps")
            auction = Auction(None, bids, passed, SUIT_NAMED[move])
        elif move.kind == "bid":
            if int(move.word) <= auction.bid:
                raise IllegalMove("bid-higher", number=auction.bid)
            bids = (*bids[:seat], int(move.word), *bids[seat + 1 :])
            auction = _asking_next(Auction(seat, bids, passed), seat)
        elif move != PASS:
            raise IllegalMove("bid-first")
        elif must_bid(state.match, auction):
            raise IllegalMove("must-bid")
        else:
            auction = _asking_next(Auction(seat, bids, passed | {seat}), seat)
        told = ThrownIn(seat) if len(auction.passed) == SEATS else Called(seat, move)
        return state._replace(calls=auction), (told,)

    def order_after(self, calls: Auction) -> Order:
        return order_of(calls.trumps)

    def card_play(self, match: AnyMatch, calls: Auction, hands: list[Mask]) -> CardPlay:
        if calls.trumps is None:
            return CardPlay(PLAIN, hands)
        return Tricks.led_by(calls.bidder, self.order_after(calls), hands)

    def face_up(self, state: State[Auction]) -> None:
        return None

    def score(self, state: State[Auction]) -> RoundScore[Outcome] | Redeal:
        auction, cards = state.calls, state.cards
        if auction.trumps is None:
            return Redeal(state.match.dealer)
        assert isinstance(cards, Tricks)
        bidder, bid = auction.bidder, auction.bid
        tricks = auction.taken(cards.won)
        points = points_for(bid, tricks)
        outcome = Outcome(bidder, bid, auction.trumps, tricks, cards.last())
        return RoundScore(points[::-1] if bidder % 2 else points, outcome)

    def is_over(self, match: AnyMatch) -> bool:
        rules: TarneebRules = match.rules
        return max(match.totals) >= rules.target or len(match.finished) == ROUNDS[rules.length]

    def feat(self, match: AnyMatch, side: int) -> int:
        """The highest bid that the team made good."""
        outcomes: list[Outcome] = [each.outcome for each in match.finished]
        made = [it.bid for it in outcomes if it.bidder % 2 == side and it.tricks >= it.bid]
        return max(made, default=0)

    def caretaker(self, view: View[Auction, None], events: Events, rng: Random) -> Move:
        if view.moves[0].kind == "trumps":
            suits = [card.suit for card in view.cards]
            return TRUMPS[max(Suit, key=suits.count)]
        return super().caretaker(view, events, rng)


def _asking_next(auction: Auction, seat: int) -> Auction:
    """Ask the winner for trumps, or else the next seat that has not passed, if there is one."""
    _, bids, passed, _ = auction
    if auction.won:
        return Auction(auction.bidder, bids, passed)
    for following in seats_from(seat + 1, until=seat):
        if following not in passed:
            return Auction(following, bids, passed)
    return Auction(None, bids, passed)
