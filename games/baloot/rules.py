"""A round of Baloot, from the deal to the score, and the end of the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from random import Random

from games.baloot.calls import (
    ASHKAL,
    CONFIRM,
    DOUBLE_SUN,
    HOKUM,
    KAWESH,
    RAISES,
    SUN,
    BalootRules,
    Calls,
    after_call,
    legal_calls,
)
from games.baloot.card_play import BalootTricks, HokumDuty
from games.baloot.pack import ORDERS, PACK, points_of
from games.baloot.projects import Kind, Projects
from games.baloot.scoring import Sheet, sheet_of, taken_in
from games.cards import Cards
from games.game import Dealt, Events, IllegalMove, ThrownIn
from games.match import AnyMatch, Redeal, RoundScore
from games.tricks.card_play import CardPlay
from games.tricks.masks import Mask, Order
from games.tricks.model import PASS, PLAY, SEATS, Called, Move, Trick, View, seats_from
from games.tricks.rules import State, TrickGame

TARGET, FULL_HAND = 152, 8
ROUNDS = {"full": 30, "short": 3}


@dataclass(frozen=True, slots=True)
class Kawesh(ThrownIn):
    cards: Cards


@dataclass(frozen=True, slots=True)
class FaceUp:
    """What has been announced and shown, by seat."""

    named: tuple[tuple[Kind, ...], ...] = ((),) * SEATS
    counted: tuple[Projects, ...] = ((),) * SEATS
    baloot: int | None = None  # its holder


@dataclass(frozen=True, slots=True)
class Outcome:
    calls: Calls
    face_up: FaceUp
    sheet: Sheet
    last: tuple[Trick, ...]


def ends_game(rules: BalootRules, totals: Sequence[int], rounds: int) -> bool:
    return (max(totals) >= TARGET and totals[0] != totals[1]) or rounds == ROUNDS[rules.length]


class Baloot(TrickGame[BalootRules, Calls, FaceUp]):
    name = "baloot"
    house_rules = BalootRules
    every_call = (PASS, SUN, HOKUM, ASHKAL, KAWESH, *CONFIRM.values(), DOUBLE_SUN, *chain(*RAISES))
    pack, order, hand_size = PACK, ORDERS[None], 5

    def first_calls(self, match: AnyMatch, hands: Sequence[Mask]) -> Calls:
        return Calls(match.first_seat, PACK[0])  # until `deal` turns the real card up

    def deal(self, match: AnyMatch, seed: bytes) -> tuple[State[Calls], Events]:
        state, events = super().deal(match, seed)
        calls = state.calls._replace(up=state.stock[0])
        return state._replace(calls=calls, stock=state.stock[1:]), events

    def legal_calls(self, state: State[Calls]) -> Sequence[Move]:
        return legal_calls(state.match, state.calls, state.hand)

    def call(self, state: State[Calls], move: Move) -> tuple[State[Calls], Events]:
        match, seed, before, cards, turns, stock = state
        seat = before.speaker
        assert seat is not None
        if move not in self.legal_calls(state):
            raise IllegalMove(_refusal(before, move))
        calls = after_call(match, before, move)
        events: Events = (Called(seat, move),)
        if move == KAWESH:
            events = (Kawesh(seat, self.order.cards(state.hand)),)
        elif calls.speaker is None and not calls.bought:
            events = (ThrownIn(seat),)
        elif calls.bought and not before.bought:
            hands, rest = cards.hands[:], iter(stock)
            for each in seats_from(match.first_seat):
                up = (calls.up,) if each == calls.taker else ()
                dealt = (*up, *islice(rest, FULL_HAND - self.hand_size - len(up)))
                hands[each] |= self.order.mask(dealt)
                events += (Dealt(each, dealt),)
            cards, stock = CardPlay(self.order, hands), ()
        return State(match, seed, calls, cards, turns, stock), events

    def order_after(self, calls: Calls) -> Order:
        return ORDERS[calls.trumps]

    def card_play(self, match: AnyMatch, calls: Calls, hands: list[Mask]) -> CardPlay:
        if not calls.bought:
            return CardPlay(self.order, hands)
        free = match.rules.free_third == "always"
        duty = None if calls.trumps is None else HokumDuty(calls.locked, free)
        return BalootTricks.led_by(match.first_seat, self.order_after(calls), hands, duty=duty)

    def face_up(self, state: State[Calls]) -> FaceUp:
        tricks = state.cards
        if not isinstance(tricks, BalootTricks):
            return FaceUp()
        declared, counted, holder = tricks.declarations()
        named = [
            tuple([project.kind for project in own if hand.bit_count() < FULL_HAND])
            for own, hand in zip(declared, tricks.hands, strict=True)
        ]
        unplayed = tricks.king_and_queen & ~tricks.gone
        return FaceUp(tuple(named), counted, None if unplayed else holder)

    def score(self, state: State[Calls]) -> RoundScore[Outcome] | Redeal:
        calls, tricks = state.calls, state.cards
        if not isinstance(tricks, BalootTricks):
            return Redeal(state.match.first_seat)
        sheet = sheet_of(calls, taken_in(tricks))
        outcome = Outcome(calls, self.face_up(state), sheet, tricks.last())
        return RoundScore(sheet.scores, outcome, (sheet.winner,), decisive=calls.qahwa)

    def is_over(self, match: AnyMatch) -> bool:
        return match.decided or ends_game(match.rules, match.totals, len(match.finished))

    def feat(self, match: AnyMatch, side: int) -> int:
        """How many kaboots the team took."""
        return sum([each.outcome.sheet.taken.kaboot == side for each in match.finished])

    def caretaker(self, view: View[Calls, FaceUp], events: Events, rng: Random) -> Move:
        order = self.order_after(view.public.calls)
        if cards := view.playable:
            return PLAY[min(cards, key=lambda card: points_of(order, card))]
        if view.public.calls.question == "confirm":
            suits = [card.suit for card in view.cards]
            return CONFIRM[max(view.public.calls.hokum_suits, key=suits.count)]
        return super().caretaker(view, events, rng)


def _refusal(calls: Calls, move: Move) -> str:
    """Why the speaker may not say this."""
    if calls.question not in ("first", "second"):
        return f"answer-{calls.question}"
    reasons = {PASS: "must-buy", HOKUM: "hokum-taken", ASHKAL: "no-ashkal", KAWESH: "no-kawesh"}
    return reasons.get(move, "answer-buy")
