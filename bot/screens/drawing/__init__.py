"""Turns the description of a picture into a small JPEG."""

from io import BytesIO

from PIL import Image

from bot.screens.drawing.felt import on_felt
from bot.screens.drawing.scenes import arrange
from bot.screens.picture import Picture

__all__ = ["FILE_NAME", "MAX_BYTES", "compose", "draw"]

FILE_NAME = "table.jpg"
MAX_BYTES = 60_000


def compose(picture: Picture) -> Image.Image:
    return on_felt(arrange(picture))


def draw(picture: Picture) -> bytes:
    """A JPEG of at most MAX_BYTES."""
    return _encode(compose(picture))


def _encode(image: Image.Image) -> bytes:
    for quality in (80, 60, 40, 25):
        file = BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= MAX_BYTES:
            return file.getvalue()
    return _encode(image.reduce(2))
