"""Descriptions of pictures. They hold no words, and are drawn only when sent."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

from games.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards that lie together. Numbers are places in `cards`."""

    cards: Cards
    kind: Literal["plain", "meld", "loose", "seven", "clean"] = "plain"  # seven: 7+, with a wild
    new: tuple[int, ...] = ()
    picked: tuple[int, ...] = ()
    wild: int | None = None
    seats: tuple[int, ...] = ()  # whose it is, shown by colour


@dataclass(frozen=True, slots=True)
class Spot:
    """A seat, as the whole table sees it."""

    backs: int
    to_move: bool = False
    face_up: Cards = ()  # its latest discard, or the pair that it just put down
    drawn_from: bool = False  # its backs are spread out and numbered from 1
    pushed: int | None = None  # the place of the back that it has pushed forward


@dataclass(frozen=True, slots=True)
class TablePicture:
    spots: tuple[Spot, ...]
    stock: int | None = None
    side_stacks: int = 0
    pile: Cards = ()  # top card last
    melds: tuple[Fan, ...] = ()
    shayeb: Card | None = None


@dataclass(frozen=True, slots=True)
class HandPicture:
    """Private cards, or an example in a lesson."""

    fans: tuple[Fan, ...]
    shayeb: Card | None = None  # this card wears the old man's face
    offered: Spot | None = None  # backs to draw from, above the hand
    melds: tuple[Fan, ...] = ()  # what lies on the table, above the hand


@dataclass(frozen=True, slots=True)
class RevealPicture:
    """The end of a round."""

    fans: tuple[Fan, ...]
    thrown: Card | None = None
    multiplier: int = 1
    shayeb: Card | None = None
    journey: tuple[int, ...] = ()  # the seats that held the Shayeb, in order


Picture = TablePicture | HandPicture | RevealPicture


def fingerprint(picture: Picture) -> str:
    """Equal for equal pictures, in any process."""
    return blake2b(repr(picture).encode(), digest_size=8).hexdigest()
