"""All chance in a game, derived from its seed as docs/fairness.md specifies."""

from collections.abc import Sequence
from hashlib import shake_256
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: bytes, label: str) -> list[T]:
    """Give each item a 64-bit key from the hash, and sort by key. Use a label only once a game."""
    count = len(items)
    keys = unpack(f">{count}Q", shake_256(seed + label.encode()).digest(8 * count))
    return [items[place] for place in sorted(range(count), key=keys.__getitem__)]


def number_below(bound: int, seed: bytes, label: str) -> int:
    return int.from_bytes(shake_256(seed + label.encode()).digest(32)) % bound
