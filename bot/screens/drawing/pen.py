"""Smooth shapes from outlines. Pillow's edges are jagged, so art is drawn large and reduced."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Outline = str | tuple[Point, ...]  # an SVG path of M, L, Q and C, or the points themselves

OVERSAMPLING = 3
CURVE_STEPS = 10
TYPE_SIZE = 160


@cache
def _trace(path: str) -> tuple[Point, ...]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command in "ML":
            points += given
        else:
            controls = [points[-1], *given]
            points += [_along(controls, step / CURVE_STEPS) for step in range(1, CURVE_STEPS + 1)]
    return tuple(points)


def _along(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in pairwise(controls)
        ]
    return controls[0]


def mirrored(left_half: str) -> tuple[Point, ...]:
    """A whole shape, from the half of it that lies left of x = 0."""
    points = _trace(left_half)
    return points + tuple((-x, y) for x, y in reversed(points))


def star(tips: int, outer: float, inner: float) -> tuple[Point, ...]:
    corners = ((inner if step % 2 else outer, pi * step / tips) for step in range(2 * tips))
    return tuple((radius * sin(angle), -radius * cos(angle)) for radius, angle in corners)


@cache
def _font() -> ImageFont.FreeTypeFont:
    data = (files(__package__) / "fonts" / "RobotoSlab-Bold-indices.otf").read_bytes()
    return ImageFont.truetype(BytesIO(data), TYPE_SIZE, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=128)
def _lettering(text: str) -> tuple[Image.Image, float]:
    """The text's ink, from the top of a capital down, and the height of a capital."""
    font = _font()
    left, _, right, bottom = font.getbbox(text, anchor="ls")
    capital = -font.getbbox("K", anchor="ls")[1] + 2  # round digits stand a little taller
    ink = Image.new("L", (int(right - left), int(capital + max(bottom, 0))))
    ImageDraw.Draw(ink).text((-left, capital), text, fill=255, font=font, anchor="ls")
    return ink, capital


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws on a sheet in the artist's own units, from a movable origin."""

    sheet: Image.Image
    scale: float
    origin: Point = (0, 0)
    direction: int = 1

    @classmethod
    def on_sheet(cls, width: int, height: int, unit: float) -> "Pen":
        """For art of this size in pixels, at `unit` pixels to each of the artist's units."""
        sheet = Image.new("RGBA", (width * OVERSAMPLING, height * OVERSAMPLING))
        return cls(sheet, unit * OVERSAMPLING)

    def finished(self) -> Image.Image:
        return self.sheet.reduce(OVERSAMPLING)

    def at(self, x: float, y: float, zoom: float = 1) -> "Pen":
        return replace(self, origin=self._pixel(x, y), scale=self.scale * zoom)

    def both_sides(self) -> tuple["Pen", "Pen"]:
        return self, replace(self, direction=-self.direction)

    def shape(self, outline: Outline, fill: str, edge: str = "", weight: float = 1) -> None:
        pixels = self._pixels(outline)
        ImageDraw.Draw(self.sheet).polygon(pixels, fill)
        if edge:
            self._stroke([*pixels, pixels[0]], edge, weight)

    def line(self, outline: Outline, colour: str, weight: float = 1) -> None:
        self._stroke(self._pixels(outline), colour, weight)

    def dot(self, x: float, y: float, radius: float, fill: str) -> None:
        ImageDraw.Draw(self.sheet).circle(self._pixel(x, y), radius * self.scale, fill)

    def box(self, box: tuple[float, float, float, float], radius: float, fill: str) -> None:
        corners = [*self._pixel(*box[:2]), *self._pixel(*box[2:])]
        ImageDraw.Draw(self.sheet).rounded_rectangle(corners, radius * self.scale, fill)

    def text(self, text: str, height: float, room: float, colour: str) -> None:
        """Centred on the origin, with capitals `height` tall, and narrowed to fit `room`."""
        ink, capital = _lettering(text)
        zoom = height * self.scale / capital
        width = round(min(ink.width * zoom, room * self.scale))
        ink = ink.resize((width, round(ink.height * zoom)), Image.Resampling.BILINEAR)
        x, y = self._pixel(0, -height / 2)
        self.sheet.paste(colour, (round(x - width / 2), round(y)), ink)

    def clipped(self, outline: Outline, layer: "Pen") -> None:
        """Copy the part of a `fresh` layer that lies within the outline."""
        mask = Image.new("1", self.sheet.size)
        ImageDraw.Draw(mask).polygon(self._pixels(outline), 1)
        self.sheet.paste(layer.sheet, mask=mask)

    def fresh(self, ground: str) -> "Pen":
        return replace(self, sheet=Image.new("RGBA", self.sheet.size, ground))

    def _pixel(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale * self.direction, self.origin[1] + y * self.scale

    def _pixels(self, outline: Outline) -> list[Point]:
        points = _trace(outline) if isinstance(outline, str) else outline
        return [self._pixel(x, y) for x, y in points]

    def _stroke(self, pixels: list[Point], colour: str, weight: float) -> None:
        draw, width = ImageDraw.Draw(self.sheet), max(1, round(weight * self.scale))
        draw.line(pixels, colour, width)
        if width > OVERSAMPLING:  # thinner lines show no gaps at their joints
            for pixel in pixels:
                draw.circle(pixel, width / 2 - 0.5, colour)
