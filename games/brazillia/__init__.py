"""Brazillia, the Qatari Buraco. docs/games/brazillia.md has the rules."""

from games.brazillia.melds import Meld, read_meld
from games.brazillia.rules import Brazillia

__all__ = ["GAME", "Meld", "read_meld"]

GAME = Brazillia()
