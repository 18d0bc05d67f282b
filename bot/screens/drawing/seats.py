"""The seats at the table."""

from collections.abc import Iterator, Sequence

from bot.screens.drawing import fans, tokens
from bot.screens.drawing.deck import card_height
from bot.screens.drawing.layout import Block, Placed, centred_on, column, layered, row, slab, token
from bot.screens.drawing.palette import GOLD, SLOT, TRAY, TRAY_LIT
from bot.screens.picture import Fan, Spot

GAP = 10
WIDEST = 338
POINTER = 32
STRIP_HEIGHT = 88


def seat_row(spots: Sequence[Spot], seats: Sequence[int], room: int) -> Block:
    """One side of the table: seats with a place for a discard or a pair."""
    width = min(WIDEST, (room + GAP) // max(1, -(-len(spots) // 2)) - GAP)
    return row([_plate(seat, spots[seat], width) for seat in seats], GAP)


def seat_strip(spots: Sequence[Spot], room: int) -> Block:
    """Every seat in one low row, to leave the table to the melds."""
    width = min(230, (room + GAP) // len(spots) - GAP)

    def plates() -> Iterator[Placed]:
        for seat, spot in enumerate(spots):
            content = row([_token(seat, 52), _hand(spot, 48, width - 84)], 8)
            yield seat * (width + GAP), 0, _framed(spot, width, STRIP_HEIGHT, content)

    return Block(len(spots) * (width + GAP) - GAP, POINTER // 2 + STRIP_HEIGHT, plates)


def _plate(seat: int, spot: Spot, width: int) -> Block:
    if width == WIDEST:
        who, room = row([_token(seat, 64), _hand(spot, 56, 92)], 8), 146
    else:
        who, room = column([_token(seat, 56), _hand(spot, 48, 76)], 4), 116
    size = 80 if len(spot.face_up) > 1 and width < WIDEST else 100
    cards = fans.fan_rows(Fan(spot.face_up), size, room, None, lift=8)
    empty = slab(size, card_height(size), None, SLOT)
    content = row([who, centred_on(Block(room, 158), column(cards or [empty], 0))], 8)
    return _framed(spot, width, content.height + 6, content)


def _token(seat: int, size: int) -> Block:
    return token(tokens.seat_token, seat, size=size)


def _hand(spot: Spot, card_width: int, room: int) -> Block:
    return fans.counted(fans.backs(spot.backs, card_width, room), spot.backs, 44)


def _framed(spot: Spot, width: int, height: int, content: Block) -> Block:
    """The seat to move is lit, and pointed at."""
    ground = slab(width, height, TRAY_LIT, GOLD) if spot.to_move else slab(width, height, TRAY)
    plate: list[Placed] = [(0, POINTER // 2, centred_on(ground, content))]
    if spot.to_move:
        plate.append(((width - POINTER) // 2, 0, token(tokens.turn_pointer, size=POINTER)))
    return layered(plate)
