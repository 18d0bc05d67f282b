"""Small things that lie on the table: seat tokens, counters, medals and marks."""

from enum import Enum
from functools import lru_cache

from PIL import Image

from bot.screens.drawing.palette import (
    BRONZE,
    CHALK,
    GOLD,
    INK,
    MAROON,
    PAPER,
    PURPLE,
    SEATS,
    SILVER,
    SKY,
    WHITE,
)
from bot.screens.drawing.pen import Outline, Pen, mirrored, star

# Each seat has an emblem, for players who cannot tell its colour.
EMBLEMS: tuple[tuple[Outline, str], ...] = (
    (mirrored("M0 -18 L-27 -18 Q-22 10 -10 17 L-13 24 L0 24"), WHITE),  # coffee cup
    ("M14 -31 Q-8 -14 -25 8 L10 8 L10 12 L-28 12 L-16 26 L16 26 L29 10 L15 12", WHITE),  # dhow
    (
        mirrored(
            "M0 -17 Q-8 -33 -21 -24 Q-12 -22 -8 -14 Q-28 -18 -31 1 Q-20 -7 -11 -6 "
            "Q-22 2 -19 14 Q-13 2 -4 -2 L-6 30 L0 30"
        ),
        INK,
    ),  # palm
    (star(5, 31, 13), INK),
    ("M10 -27 C-40 -34 -40 34 10 27 Q20 24 25 15 C-16 26 -22 -18 10 -27", WHITE),  # crescent
    (mirrored("M0 -31 C-6 -20 -21 -18 -21 0 L-21 24 L-7 24 L-7 6 L0 -2"), INK),  # gate
)


class Mark(Enum):
    """What is special about a card; the value tints its paper."""

    WILD = "#ecdcff"
    NEW = "#ffe98f"
    PICKED = "#c4e4ff"


def _centred(size: int) -> Pen:
    return Pen.on_sheet(size, size, size / 100).at(50, 50)


def _disc(size: int, rim: str, fill: str) -> Pen:
    pen = _centred(size)
    pen.dot(0, 0, 49, rim)
    pen.dot(0, 0, 43, fill)
    return pen


@lru_cache(maxsize=32)
def seat_token(seat: int, size: int) -> Image.Image:
    pen = _disc(size, PAPER, SEATS[seat])
    pen.shape(*EMBLEMS[seat])
    return pen.finished()


@lru_cache(maxsize=256)
def counter(number: int, size: int) -> Image.Image:
    """How many cards lie here."""
    pen = _disc(size, PAPER, INK)
    pen.text(str(number), 46, 66, WHITE)
    return pen.finished()


@lru_cache(maxsize=128)
def place_number(number: int, pushed: bool, size: int) -> Image.Image:
    """The number on the button that draws this card."""
    pen = _disc(size, MAROON, GOLD if pushed else PAPER)
    pen.text(str(number), 50, 66, INK)
    return pen.finished()


@lru_cache(maxsize=32)
def mark_badge(mark: Mark, size: int) -> Image.Image:
    pen = _centred(size)
    if mark is Mark.PICKED:
        pen.dot(0, 0, 49, SKY)
        pen.line("M-24 2 L-7 20 L25 -19", WHITE, 14)
    elif mark is Mark.NEW:
        pen.dot(0, 0, 49, "#e07800")
        pen.line("M-24 0 L24 0", WHITE, 16)
        pen.line("M0 -24 L0 24", WHITE, 16)
    else:
        pen.dot(0, 0, 49, PURPLE)
        pen.shape(star(5, 39, 17), WHITE)
    return pen.finished()


@lru_cache(maxsize=16)
def seven_medal(clean: bool, size: int) -> Image.Image:
    """A gold star for a clean seven, and a silver coin for one with a wild card."""
    if clean:
        pen = _centred(size)
        pen.shape(star(8, 48, 37), GOLD, BRONZE, 3)
    else:
        pen = _disc(size, "#5f6f78", SILVER)
    pen.text("7", 48, 60, INK)
    return pen.finished()


@lru_cache(maxsize=8)
def rosette(multiplier: int, size: int) -> Image.Image:
    pen = _centred(size)
    pen.shape(star(16, 49, 42), GOLD)
    pen.dot(0, 0, 37, MAROON)
    pen.text(f"×{multiplier}", 34, 58, WHITE)
    return pen.finished()


@lru_cache(maxsize=8)
def arrow(size: int) -> Image.Image:
    pen = _centred(size)
    pen.shape("M-40 -11 L0 -11 L0 -34 L44 0 L0 34 L0 11 L-40 11", GOLD)
    return pen.finished()


@lru_cache(maxsize=2)
def ellipsis(size: int) -> Image.Image:
    pen = _centred(size)
    for x in (-30, 0, 30):
        pen.dot(x, 0, 9, CHALK)
    return pen.finished()


@lru_cache(maxsize=4)
def turn_pointer(size: int) -> Image.Image:
    pen = _centred(size)
    pen.shape("M-44 -36 L44 -36 L0 40", GOLD, INK, 6)
    return pen.finished()
