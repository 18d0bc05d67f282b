"""Buying and doubling: who is asked what, what they may say, and what it settles."""

from typing import Literal, NamedTuple

from games.baloot.pack import SUN as SUN_ORDER
from games.cards import ACE, Card, Suit
from games.game import HouseRules
from games.match import AnyMatch
from games.tricks.masks import Mask
from games.tricks.model import PASS, SEATS, Length, Move, partner_of

MOST_THROWN_IN = 5  # in a row, after which the dealer must buy
SUN_DOUBLED_OVER = 100

SUN, HOKUM, ASHKAL, KAWESH = Move("sun"), Move("hokum"), Move("ashkal"), Move("kawesh")
CONFIRM = {suit: Move("hokum", suit.name[0]) for suit in Suit}
SUIT_CONFIRMED = {move: suit for suit, move in CONFIRM.items()}
DOUBLE_SUN = Move("double")
# What may be said in Hokum after no doubling, and then after each raise.
RAISES = (
    (Move("double", "open"), Move("double", "locked")),
    (Move("three"),),
    (Move("four", "open"), Move("four", "locked")),
    (Move("qahwa"),),
)
_ABOVE_NINE = SUN_ORDER.mask(card for card in SUN_ORDER.bits if card.rank not in (7, 8, 9))

Question = Literal["first", "take-over", "second", "confirm", "double"]


class BalootRules(HouseRules):
    length: Length = "full"
    take_over: bool = True  # an earlier seat may take over a Sun or an Ashkal
    free_third: Literal["ekka", "always"] = "ekka"  # when the third need not trump a partner
    kawesh: bool = False


class Calls(NamedTuple):
    speaker: int | None
    up: Card
    question: Question = "first"  # stays "double" once the round is bought
    second_pass: bool = False
    buyer: int | None = None  # so far
    bid: Move = PASS  # the buyer's: SUN, HOKUM or ASHKAL
    trumps: Suit | None = None  # once a Hokum is confirmed
    doubler: int | None = None
    raises: tuple[Move, ...] = ()
    said: tuple[Move | None, ...] = (None,) * SEATS  # each seat's last word in this pass

    @property
    def bought(self) -> bool:
        return self.question == "double"

    @property
    def taker(self) -> int | None:
        """The seat that got the up-card, once one has."""
        if self.buyer is None or not self.bought:
            return None
        return partner_of(self.buyer) if self.bid == ASHKAL else self.buyer

    @property
    def multiplier(self) -> int:
        return min(1 + len(self.raises), 4)

    @property
    def qahwa(self) -> bool:
        return len(self.raises) == len(RAISES)

    @property
    def locked(self) -> bool:
        return bool(self.raises) and self.raises[-1].word == "locked"

    @property
    def hokum_suits(self) -> list[Suit]:
        """Those in which a Hokum may be bought in this pass."""
        return [suit for suit in Suit if (suit == self.up.suit) != self.second_pass]


def legal_calls(match: AnyMatch, calls: Calls, hand: Mask) -> list[Move]:
    if calls.question == "double":
        return [PASS, *(RAISES[len(calls.raises)] if calls.bid == HOKUM else [DOUBLE_SUN])]
    if calls.question == "confirm":
        return [*map(CONFIRM.__getitem__, calls.hokum_suits), SUN]
    if calls.question == "take-over":
        return [PASS, SUN]
    moves = [] if must_buy(match, calls) else [PASS]
    moves += [HOKUM, SUN] if calls.buyer is None else [SUN]
    if calls.speaker in (match.dealer, (match.dealer - 1) % SEATS) and calls.up.rank != ACE:
        moves.append(ASHKAL)
    may_throw = match.rules.kawesh and not calls.second_pass and not hand & _ABOVE_NINE
    if may_throw and match.thrown_in_running < MOST_THROWN_IN:
        moves.append(KAWESH)
    return moves


def must_buy(match: AnyMatch, calls: Calls) -> bool:
    last = calls.question == "second" and calls.speaker == match.dealer and calls.buyer is None
    return last and match.thrown_in_running >= MOST_THROWN_IN


def after_call(match: AnyMatch, calls: Calls, move: Move) -> Calls:
    """Make a legal call. If nobody speaks next and the round is not bought, it is thrown in."""
    seat = calls.speaker
    assert seat is not None
    following = (seat + 1) % SEATS
    if calls.question == "double":
        return _after_doubling(calls, seat, move)
    if calls.question == "confirm":
        return _bought(match, calls, seat, SUN if move == SUN else HOKUM, SUIT_CONFIRMED.get(move))
    calls = calls._replace(said=(*calls.said[:seat], move, *calls.said[seat + 1 :]))
    if calls.question == "take-over":
        return _bought(match, calls, seat, SUN) if move == SUN else _offer(match, calls, following)
    if move == KAWESH:
        return calls._replace(speaker=None)
    if move != PASS:
        calls = calls._replace(buyer=seat, bid=move)
    if seat != match.dealer and move in (PASS, HOKUM):
        return calls._replace(speaker=following)
    if calls.buyer is None:
        speaker = None if calls.second_pass else following
        return Calls(speaker, calls.up, "second", second_pass=True)
    may_be_taken = not calls.second_pass and (calls.bid == HOKUM or match.rules.take_over)
    return _offer(match, calls, match.first_seat if may_be_taken else calls.buyer)


def _offer(match: AnyMatch, calls: Calls, seat: int) -> Calls:
    """Offer the round to an earlier seat. On reaching the buyer, it stands."""
    if seat != calls.buyer:
        return calls._replace(speaker=seat, question="take-over")
    if calls.bid == HOKUM:
        return calls._replace(speaker=seat, question="confirm")
    return _bought(match, calls, seat, calls.bid)


def _bought(
    match: AnyMatch, calls: Calls, buyer: int, bid: Move, trumps: Suit | None = None
) -> Calls:
    totals = match.totals
    may_double = bid == HOKUM or totals[buyer % 2] > SUN_DOUBLED_OVER >= totals[1 - buyer % 2]
    speaker = (buyer + 1) % SEATS if may_double else None
    return Calls(speaker, calls.up, "double", calls.second_pass, buyer, bid, trumps)


def _after_doubling(calls: Calls, seat: int, move: Move) -> Calls:
    if move == PASS:
        first_asked = not calls.raises and (seat - 1) % SEATS == calls.buyer
        return calls._replace(speaker=partner_of(seat) if first_asked else None)
    raises, doubler = (*calls.raises, move), calls.doubler if calls.raises else seat
    over = move == DOUBLE_SUN or len(raises) == len(RAISES)
    speaker = None if over else calls.buyer if seat == doubler else doubler
    return calls._replace(speaker=speaker, doubler=doubler, raises=raises)
