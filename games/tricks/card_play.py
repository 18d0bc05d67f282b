"""The play of the cards: following suit, who wins a trick, and who plays next.

The rules and the search share this one statement of it. The search changes a CardPlay in place,
for speed; the rules copy it first, so one that is in a state never changes.
"""

from dataclasses import dataclass
from functools import cache
from typing import Protocol, Self

from games.cards import Card
from games.game import Events, IllegalMove
from games.tricks.masks import SUIT_OF, Mask, Order
from games.tricks.model import SEATS, Played, TookTrick, Trick

# All tables share these few.
played_event, _took_event = cache(Played), cache(TookTrick)


@dataclass(slots=True)
class CardPlay:
    """Four hands, before any card may be played. A subclass is a way to play them."""

    order: Order
    hands: list[Mask]
    turn: int | None = None
    gone: Mask = 0  # every card played so far

    def copy(self) -> Self:
        return type(self)(self.order, self.hands[:], self.turn, self.gone)

    def legal(self, hand: Mask) -> Mask:
        """The cards that the seat to move could play from this hand."""
        raise NotImplementedError

    def refusal(self, card: Card) -> IllegalMove:
        """Why the seat to move may not play a card that it holds."""
        raise NotImplementedError

    def play(self, card: Mask) -> None:
        """Play a legal card for the seat to move."""
        raise NotImplementedError

    def play_aloud(self, card: Mask) -> Events:
        """Play a legal card, and whatever the table then does itself, and tell of it all."""
        raise NotImplementedError


class Duty(Protocol):
    """A game's own limit on the cards that following suit would allow. It compares by value."""

    def allowed(self, tricks: "Tricks", cards: Mask) -> Mask:
        """Those of `cards` that the seat to move may play: at least one."""

    def refusal(self, tricks: "Tricks") -> IllegalMove:
        """Why it may not play the others."""


Finished = tuple[int, tuple[Mask, ...], int]  # a trick's leader, cards and winner


@dataclass(slots=True)
class Tricks(CardPlay):
    until: Mask = 0  # the round ends with the trick that holds the last of these
    duty: Duty | None = None
    trick: tuple[Mask, ...] = ()  # the cards of the trick in play
    led: Mask = 0  # their suit
    winner: int = 0  # the seat that is winning it
    better: Mask = 0  # the cards that would take it from that seat
    finished: tuple[Finished, ...] = ()
    taken: tuple[Mask, ...] = (0,) * SEATS  # the cards in each seat's tricks
    voids: tuple[Mask, ...] = (0,) * SEATS  # the suits that each seat has failed to follow

    @classmethod
    def led_by(
        cls, seat: int, order: Order, hands: list[Mask], until: Mask = 0, duty: Duty | None = None
    ) -> Self:
        """Begin the first trick. Every trick is played, unless `until` names some cards."""
        return cls(order, hands[:], seat, 0, until or order.pack, duty)

    def copy(self) -> Self:
        return type(self)(
            self.order,
            self.hands[:],
            self.turn,
            self.gone,
            self.until,
            self.duty,
            self.trick,
            self.led,
            self.winner,
            self.better,
            self.finished,
            self.taken,
            self.voids,
        )

    def legal(self, hand: Mask) -> Mask:
        cards = hand & self.led or hand
        return cards if self.duty is None else self.duty.allowed(self, cards)

    def refusal(self, card: Card) -> IllegalMove:
        assert self.turn is not None
        if self.hands[self.turn] & self.led and not self.order.bits[card] & self.led:
            return IllegalMove("follow-suit", (self.order.card(self.trick[0]),))
        assert self.duty is not None
        return self.duty.refusal(self)

    def play(self, card: Mask) -> None:
        seat, led = self.turn, self.led
        assert seat is not None
        self.hands[seat] ^= card
        self.gone |= card
        self.trick = trick = self.trick + (card,)  # noqa: RUF005, since unpacking is slower
        if not led:
            self.led = SUIT_OF[card.bit_length()]
        elif not card & led:
            self.voids = _added(self.voids, seat, led)
        if not led or card & self.better:
            self.winner, self.better = seat, self.order.beaten_by[card.bit_length()]
        following = (seat + 1) % SEATS
        if len(trick) < SEATS:
            self.turn = following
            return
        winner = self.winner
        self.finished += ((following, trick, winner),)
        self.taken = _added(self.taken, winner, sum(trick))
        self.trick, self.led = (), 0
        self.turn = winner if self.until & ~self.gone else None

    def play_aloud(self, card: Mask) -> Events:
        events: Events = (played_event(self.turn, self.order.card(card)),)
        self.play(card)
        if self.trick:
            return events
        events += (_took_event(self.winner),)
        if self.hands[self.winner].bit_count() == 1:  # the table plays the last trick
            while self.turn is not None:
                events += self.play_aloud(self.hands[self.turn])
        return events

    @property
    def won(self) -> tuple[int, ...]:
        """How many tricks each seat has taken."""
        return tuple([cards.bit_count() // SEATS for cards in self.taken])

    def in_play(self) -> Trick | None:
        if self.turn is None or not self.trick:
            return None
        return self._shown(((self.turn - len(self.trick)) % SEATS, self.trick, self.winner))

    def last(self) -> tuple[Trick, ...]:
        """The trick just finished, and with the table's own last trick the one before it too."""
        return tuple(map(self._shown, self.finished[-2 if self.gone == self.order.pack else -1 :]))

    def _shown(self, trick: Finished) -> Trick:
        leader, cards, winner = trick
        return Trick(leader, tuple(map(self.order.card, cards)), winner)


def _added(masks: tuple[Mask, ...], seat: int, cards: Mask) -> tuple[Mask, ...]:
    changed = [*masks]
    changed[seat] |= cards
    return tuple(changed)
