"""The people on the cards. Each is drawn about x = 0, downwards from y = 0."""

from bot.screens.drawing.palette import BRONZE, GOLD, INK, PURPLE, RED, WHITE
from bot.screens.drawing.pen import Pen, mirrored, star

SKIN, SKIN_SHADE, BLUSH = "#ecb98a", "#a5643a", "#e2906c"
HAIR, TEAL = "#33241f", "#12968c"
ROBE = mirrored("M0 72 L-12 72 Q-28 78 -28 94 L-28 108 L0 108")
FACE = mirrored("M0 30 Q-16 30 -16 46 C-16 62 -9 71 0 71")


def _robe(pen: Pen, colour: str) -> None:
    pen.shape(ROBE, colour, INK, 0.8)
    pen.shape(mirrored("M0 68 L-10 72 L-5 108 L0 108"), WHITE)
    for side in pen.both_sides():
        side.line("M-11 74 L-6 106.5", GOLD, 3.4)


def _face(pen: Pen) -> None:
    pen.shape(FACE, SKIN, SKIN_SHADE, 0.8)
    for side in pen.both_sides():
        side.dot(-6.5, 49, 1.9, INK)
        side.line("M-11 45 Q-7 42 -3.5 44", HAIR, 1.3)
    pen.line("M-2 56 Q0 58 2 56", SKIN_SHADE, 1.1)


def king(pen: Pen, colour: str) -> None:
    _robe(pen, colour)
    pen.shape(mirrored("M0 30 L-18 32 Q-24 54 -19 68 L0 70"), HAIR)
    _face(pen)
    pen.shape(mirrored("M0 59 Q-8 57 -11 61 L-16 51 C-18 72 -8 82 0 88"), HAIR)
    pen.line("M-4 65 Q0 68 4 65", BLUSH, 1.8)
    pen.shape(mirrored("M0 5 L-8 23 L-13 11 L-16 24 L-24 15 L-18 38 L0 37"), GOLD, BRONZE)
    pen.line("M-18 33 Q0 30 18 33", BRONZE)
    pen.dot(0, 24, 3.2, colour)
    for x, y in ((0, 5), (-13, 11), (13, 11), (-24, 15), (24, 15)):
        pen.dot(x, y, 2.4, colour)


def queen(pen: Pen, colour: str) -> None:
    pen.shape(ROBE, TEAL, INK, 0.8)
    veil = mirrored("M0 21 C-20 21 -23 40 -23 54 Q-23 70 -27 84 Q-14 96 0 98")
    pen.shape(veil, colour, INK, 0.8)
    pen.line("M-26 84 Q-14 95 0 97 Q14 95 26 84", GOLD, 2)
    _face(pen)
    for side in pen.both_sides():
        side.shape("M0 29 Q-19 28 -17 52 Q-13 38 0 35", HAIR)
        side.line("M-6 48 L-11 47.5", INK, 1.2)
        side.dot(-9.5, 57, 2.6, BLUSH)
    pen.shape(mirrored("M0 61.5 Q-2 60 -4.5 62.5 Q-2 66 0 66"), RED)
    pen.shape(mirrored("M0 9 L-6 21 L-13 16 L-17 31 Q-8 27 0 27"), GOLD, BRONZE)
    pen.dot(0, 21, 2.4, TEAL)
    for x, y in ((-13, 73), (-7, 78), (0, 81), (7, 78), (13, 73), (0, 33)):
        pen.dot(x, y, 2.4, GOLD)


def jack(pen: Pen, colour: str) -> None:
    _robe(pen, colour)
    _face(pen)
    pen.line("M-5 62 Q0 66 5 62", SKIN_SHADE, 1.4)
    pen.shape("M0 26 C-4 12 4 2 17 3 C12 8 12 20 0 26", TEAL, INK, 0.6)
    pen.shape(mirrored("M0 17 C-20 17 -27 32 -18 46 Q-12 39 0 36"), colour, INK, 0.8)
    for side in pen.both_sides():
        side.line("M-20 35 Q-10 30 0 30", GOLD, 1.4)
        side.line("M-17 25 Q-7 24 0 29", GOLD, 1.4)
    pen.dot(0, 29, 4, GOLD)
    pen.dot(0, 29, 2, TEAL)


def joker(pen: Pen) -> None:
    pen.shape(ROBE, PURPLE, INK, 0.8)
    collar = mirrored("M0 68 L-13 70 L-26 88 L-13 84 L-12 99 L-4 88 L0 103")
    pen.shape(collar, GOLD, BRONZE)
    _face(pen)
    pen.shape(mirrored("M0 61 L-9 58 Q-7 68 0 68"), WHITE, RED, 1.3)
    pen.dot(0, 55, 2.8, RED)
    pen.shape("M-10 34 Q-8 14 2 5 Q4 20 10 34", GOLD, BRONZE)
    for side, colour in zip(pen.both_sides(), (PURPLE, TEAL), strict=True):
        side.shape("M0 38 C-2 16 -22 8 -26 28 Q-19 24 -17 40", colour, INK, 0.7)
        side.dot(-25, 31, 3.2, GOLD)
    pen.line("M-16 39 Q0 35 16 39", RED, 3.6)
    pen.at(2, 5).shape(star(5, 5, 2.4), RED)
