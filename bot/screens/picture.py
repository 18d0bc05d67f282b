"""Descriptions of pictures, made of parts that any game can use. They are drawn only when sent.

A picture is rows across the table, from the far side to the near one, and then the viewer's hand.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING, Literal

from games.cards import Card, Cards, Suit

if TYPE_CHECKING:
    from bot.screens.drawing.pen import Pen


class Art(ABC):
    """A game's own drawing. Make it a frozen dataclass, so that it can be compared and cached."""

    @abstractmethod
    def draw(self, pen: "Pen") -> None:
        """Fill 100 by 140 from the top left as a card's face, or 100 by 100 as an `Icon`."""


@dataclass(frozen=True, slots=True)
class Badge:
    """A medal with a figure on it, such as 7 or ×4."""

    text: str
    gold: bool = True


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards that lie together, face up. Numbers are places in `cards`."""

    cards: Cards
    kind: Literal["plain", "meld", "loose"] = "plain"  # a meld is underlined, and kept on one line
    new: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    wild: int | None = None
    badge: Badge | None = None
    dimmed: tuple[int, ...] = ()  # those that may not be played now
    portraits: tuple[tuple[int, Art], ...] = ()  # cards with a face of the game's own


@dataclass(frozen=True, slots=True)
class Single:
    """One card that matters now."""

    card: Card
    owner: int | None = None  # the seat whose token it bears
    lit: bool = False
    portrait: Art | None = None
    large: bool = False


@dataclass(frozen=True, slots=True)
class Stack:
    """Cards face down in a heap."""

    count: int | None = None  # written on it; 0 leaves an empty place
    sideways: bool = False


@dataclass(frozen=True, slots=True)
class Backs:
    """Cards face down to choose from, numbered from 1 like their buttons."""

    count: int
    raised: int | None = None
    owner: int | None = None


@dataclass(frozen=True, slots=True)
class Trail:
    """Seats' tokens with arrows between them."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Label:
    """A few words in the viewer's language."""

    text: str


@dataclass(frozen=True, slots=True)
class Icon:
    art: Art


@dataclass(frozen=True, slots=True)
class SuitSign:
    """A suit's sign on a disc, as for trumps."""

    suit: Suit
    count: int | None = None  # written beside it


Part = Fan | Single | Stack | Backs | Trail | Badge | Label | Icon | SuitSign


@dataclass(frozen=True, slots=True)
class Plate:
    """A seat's token, name and figures. With no name that can be drawn, the token stands alone."""

    seat: int
    name: str = ""
    computer: bool = False
    held: int | None = None  # how many cards
    score: int | None = None
    lit: bool = False  # it is to move, or the round's result is about it
    shown: tuple[Part, ...] = ()  # what lies before it
    won: int | None = None  # how many tricks


@dataclass(frozen=True, slots=True)
class Seats:
    """Up to five seats side by side."""

    plates: tuple[Plate, ...]
    near: bool = False  # on the viewer's side, so that what they show lies above them


@dataclass(frozen=True, slots=True)
class Middle:
    """A few things spread over the table."""

    parts: tuple[Part | Plate, ...]


@dataclass(frozen=True, slots=True)
class Tray:
    """Any number of cards, beside the seats that own them; with no seats, on the bare table."""

    plates: tuple[Plate, ...]
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Ladders:
    """A row for each suit, in which each rank has its place."""

    cards: Cards
    ranks: tuple[int, ...]  # from left to right
    suits: tuple[Suit, ...]  # from top to bottom


@dataclass(frozen=True, slots=True)
class Square:
    """Four seats facing each other. Plates go in playing order, from the near one."""

    plates: tuple[Plate, ...]
    centre: tuple[Part | None, ...] | Ladders | Single  # a tuple lies before the plates
    caption: tuple[Part, ...] = ()  # above the table, such as the contract
    last: tuple[Part, ...] = ()  # opposite the caption, such as the last trick


Row = Seats | Middle | Tray | Square


@dataclass(frozen=True, slots=True)
class Picture:
    rows: tuple[Row, ...]
    hand: tuple[Fan, ...] = ()  # private, unless it is a lesson's example
    aspect: float = 0.85  # height over width; cards shrink to keep to it while they can be read
    lit: bool = False  # the viewer is to move
    right_to_left: bool = False


FACE_DOWN = Picture((Middle((Stack(),) * 3),), aspect=0.5)


def fingerprint(picture: Picture) -> str:
    """Equal for equal pictures, in any process."""
    return blake2b(repr(picture).encode(), digest_size=8).hexdigest()
