"""Each part that can lie on the table, as a block."""

from functools import lru_cache

from bot.screens.drawing import deck, tokens
from bot.screens.drawing.fans import CardSize, fan_rows
from bot.screens.drawing.layout import (
    RECENT,
    Block,
    bar,
    centred_on,
    column,
    flow,
    layered,
    own_art,
    row,
    slab,
    sprite,
    square,
    text,
)
from bot.screens.drawing.palette import CHALK, GOLD, PAPER, SAND
from bot.screens.picture import Backs, Badge, Fan, Icon, Label, Part, Single, Stack, SuitSign, Trail
from bot.screens.rows import even_runs

OWNER = 40  # the token on a card, or beside backs
GLOW = 6
NARROWEST_BACK = 44
TRAIL_SHOWN = 8
LABEL_SIZE, ICON, SMALL_SIGN = 28, 44, 30


@lru_cache(maxsize=4 * RECENT)
def part_block(part: Part, size: CardSize, room: int) -> Block:
    """About as tall as a card of this size, unless it needs more rows to fit `room`."""
    match part:
        case Fan():
            return column(fan_rows(part, size, room), 2)
        case Single():
            return _single(part, CardSize(size.unit * 2) if part.large else size)
        case Stack():
            return _stack(part, size.height)
        case Backs():
            return _backs(part, size.unit, room)
        case Trail():
            return _trail(part.seats, room)
        case Badge():
            return square(size.height, tokens.medal, part.text, part.gold)
        case Label():
            return text(part.text, LABEL_SIZE, room, SAND)
        case Icon():
            return square(ICON, own_art, part.art)
        case SuitSign():
            if part.count is None:
                return square(size.height, deck.suit_sign, part.suit)
            sign = square(SMALL_SIGN, deck.suit_sign, part.suit)
            return row([sign, text(str(part.count), LABEL_SIZE, room, SAND)], 3)


def _single(single: Single, size: CardSize) -> Block:
    """It takes the same room whether or not it is lit."""
    width, height = size.width + 2 * GLOW, size.height + 2 * GLOW
    if single.portrait:
        card = sprite(size.width, size.height, size.unit, own_art, single.portrait)
    else:
        art = deck.tile if size.tiles else deck.face
        card = sprite(size.width, size.height, size.unit, art, single.card, PAPER)
    block = centred_on(slab(width, height, GOLD) if single.lit else Block(width, height), card)
    if single.owner is None:
        return block
    owner = square(OWNER, tokens.seat_token, single.owner)
    return layered([(0, 0, block), (width - GLOW - 4, height - OWNER, owner)])


def _back(width: int) -> Block:
    return sprite(width, CardSize(width).height, width, deck.back)


def _stack(stack: Stack, height: int) -> Block:
    width = (height - 1) * 100 // deck.CARD_HEIGHT
    if stack.sideways:
        return sprite(width, width * 5 // 7 + 1, width * 5 // 7, deck.back, deck.CARD_HEIGHT, 100)
    if stack.count == 0:
        return slab(width + 6, height, None, CHALK)
    top = _back(width)
    if stack.count is not None:
        top = centred_on(top, square(max(38, width * 3 // 4), tokens.number, stack.count, PAPER))
    return layered([(0, 0, sprite(width // 4, top.height, width, deck.back)), (6, 0, top)])


def _backs(backs: Backs, widest: int, room: int) -> Block:
    owner = Block(0, 0) if backs.owner is None else square(OWNER, tokens.seat_token, backs.owner)
    room -= owner.width + 8
    runs = even_runs(backs.count, room // (NARROWEST_BACK + 2))
    fitting = room // max(map(len, runs), default=1) - 2
    # In steps, so that the same few sizes are drawn.
    width = min(widest, fitting // 4 * 4) if len(runs) == 1 else NARROWEST_BACK
    rows = [[_numbered(place, place == backs.raised, width) for place in run] for run in runs]
    return row([owner, column([row(cards, 2) for cards in rows], 2)], 8)


def _numbered(place: int, raised: bool, width: int) -> Block:
    lift = width // 4
    number = square(max(38, width * 3 // 4), tokens.number, place + 1, GOLD if raised else PAPER)
    card = centred_on(_back(width), number)
    if raised:
        return layered([(0, 0, card), (2, card.height + 4, bar(width - 4, lift - 4, GOLD))])
    return layered([(0, lift, card)])


def _trail(seats: tuple[int, ...], room: int) -> Block:
    """Of a long one, the start and the last stops."""
    stops = [square(OWNER, tokens.seat_token, seat) for seat in seats]
    if len(stops) > TRAIL_SHOWN:
        stops[1 : 2 - TRAIL_SHOWN] = [square(OWNER, tokens.ellipsis)]
    steps = stops[:1] + [row([square(22, tokens.arrow), stop], 3) for stop in stops[1:]]
    return flow(steps, room, gap=3, leading=6)
