"""Cards that lie together: fans, a side's melds, stacks and backs to draw from."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, groupby

from PIL import Image

from bot.screens.drawing import deck, tokens
from bot.screens.drawing.deck import INDEX_SHARE, card_height
from bot.screens.drawing.layout import (
    Block,
    Placed,
    bar,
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
from bot.screens.drawing.palette import CHALK, GOLD, PAPER, SEATS, SILVER, TRAY
from bot.screens.drawing.tokens import Mark
from bot.screens.picture import Fan, Spot
from games.cards import Card

UNDERLINES = {"meld": CHALK, "seven": SILVER, "clean": GOLD}
OWNER_SIZE = 44
PADDING = 10
TRAY_EXTRA = OWNER_SIZE + 3 * PADDING  # the width that a tray adds


def _card(fan: Fan, place: int, width: int, shown: int | None, shayeb: Card | None) -> Block:
    """`shown` is how much of a covered card needs painting."""
    card = fan.cards[place]
    marks = []
    if place == fan.wild:
        marks.append(Mark.WILD)
    if place in fan.new:
        marks.append(Mark.NEW)
    if place in fan.picked:
        marks.append(Mark.PICKED)
    paper = marks[-1].value if marks else PAPER
    if card == shayeb:
        shown, art = None, partial(deck.shayeb_face, card, width)
    elif shown:
        art = partial(deck.covered_face, card, width, shown, paper)
    else:
        art = partial(deck.face, card, width, paper)
    block = sprite(shown or width, card_height(width), art)
    if not marks:
        return block
    badges = [
        (
            width * 9 // 100,
            width * (104 - 20 * level) // 100,
            token(tokens.mark_badge, mark, size=width * 29 // 100),
        )
        for level, mark in enumerate(marks)
    ]
    return layered([(0, 0, block), *badges])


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
    if spread and runs:
        # Side by side if there is room, or else as far apart as looks natural.
        gaps = len(runs[0]) - 1
        if gaps * (width + 6) + width <= room:
            step = width + 6
        elif gaps * (width * 3 // 5) + width + uncovered <= room:
            step = width * 3 // 5
    return [_fan_row(fan, run, width, step, lift, shayeb) for run in runs]


def _fan_row(fan: Fan, run: range, width: int, step: int, lift: int, shayeb: Card | None) -> Block:
    covered = fan.cards[run.start : run.stop - 1]
    advances = [max(step, width) if card == shayeb else step for card in covered]
    right, foot, underline = sum(advances) + width, lift + card_height(width) + 2, width // 16 + 1
    has_medal = fan.kind in ("seven", "clean") and run.stop == len(fan.cards)

    def parts() -> Iterator[Placed]:
        for place, x in zip(run, accumulate(advances, initial=0), strict=True):
            shown: int | None
            if place == run[-1] and has_medal:
                shown = width
            elif place == run[-1] or step >= width:
                shown = None
            elif place in fan.picked or place + 1 in fan.picked:
                shown = width  # a raised card shows its top, and uncovers its neighbour's foot
            else:
                shown = step + width // 9  # the next card's corner is rounded
            yield x, 0 if place in fan.picked else lift, _card(fan, place, width, shown, shayeb)
        if fan.kind in UNDERLINES:
            yield 2, foot, bar(right - 4, underline, UNDERLINES[fan.kind])
        if has_medal:
            size = width * 58 // 100  # at the foot, where it cannot pass for a card's index
            medal = token(tokens.seven_medal, fan.kind == "clean", size=size)
            yield right - size, foot + underline - size, medal

    return Block(right, foot + underline, parts)


def laid_out(
    fans: Sequence[Fan], width: int, room: int, shayeb: Card | None, lift: int = 0
) -> Block:
    """Fans in order. Those that belong to the same seats share a tray."""
    groups = []
    for seats, owned in groupby(fans, key=lambda fan: fan.seats):
        inner = room - TRAY_EXTRA if seats else room
        rows: list[Block] = []
        for fan in owned:
            spread = len(fans) == 1 and fan.kind not in UNDERLINES
            if fan.kind == "loose" and rows:
                rows.append(Block(0, 0))  # doubles the gap
            rows += fan_rows(fan, width, inner, shayeb, lift, spread)
        groups.append((flow(rows, inner, gap=width // 6, leading=4), seats))
    widest = max((cards.width for cards, seats in groups if seats), default=0)
    blocks = [tray(cards, seats, widest) if seats else cards for cards, seats in groups]
    return flow(blocks, room, gap=PADDING, leading=PADDING)


def tray(cards: Block, seats: Sequence[int], width: int = 0) -> Block:
    """Cards beside their owners' tokens, with room for cards `width` wide."""
    owners = column([token(tokens.seat_token, seat, size=OWNER_SIZE) for seat in seats], 4)
    cards = centred_on(Block(max(width, cards.width), cards.height), cards)
    content = row([owners, cards], PADDING)
    ground = slab(content.width + 2 * PADDING, content.height + 2 * PADDING, TRAY, SEATS[seats[0]])
    return centred_on(ground, content)


def back(width: int, shown: int | None = None) -> Block:
    return sprite(shown or width, card_height(width), lambda: deck.back(width))


def backs(count: int, width: int, room: int) -> Block:
    """Face-down cards, squeezed into `room`; past a point only their counter tells how many."""
    if not count:
        return slab(width, card_height(width), None, CHALK)
    drawn = min(count, (room - width) // 12 + 1)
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
    longest = max(map(len, runs), default=0)
    width = next((width for width in (96, 80, 68, 56) if longest * (width + 3) <= room), 48)
    rows = [[_numbered(place, place == spot.pushed, width) for place in run] for run in runs]
    return column([row(cards, 3) for cards in rows], 4)


def _numbered(place: int, pushed: bool, width: int) -> Block:
    lift, height = width // 4, card_height(width)
    number = token(tokens.place_number, place + 1, pushed, size=width * 3 // 4)
    card = centred_on(back(width), number)
    if pushed:
        return layered([(0, 0, card), (2, height + 6, bar(width - 4, lift - 6, GOLD))])
    return layered([(0, lift, card)])
