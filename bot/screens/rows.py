"""Splits buttons into rows of even lengths."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import TypeVar

T = TypeVar("T")


def even_rows(items: Sequence[T], most: int) -> list[list[T]]:
    """Return the fewest rows of at most `most`: four in threes make 2 + 2, and not 3 + 1."""
    count = ceil(len(items) / most)
    ends = [ceil(len(items) * row / count) for row in range(1, count + 1)]
    return [list(items[start:end]) for start, end in pairwise([0, *ends])]
