"""Where everything lies: the rows down the table and the hand at its foot, as large as fits."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from bot.screens.drawing.fans import UNDERLINE, CardSize, fan_row, fan_rows
from bot.screens.drawing.felt import BAND, WIDTH
from bot.screens.drawing.layout import (
    RECENT,
    Block,
    Placed,
    bar,
    centred_on,
    column,
    flow,
    row,
    slab,
)
from bot.screens.drawing.palette import GOLD, SHELF, SHELF_EDGE, TRAY, TRAY_EDGE
from bot.screens.drawing.parts import part_block
from bot.screens.drawing.seats import WIDE, plate_block, seat_beside, seats_row
from bot.screens.drawing.square import square_block
from bot.screens.picture import Backs, Fan, Middle, Picture, Plate, Row, Seats, Square, Tray

MARGIN = GAP = PADDING = EDGE = 6
ROOM = WIDTH - 2 * MARGIN
MELD_GAP, MIDDLE_GAP = 8, 16
GROWTH = 64  # a picture that cannot keep its aspect grows by this, so that it seldom changes


class Sizes(NamedTuple):
    hand: CardSize
    tray: CardSize
    middle: CardSize


# Tried in turn. The last is the smallest that a phone shows clearly.
SIZES = (
    Sizes(CardSize(108), CardSize(76), CardSize(108)),
    Sizes(CardSize(92), CardSize(76, tiles=True), CardSize(92)),
    Sizes(CardSize(92), CardSize(68, tiles=True), CardSize(68)),
    Sizes(CardSize(76), CardSize(60, tiles=True), CardSize(68)),
    Sizes(CardSize(68), CardSize(60, tiles=True), CardSize(60)),
    Sizes(CardSize(76, tiles=True), CardSize(60, tiles=True), CardSize(60)),
    Sizes(CardSize(68, tiles=True), CardSize(52, tiles=True), CardSize(60)),
    Sizes(CardSize(60, tiles=True), CardSize(48, tiles=True), CardSize(60)),
)


def arrange(picture: Picture) -> Block:
    height = round(WIDTH * picture.aspect / 16) * 16  # whole JPEG blocks
    for sizes in SIZES:
        rows = [_row(each, sizes, picture.right_to_left) for each in picture.rows]
        hand = _hand(picture, sizes.hand)
        spare = height - BAND - GAP - hand.height - sum(each.height + GAP for each in rows)
        if spare >= 0:
            break
    grown = max(0, ceil(-spare / GROWTH)) * GROWTH
    height, spare = height + grown, spare + grown

    def parts() -> Iterator[Placed]:
        y, share = BAND + GAP, spare // max(1, len(rows))
        for described, block in zip(picture.rows, rows, strict=True):
            if isinstance(described, Tray) and described.plates:
                yield MARGIN, y, slab(ROOM, block.height + share, TRAY, TRAY_EDGE)
            yield (WIDTH - block.width) // 2, y + share // 2, block
            y += block.height + share + GAP
        yield 0, height - hand.height, hand

    return Block(WIDTH, height, parts)


def _row(described: Row, sizes: Sizes, backwards: bool) -> Block:
    match described:
        case Seats():
            return seats_row(described, ROOM, backwards)
        case Middle():
            return _middle(described, sizes.middle, backwards)
        case Tray():
            return _tray(described, sizes.tray, backwards)
        case Square():
            return square_block(described, ROOM, backwards)


@lru_cache(maxsize=RECENT)
def _middle(middle: Middle, size: CardSize, backwards: bool) -> Block:
    """Backs to choose from fit themselves beside the parts before them."""
    blocks, left = [], ROOM
    for part in middle.parts:
        if isinstance(part, Plate):
            blocks.append(seat_beside(part, backwards))
        else:
            blocks.append(part_block(part, size, left if isinstance(part, Backs) else ROOM))
        left -= blocks[-1].width + MIDDLE_GAP
    return flow(blocks, ROOM, MIDDLE_GAP, GAP)


@lru_cache(maxsize=RECENT)
def _tray(tray: Tray, size: CardSize, backwards: bool) -> Block:
    """Lines of cards, which run round the plates as text runs round a picture."""
    room, line_height = ROOM - 2 * PADDING, size.height + UNDERLINE
    plates = column([plate_block(plate, WIDE - 8, backwards) for plate in tray.plates], 2)
    beside = ceil(plates.height / line_height - 0.25)
    lines = _poured(tray, size, [room - plates.width - MELD_GAP] * beside, room)
    backwards = backwards and bool(tray.plates)  # the stock and the pile keep their places
    blocks = [row(line, MELD_GAP, backwards) for line in lines]
    blocks = [centred_on(Block(each.width, max(each.height, line_height)), each) for each in blocks]
    top = row([plates, column(blocks[:beside], 0, backwards)], MELD_GAP, backwards)
    content = column([top, *blocks[beside:]], 0, backwards)
    x = PADDING + (room - content.width) * backwards
    return Block(ROOM, content.height + 8, lambda: [(x, 5, content)])


def _poured(tray: Tray, size: CardSize, rooms: list[int], room: int) -> list[list[Block]]:
    """A part takes the first line that has room, but a plain fan runs on from line to line."""
    lines: list[list[Block]] = [[] for _ in rooms]

    def line_for(width: int, first: int = 0) -> int:
        for number in range(first, len(rooms)):
            if rooms[number] >= width:
                return number
        rooms.append(room)
        lines.append([])
        return len(lines) - 1

    def put(block: Block, number: int) -> None:
        lines[number].append(block)
        rooms[number] -= block.width + MELD_GAP

    for part in tray.parts:
        if isinstance(part, Fan) and part.kind != "meld":
            places, number = range(len(part.cards)), 0
            while places:
                number = line_for(size.width, number)
                fitting = size.fitting(rooms[number])
                put(fan_row(part, places[:fitting], size), number)
                places = places[fitting:]
        else:
            block = part_block(part, size, room)
            put(block, line_for(block.width))
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _hand(picture: Picture, size: CardSize) -> Block:
    """The viewer's cards on the table's wooden rim, whose edge is gold on their turn."""
    if not picture.hand:
        return Block(0, 0)
    # There is always room to raise a card, so that picking one moves nothing else.
    lift, spread = size.unit // 8, len(picture.hand) == 1
    blocks = [each for fan in picture.hand for each in fan_rows(fan, size, ROOM, lift, spread)]
    cards = flow(blocks, ROOM, gap=size.unit // 7, leading=-UNDERLINE // 2)
    edge = bar(WIDTH, EDGE, GOLD if picture.lit else SHELF_EDGE)
    return column([edge, centred_on(bar(WIDTH, cards.height + 4, SHELF), cards)], 0)
