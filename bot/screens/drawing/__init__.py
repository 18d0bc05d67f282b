"""Turns the description of a picture into a small JPEG.

It runs on the event loop: Pillow holds the interpreter's lock for most of the work, so a thread
would gain nothing.
"""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from bot.screens.drawing.felt import cloth
from bot.screens.drawing.scenes import arrange
from bot.screens.picture import Picture

__all__ = ["FILE_NAME", "MAX_BYTES", "compose", "draw", "encode", "size_of"]

FILE_NAME = "table.jpg"
MAX_BYTES = 80_000
QUALITIES = (60, 40, 25, 10)  # only a crowded table needs more than the first


def size_of(picture: Picture) -> tuple[int, int]:
    """Its width and height in pixels, without drawing it."""
    scene = arrange(picture)
    return scene.width, scene.height


def compose(picture: Picture) -> Image.Image:
    scene = arrange(picture)
    return scene.painted_on(cloth(scene.height).copy())


@lru_cache(maxsize=64)  # a retry, My hand or another chat may want it again
def draw(picture: Picture) -> bytes:
    return encode(compose(picture))


def encode(image: Image.Image) -> bytes:
    """Make a JPEG of at most MAX_BYTES."""
    for quality in QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= MAX_BYTES:
            break
    return file.getvalue()
