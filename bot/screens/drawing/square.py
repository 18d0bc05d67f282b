"""Four seats round a square table, with a trick or rows of cards between them."""

from functools import lru_cache

from bot.screens.drawing import deck, tokens
from bot.screens.drawing.fans import CardSize
from bot.screens.drawing.layout import (
    RECENT,
    Block,
    centred_on,
    column,
    flow,
    row,
    slab,
    sprite,
    square,
)
from bot.screens.drawing.palette import PAPER, TRAY, TRAY_EDGE
from bot.screens.drawing.parts import GLOW, part_block
from bot.screens.drawing.seats import GAP, SHOWN, WIDE, plate_block
from bot.screens.picture import Ladders, Part, Plate, Single, Square
from games.cards import Suit

SIDE = 140  # the width of a seat at the left or the right
PLAYED, ALONE = CardSize(84), CardSize(130)
RUNG = CardSize(54, tiles=True)
EMPTY_SIGN = 36  # the suit of a row that has no card yet
LAST = CardSize(60, tiles=True)
LAST_OWNER = 26


@lru_cache(maxsize=RECENT)
def square_block(table: Square, room: int, backwards: bool) -> Block:
    """Whatever comes and goes has its room kept, so that nothing else moves."""
    near, right, far, left = table.plates
    width = room - 2 * SIDE
    if isinstance(table.centre, Ladders):
        centre = _ladders(table.centre, width)
    elif isinstance(table.centre, Single):
        height = _before_each((None,) * len(table.plates), PLAYED, width).height
        centre = centred_on(Block(width, height), part_block(table.centre, ALONE, width))
    else:
        centre = _before_each(table.centre, PLAYED, width)
    sides = [_at_side(plate, centre.height, backwards) for plate in (left, right)]
    return column(
        [
            _heading(table.caption, table.last, room, backwards),
            _at_end(far, room, backwards),
            row([sides[0], centre, sides[1]], 0),
            _at_end(near, room, backwards),
        ],
        4,
    )


@lru_cache(maxsize=RECENT)
def _heading(told: tuple[Part, ...], trick: tuple[Part, ...], room: int, backwards: bool) -> Block:
    last = row([_earlier(part, room // 4) for part in trick], 3, backwards)
    left = room - last.width - 2 * GAP
    caption = []
    for part in told:
        caption.append(part_block(part, SHOWN, left))
        left -= caption[-1].width + GAP
    both = [row(caption, GAP, backwards), Block(max(left, 0) + 1, 0), last]
    return centred_on(slab(room, LAST.height + 2 * GLOW + 2, TRAY), row(both, 0, backwards))


def _earlier(part: Part, room: int) -> Block:
    """A card of the last trick is a tile, with its owner's token at its foot."""
    if not isinstance(part, Single) or part.owner is None:
        return part_block(part, LAST, room)
    tile = part_block(Single(part.card, lit=part.lit), LAST, room)
    owner = square(LAST_OWNER, tokens.seat_token, part.owner)
    corner = (tile.width - GLOW - 4, tile.height - LAST_OWNER - 2, owner)
    return Block(corner[0] + LAST_OWNER - 4, tile.height, lambda: [(0, 0, tile), corner])


def _at_end(plate: Plate, room: int, backwards: bool) -> Block:
    """What the seat shows lies on both sides of its plate."""
    seat = plate_block(plate, WIDE + 20, backwards)
    side = (room - seat.width) // 2
    blocks = [part_block(part, SHOWN, side - GAP) for part in plate.shown]
    first, rest = row(blocks[:1], GAP), row(blocks[1:], GAP, backwards)
    left, right = (first, rest) if backwards else (rest, first)
    parts = (
        (side - GAP - left.width, (seat.height - left.height) // 2, left),
        (side, 0, seat),
        (side + seat.width + GAP, (seat.height - right.height) // 2, right),
    )
    return Block(room, seat.height, lambda: parts)


def _at_side(plate: Plate, height: int, backwards: bool) -> Block:
    shown = flow([part_block(part, SHOWN, SIDE) for part in plate.shown], SIDE, GAP, 0)
    seat = column([plate_block(plate, SIDE, backwards), shown], 4)
    return centred_on(Block(SIDE, max(height, seat.height)), seat)


def _before_each(parts: tuple[Part | None, ...], size: CardSize, width: int) -> Block:
    place = Block(size.width + 2 * GLOW, size.height + 2 * GLOW)
    empty = slab(size.width, size.height, None, TRAY_EDGE)
    near, right, far, left = (
        centred_on(place, empty if part is None else _placed(part, size)) for part in parts
    )
    cross = row([left, column([far, near], -GLOW), right], 4)
    return centred_on(Block(width, cross.height), cross)


def _placed(part: Part, size: CardSize) -> Block:
    fits = size if isinstance(part, Single) else CardSize(size.unit * 100 // deck.CARD_HEIGHT)
    return part_block(part, fits, size.width + 2 * GLOW)


@lru_cache(maxsize=RECENT)
def _ladders(ladders: Ladders, width: int) -> Block:
    """Every card has its own place, so a row grows without moving."""
    rungs = len(ladders.ranks)
    step = (width - 2 * GAP - RUNG.width) // (rungs - 1)
    ground = slab(step * (rungs - 1) + RUNG.width + 4, RUNG.height + 4, TRAY)

    def ladder(suit: Suit) -> Block:
        tiles = [
            (
                2 + step * ladders.ranks.index(card.rank),
                2,
                sprite(RUNG.width, RUNG.height, RUNG.unit, deck.tile, card, PAPER),
            )
            for card in ladders.cards
            if card.suit == suit
        ]
        if not tiles:
            return centred_on(ground, square(EMPTY_SIGN, deck.suit_sign, suit))
        return Block(ground.width, ground.height, lambda: [(0, 0, ground), *tiles])

    rows = column([ladder(suit) for suit in ladders.suits], 3)
    return centred_on(Block(width, rows.height + 2 * GAP), rows)
