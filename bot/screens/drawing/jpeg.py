"""The sharpest JPEG that fits the limit, nearly always found in one try."""

from functools import cache
from io import BytesIO

from PIL import Image

MAX_BYTES = 60_000
AIM = 54_000  # leaves room for a wrong forecast
FINEST, TRIAL, COARSEST = 12, 24, 120
SHORT = 432  # pixels; a picture no taller nearly always fits at its finest
BLOCK = 16
SAMPLED_COLUMNS = (2, 9, 15, 22, 30, 35, 41)  # unevenly, so as not to keep step with a fan


def encode(image: Image.Image) -> bytes:
    coarseness = FINEST if image.height <= SHORT else _forecast(image)
    while len(data := _save(image, coarseness)) > MAX_BYTES:
        if coarseness < COARSEST:
            coarseness += coarseness // 3
        else:
            image = image.reduce(2)
    return data


def _forecast(image: Image.Image) -> int:
    """The coarseness that should reach AIM, judged by saving a few narrow columns."""
    sample = Image.new("RGB", (BLOCK * len(SAMPLED_COLUMNS), image.height))
    for place, column in enumerate(SAMPLED_COLUMNS):
        left = column * BLOCK
        sample.paste(image.crop((left, 0, left + BLOCK, image.height)), (place * BLOCK, 0))
    size = (len(_save(sample, TRIAL)) - 600) * image.width / sample.width
    # The size of these pictures goes as coarseness to the power of about −0.55.
    return min(COARSEST, max(FINEST, round(TRIAL * (size / AIM) ** 1.8)))


def _save(image: Image.Image, coarseness: int) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", qtables=[_steps(coarseness)])
    return file.getvalue()


@cache
def _steps(coarseness: int) -> list[int]:
    """Flatter than the table for photographs: indices stay sharp, and the felt has no bands."""
    steps = [
        min(255, round(coarseness * (0.85 + 0.13 * (u + v)))) for u in range(8) for v in range(8)
    ]
    return [8, *steps[1:]]
