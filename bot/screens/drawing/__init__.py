"""Turns the description of a picture into a small JPEG."""

from PIL import Image

from bot.screens.drawing.felt import on_felt
from bot.screens.drawing.jpeg import MAX_BYTES, encode
from bot.screens.drawing.scenes import arrange
from bot.screens.picture import Picture

__all__ = ["FILE_NAME", "MAX_BYTES", "compose", "draw"]

FILE_NAME = "table.jpg"


def compose(picture: Picture) -> Image.Image:
    return on_felt(arrange(picture))


def draw(picture: Picture) -> bytes:
    """A JPEG of at most MAX_BYTES."""
    return encode(compose(picture))
