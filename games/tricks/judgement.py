"""What a game tells its computers: a club player's rules of thumb, and what a result is worth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Generic

from games.game import Events
from games.tricks.card_play import Tricks
from games.tricks.masks import Mask
from games.tricks.memory import recalled
from games.tricks.model import PLAY, SEATS, AnyView, CallsT, Move
from games.tricks.rules import State, TrickGame

# Given the CardPlay, the mover's hand and its legal cards (two or more), choose one of them.
# It must read no other hand.
Chooser = Callable[[Any, Mask, Mask], Mask]

EASY_SLIPS = 0.4


class Judgement(ABC, Generic[CallsT]):
    """`normal` plays by these rules, and `expert` plays imagined deals out by them.

    The methods that take a State may read only what the seat to move would know of it.
    """

    def __init__(self, game: TrickGame[Any, CallsT, Any]) -> None:
        self.game = game

    @abstractmethod
    def call(self, state: State[CallsT]) -> Move:
        """What a club player would say."""

    @abstractmethod
    def chooser(self, state: State[CallsT]) -> Chooser:
        """How a club player in any seat chooses a card, now that the calls are over."""

    @abstractmethod
    def worth(self, start: State[CallsT], end: State[CallsT], seat: int) -> float:
        """How good a deal that was played out from `start`, or thrown in, is for a seat."""

    @abstractmethod
    def fit(self, view: AnyView, events: Events, seat: int) -> Callable[[Mask], float]:
        """How well a hand, with the cards since played, fits a seat's calls: above 0, up to 1."""

    def known(self, view: AnyView) -> Sequence[Mask]:
        """The cards that each seat is known to have been dealt, apart from those it has played."""
        return (0,) * SEATS

    def ruled_out(self, view: AnyView, events: Events, seat: int) -> Mask:
        """The cards that a seat cannot hold, beyond what the cards that it played have shown."""
        return 0

    def aside(self, view: AnyView) -> Mask:
        """The cards that lie face up in nobody's hand, and have not been played."""
        return 0

    def candidates(self, state: State[CallsT]) -> Sequence[Move]:
        """The calls that are worth searching."""
        return self.game.legal_calls(state)

    def effort(self, state: State[CallsT]) -> float:
        """The share of the search's usual work that this decision repays."""
        return 1

    def distinct(self, state: State[CallsT]) -> Mask:
        """The cards that are never as good as their neighbour in rank, such as those that score."""
        return 0

    def with_secrets(self, state: State[CallsT]) -> State[CallsT]:
        """Fill in the secret calls that the other seats would have made in an imagined deal."""
        return state

    def by_rule(self, state: State[CallsT]) -> Move:
        """A club player's move."""
        if state.calls.speaker is not None:
            return self.call(state)
        cards, hand = state.cards, state.hand
        card = cards.legal(hand)
        if card.bit_count() > 1:
            card = self.chooser(state)(cards, hand, card)
        return PLAY[cards.order.card(card)]

    def normal(self, view: AnyView, events: Events, rng: Random) -> Move:
        """The yardstick for stronger players: do not improve it."""
        return self.by_rule(recalled(self.game, view, events))

    def easy(self, view: AnyView, events: Events, rng: Random) -> Move:
        """A beginner: calls soundly, so as not to ruin a partner, but often plays any card."""
        if view.playable and rng.random() < EASY_SLIPS:
            return rng.choice(view.moves)
        return self.normal(view, events, rng)


def trumps_against(tricks: Tricks, seat: int, out: Mask) -> tuple[Mask, Mask]:
    """The trumps among `out` that a seat's opponents may hold, and the suits they would trump."""
    trumps, voids = tricks.order.trumps, tricks.voids
    left, right = voids[(seat + 1) % SEATS], voids[seat - 1]
    against = out & trumps & ~(left & right)
    if not against:
        return 0, 0
    return against, (0 if left & trumps else left) | (0 if right & trumps else right)
