"""Where everything lies in each kind of picture."""

from collections.abc import Callable, Iterable
from functools import partial

from bot.screens.drawing import fans, tokens
from bot.screens.drawing.felt import ROOM, TALLEST_SCENE
from bot.screens.drawing.layout import Block, column, flow, row, token
from bot.screens.drawing.seats import seat_row, seat_strip
from bot.screens.picture import Fan, HandPicture, Picture, RevealPicture, TablePicture
from games.cards import Card

# Card widths to try, each with the height of scene for which it is worth having.
SMALL_CARDS = ((96, 680), (80, 760), (68, TALLEST_SCENE), (56, TALLEST_SCENE), (48, TALLEST_SCENE))
ALL_CARDS = ((160, 300), (128, 520), (112, 640), *SMALL_CARDS)
MELD_WIDTHS = {160: 80, 128: 80, 112: 80, 96: 68, 80: 56}  # above a hand of this card width
PORTRAIT_WIDTH = 240
JOURNEY_SHOWN = 16


def arrange(picture: Picture) -> Block:
    match picture:
        case TablePicture():
            return _largest(partial(_table, picture), SMALL_CARDS)
        case HandPicture():
            return _largest(partial(_hand, picture), ALL_CARDS)
        case RevealPicture():
            return _largest(partial(_reveal, picture), ALL_CARDS)


def _largest(scene_for: Callable[[int], Block], sizes: Iterable[tuple[int, int]]) -> Block:
    for card_width, tallest in sizes:
        scene = scene_for(card_width)
        if scene.height <= tallest:
            break
    return scene


def _table(picture: TablePicture, width: int) -> Block:
    spots, shayeb = picture.spots, picture.shayeb
    middle = [_middle(picture, width), fans.laid_out(picture.melds, width, ROOM, shayeb)]
    if (picture.melds or picture.side_stacks) and not any(spot.face_up for spot in spots):
        return column([seat_strip(spots, ROOM), *middle], 14)
    # Play runs counter-clockwise, from the bottom left.
    near = -(-len(spots) // 2)
    bottom, top = range(near), range(len(spots) - 1, near - 1, -1)
    return column([seat_row(spots, top, ROOM), *middle, seat_row(spots, bottom, ROOM)], 14)


def _middle(picture: TablePicture, width: int) -> Block:
    things = []
    if picture.shayeb:
        things.append(fans.tilted(picture.shayeb, 112, picture.shayeb))
    room = ROOM - sum(thing.width + 16 for thing in things)
    for seat, spot in enumerate(picture.spots):
        if spot.drawn_from:
            things.append(fans.tray(fans.offered(spot, room - fans.TRAY_EXTRA), (seat,)))
    size = min(max(width, 68), 80)
    if picture.side_stacks:
        things.append(fans.side_stacks(picture.side_stacks, size))
    if picture.stock is not None:
        things.append(fans.counted(fans.backs(picture.stock, size, size + 14), picture.stock, 52))
    things += fans.fan_rows(Fan(picture.pile), width, ROOM, picture.shayeb)
    return flow(things, ROOM, gap=16, leading=6)


def _hand(picture: HandPicture, width: int) -> Block:
    few = sum(len(meld.cards) for meld in picture.melds) <= 3
    meld_width = min(width, 96) if few else MELD_WIDTHS.get(width, 48)
    above = [fans.laid_out(picture.melds, meld_width, ROOM, picture.shayeb)]
    if picture.offered:
        above.append(fans.offered(picture.offered, ROOM))
    # There is always room to raise a card, so that picking one moves nothing else.
    held = fans.laid_out(picture.fans, width, ROOM, picture.shayeb, lift=width // 5)
    return column([*above, held], 14)


def _reveal(picture: RevealPicture, width: int) -> Block:
    finish = []
    if picture.thrown:
        finish += [token(tokens.arrow, size=48), fans.tilted(picture.thrown, 96, picture.shayeb)]
    if picture.multiplier > 1:
        finish.append(token(tokens.rosette, picture.multiplier, size=140))
    if picture.shayeb and all(fan.cards == (picture.shayeb,) for fan in picture.fans):
        cards = _portrait(picture.shayeb, [seat for fan in picture.fans for seat in fan.seats])
    else:
        cards = fans.laid_out(picture.fans, width, ROOM, picture.shayeb)
    return column([cards, row(finish, 20), _journey(picture.journey)], 18)


def _portrait(shayeb: Card, holders: list[int]) -> Block:
    """The old man, beside the token of whoever is left with him."""
    beside = [token(tokens.seat_token, seat, size=128) for seat in holders]
    return row([fans.tilted(shayeb, PORTRAIT_WIDTH, shayeb), *beside], 24)


def _journey(seats: tuple[int, ...]) -> Block:
    """Of a long journey, the start and the last hands."""
    stops = [token(tokens.seat_token, seat, size=52) for seat in seats]
    if len(stops) > JOURNEY_SHOWN:
        stops[1 : 2 - JOURNEY_SHOWN] = [token(tokens.ellipsis, size=52)]
    steps = stops[:1] + [row([token(tokens.arrow, size=26), stop], 3) for stop in stops[1:]]
    return flow(steps, ROOM, gap=3, leading=10)
