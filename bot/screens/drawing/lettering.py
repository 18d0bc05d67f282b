"""One line of Arabic or Latin text, shaped and inked by HarfBuzz from the bundled font."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from math import ceil

import uharfbuzz as hb
from PIL import Image

from bot.screens.drawing.bidi import runs_from_the_left

_FILE = files(__package__) / "fonts" / "Vazirmatn-Bold.ttf"
_FONT = hb.Font(hb.Face(_FILE.read_bytes()))
_KNOWN = frozenset(map(chr, _FONT.face.unicodes))
_ORNAMENTS = ("S", "P", "M", "C", "Z")  # the categories that a name can do without
LINE_HEIGHT, BASELINE = 1.6, 1.1  # in type sizes, with room for Arabic's marks and tails
NARROWEST = 0.86  # a line is narrowed this much before it is cut short

Glyph = tuple[int, int, int]  # its number and place, in the font's units


def drawable(text: str) -> str:
    """The text without emoji, or nothing if the font lacks one of its letters."""
    # Fancy letters, such as 𝓢, have plain equivalents.
    plain = "".join(
        char if char in _KNOWN else unicodedata.normalize("NFKC", char)
        for char in unicodedata.normalize("NFC", text)
    )
    kept = ""
    for known, chars in groupby(plain, _KNOWN.__contains__):
        if known:
            kept += "".join(chars)
        elif not all(unicodedata.category(char).startswith(_ORNAMENTS) for char in chars):
            return ""
    words = (word.strip("\u200d") for word in kept.split())  # the joiners of dropped emoji
    return " ".join(filter(None, words)) if any(map(str.isalnum, kept)) else ""


@lru_cache(maxsize=8192)
def shaped(text: str) -> tuple[tuple[Glyph, ...], int]:
    """The glyphs from left to right, and the width of the line."""
    glyphs, x = [], 0
    for run, right_to_left in runs_from_the_left(text):
        buffer = hb.Buffer()
        buffer.add_str(run)
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(_FONT, buffer)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((info.codepoint, x + place.x_offset, place.y_offset))
            x += place.x_advance
    return tuple(glyphs), x


def shortened(text: str, size: int, room: int) -> str:
    """As much of the text as fits `room` pixels, with an ellipsis for the rest."""
    line = text
    # A number is narrowed as far as need be, since part of one would mislead.
    while (
        any(map(str.isalpha, text)) and shaped(line)[1] * size / _FONT.face.upem * NARROWEST > room
    ):
        text = text[:-1].rstrip(" …")
        line = text + "…"
    return line


@lru_cache(maxsize=4096)  # the names at a few hundred tables
def ink(text: str, size: int, room: int) -> Image.Image:
    """A mask of what can be drawn of the text, at most `room` wide; 0 wide if nothing can."""
    glyphs, length = shaped(shortened(drawable(text), size, room - 2))
    height = round(size * LINE_HEIGHT)
    if not length:
        return Image.new("L", (0, height))
    zoom = size / _FONT.face.upem
    across = min(zoom, (room - 2) / length)
    width = min(room, ceil(length * across) + 2)
    raster = hb.RasterDraw()
    raster.extents = hb.RasterExtents(0, 0, width, height, 0)
    for glyph, x, y in glyphs:
        raster.transform = (across, 0, 0, -zoom, 1 + x * across, round(size * BASELINE) - y * zoom)
        raster.draw_glyph(_FONT, glyph)
    image = raster.render()
    return Image.frombytes("L", (width, height), image.buffer, "raw", "L", image.extents.stride)
