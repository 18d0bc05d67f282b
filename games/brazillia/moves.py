"""Brazillia's own move, beside those in games.melds."""

from dataclasses import dataclass

from games import melds
from games.melds import Draw, Lay, Throw


@dataclass(frozen=True, slots=True)
class Take:
    def __str__(self) -> str:
        return "take"


Move = Draw | Take | Throw | Lay

TAKE = Take()


def parse_move(text: str) -> Move:
    return TAKE if text.lower().split() == ["take"] else melds.parse_move(text)
