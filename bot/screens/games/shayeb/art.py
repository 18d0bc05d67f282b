"""The old man on the Shayeb card, and the faces that players pull."""

from dataclasses import dataclass

from bot.screens.drawing import deck
from bot.screens.drawing.figures import BLUSH, SKIN, SKIN_SHADE
from bot.screens.drawing.palette import BRONZE, GOLD, INK, RED, SAND, SKY, WHITE
from bot.screens.drawing.pen import Pen, mirrored, star
from bot.screens.picture import Art
from games.cards import RANK_NAMES, Card

GREY, MOUTH = "#8d929c", "#6d1a1c"


@dataclass(frozen=True, slots=True)
class OldMan(Art):
    card: Card

    def draw(self, pen: Pen) -> None:
        deck.blank(pen, BRONZE)
        pen.box((4.4, 2.8, 96.8, 134.8), 6.5, SAND)
        pen.at(50.6, 72).shape(star(16, 45, 37), GOLD)
        _old_man(pen.at(50.6, 31))
        pen.at(20, 19).text(RANK_NAMES[self.card.rank], 26, 26, deck.ink_of(self.card))
        deck.pip(pen.at(81, 19), self.card, 26)


@dataclass(frozen=True, slots=True)
class Face(Art):
    name: str  # "smirk", "scream" or "laugh"

    def draw(self, pen: Pen) -> None:
        pen = pen.at(50, 50)
        pen.dot(0, 0, 48, BRONZE)
        pen.dot(0, 0, 45, "#ffd23f")
        {"smirk": _smirk, "scream": _scream, "laugh": _laugh}[self.name](pen)


def _smirk(pen: Pen) -> None:
    for x in (-19, 17):
        pen.line(f"M{x - 11} -10 L{x + 11} -10", INK, 5)
        pen.dot(x + 6, -5, 6, INK)
    pen.line("M6 -24 Q18 -31 29 -22", INK, 4)
    pen.line("M-14 24 Q12 28 26 12", INK, 6)


def _scream(pen: Pen) -> None:
    pen.shape(mirrored("M0 -45 C-22 -45 -38 -31 -43 -12 L0 -12"), "#7db8f5")
    for side in pen.both_sides():
        side.dot(-18, -11, 14, INK)
        side.dot(-18, -11, 11.5, WHITE)
        side.dot(-18, -11, 4, INK)
        side.shape("M-44 4 C-28 4 -22 30 -22 48 L-40 48 Q-52 24 -44 4", "#f5a623", BRONZE, 2)
    pen.shape(mirrored("M0 6 C-16 6 -16 39 0 39"), MOUTH)


def _laugh(pen: Pen) -> None:
    pen.shape(mirrored("M0 6 L-29 4 C-27 28 -13 36 0 36"), MOUTH)
    pen.shape(mirrored("M0 8 L-25 6.5 L-23 15 L0 16"), WHITE)
    for side in pen.both_sides():
        side.line("M-28 -10 Q-18 -26 -8 -10", INK, 6)
        side.shape("M-32 -8 C-56 0 -50 22 -40 18 Q-31 14 -32 -8", SKY)


def _old_man(pen: Pen) -> None:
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
    pen.shape("M-10 64 L11 62 C9 76 -7 77 -10 64", MOUTH)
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
