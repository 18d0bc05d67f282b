"""What Baloot tells the shared search: what a result is worth, and what the calls give away."""

from collections.abc import Callable, Sequence
from math import exp, inf, sqrt

from games.baloot.calls import ASHKAL, HOKUM, SUN, Calls, after_call
from games.baloot.card_play import BalootTricks
from games.baloot.club_player import (
    BUYS_HOKUM,
    BUYS_SUN,
    CHOOSERS,
    DOUBLES_SUN,
    RAISES_AT,
    call_of,
    hokum_strength,
    sun_strength,
    to_spare,
)
from games.baloot.pack import ORDERS, adder, points_of
from games.baloot.projects import projects_in
from games.baloot.rules import FULL_HAND, ROUNDS, TARGET, FaceUp, ends_game
from games.baloot.scoring import sheet_of, taken_in
from games.cards import Card, Suit
from games.game import Events
from games.tricks.judgement import Chooser, Judgement
from games.tricks.masks import Mask, Order
from games.tricks.model import PASS, AnyView, Called, Move
from games.tricks.rules import State

ROUND_GAIN, ROUND_SWING = 14, 13  # what a round adds to a total, and its weight in a lead
DOUBT = 2.0  # in strength: how far another player's count of a hand may be from this one's
LATER_CARDS = 6  # the strength that the cards dealt after the buying add
ODD_CALL = 0.03  # how likely a call is that the hand does not explain at all
WRONG_PROJECTS = 0.001  # not 0, so that a deal which fits badly can still lead to a better one
CALL_EFFORT, CARD_EFFORT = 0.6, 0.4  # eight tricks need less than thirteen
HOPELESS = -10  # the strength to spare at which buying is not worth searching


class BalootJudgement(Judgement[Calls]):
    def call(self, state: State[Calls]) -> Move:
        return call_of(state.match, state.calls, state.hand)

    def chooser(self, state: State[Calls]) -> Chooser:
        return CHOOSERS[state.calls.buyer or 0]

    def candidates(self, state: State[Calls]) -> Sequence[Move]:
        calls, legal = state.calls, self.game.legal_calls(state)
        if calls.bought or calls.speaker is None:
            return legal
        sun, hokum, _ = to_spare(state.match, calls, calls.speaker, state.hand)
        spare = {SUN: sun, HOKUM: hokum}
        return [move for move in legal if spare.get(move, 0) > HOPELESS]

    def effort(self, state: State[Calls]) -> float:
        return CARD_EFFORT if state.calls.speaker is None else CALL_EFFORT

    def distinct(self, state: State[Calls]) -> Mask:
        order = state.cards.order
        return order.mask(card for card in order.bits if points_of(order, card) >= 10)

    def worth(self, start: State[Calls], end: State[Calls], seat: int) -> float:
        """The team's chance of winning the game, roughly, with a little for the lead itself."""
        match, team = end.match, seat % 2
        ours, theirs, rounds = match.totals[team], match.totals[1 - team], len(match.finished)
        if isinstance(end.cards, BalootTricks):
            sheet = sheet_of(end.calls, taken_in(end.cards))
            if end.calls.qahwa:
                return sheet.winner == team
            ours, theirs = ours + sheet.scores[team], theirs + sheet.scores[1 - team]
            rounds += 1
        lead = ours - theirs
        if ends_game(match.rules, (ours, theirs), rounds):
            return (lead > 0) + (lead == 0) / 2 + lead / 10_000
        to_go = 1 + max(TARGET - max(ours, theirs), 0) / ROUND_GAIN
        rounds_left = min(to_go, ROUNDS[match.rules.length] - rounds)
        return 1 / (1 + exp(-lead / (ROUND_SWING * sqrt(rounds_left))))

    def aside(self, view: AnyView) -> Mask:
        calls: Calls = view.public.calls
        return 0 if calls.bought else _order_in(view).bits[calls.up]

    def known(self, view: AnyView) -> Sequence[Mask]:
        calls: Calls = view.public.calls
        face_up: FaceUp = view.public.face_up
        shown = [{card for project in own for card in project.cards} for own in face_up.counted]
        if calls.taker is not None:
            shown[calls.taker].add(calls.up)
        return [*map(_order_in(view).mask, shown)]

    def fit(self, view: AnyView, events: Events, seat: int) -> Callable[[Mask], float]:
        order, limits = _order_in(view), _limits(view, events, seat)
        in_sun = adder(order, _in_sun_order)
        up = 0 if view.public.calls.bought else order.bits[view.public.calls.up]
        has_played = view.public.held[seat] < FULL_HAND and view.public.calls.speaker is None
        named = view.public.face_up.named[seat]

        def fit(hand: Mask) -> float:
            cards, likely = in_sun(hand | up), 1.0
            for trumps, (least, most) in limits.items():
                found = sun_strength(cards) if trumps is None else hokum_strength(cards, trumps)
                if (miss := max(least - found, found - most)) > 0:
                    likely *= max(exp(-miss / DOUBT), ODD_CALL / miss)
            if has_played and tuple([it.kind for it in projects_in(order, hand)]) != named:
                return likely * WRONG_PROJECTS
            return likely

        return fit


def _order_in(view: AnyView) -> Order:
    calls: Calls = view.public.calls
    return ORDERS[calls.trumps if calls.speaker is None else None]


def _in_sun_order(order: Order, card: Card) -> Mask:
    return ORDERS[None].bits[card]


def _limits(view: AnyView, events: Events, seat: int) -> dict[Suit | None, tuple[float, float]]:
    """The least and most strength that a seat's calls suggest, by trumps."""
    match, now = view.public.match, view.public.calls
    limits: dict[Suit | None, tuple[float, float]] = {}
    later = LATER_CARDS * now.bought

    def note(trumps: Suit | None, needed: float, *, has: bool, later: float = later) -> None:
        least, most = limits.get(trumps, (0, inf))
        if has:
            limits[trumps] = max(least, needed + later / 3), inf
        elif needed + later > least:
            limits[trumps] = least, min(most, needed + later)

    calls = Calls(match.first_seat, now.up)
    for event in [each for each in events if isinstance(each, Called)]:
        before, move, calls = calls, event.move, after_call(match, calls, event.move)
        if event.seat != seat or move == ASHKAL:
            continue
        if before.bought:
            needed = DOUBLES_SUN if now.trumps is None else RAISES_AT[len(before.raises)]
            note(now.trumps, needed, has=move != PASS, later=0)
            continue
        note(None, BUYS_SUN, has=move == SUN)
        if calls.trumps is not None:
            note(calls.trumps, BUYS_HOKUM, has=True)
        elif before.buyer is None and (move == PASS or (move == HOKUM and not calls.second_pass)):
            for suit in before.hokum_suits:
                note(suit, BUYS_HOKUM, has=move == HOKUM)
    return limits
