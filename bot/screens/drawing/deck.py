"""Faces and backs, designed 100 wide and 140 tall, and tiles that hold a card's index alone."""

from bot.screens.drawing import figures
from bot.screens.drawing.palette import INK, MAROON, NAVY, OLD_GOLD, PAPER, PURPLE, RED, SAND
from bot.screens.drawing.pen import Pen, mirrored, star
from games.cards import ACE, JACK, JOKER, KING, QUEEN, RANK_NAMES, Card, Suit, card_of

CARD_HEIGHT = 140
TILE_WIDTH, TILE_HEIGHT = 48, 92
INDEX_WIDTH = 43  # what must show of a card for it to be read
INDEX_X = 23
COURTS = {JACK: figures.jack, QUEEN: figures.queen, KING: figures.king}
STEM = "M0 8 L-3 8 Q-4 40 -20 50 L0 50"
PIPS = {
    Suit.SPADES: "M0 -52 C-14 -28 -46 -14 -46 12 C-46 36 -14 42 0 16",
    Suit.HEARTS: "M0 -24 C-10 -56 -50 -52 -50 -18 C-50 10 -16 24 0 50",
    Suit.DIAMONDS: "M0 -54 Q-18 -24 -41 0 Q-18 24 0 54",
    Suit.CLUBS: "M0 -20 L-6 -10 L-16 12 L0 16",
}
ARCH = mirrored("M0 0 C-6 10 -26 12 -26 36 L-26 120 L0 120")


def blank(pen: Pen, paper: str, width: int = 100, height: int = CARD_HEIGHT) -> None:
    pen.box((0, 1.5, width - 1, height - 0.5), 10, "#00000048")  # parts overlapping cards
    pen.box((1.6, 0, width - 0.4, height - 2.4), 9, "#8c8a80")
    pen.box((2.4, 0.8, width - 1.2, height - 3.2), 8.2, paper)


def ink_of(card: Card) -> str:
    return RED if card.suit.red else INK


def pip(pen: Pen, card: Card, size: float) -> None:
    pen, colour = pen.at(0, 0, size / 100), ink_of(card)
    pen.shape(mirrored(PIPS[card.suit]), colour)
    if not card.suit.red:
        pen.shape(mirrored(STEM), colour)
    if card.suit is Suit.CLUBS:
        for x, y in ((0, -29), (-28, 12), (28, 12)):
            pen.dot(x, y, 22.5, colour)


def suit_sign(pen: Pen, suit: Suit) -> None:
    """100 by 100."""
    pen.dot(50, 50, 49, PAPER)
    pip(pen.at(50, 50), card_of(ACE, suit), 64)


def _index(pen: Pen, card: Card) -> None:
    if card == JOKER:
        pen.at(INDEX_X, 24).text("JK", 28, 33, PURPLE)
        pen.at(INDEX_X, 64).shape(star(5, 17, 7.5), PURPLE)
    else:
        pen.at(INDEX_X, 24).text(RANK_NAMES[card.rank], 32, 33, ink_of(card))
        pip(pen.at(INDEX_X, 65), card, 32)


def covered_face(pen: Pen, card: Card, paper: str) -> None:
    """The index alone: slivers of a covered design are clutter, and cost bytes."""
    blank(pen, paper)
    _index(pen, card)


def face(pen: Pen, card: Card, paper: str) -> None:
    blank(pen, paper)
    if card == JOKER:
        figures.joker(pen.at(68, 24))
    elif card.rank in COURTS:
        pen.at(68, 9).shape(ARCH, SAND)
        COURTS[card.rank](pen.at(68, 24), RED if card.suit.red else NAVY)
    else:
        pip(pen.at(67, 104), card, 50)
    _index(pen, card)


def tile(pen: Pen, card: Card, paper: str) -> None:
    blank(pen, paper, TILE_WIDTH, TILE_HEIGHT)
    _index(pen.at(1, 0), card)


def back(pen: Pen, width: int = 100, height: int = CARD_HEIGHT) -> None:
    """One eight-pointed star: a finer pattern would be noise on a phone."""
    blank(pen, PAPER, width, height)
    pen.box((7, 5.5, width - 5.8, height - 8), 5, MAROON)
    centre = pen.at(width / 2 + 0.6, height / 2 - 1.2)
    centre.shape(star(8, 35, 26.5), "#5a0e24", OLD_GOLD, 2.6)
    centre.shape(star(8, 16, 9), OLD_GOLD)
    for end in (-50, 50):
        (centre.at(0, end) if height > width else centre.at(end, 0)).shape(star(2, 7, 7), OLD_GOLD)
