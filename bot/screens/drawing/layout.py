"""Blocks: things with a size, put side by side. Nothing is painted until a layout is chosen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

Paint = Callable[[Image.Image, int, int], None]


class Block(NamedTuple):
    width: int
    height: int
    parts: Callable[[], Iterable["Placed"]] = tuple  # asked for only when it is painted
    paint: Paint | None = None

    def leaves(self, x: int = 0, y: int = 0) -> Iterator["Placed"]:
        """Every block in this one that paints, lowest first, with its place."""
        for left, top, part in self.parts():
            if part.paint:
                yield x + left, y + top, part
            else:
                yield from part.leaves(x + left, y + top)


Placed = tuple[int, int, Block]


def sprite(width: int, height: int, art: Callable[[], Image.Image]) -> Block:
    """As much of the art as fits: a back under another needs only its left edge painted."""

    def paint(canvas: Image.Image, x: int, y: int) -> None:
        image = art()
        if image.width > width:
            image = image.crop((0, 0, width, height))
        canvas.paste(image, (x, y), image)

    return Block(width, height, paint=paint)


def token(art: Callable[..., Image.Image], *facts: object, size: int) -> Block:
    return sprite(size, size, lambda: art(*facts, size))


def bar(width: int, height: int, fill: str) -> Block:
    return Block(
        width, height, paint=lambda canvas, x, y: canvas.paste(fill, (x, y, x + width, y + height))
    )


def slab(width: int, height: int, fill: str | None, edge: str | None = None) -> Block:
    """A rounded rectangle."""

    def paint(canvas: Image.Image, x: int, y: int) -> None:
        box = (x, y, x + width - 1, y + height - 1)
        ImageDraw.Draw(canvas).rounded_rectangle(box, 14, fill, edge, 4)

    return Block(width, height, paint=paint)


def layered(parts: Sequence[Placed]) -> Block:
    width = height = 0
    for x, y, part in parts:
        width, height = max(width, x + part.width), max(height, y + part.height)
    return Block(width, height, lambda: parts)


def centred_on(ground: Block, block: Block) -> Block:
    x, y = (ground.width - block.width) // 2, (ground.height - block.height) // 2
    return layered([(0, 0, ground), (x, y, block)])


def row(blocks: Sequence[Block], gap: int) -> Block:
    height = max((block.height for block in blocks), default=0)
    parts, x = [], 0
    for block in blocks:
        parts.append((x, (height - block.height) // 2, block))
        x += block.width + gap
    return layered(parts)


def column(blocks: Sequence[Block], gap: int) -> Block:
    """Centred, leaving out what is empty."""
    width = max((block.width for block in blocks), default=0)
    parts, y = [], 0
    for block in blocks:
        if block.height:
            parts.append(((width - block.width) // 2, y, block))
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


def even_runs(count: int, most: int) -> list[range]:
    """The places of `count` things, cut into the fewest runs of `most`, all about as long."""
    runs = -(-count // most)
    return [range(-(-count * run // runs), -(-count * (run + 1) // runs)) for run in range(runs)]
