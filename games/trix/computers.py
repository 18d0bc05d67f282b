"""A club player's Trix. The calls and the choice of cards are the yardstick: leave them be."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from math import exp

from games.game import Events
from games.tricks.card_play import Tricks
from games.tricks.judgement import Chooser, Judgement
from games.tricks.masks import (
    PLAIN,
    SUIT_OF,
    SUITS,
    Mask,
    highest,
    lowest,
    singles,
    strongest,
    weakest,
)
from games.tricks.model import SEATS, AnyView, Move, Played, partner_of, seats_from
from games.tricks.rules import State
from games.trix.rows import JACKS, Blocked, Rows, next_cards
from games.trix.rules import CONTRACT, DOUBLE, SEVEN_OF_HEARTS, Calls, contracts_left
from games.trix.scoring import (
    COUNTS_TRICKS,
    DOUBLES,
    KING_OF_HEARTS,
    PENALTIES,
    Contract,
    points_by_seat,
)

GUARDS = 3  # lower cards of its suit, with which a card is doubled
ODD_DOUBLE = 0.2  # how likely it is that a card was doubled, or not, against that rule
ROUND_SPREAD = 65  # points: about how far one round can be expected to move the standings


def _doubles(contract: Contract, hand: Mask) -> Mask:
    cards = singles(hand & DOUBLES[contract])
    return sum([it for it in cards if (hand & _below(it)).bit_count() >= GUARDS])


def _below(card: Mask) -> Mask:
    return SUIT_OF[card.bit_length()] & card - 1


@cache
def _exposed(cards: Mask) -> float:
    """How many tricks a holding in one suit may be made to take: high cards without low guards."""
    ranks = [card.bit_length() - 1 for card in singles(cards)]
    return sum([min(max(rank - 3 * guards - 2, 0) / 8, 1) for guards, rank in enumerate(ranks)])


def _appeal(contract: Contract, hand: Mask) -> float:
    """How much better than an average hand this one is for a contract, in rough points."""
    spades, hearts, diamonds, clubs = [_exposed(hand >> 13 * suit & 0x1FFF) for suit in range(4)]
    safety = 1.7 - (spades + hearts + diamonds + clubs)
    if contract == "trix":
        # Twos, threes and aces wait longest for others, and jacks for nobody.
        far = hand & (JACKS >> 9 | JACKS >> 8 | JACKS << 3)
        return 15 * (3 - far.bit_count()) + 10 * ((hand & JACKS).bit_count() - 1)
    return {
        "king": 3 * safety + 10 * (0.4 - hearts),
        "queens": 8 * safety,
        "diamonds": 5 * safety + 15 * (0.4 - diamonds),
        "tricks": 13 * safety,
        "complex": 30 * safety,
    }[contract]


def _add_to_rows(rows: Rows, hand: Mask, legal: Mask) -> Mask:
    """Open the way to the hand's own far cards, and as little as possible for the others."""
    best, choice = -99, 0
    for card in singles(legal):
        suit = SUIT_OF[card.bit_length()]
        jack, merit = suit & JACKS, 0
        if card <= jack:
            beyond = suit & card - 1
            own = hand & beyond
            merit += 2 * (beyond & -lowest(own)).bit_count() if own else -beyond.bit_count()
        if card >= jack:
            beyond = suit & -card ^ card
            own = hand & beyond
            merit += 2 * (beyond & highest(own) * 2 - 1).bit_count() if own else -beyond.bit_count()
        if merit > best:
            best, choice = merit, card
    return choice


def _avoid(
    costly: Mask, big: Mask, any_trick: bool, teams: bool, tricks: Tricks, hand: Mask, legal: Mask
) -> Mask:
    """Duck, and give the costly cards away. `big` are the king and queens, where they cost."""
    seat, led = tricks.turn, tricks.led
    assert seat is not None
    out = ~(tricks.gone | hand)
    if not led:
        return _lead(costly, big, legal, out)
    spare_partner = teams and tricks.winner == partner_of(seat)
    if not legal & led:
        if spare_partner:
            return strongest(legal & ~costly) or weakest(legal & ~big or legal)
        return legal & big & KING_OF_HEARTS or highest(legal & big) or _throw(costly, legal, out)
    under, last = legal & ~tricks.better, len(tricks.trick) == SEATS - 1
    if last and not any_trick and not sum(tricks.trick) & costly and not under & costly:
        return highest(legal & ~costly or legal)  # a free trick, for a high card
    if under:
        return highest((under & ~big if spare_partner else under & big) or under)
    safe = legal & ~big or legal
    return highest(safe) if last or lowest(safe) > out & led else lowest(safe)


def _throw(costly: Mask, legal: Mask, out: Mask) -> Mask:
    """The top card of the suit in which the hand is likeliest to be caught."""
    best, choice = -99, 0
    for suit in SUITS:
        if cards := legal & suit:
            others, top = out & suit, highest(cards)
            danger = (others & top - 1).bit_count() + (others & lowest(cards) - 1).bit_count()
            danger += 4 * bool(others & costly & top - 1) + 2 * bool(top & costly)
            danger -= cards.bit_count()
            if danger > best:
                best, choice = danger, top
    return choice


def _lead(costly: Mask, big: Mask, legal: Mask, out: Mask) -> Mask:
    """A low card that others must beat, from a short suit if there is a choice."""
    best, choice = -999.0, 0
    for suit in SUITS:
        if cards := legal & suit:
            others, card = out & suit, lowest(cards & ~big or cards)
            merit = -cards.bit_count() - 20.0 * bool(card & big) - 3 * bool(cards & big)
            if others:
                merit -= (
                    (20 + 10 * bool(card & costly))
                    * (others & card - 1).bit_count()
                    / (others.bit_count())
                )
            else:
                merit -= 60
            if merit > best:
                best, choice = merit, card
    return choice


@cache
def _chooser(contract: Contract, teams: bool) -> Chooser:
    if contract == "trix":
        return _add_to_rows
    costly = PENALTIES[contract]
    return partial(_avoid, costly, DOUBLES[contract], contract in COUNTS_TRICKS, teams)


class TrixJudgement(Judgement[Calls]):
    def call(self, state: State[Calls]) -> Move:
        contract, hand = state.calls.contract, state.hand
        if contract is None:
            return CONTRACT[max(contracts_left(state.match), key=lambda it: _appeal(it, hand))]
        return DOUBLE[_doubles(contract, hand)]

    def chooser(self, state: State[Calls]) -> Chooser:
        return _chooser(state.calls.contract, state.match.in_teams)

    def distinct(self, state: State[Calls]) -> Mask:
        return DOUBLES[state.calls.contract or "trix"]

    def candidates(self, state: State[Calls]) -> Sequence[Move]:
        """Of many ways to double, only those that differ from the usual by one card."""
        calls = self.game.legal_calls(state)
        if len(calls) <= 8:
            return calls
        usual = set(self.call(state).cards)
        return [move for move in calls if len(usual.symmetric_difference(move.cards)) == 1]

    def worth(self, start: State[Calls], end: State[Calls], seat: int) -> float:
        """The side's chance of winning the game, roughly, with a little for its lead."""
        match, (_, _, contract, doubled) = end.match, end.calls
        assert contract is not None
        points = points_by_seat(contract, doubled, end.cards)
        if match.in_teams:
            points = [points[0] + points[2], points[1] + points[3]]
        side = match.side_of(seat)
        lead = points[side] - sum(points) / len(points)
        if start.calls.contract is None:
            return lead  # every contract has to be played, so this hand goes where it gains most
        totals = [total + more for total, more in zip(match.totals, points, strict=True)]
        spread = ROUND_SPREAD * (match.rules.rounds - match.round + 0.02) ** 0.5
        top = max(totals)
        odds = [exp((total - top) / spread) for total in totals]
        return odds[side] / sum(odds) + lead / 10_000

    def known(self, view: AnyView) -> Sequence[Mask]:
        calls: Calls = view.public.calls
        known = [*calls.doubled]
        if not view.public.match.finished:
            known[calls.owner] |= SEVEN_OF_HEARTS
        return known

    def ruled_out(self, view: AnyView, events: Events, seat: int) -> Mask:
        """Whatever could have gone down when the seat was passed."""
        rows = cards = 0
        for event in events:
            if isinstance(event, Played):
                rows |= PLAIN.bits[event.card]
            elif isinstance(event, Blocked) and event.seat == seat:
                cards |= next_cards(rows)
        return cards

    def fit(self, view: AnyView, events: Events, seat: int) -> Callable[[Mask], float]:
        speaker, _, contract, doubled = view.public.calls
        if speaker is not None or not view.public.match.rules.doubling or not DOUBLES[contract]:
            return lambda hand: 1.0
        return lambda hand: ODD_DOUBLE ** (_doubles(contract, hand) ^ doubled[seat]).bit_count()

    def with_secrets(self, state: State[Calls]) -> State[Calls]:
        speaker, owner, contract, _ = calls = state.calls
        if speaker is None or contract is None:
            return state
        answered = seats_from(owner, until=speaker)
        hands = enumerate(state.cards.hands)
        doubled = [_doubles(contract, hand) if seat in answered else 0 for seat, hand in hands]
        return state._replace(calls=calls._replace(doubled=tuple(doubled)))
