"""Splits buttons or cards into rows of even lengths."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import TypeVar

T = TypeVar("T")


def even_runs(count: int, most: int) -> list[range]:
    """Cut `count` places into the fewest runs of `most`: four in threes make 2 + 2, not 3 + 1."""
    runs = ceil(count / most)
    ends = [ceil(count * run / runs) for run in range(1, runs + 1)]
    return [range(start, end) for start, end in pairwise([0, *ends])]


def even_rows(items: Sequence[T], most: int) -> list[list[T]]:
    return [[items[place] for place in run] for run in even_runs(len(items), most)]
