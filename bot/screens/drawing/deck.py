"""Faces and backs, designed 100 wide and 140 tall, and drawn once for each size in use."""

from functools import lru_cache

from PIL import Image

from bot.screens.drawing import figures
from bot.screens.drawing.palette import (
    BRONZE,
    GOLD,
    INK,
    MAROON,
    NAVY,
    OLD_GOLD,
    PAPER,
    PURPLE,
    RED,
    SAND,
)
from bot.screens.drawing.pen import Pen, mirrored, star
from games.cards import JACK, JOKER, KING, QUEEN, RANK_NAMES, Card, Suit

INDEX_SHARE = 0.43  # of a card's width: what must show for it to be read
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


def card_height(width: int) -> int:
    return width * 7 // 5


def _blank(width: int, paper: str, shown: int | None = None) -> Pen:
    pen = Pen.on_sheet(shown or width, card_height(width), width / 100)
    pen.box((0, 1.5, 99, 139.5), 10, "#00000048")  # a shadow, which parts overlapping cards
    pen.box((1.6, 0, 99.6, 137.6), 9, "#8c8a80")
    pen.box((2.4, 0.8, 98.8, 136.8), 8.2, paper)
    return pen


def _ink(card: Card) -> str:
    return RED if card.suit.red else INK


def _pip(pen: Pen, card: Card, size: float) -> None:
    pen, colour = pen.at(0, 0, size / 100), _ink(card)
    pen.shape(mirrored(PIPS[card.suit]), colour)
    if not card.suit.red:
        pen.shape(mirrored(STEM), colour)
    if card.suit is Suit.CLUBS:
        for x, y in ((0, -29), (-28, 12), (28, 12)):
            pen.dot(x, y, 22.5, colour)


def _index(pen: Pen, card: Card) -> None:
    if card == JOKER:
        pen.at(INDEX_X, 24).text("JK", 28, 33, PURPLE)
        pen.at(INDEX_X, 64).shape(star(5, 17, 7.5), PURPLE)
    else:
        pen.at(INDEX_X, 24).text(RANK_NAMES[card.rank], 32, 33, _ink(card))
        _pip(pen.at(INDEX_X, 65), card, 32)


@lru_cache(maxsize=640)
def covered_face(card: Card, width: int, shown: int, paper: str) -> Image.Image:
    """The index alone: slivers of a covered design are clutter, and cost bytes."""
    pen = _blank(width, paper, shown)
    _index(pen, card)
    return pen.finished()


@lru_cache(maxsize=640)
def face(card: Card, width: int, paper: str = PAPER) -> Image.Image:
    pen = _blank(width, paper)
    if card == JOKER:
        figures.joker(pen.at(68, 24))
    elif card.rank in COURTS:
        pen.at(68, 9).shape(ARCH, SAND)
        COURTS[card.rank](pen.at(68, 24), RED if card.suit.red else NAVY)
    else:
        _pip(pen.at(67, 104), card, 50)
    _index(pen, card)
    return pen.finished()


@lru_cache(maxsize=16)
def shayeb_face(card: Card, width: int) -> Image.Image:
    """His portrait fills the card, so no other card may lie on it."""
    pen = _blank(width, BRONZE)
    pen.box((4.4, 2.8, 96.8, 134.8), 6.5, SAND)
    pen.at(50.6, 72).shape(star(16, 45, 37), GOLD)
    figures.shayeb(pen.at(50.6, 31))
    pen.at(20, 18).text(RANK_NAMES[card.rank], 22, 24, _ink(card))
    _pip(pen.at(81, 19), card, 23)
    return pen.finished()


@lru_cache(maxsize=16)
def back(width: int) -> Image.Image:
    """Eight-pointed stars that meet tip to tip, leaving crosses between them."""
    pen = _blank(width, PAPER)
    # A finer pattern would be noise on a small card.
    tiles = pen.at(50.6, 68.8, 1 if width >= 80 else 1.9).fresh(MAROON)
    for x in (-40, 0, 40):
        for y in (-40, 0, 40):
            tile = tiles.at(x, y)
            tile.shape(star(8, 20, 15.3), "#5a0e24", OLD_GOLD, 1.6)
            tile.shape(star(8, 9, 5), OLD_GOLD)
    field = "M10 6 L91 6 L93.6 8.6 L93.6 129 L91 131.6 L10 131.6 L7.6 129 L7.6 8.6 L10 6"
    pen.clipped(field, tiles)
    pen.line(field, MAROON, 2)
    return pen.finished()
