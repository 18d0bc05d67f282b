"""Cards that lie together: fans, a side's melds, stacks and backs to draw from."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import groupby

from PIL import Image, ImageChops

from bot.screens.drawing import deck, tokens
from bot.screens.drawing.deck import INDEX_SHARE, card_height
from bot.screens.drawing.layout import (
    Block,
    Placed,
    centred_on,
    column,
    even_runs,
    flow,
    layered,
    row,
    slab,
    sprite,
    token,
)
from bot.screens.drawing.palette import CHALK, GOLD, SEATS, SILVER, TRAY
from bot.screens.drawing.tokens import Mark
from bot.screens.picture import Fan, Spot
from games.cards import Card

UNDERLINES = {"meld": CHALK, "seven": SILVER, "clean": GOLD}
OWNER_SIZE = 44
PADDING = 10
TRAY_EXTRA = OWNER_SIZE + 3 * PADDING  # the width that a tray adds


@lru_cache(maxsize=96)
def _marked(card: Card, width: int, is_shayeb: bool, marks: tuple[Mark, ...]) -> Image.Image:
    image = deck.shayeb_face(card, width) if is_shayeb else deck.face(card, width)
    image = ImageChops.multiply(image, Image.new("RGBA", image.size, marks[-1].value))
    size = width * 28 // 100
    for level, mark in enumerate(marks):
        corner = (width * 9 // 100, width * (103 - 20 * level) // 100)
        image.alpha_composite(tokens.mark_badge(mark, size), corner)
    return image


def _card(fan: Fan, place: int, width: int, shown: int, shayeb: Card | None) -> Block:
    def art() -> Image.Image:
        card = fan.cards[place]
        marked = {Mark.WILD: (fan.wild,), Mark.NEW: fan.new, Mark.PICKED: fan.picked}
        if marks := tuple(mark for mark, places in marked.items() if place in places):
            return _marked(card, width, card == shayeb, marks)
        return deck.shayeb_face(card, width) if card == shayeb else deck.face(card, width)

    return sprite(shown, card_height(width), art)


def tilted(card: Card, width: int, shayeb: Card | None) -> Block:
    """One card, tossed on the table."""
    size = (width * 117 // 100, width * 152 // 100)
    return sprite(*size, lambda: _tilted(card, width, card == shayeb, size))


@lru_cache(maxsize=16)
def _tilted(card: Card, width: int, is_shayeb: bool, size: tuple[int, int]) -> Image.Image:
    image = deck.shayeb_face(card, width) if is_shayeb else deck.face(card, width)
    sheet = Image.new("RGBA", size)
    sheet.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2))
    return sheet.rotate(7, Image.Resampling.BICUBIC)


def fan_rows(
    fan: Fan, width: int, room: int, shayeb: Card | None, lift: int = 0, spread: bool = False
) -> list[Block]:
    """A fan, in as many rows as it needs. Picked cards rise by `lift`."""
    step = round(width * INDEX_SHARE)
    uncovered = (width - step) * fan.cards.count(shayeb) if shayeb else 0
    runs = even_runs(len(fan.cards), max(1, (room - width - uncovered) // step + 1))
    if spread and runs and len(runs[0]) > 1:
        widest = (room - width - uncovered) // (len(runs[0]) - 1)
        step = width + 6 if len(runs[0]) * (width + 6) <= room else min(widest, width * 3 // 5)
    return [_fan_row(fan, run, width, step, lift, shayeb) for run in runs]


def _fan_row(fan: Fan, run: range, width: int, step: int, lift: int, shayeb: Card | None) -> Block:
    parts: list[Placed] = []
    x = 0
    for place in run:
        advance = max(step, width) if fan.cards[place] == shayeb else step
        # A raised card uncovers its neighbour, and a corner is rounded.
        whole = place == run[-1] or fan.picked
        shown = width if whole else min(width, advance + width // 9)
        top = 0 if place in fan.picked else lift
        parts.append((x, top, _card(fan, place, width, shown, shayeb)))
        x += advance
    right, bottom = parts[-1][0] + width, lift + card_height(width)
    thickness = width // 16 + 1
    if fan.kind in UNDERLINES:
        parts.append((2, bottom + 2, slab(right - 2, thickness, UNDERLINES[fan.kind])))
    if fan.kind in ("seven", "clean") and run[-1] == len(fan.cards) - 1:
        size = width * 56 // 100
        parts.append(
            (right - size, lift, token(tokens.seven_medal, fan.kind == "clean", size=size))
        )
    return Block(right, bottom + 2 + thickness, parts)


def laid_out(
    fans: Sequence[Fan], width: int, room: int, shayeb: Card | None, lift: int = 0
) -> Block:
    """Fans in order. Those that belong to the same seats share a tray."""
    groups = []
    for seats, owned in groupby(fans, key=lambda fan: fan.seats):
        inner = room - TRAY_EXTRA if seats else room
        rows = [
            block
            for fan in owned
            for block in fan_rows(
                fan, width, inner, shayeb, lift, len(fans) == 1 and fan.kind not in UNDERLINES
            )
        ]
        cards = flow(rows, inner, gap=width // 5, leading=4)
        groups.append(tray(cards, seats) if seats else cards)
    return flow(groups, room, gap=PADDING, leading=PADDING)


def tray(cards: Block, seats: Sequence[int]) -> Block:
    owners = column([token(tokens.seat_token, seat, size=OWNER_SIZE) for seat in seats], 4)
    content = row([owners, cards], PADDING)
    ground = slab(content.width + 2 * PADDING, content.height + PADDING + 4, TRAY, SEATS[seats[0]])
    return layered([(0, 0, ground), (PADDING, PADDING, content)])


def back(width: int, shown: int | None = None) -> Block:
    return sprite(shown or width, card_height(width), lambda: deck.back(width))


def backs(count: int, width: int, room: int) -> Block:
    """Face-down cards, squeezed into `room`; past a point only their counter tells how many."""
    if not count:
        return slab(width, card_height(width), None, CHALK)
    drawn = min(count, (room - width) // 7 + 1)
    step = min(width // 3, (room - width) // max(1, drawn - 1))
    under = back(width, step + width // 9)
    parts = [(place * step, 0, under) for place in range(drawn - 1)]
    return layered([*parts, ((drawn - 1) * step, 0, back(width))])


def side_stacks(count: int, width: int) -> Block:
    """They lie on their sides, so that nobody takes them for the stock."""
    stack = sprite(card_height(width), width, lambda: deck.back(width).rotate(90, expand=True))
    return layered([(place * width // 3, place * width // 3, stack) for place in range(count)])


def counted(cards: Block, count: int, size: int) -> Block:
    return centred_on(cards, token(tokens.counter, count, size=size))


def offered(spot: Spot, room: int) -> Block:
    """Backs to draw from, numbered like their buttons."""
    runs = even_runs(spot.backs, 9)
    longest = len(runs[0]) if runs else 1
    width = next((w for w in (96, 80, 68, 56) if longest * (w + 3) <= room), 48)
    lift = width // 4
    rows = []
    for run in runs:
        parts: list[Placed] = []
        for x, place in zip(range(0, room, width + 3), run, strict=False):
            pushed = place == spot.pushed
            size = width * 3 // 4
            number = sprite(size, size, partial(tokens.place_number, place + 1, size, pushed))
            parts.append((x, 0 if pushed else lift, centred_on(back(width), number)))
            if pushed:
                parts.append((x, card_height(width) + 4, slab(width, lift - 6, GOLD)))
        rows.append(Block(len(run) * (width + 3) - 3, lift + card_height(width), parts))
    return column(rows, 4)
