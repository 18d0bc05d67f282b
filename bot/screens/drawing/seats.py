"""The seats at the table: a plate for each, and what lies before it."""

from functools import lru_cache

from bot.screens.drawing import tokens
from bot.screens.drawing.fans import UNDERLINE, CardSize
from bot.screens.drawing.layout import (
    RECENT,
    Block,
    centred_on,
    column,
    layered,
    painted_once,
    row,
    sprite,
    square,
    text,
)
from bot.screens.drawing.palette import GOLD, INK, PAPER, PLATE, SAND
from bot.screens.drawing.parts import part_block
from bot.screens.drawing.pen import Pen
from bot.screens.picture import Plate, Seats

GAP = 6
WIDE, LOW = 200, 60  # a plate with the token beside the name
TALL = 88  # a narrower one, with the name above the token
TOKEN, ROBOT, SIGN = 44, 26, 20
NAME_SIZE, FIGURE_SIZE = 24, 22
SHOWN = CardSize(60, tiles=True)
SHOWN_ROOM = 108  # a pair and an icon


@lru_cache(maxsize=RECENT)
def seats_row(seats: Seats, room: int, backwards: bool) -> Block:
    """What a seat shows has its room kept while it is empty, so that nothing else moves."""
    share = (room + GAP) // len(seats.plates) - GAP
    if share >= WIDE + SHOWN_ROOM:
        blocks = [
            seat_beside(plate, backwards, min(share - SHOWN_ROOM, 240)) for plate in seats.plates
        ]
        return row([centred_on(Block(share, each.height), each) for each in blocks], GAP)
    blocks = []
    for plate in seats.plates:
        place = centred_on(Block(share, SHOWN.height + UNDERLINE), _shown(plate))
        both = [plate_block(plate, share, backwards), place]
        blocks.append(column(both[::-1] if seats.near else both, 4))
    return row(blocks, GAP)


def seat_beside(plate: Plate, backwards: bool, width: int = WIDE) -> Block:
    """A plate with what it shows at its side."""
    shown = _shown(plate)
    x = SHOWN_ROOM - GAP - shown.width if backwards else GAP
    place = Block(SHOWN_ROOM, LOW, lambda: [(x, max(0, (LOW - shown.height) // 2 + 2), shown)])
    return row([plate_block(plate, width, backwards), place], 0, backwards)


def _shown(plate: Plate) -> Block:
    return row([part_block(part, SHOWN, SHOWN_ROOM) for part in plate.shown], 2)


@lru_cache(maxsize=4 * RECENT)
def plate_block(plate: Plate, width: int, backwards: bool) -> Block:
    """Gold when it is lit."""
    height = LOW if width >= WIDE - 8 else TALL
    colour = INK if plate.lit else PAPER

    def content() -> Block:
        token = _token(plate)
        room = width - 8 - (token.width + 10 if height == LOW else 0)
        name = text(plate.name, NAME_SIZE, room, colour)
        if height == TALL:
            figures = column(
                _figures(plate, room - token.width - 4, backwards, stacked=True), 2, backwards
            )
            return column([name, row([token, figures], 4, backwards)], 7)
        figures = row(_figures(plate, room, backwards), GAP, backwards)
        words = column([Block(room, 0), name, figures], 6, backwards)
        place = Block(room, words.height, lambda: [((room - words.width) * backwards, 0, words)])
        return row([token, place], 6, backwards)

    ground = sprite(width, height, 100, _ground, width, height, GOLD if plate.lit else PLATE)
    return painted_once(width, height, lambda: centred_on(ground, content()))


def _ground(pen: Pen, width: int, height: int, fill: str) -> None:
    pen.box((0, 0, width, height), 12, fill)


def _token(plate: Plate) -> Block:
    token = square(TOKEN, tokens.seat_token, plate.seat)
    if not plate.computer:
        return token
    corner = TOKEN + 4 - ROBOT
    return layered([(0, 0, token), (corner, corner, square(ROBOT, tokens.robot))])


def _figures(plate: Plate, room: int, backwards: bool, *, stacked: bool = False) -> list[Block]:
    """The numbers of cards and of tricks, and the score, each after its sign."""
    cards = square(SIGN, tokens.cards_sign)
    tricks = square(SIGN, tokens.tricks_sign, INK if plate.lit else PAPER)
    star = square(SIGN, tokens.score_sign, INK if plate.lit else GOLD)
    figures = []
    for sign, value in ((cards, plate.held), (tricks, plate.won), (star, plate.score)):
        if value is not None:
            digits = str(value).replace("-", "−")
            written = text(digits, FIGURE_SIZE, room - SIGN - 2, INK if plate.lit else SAND)
            figures.append(row([sign, written], 2, backwards))
            room -= 0 if stacked else figures[-1].width + GAP
    return figures
