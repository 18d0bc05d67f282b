"""What a bare bot is told of the calls to make."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, Self

LINE = "🔴 Sara: 6 cards · 0 points\n"


class Size(NamedTuple):
    characters: int
    rows: int
    buttons: int

    def text(self) -> str:
        return (LINE * self.characters)[: self.characters]

    def layout(self, widest: int) -> list[list[tuple[str, str]]]:
        """Rows of labels with their data. Every button is a "My hand" to the crowd."""
        buttons = [("10♥", f"hand-abcdefghij-12-0-{place}") for place in range(self.buttons)]
        rows = max(self.rows, -(-self.buttons // widest))
        return [buttons[row::rows] for row in range(rows)]


@dataclass(frozen=True, slots=True)
class Shape:
    board: Size
    panel: Size
    boards: float  # written for each press
    panels: float  # the presser's own included
    at_once: int  # updates in hand, where the bot has the choice

    @classmethod
    def from_command_line(cls) -> Self:
        given = json.loads(sys.argv[1])
        return cls(**given | {"board": Size(*given["board"]), "panel": Size(*given["panel"])})


def spread(share: float) -> Iterator[int]:
    """Whole numbers whose mean is `share`."""
    return (int(share * (step + 1)) - int(share * step) for step in count())
