"""What a seat keeps outside the game. Stored with its table."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Draft:
    """A seat's half-made move: private, stored, outside the game, and cleared when it moves."""

    picked: tuple[int, ...] = ()  # the presenter's own numbers for cards, so that twins differ
    gathered: tuple[str, ...] = ()  # parts of a move, set aside to be played together
    asking: str = ""  # a move that waits for a yes
    mode: str = ""  # which page of the panel is open


@dataclass(frozen=True, slots=True)
class Gesture:
    """What a seat shows the others, outside the game. Any move clears `pushed`."""

    face: str = ""
    pushed: int | None = None
