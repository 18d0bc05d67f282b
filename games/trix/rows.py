"""The Trix contract: cards go down in four rows, outwards from the jacks."""

from dataclasses import dataclass
from typing import Self

from games.cards import JACK, Card, Suit, card_of
from games.game import Event, Events, IllegalMove
from games.tricks.card_play import CardPlay, played_event
from games.tricks.masks import PLAIN, SUITS, Mask, highest, lowest
from games.tricks.model import SEATS, seats_from

JACKS = PLAIN.mask(card_of(JACK, suit) for suit in Suit)
_TWOS, _ACES = sum(map(lowest, SUITS)), sum(map(highest, SUITS))


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    """The seat had no card to play, and the table passed it."""


@dataclass(frozen=True, slots=True)
class WentOut(Event):
    place: int  # from 1


def next_cards(rows: Mask) -> Mask:
    """The cards that may go down beside those on the table."""
    return (JACKS | (rows & ~_ACES) << 1 | (rows & ~_TWOS) >> 1) & ~rows


@dataclass(slots=True)
class Rows(CardPlay):
    wanted: Mask = JACKS  # the cards that may go down now
    out: tuple[int, ...] = ()  # seats, in the order of going out

    @classmethod
    def begun_by(cls, seat: int, hands: list[Mask]) -> Self:
        rows = cls(PLAIN, hands[:])
        rows._ask(seat)
        return rows

    def copy(self) -> Self:
        return type(self)(self.order, self.hands[:], self.turn, self.gone, self.wanted, self.out)

    def legal(self, hand: Mask) -> Mask:
        return hand & self.wanted

    def refusal(self, card: Card) -> IllegalMove:
        return IllegalMove("not-next", (card,))

    def play(self, card: Mask) -> None:
        seat = self.turn
        assert seat is not None
        self.hands[seat] ^= card
        self.gone |= card
        self.wanted = next_cards(self.gone)
        if not self.hands[seat]:
            self.out += (seat,)
            if len(self.out) == SEATS - 1:
                self.turn = None
                return
        self._ask((seat + 1) % SEATS)

    def play_aloud(self, card: Mask) -> Events:
        seat = self.turn
        assert seat is not None
        events: Events = (played_event(seat, self.order.card(card)),)
        self.play(card)
        if seat in self.out:
            events += (WentOut(seat, len(self.out)),)
        return events + self.blocked_from(seat + 1)

    def blocked_from(self, seat: int) -> Events:
        """Tell of each seat that was passed, from this one up to the seat to move."""
        passed = [] if self.turn is None else seats_from(seat, until=self.turn)
        return tuple([Blocked(each) for each in passed if self.hands[each]])

    def _ask(self, seat: int) -> None:
        """Give the turn to the first seat from this one that can play. Some seat always can."""
        while not self.hands[seat] & self.wanted:
            seat = (seat + 1) % SEATS
        self.turn = seat
