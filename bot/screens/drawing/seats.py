"""The seats at the table."""

from collections.abc import Sequence

from bot.screens.drawing import fans, tokens
from bot.screens.drawing.layout import Block, Placed, column, layered, row, slab, token
from bot.screens.drawing.palette import GOLD, TRAY, TRAY_LIT
from bot.screens.picture import Fan, Spot
from games.cards import Card

GAP = 10
WIDEST = 340
POINTER = 32
FACE_UP_WIDTH = 80
PAIR_ROOM = 114


def seat_row(
    spots: Sequence[Spot], seats: Sequence[int], room: int, card_width: int, shayeb: Card | None
) -> Block:
    """Seats with a place for cards face up; more than a pair go beneath, `card_width` wide."""
    width = min(WIDEST, (room + GAP) // max(1, -(-len(spots) // 2)) - GAP)
    plates = [_plate(seat, spots[seat], width, card_width, shayeb) for seat in seats]
    return row(plates, GAP)


def seat_strip(spots: Sequence[Spot], room: int) -> Block:
    """Every seat in one low row, to leave the table to the melds."""
    width = min(230, (room + GAP) // len(spots) - GAP)
    plates = []
    for seat, spot in enumerate(spots):
        content = row([_token(seat, 52), _hand(spot, 48, width - 84)], 8)
        plates.append(_framed(spot, width, 88, [(12, 11, content)]))
    return row(plates, GAP)


def _plate(seat: int, spot: Spot, width: int, card_width: int, shayeb: Card | None) -> Block:
    beside = len(spot.face_up) <= 2
    room = width - 30 - (PAIR_ROOM if beside else 0)
    if room >= 150:
        who = row([_token(seat, 64), _hand(spot, 56, room - 76)], 10)
    else:
        who = column([_token(seat, 52), _hand(spot, 48, room)], 3)
    height = 140
    parts: list[Placed] = [(12, (height - who.height) // 2, who)]
    size = FACE_UP_WIDTH if beside else min(card_width, FACE_UP_WIDTH)
    cards = column(fans.fan_rows(Fan(spot.face_up), size, width - 24, shayeb), 0)
    if beside:
        parts.append((width - 12 - (PAIR_ROOM + cards.width) // 2, 14, cards))
    else:
        parts = [(12, 10, who), (12, who.height + 18, cards)]
        height = who.height + cards.height + 22
    return _framed(spot, width, height, parts)


def _token(seat: int, size: int) -> Block:
    return token(tokens.seat_token, seat, size=size)


def _hand(spot: Spot, card_width: int, room: int) -> Block:
    return fans.counted(fans.backs(spot.backs, card_width, room), spot.backs, 44)


def _framed(spot: Spot, width: int, height: int, parts: Sequence[Placed]) -> Block:
    """The seat to move is lit, and pointed at."""
    ground = slab(width, height, TRAY_LIT, GOLD) if spot.to_move else slab(width, height, TRAY)
    plate: list[Placed] = [(0, POINTER // 2, layered([(0, 0, ground), *parts]))]
    if spot.to_move:
        plate.append(((width - POINTER) // 2, 0, token(tokens.turn_pointer, size=POINTER)))
    return layered(plate)
