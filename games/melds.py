"""What the games of sets and runs share: their cards, moves and events."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from games.cards import DECK, JOKER, Card, Cards, Suit, card_of, parse_card, parse_cards
from games.game import Event, IllegalMove
from games.match import AnyMatch
from games.shuffle import shuffled

T = TypeVar("T")

SHORTEST = 3  # of any meld
HIGH_ACE = 14
# Each suit from its low ace to its high one.
LADDERS = tuple(tuple(card_of(step % 13 + 1, suit) for step in range(HIGH_ACE)) for suit in Suit)
HAND_SIZE = 14  # in both games called Hand
WITH_JOKERS = tuple(sorted((*DECK, JOKER) * 2))


def deal_hand(match: AnyMatch, seed: bytes) -> tuple[tuple[Cards, ...], Cards]:
    """Deal 14 cards each and a 15th to the first seat. Return the hands and the stock."""
    cards = tuple(shuffled(WITH_JOKERS, seed, f"deal {match.deal}"))
    seats, dealt = match.seats, HAND_SIZE * match.seats + 1
    hands = [cards[(seat - match.first_seat) % seats : dealt : seats] for seat in range(seats)]
    return tuple(hands), cards[dealt:]


def reshuffled(pile: Cards, match: AnyMatch, seed: bytes, count: int) -> Cards:
    """Make the round's next stock of the discards, all but the top one."""
    return tuple(shuffled(pile[:-1], seed, f"reshuffle {match.deal} {count}"))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    left = list(hand)
    for card in cards:
        if card not in left:
            raise IllegalMove("not-held", (card,))
        left.remove(card)
    return tuple(left)


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


# Moves, and their text in a record.


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Throw:
    card: Card

    def __str__(self) -> str:
        return f"throw {self.card}"


class Part(NamedTuple):
    """A new meld, or an addition to one on the table. Melds keep their index for the round."""

    cards: Cards
    onto: int | None = None
    joker: Card | None = None  # the card that its joker stands for in a run

    def plus(self, other: "Part") -> "Part":
        return Part(self.cards + other.cards, self.onto, self.joker or other.joker)

    def __str__(self) -> str:
        named = f"={self.joker}" if self.joker else ""
        cards = " ".join([f"{card}{named * (card == JOKER)}" for card in self.cards])
        return cards + ("" if self.onto is None else f" on {self.onto + 1}")


@dataclass(frozen=True, slots=True)
class Lay:
    parts: tuple[Part, ...]

    @property
    def cards(self) -> Cards:
        return tuple([card for part in self.parts for card in part.cards])

    @property
    def by_meld(self) -> tuple[Part, ...]:
        """The parts, with all additions to one meld made into one."""
        if len(self.parts) == 1:
            return self.parts
        additions: dict[int, Part] = {}
        for part in self.parts:
            if part.onto is not None:
                earlier = additions.get(part.onto)
                additions[part.onto] = earlier.plus(part) if earlier else part
        return (*[part for part in self.parts if part.onto is None], *additions.values())

    def __str__(self) -> str:
        return "lay " + ", ".join(map(str, self.parts))


DRAW = Draw()
THROWS = tuple(Throw(card) for card in (*DECK, JOKER))


def joined(parts: tuple[Part, ...], part: Part, melds: int) -> tuple[Part, ...]:
    """Add a part that was chosen as if `parts` lay beside so many melds, keeping one to a meld."""
    new_melds = iter(range(melds, melds + len(parts)))
    for place, earlier in enumerate(parts):
        if part.onto == (next(new_melds) if earlier.onto is None else earlier.onto):
            return put(parts, place, earlier.plus(part))
    return (*parts, part)


def is_legal(lay: Lay, judge: Callable[[Lay], object]) -> bool:
    """Tell whether a game's `judge`, which raises IllegalMove, lets a lay stand."""
    try:
        judge(lay)
    except IllegalMove:
        return False
    return True


def parse_move(text: str) -> Draw | Throw | Lay:
    """Read any move but the taking of discards, which each game has its own way."""
    try:
        match text.lower().split(maxsplit=1):
            case ["draw"]:
                return DRAW
            case ["throw", card]:
                return Throw(parse_card(card))
            case ["lay", parts]:
                return Lay(tuple(map(_parse_part, parts.split(","))))
    except ValueError:
        pass
    raise IllegalMove("unreadable")


def _parse_part(text: str) -> Part:
    typed, *meld = re.split(r"\son\s+([1-9][0-9]?)\s*$", text)
    named = re.search(r"(?<=jk)=(\S+)", typed)
    cards = parse_cards(re.sub(r"(?<=jk)=\S+", "", typed))
    if not cards:
        raise ValueError("a part needs cards")
    return Part(cards, int(meld[0]) - 1 if meld else None, parse_card(named[1]) if named else None)


# Events.


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """The seat drew from the stock."""


@dataclass(frozen=True, slots=True)
class Gained(Event):
    """Cards have just come into the seat's hand."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Received(Gained):
    """They were face down, so only that seat sees them."""

    def seen_by(self, viewer: int | None) -> bool:
        return viewer == self.seat


@dataclass(frozen=True, slots=True)
class Took(Event):
    """The seat took the previous discard."""

    card: Card


@dataclass(frozen=True, slots=True)
class Laid(Event):
    cards: Cards


@dataclass(frozen=True, slots=True)
class Threw(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class Restocked(Event):
    """The seat found no stock, so a side stack, or the discards but the top one, became it."""
