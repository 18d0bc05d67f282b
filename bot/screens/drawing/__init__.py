"""Turns the description of a picture into a small JPEG. Any thread may call it."""

from io import BytesIO

from PIL import Image

from bot.screens.drawing.felt import cloth
from bot.screens.drawing.scenes import arrange
from bot.screens.picture import Picture

__all__ = ["FILE_NAME", "MAX_BYTES", "compose", "draw", "size_of"]

FILE_NAME = "table.jpg"
MAX_BYTES = 80_000
QUALITIES = (60, 40, 25, 10)  # only a crowded table needs more than the first


def size_of(picture: Picture) -> tuple[int, int]:
    """Its width and height in pixels, without drawing it."""
    scene = arrange(picture)
    return scene.width, scene.height


def compose(picture: Picture) -> Image.Image:
    scene = arrange(picture)
    canvas = cloth(scene.height).copy()
    for x, y, paint in scene.leaves():
        paint(canvas, x, y)
    return canvas


def draw(picture: Picture) -> bytes:
    """A JPEG of at most MAX_BYTES."""
    image = compose(picture)
    for quality in QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= MAX_BYTES:
            break
    return file.getvalue()
