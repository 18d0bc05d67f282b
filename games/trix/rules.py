"""Trix's house rules, kingdoms, contracts and doubling."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

from games.cards import KING, QUEEN, Cards, Suit, card_of
from games.game import Event, Events, HouseRules, IllegalMove
from games.match import AnyMatch, RoundScore, Sides, each_alone, two_teams
from games.tricks.card_play import CardPlay, Tricks
from games.tricks.masks import PLAIN, SUITS, Mask
from games.tricks.model import PASS, SEATS, Called, Length, Move, Trick
from games.tricks.rules import State, TrickGame
from games.trix.rows import Rows
from games.trix.scoring import (
    COUNTS_TRICKS,
    DOUBLES,
    KING_OF_HEARTS,
    PENALTIES,
    Contract,
    doubles_paid,
    places,
    points_by_seat,
)

HEARTS = SUITS[Suit.HEARTS]
SEVEN_OF_HEARTS = PLAIN.bits[card_of(7, Suit.HEARTS)]
FORMS: dict[str, tuple[Contract, ...]] = {
    "complex": ("complex", "trix"),
    "classic": ("king", "queens", "diamonds", "tricks", "trix"),
}
CONTRACT = {contract: Move("contract", contract) for contract in PENALTIES}
_CONTRACT_NAMED = {move: contract for contract, move in CONTRACT.items()}
_MAY_BE_DOUBLED = (card_of(KING, Suit.HEARTS), *(card_of(QUEEN, suit) for suit in Suit))
DOUBLE = {0: PASS} | {
    PLAIN.mask(cards): Move("double", cards=cards)
    for count in range(1, len(_MAY_BE_DOUBLED) + 1)
    for cards in combinations(_MAY_BE_DOUBLED, count)
}


class TrixRules(HouseRules):
    form: Literal["complex", "classic"] = "complex"
    length: Length = "full"
    sides: Literal["alone", "teams"] = "alone"
    doubling: bool = True
    strict_king: bool = False

    @property
    def kingdoms(self) -> int:
        return SEATS if self.length == "full" else 1

    @property
    def rounds(self) -> int:
        return self.kingdoms * len(FORMS[self.form])


class Calls(NamedTuple):
    speaker: int | None
    owner: int
    contract: Contract | None = None
    doubled: tuple[Mask, ...] = (0,) * SEATS  # by seat

    @property
    def doubling(self) -> bool:
        return self.contract is not None and self.speaker is not None


@dataclass(frozen=True, slots=True)
class Doubled(Event):
    """Told once all four have answered."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class FaceUp:
    doubled: tuple[Cards, ...] = ((),) * SEATS  # by holder, until they are taken
    penalties: tuple[Cards, ...] = ((),) * SEATS  # by taker
    rows: Cards = ()
    out: tuple[int, ...] = ()  # seats, in the order of going out


@dataclass(frozen=True, slots=True)
class Outcome:
    owner: int
    contract: Contract
    points: tuple[int, ...]  # by seat, in teams too
    doubled: tuple[Cards, ...]  # by doubler
    paid: tuple[int, ...]  # to each seat, for doubled cards
    face_up: FaceUp
    won: tuple[int, ...]
    last: tuple[Trick, ...]


@dataclass(frozen=True, slots=True)
class StrictKing:
    """Until K♥ is played: no heart is led from a mixed hand, and it is the first card thrown."""

    def allowed(self, tricks: Tricks, cards: Mask) -> Mask:
        if tricks.gone & KING_OF_HEARTS or cards & tricks.led:
            return cards
        return cards & (KING_OF_HEARTS if tricks.led else ~HEARTS) or cards

    def refusal(self, tricks: Tricks) -> IllegalMove:
        return IllegalMove("throw-king" if tricks.led else "no-heart-lead")


def kingdom_of(match: AnyMatch) -> int:
    """The kingdom of the round being played, from 1."""
    return (match.round - 1) // len(FORMS[match.rules.form]) + 1


def contracts_left(match: AnyMatch) -> list[Contract]:
    """Those of this kingdom that no earlier round has had."""
    form = FORMS[match.rules.form]
    earlier = match.finished[(kingdom_of(match) - 1) * len(form) : match.round - 1]
    played = [each.outcome.contract for each in earlier]
    return [contract for contract in form if contract not in played]


class Trix(TrickGame[TrixRules, Calls, FaceUp]):
    name = "trix"
    house_rules = TrixRules
    every_call = (*CONTRACT.values(), *DOUBLE.values())

    def sides(self, rules: TrixRules, seats: int) -> Sides:
        return two_teams(seats) if rules.sides == "teams" else each_alone(seats)

    def first_calls(self, match: AnyMatch, hands: Sequence[Mask]) -> Calls:
        if match.finished:
            owner = (match.finished[0].outcome.owner + kingdom_of(match) - 1) % SEATS
        else:
            owner = next(seat for seat, hand in enumerate(hands) if hand & SEVEN_OF_HEARTS)
        first, *others = contracts_left(match)
        return Calls(owner, owner) if others else _named(match, owner, first)

    def legal_calls(self, state: State[Calls]) -> Sequence[Move]:
        contract = state.calls.contract
        if contract is None:
            return [CONTRACT[each] for each in contracts_left(state.match)]
        held = state.hand & DOUBLES[contract]
        return [move for cards, move in DOUBLE.items() if not cards & ~held]

    def call(self, state: State[Calls], move: Move) -> tuple[State[Calls], Events]:
        seat, owner, contract, doubled = state.calls
        assert seat is not None
        if contract is None:
            if move not in _CONTRACT_NAMED:
                raise IllegalMove("name-contract")
            if _CONTRACT_NAMED[move] not in contracts_left(state.match):
                raise IllegalMove("contract-gone")
            calls = _named(state.match, owner, _CONTRACT_NAMED[move])
            return state._replace(calls=calls), (Called(seat, move),)
        cards = PLAIN.mask(move.cards)
        if move.kind == "contract":
            raise IllegalMove("double-or-pass")
        if wrong := cards & ~(state.hand & DOUBLES[contract]):
            raise IllegalMove("cannot-double", PLAIN.cards(wrong))
        following = (seat + 1) % SEATS
        doubled = (*doubled[:seat], cards, *doubled[seat + 1 :])
        calls = Calls(None if following == owner else following, owner, contract, doubled)
        return state._replace(calls=calls), (Called(seat, move, secret=True),)

    def card_play(self, match: AnyMatch, calls: Calls, hands: list[Mask]) -> CardPlay:
        contract = calls.contract
        assert contract is not None
        if contract == "trix":
            return Rows.begun_by(calls.owner, hands)
        until = 0 if contract in COUNTS_TRICKS else PENALTIES[contract]
        strict = match.rules.strict_king and PENALTIES[contract] & KING_OF_HEARTS
        return Tricks.led_by(calls.owner, PLAIN, hands, until, StrictKing() if strict else None)

    def opening_events(self, state: State[Calls]) -> Events:
        if isinstance(state.cards, Rows):
            return state.cards.blocked_from(state.calls.owner)
        doubled = enumerate(state.calls.doubled)
        return tuple([Doubled(seat, PLAIN.cards(cards)) for seat, cards in doubled if cards])

    def public_calls(self, calls: Calls) -> Calls:
        return Calls(*calls[:3]) if calls.doubling else calls

    def turn_is_secret(self, state: State[Calls]) -> bool:
        return state.calls.doubling

    def face_up(self, state: State[Calls]) -> FaceUp:
        calls, cards = state.calls, state.cards
        if isinstance(cards, Rows):
            out = places(cards) if cards.turn is None else cards.out
            return FaceUp(rows=PLAIN.cards(cards.gone), out=out)
        if not isinstance(cards, Tricks) or calls.contract is None:
            return FaceUp()
        costly, taken = PENALTIES[calls.contract], sum(cards.taken)
        return FaceUp(
            doubled=tuple([PLAIN.cards(own & ~taken) for own in calls.doubled]),
            penalties=tuple([PLAIN.cards(own & costly) for own in cards.taken]),
        )

    def score(self, state: State[Calls]) -> RoundScore[Outcome]:
        (_, owner, contract, doubled), public = state.calls, self.public(state)
        assert contract is not None
        points = tuple(points_by_seat(contract, doubled, state.cards))
        shown = tuple(map(PLAIN.cards, doubled))
        paid = [0] * SEATS
        if isinstance(state.cards, Tricks):
            for _, payee, value in doubles_paid(doubled, state.cards):
                paid[payee] += value
        outcome = Outcome(
            owner, contract, points, shown, tuple(paid), public.face_up, public.won, public.last
        )
        by_side = [sum([points[seat] for seat in side]) for side in state.match.sides]
        return RoundScore(tuple(by_side), outcome)

    def is_over(self, match: AnyMatch) -> bool:
        rules: TrixRules = match.rules
        return len(match.finished) == rules.rounds

    def feat(self, match: AnyMatch, side: int) -> int:
        """How often the side was first out in the Trix contract."""
        firsts = [seat for each in match.finished for seat in each.outcome.face_up.out[:1]]
        return sum([match.side_of(seat) == side for seat in firsts])


def _named(match: AnyMatch, owner: int, contract: Contract) -> Calls:
    """The calls once the contract is known: all four are asked, if anything could be doubled."""
    return Calls(owner if match.rules.doubling and DOUBLES[contract] else None, owner, contract)
