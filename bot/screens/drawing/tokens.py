"""Small things that lie on the table, each designed 100 by 100: tokens, counters and marks."""

from enum import Enum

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
    """What is special about a card: the tint of its paper, and the colour of its sign."""

    WILD = "#dfc4ff", PURPLE
    NEW = "#ffe98f", "#e07800"
    PICKED = "#b5dcff", SKY


def _disc(pen: Pen, rim: str, fill: str) -> Pen:
    pen = pen.at(50, 50)
    pen.dot(0, 0, 49, rim)
    pen.dot(0, 0, 43, fill)
    return pen


def seat_token(pen: Pen, seat: int) -> None:
    _disc(pen, PAPER, SEATS[seat]).shape(*EMBLEMS[seat])


def robot(pen: Pen) -> None:
    pen.line("M50 10 L50 30", INK, 12)
    pen.dot(50, 11, 11, INK)
    pen.dot(50, 11, 7, SILVER)
    pen.box((0, 22, 99, 99), 24, INK)
    pen.box((7, 29, 92, 92), 18, SILVER)
    for x in (31, 69):
        pen.dot(x, 54, 11, INK)
    pen.line("M34 78 L66 78", INK, 7)


def number(pen: Pen, value: int, fill: str) -> None:
    _disc(pen, MAROON, fill).text(str(value), 48, 66, INK)


def mark_sign(pen: Pen, mark: Mark) -> None:
    pen = pen.at(50, 50)
    pen.dot(0, 0, 49, mark.value[1])
    if mark is Mark.PICKED:
        pen.line("M-24 2 L-7 20 L25 -19", WHITE, 14)
    elif mark is Mark.NEW:
        pen.line("M-24 0 L24 0", WHITE, 16)
        pen.line("M0 -24 L0 24", WHITE, 16)
    else:
        pen.shape(star(5, 39, 17), WHITE)


def medal(pen: Pen, text: str, gold: bool) -> None:
    """A gold star or a silver coin."""
    if gold:
        pen.at(50, 50).shape(star(8, 48, 38), GOLD, BRONZE, 3)
    else:
        _disc(pen, "#5f6f78", SILVER)
    pen.at(50, 50).text(text, 48 if len(text) == 1 else 32, 60, INK)


def cards_sign(pen: Pen) -> None:
    for left, top in ((6, 2), (30, 16)):
        pen.box((left, top, left + 62, top + 82), 10, PAPER)
        pen.box((left + 8, top + 8, left + 54, top + 74), 4, MAROON)


def tricks_sign(pen: Pen, colour: str) -> None:
    pen.line("M10 54 L38 82 L90 20", colour, 20)


def score_sign(pen: Pen, colour: str) -> None:
    pen.at(50, 54).shape(star(5, 50, 23), colour)


def arrow(pen: Pen) -> None:
    pen.at(50, 50).shape("M-40 -11 L0 -11 L0 -34 L44 0 L0 34 L0 11 L-40 11", GOLD)


def ellipsis(pen: Pen) -> None:
    for x in (20, 50, 80):
        pen.dot(x, 50, 9, CHALK)
