"""The table top: green felt between two bands of sadu, the Gulf's tent weaving."""

from functools import cache

from PIL import Image, ImageOps

from bot.screens.drawing.layout import Block
from bot.screens.drawing.palette import FELT_DARK, FELT_LIGHT, INK, MAROON, SAND
from bot.screens.drawing.pen import Pen, star

# Twice a phone's width. Chat bubbles crop what is much wider than 2:1 or taller than 4:5.
WIDTH, SHORTEST, TALLEST = 720, 368, 896
BAND = 16
MARGIN = BAND + 14
ROOM = WIDTH - 32
TALLEST_SCENE = TALLEST - 2 * MARGIN


@cache
def _cloth() -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH // 4, TALLEST // 4))
    cloth = ImageOps.colorize(glow, FELT_LIGHT, FELT_DARK)
    return cloth.resize((WIDTH, TALLEST), Image.Resampling.BILINEAR)


@cache
def _band() -> Image.Image:
    repeat = 5 * BAND
    pen = Pen.on_sheet(repeat, BAND, 1).fresh(MAROON).at(repeat / 2, BAND / 2)
    pen.shape(star(2, 7, 8), SAND)
    pen.shape(star(2, 3, 3.4), MAROON)
    for side in pen.both_sides():
        side.shape("M14 -8 L22 0 L14 8 L22 8 L30 0 L22 -8", INK)
    motif, band = pen.finished(), Image.new("RGB", (WIDTH, BAND))
    for x in range(0, WIDTH, repeat):
        band.paste(motif, (x, 0))
    return band


def on_felt(scene: Block) -> Image.Image:
    # Whole JPEG blocks, so that the bands stay crisp.
    height = max(SHORTEST, -(-(scene.height + 2 * MARGIN) // 8) * 8)
    top = (TALLEST - height) // 2
    canvas = _cloth().crop((0, top, WIDTH, top + height))
    canvas.paste(_band(), (0, 0))
    canvas.paste(_band(), (0, height - BAND))
    for x, y, block in scene.leaves((WIDTH - scene.width) // 2, (height - scene.height) // 2):
        assert block.paint
        block.paint(canvas, x, y)
    return canvas
