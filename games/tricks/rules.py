"""The frame of a trick game's round: the deal, calls asked in turn, and then the cards."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache, cached_property
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self

from games.cards import DECK, Cards
from games.game import Dealt, Events, Game, IllegalMove, RulesT
from games.match import AnyMatch, Sides, two_teams
from games.shuffle import shuffled
from games.tricks.card_play import CardPlay, Tricks
from games.tricks.masks import PLAIN, Mask, Order, weakest
from games.tricks.model import PASS, PLAY, SEATS, CallsT, FaceUpT, Move, Public, View


class State(NamedTuple, Generic[CallsT]):
    match: AnyMatch
    seed: bytes
    calls: CallsT
    cards: CardPlay
    turns: int = 0
    stock: Cards = ()  # cards that are still to be dealt, top first

    @property
    def turn(self) -> int | None:
        speaker = self.calls.speaker
        return self.cards.turn if speaker is None else speaker

    @property
    def hand(self) -> Mask:
        """The cards of the seat to move."""
        seat = self.turn
        assert seat is not None
        return self.cards.hands[seat]


class TrickGame(Game[RulesT, State[CallsT], Move, Public[CallsT, FaceUpT], View[CallsT, FaceUpT]]):
    """A game states its calls, how they have the cards played, and its score."""

    lowest_wins = False
    fill_to = SEATS
    presets = MappingProxyType({"quick": {"length": "short"}})
    every_call: Sequence[Move]
    pack: Cards = DECK  # before the shuffle
    order: Order = PLAIN  # while the calls last
    hand_size = 13  # at the deal. What is left of the pack is the state's stock.

    @abstractmethod
    def first_calls(self, match: AnyMatch, hands: Sequence[Mask]) -> CallsT:
        """The calls as they stand at the deal."""

    @abstractmethod
    def legal_calls(self, state: State[CallsT]) -> Sequence[Move]:
        """Everything that the speaker may say."""

    @abstractmethod
    def call(self, state: State[CallsT], move: Move) -> tuple[State[CallsT], Events]:
        """Make the speaker's call, or raise IllegalMove. The frame counts the turn."""

    @abstractmethod
    def card_play(self, match: AnyMatch, calls: CallsT, hands: list[Mask]) -> CardPlay:
        """Begin the play that finished calls have settled; a bare CardPlay if they settled none.

        The hands are in `order_after(calls)`.
        """

    @abstractmethod
    def face_up(self, state: State[CallsT]) -> FaceUpT:
        """What everyone sees besides the calls and the tricks."""

    def order_after(self, calls: CallsT) -> Order:
        """The order in which finished calls have the cards played."""
        return self.order

    def public_calls(self, calls: CallsT) -> CallsT:
        """The calls without those that are still secret."""
        return calls

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        # Its computers take it to their process, where they need only its rules.
        return type(self), ()

    def seat_counts(self, rules: RulesT) -> range:
        return range(SEATS, SEATS + 1)

    def sides(self, rules: RulesT, seats: int) -> Sides:
        return two_teams(seats)

    def deal(self, match: AnyMatch, seed: bytes) -> tuple[State[CallsT], Events]:
        cards, count = (
            tuple(shuffled(self.pack, seed, f"deal {match.deal}")),
            SEATS * self.hand_size,
        )
        dealt = [cards[(seat - match.first_seat) % SEATS : count : SEATS] for seat in range(SEATS)]
        hands = [*map(self.order.mask, dealt)]
        calls = self.first_calls(match, hands)
        state = State(match, seed, calls, CardPlay(self.order, hands), 0, cards[count:])
        state, events = self._begun(state) if calls.speaker is None else (state, ())
        return state, (*map(Dealt, range(SEATS), dealt), *events)

    def moves(self, state: State[CallsT]) -> Sequence[Move]:
        if state.calls.speaker is not None:
            return self.legal_calls(state)
        cards = state.cards
        if cards.turn is None:
            return ()
        plays, legal, moves = _plays(cards.order), cards.legal(cards.hands[cards.turn]), []
        while legal:
            moves.append(plays[(legal & -legal).bit_length()])
            legal &= legal - 1
        return moves

    def apply(self, state: State[CallsT], move: Move) -> tuple[State[CallsT], Events]:
        match, seed, calls, cards, turns, stock = state
        if calls.speaker is not None:
            if move.kind == "play":
                raise IllegalMove("call-first")
            state, events = self.call(State(match, seed, calls, cards, turns + 1, stock), move)
            if state.calls.speaker is not None:
                return state, events
            state, more = self._begun(state)
            return state, events + more
        if move.kind != "play":
            raise IllegalMove("calls-over")
        assert cards.turn is not None
        hand, card = cards.hands[cards.turn], cards.order.bits.get(move.cards[0], 0)
        if not card & cards.legal(hand):
            raise cards.refusal(*move.cards) if card & hand else IllegalMove("not-held", move.cards)
        cards = cards.copy()
        events = cards.play_aloud(card)
        return State(match, seed, calls, cards, turns + 1, stock), events

    def opening_events(self, state: State[CallsT]) -> Events:
        """What the table announces as the play of the cards begins."""
        return ()

    def _begun(self, state: State[CallsT]) -> tuple[State[CallsT], Events]:
        """Begin the play of the cards, now that the calls are over."""
        match, seed, calls, cards, turns, stock = state
        order, hands = self.order_after(calls), cards.hands
        if order.ranks != cards.order.ranks:
            hands = [order.mask(cards.order.cards(hand)) for hand in hands]
        state = State(match, seed, calls, self.card_play(match, calls, hands), turns, stock)
        return state, self.opening_events(state)

    def parse_move(self, text: str) -> Move:
        try:
            return self._by_words[_words_of(text)]
        except KeyError:
            raise IllegalMove("unreadable") from None

    @cached_property
    def _by_words(self) -> dict[tuple[str, ...], Move]:
        moves = (*self.every_call, *map(PLAY.__getitem__, self.pack))
        return {_words_of(str(move)): move for move in moves}

    def public(self, state: State[CallsT]) -> Public[CallsT, FaceUpT]:
        cards = state.cards
        tricks = cards if isinstance(cards, Tricks) else None
        return Public(
            match=state.match,
            turn=None if self.turn_is_secret(state) else state.turn,
            calls=self.public_calls(state.calls),
            face_up=self.face_up(state),
            held=tuple([hand.bit_count() for hand in cards.hands]),
            won=tricks.won if tricks else (0,) * SEATS,
            trick=tricks.in_play() if tricks else None,
            last=tricks.last() if tricks else (),
        )

    def view(self, state: State[CallsT], seat: int) -> View[CallsT, FaceUpT]:
        moves = tuple(self.moves(state)) if seat == state.turn else ()
        cards = state.cards.order.cards(state.cards.hands[seat])
        return View(self.public(state), seat, cards, moves)

    def caretaker(self, view: View[CallsT, FaceUpT], events: Events, rng: Random) -> Move:
        """Pass, or else make the first call on offer, or play the lowest card."""
        if cards := view.playable:
            return PLAY[PLAIN.card(weakest(PLAIN.mask(cards)))]
        return PASS if PASS in view.moves else view.moves[0]


AnyTrickGame = TrickGame[Any, Any, Any]
AnyState = State[Any]


@cache
def _plays(order: Order) -> dict[int, Move]:
    """The move that plays each card, by its bit_length()."""
    return {bit.bit_length(): PLAY[card] for card, bit in order.bits.items()}


def _words_of(text: str) -> tuple[str, ...]:
    """A move's words, with its cards in any order."""
    words = text.lower().split()
    return (*words[:1], *sorted(words[1:]))
