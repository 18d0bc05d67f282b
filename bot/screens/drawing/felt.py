"""The table top: green felt under a band of sadu, the Gulf's tent weaving."""

from functools import cache

from PIL import Image, ImageOps

from bot.screens.drawing.palette import FELT_DARK, FELT_LIGHT, INK, MAROON, SAND
from bot.screens.drawing.pen import Pen, star

WIDTH = 640  # about twice a phone's chat bubble
BAND = 16  # whole JPEG blocks, so that it stays crisp


@cache
def cloth(height: int) -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    felt = ImageOps.colorize(glow, FELT_LIGHT, FELT_DARK)
    motif = _motif()
    for x in range(0, WIDTH, motif.width):
        felt.paste(motif, (x, 0))
    return felt


def _motif() -> Image.Image:
    repeat = 5 * BAND
    pen = Pen.on_sheet(repeat, BAND, 1).fresh(MAROON).at(repeat / 2, BAND / 2)
    pen.shape(star(2, 7, 8), SAND)
    pen.shape(star(2, 3, 3.4), MAROON)
    for side in pen.both_sides():
        side.shape("M14 -8 L22 0 L14 8 L22 8 L30 0 L22 -8", INK)
    return pen.finished()
