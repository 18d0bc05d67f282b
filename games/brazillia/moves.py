"""The moves, and their text in a record."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from games.cards import DECK, Card, Cards, format_cards, parse_card, parse_cards
from games.game import IllegalMove


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Throw:
    card: Card

    def __str__(self) -> str:
        return f"throw {self.card}"


class Part(NamedTuple):
    """A new meld, or an addition to one of the side's. Melds keep their index for the round."""

    cards: Cards
    onto: int | None = None

    def __str__(self) -> str:
        return format_cards(self.cards) + ("" if self.onto is None else f" on {self.onto + 1}")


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
        additions: dict[int, Cards] = {}
        for cards, onto in self.parts:
            if onto is not None:
                additions[onto] = additions.get(onto, ()) + cards
        new_melds = [part for part in self.parts if part.onto is None]
        return (*new_melds, *[Part(cards, onto) for onto, cards in additions.items()])

    def __str__(self) -> str:
        return "lay " + ", ".join(map(str, self.parts))


Move = Draw | Take | Throw | Lay

DRAW, TAKE = Draw(), Take()
THROWS = tuple(Throw(card) for card in DECK)


def parse_move(text: str) -> Move:
    try:
        match text.lower().split(maxsplit=1):
            case ["draw"]:
                return DRAW
            case ["take"]:
                return TAKE
            case ["throw", card]:
                return Throw(parse_card(card))
            case ["lay", parts]:
                return Lay(tuple(map(_parse_part, parts.split(","))))
    except ValueError:
        pass
    raise IllegalMove("unreadable")


def _parse_part(text: str) -> Part:
    typed, *meld = re.split(r"\son\s+([1-9][0-9]?)\s*$", text)
    cards = parse_cards(typed)
    if not cards:
        raise ValueError("a part needs cards")
    return Part(cards, int(meld[0]) - 1 if meld else None)
