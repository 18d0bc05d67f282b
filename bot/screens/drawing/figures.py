"""The people on the cards. Each is drawn about x = 0, downwards from y = 0."""

from bot.screens.drawing.palette import BRONZE, GOLD, INK, PURPLE, RED, WHITE
from bot.screens.drawing.pen import Pen, mirrored, star

SKIN, SKIN_SHADE, BLUSH = "#ecb98a", "#a5643a", "#e2906c"
HAIR, GREY, TEAL = "#33241f", "#8d929c", "#12968c"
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


def shayeb(pen: Pen) -> None:
    """A sly old man in a chequered ghutra and a bisht, 90 wide and 104 tall."""
    pen.shape(mirrored("M0 70 L-26 74 Q-45 82 -45 104 L0 104"), "#4a2c1a")
    pen.shape(mirrored("M0 70 L-15 74 L-11 104 L0 104"), WHITE)
    for side in pen.both_sides():
        side.line("M-17 80 L-13 102", GOLD, 4)
    _ghutra(pen)
    face = mirrored("M0 19 Q-12 25 -22 27 C-25 44 -24 66 0 74")
    pen.shape(face, SKIN, SKIN_SHADE)
    for y in (10, 15.5):  # the agal's two cords
        pen.line(f"M-24.5 {y + 4} Q0 {y - 5} 24.5 {y + 4}", INK, 4.4)
    _beard(pen)
    _wink(pen)
    nose = mirrored("M0 40 L-2.5 40 Q-3 47 -6.5 51 C-9 57 -3 59 0 59.5")
    pen.shape(nose, BLUSH)
    pen.line(nose[7:-7], SKIN_SHADE)


def _ghutra(pen: Pen) -> None:
    drape = mirrored("M0 1 C-18 1 -26 8 -28 22 C-31 44 -40 62 -42 84 Q-34 94 -24 95 L-18 70 L0 60")
    cloth = pen.fresh(WHITE)
    for side in cloth.both_sides():
        for x in range(-144, 48, 8):
            side.line(((x, 0), (x + 100, 100)), RED, 1.7)
    pen.clipped(drape, cloth)
    pen.line(drape, "#8f1420", 1.1)


def _beard(pen: Pen) -> None:
    beard = mirrored(
        "M0 58 Q-16 60 -23 46 C-28 60 -25 72 -20 79 L-19 76 Q-17 88 -10 93 L-9 90 Q-6 98 0 102"
    )
    pen.shape(beard, WHITE, GREY)
    for side in pen.both_sides():
        side.line("M-15 74 Q-13 82 -10 85", "#c3c7cf")
        side.line("M-5 80 Q-5 87 -2 93", "#c3c7cf")
    pen.shape("M-10 64 L11 62 C9 76 -7 77 -10 64", "#6d1a1c")
    pen.shape("M-6 63 L7 63 L6.5 68 L-5.5 68.5", WHITE)
    pen.shape("M1.5 63 L5.5 63 L5.2 68.6 L1.5 68.8", GOLD)
    for side in pen.both_sides():
        side.shape("M0 57 C-8 53 -13 62 -22 56 C-20 68 -6 67 0 62", WHITE, GREY)


def _wink(pen: Pen) -> None:
    pen.shape("M-17 42 Q-11 34 -5 42 Q-11 46.5 -17 42", WHITE, INK, 0.9)
    pen.dot(-10, 41, 2.9, INK)
    pen.dot(-9, 40, 0.9, WHITE)
    pen.line("M5.5 43 Q11 38.5 17 43", INK, 1.7)
    for wrinkle in ("M-16 47 Q-11 49.5 -7 47", "M8 47 Q12 45.5 17 48", "M18 42 L21 40.5"):
        pen.line(wrinkle, SKIN_SHADE, 0.8)
    pen.shape("M-3 34 C-6 25 -18 24 -23 36 Q-13 30.5 -3 34", WHITE, GREY, 0.8)
    pen.shape("M3 38 C6 30 18 29 23 38 Q13 35 3 38", WHITE, GREY, 0.8)
