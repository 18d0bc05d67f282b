"""Blocks: things with a size, put side by side. Nothing is painted until a layout is chosen."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.screens.drawing.lettering import ink
from bot.screens.drawing.pen import Pen
from bot.screens.picture import Art

PREMULTIPLIED = "RGBa"  # Pillow pastes it in under half the time of RGBA
# Blocks of each kind that are kept. The pictures of one move share most of theirs.
RECENT = 32


class Sprite(NamedTuple):
    """What `art(pen, *facts)` draws at `unit` pixels to 100 of its own, cut to a size."""

    width: int
    height: int
    unit: int
    art: Callable[..., None]
    facts: tuple[Hashable, ...]

    def __call__(self, canvas: Image.Image, x: int, y: int) -> None:
        image = rendered(self)
        canvas.paste(image, (x, y), image)


Paint = Sprite | Callable[[Image.Image, int, int], None]


class Block(NamedTuple):
    width: int
    height: int
    parts: Callable[[], Iterable["Placed"]] = tuple  # asked for only when it is painted
    paint: Paint | None = None

    def painted_on(self, canvas: Image.Image, x: int = 0, y: int = 0) -> Image.Image:
        if self.paint:
            self.paint(canvas, x, y)
        for left, top, part in self.parts():
            part.painted_on(canvas, x + left, y + top)
        return canvas


Placed = tuple[int, int, Block]


@lru_cache(maxsize=4096)
def rendered(sprite: Sprite) -> Image.Image:
    pen = Pen.on_sheet(sprite.width, sprite.height, sprite.unit / 100)
    sprite.art(pen, *sprite.facts)
    return pen.finished().convert(PREMULTIPLIED)


def sprite(width: int, height: int, unit: int, art: Callable[..., None], *facts: Hashable) -> Block:
    return Block(width, height, paint=Sprite(width, height, unit, art, facts))


def painted_once(width: int, height: int, make: Callable[[], Block]) -> Block:
    """Make and paint a block when it is first needed. Each later use is then one paste."""
    image: Image.Image | None = None

    def paint(canvas: Image.Image, x: int, y: int) -> None:
        nonlocal image
        image = image or make().painted_on(Image.new(PREMULTIPLIED, (width, height)))
        canvas.paste(image, (x, y), image)

    return Block(width, height, paint=paint)


def own_art(pen: Pen, art: Art) -> None:
    """Draw a game's art. Its bound method would miss the cache, being equal only to itself."""
    art.draw(pen)


def square(size: int, art: Callable[..., None], *facts: Hashable) -> Block:
    return sprite(size, size, size, art, *facts)


def text(line: str, size: int, room: int, colour: str) -> Block:
    """It counts as `size` tall, and its tallest marks and tails reach a little beyond."""
    mask = ink(line, size, room)
    if not mask.width:
        return Block(0, 0)
    above = (mask.height - size) // 2
    return Block(
        mask.width, size, paint=lambda canvas, x, y: canvas.paste(colour, (x, y - above), mask)
    )


def bar(width: int, height: int, fill: str) -> Block:
    return Block(
        width, height, paint=lambda canvas, x, y: canvas.paste(fill, (x, y, x + width, y + height))
    )


def slab(width: int, height: int, fill: str | None, edge: str | None = None) -> Block:
    """A rounded rectangle."""

    def paint(canvas: Image.Image, x: int, y: int) -> None:
        box = (x, y, x + width - 1, y + height - 1)
        ImageDraw.Draw(canvas).rounded_rectangle(box, 12, fill, edge, 3)

    return Block(width, height, paint=paint)


def layered(parts: Sequence[Placed]) -> Block:
    width = height = 0
    for x, y, part in parts:
        width, height = max(width, x + part.width), max(height, y + part.height)
    return Block(width, height, lambda: parts)


def centred_on(ground: Block, block: Block) -> Block:
    x, y = (ground.width - block.width) // 2, (ground.height - block.height) // 2
    return Block(ground.width, ground.height, lambda: ((0, 0, ground), (x, y, block)))


def row(blocks: Sequence[Block], gap: int, backwards: bool = False) -> Block:
    """Centred, leaving out what is empty."""
    height = max((block.height for block in blocks), default=0)
    parts, x = [], 0
    for block in reversed(blocks) if backwards else blocks:
        if block.width:
            parts.append((x, (height - block.height) // 2, block))
            x += block.width + gap
    return layered(parts)


def column(blocks: Sequence[Block], gap: int, align: float = 0.5) -> Block:
    """Leaving out what is empty. `align` runs from 0 for the left to 1 for the right."""
    width = max((block.width for block in blocks), default=0)
    parts, y = [], 0
    for block in blocks:
        if block.height:
            parts.append((int((width - block.width) * align), y, block))
            y += block.height + gap
    return layered(parts)


def flow(blocks: Iterable[Block], room: int, gap: int, leading: int) -> Block:
    """Rows, filled in order like lines of text."""
    lines: list[list[Block]] = []
    left = room
    for block in blocks:
        if not lines or block.width > left:
            lines.append([])
            left = room
        lines[-1].append(block)
        left -= block.width + gap
    return column([row(line, gap) for line in lines], leading)
