"""Brazillia, the Qatari Buraco. docs/brazillia.md has the rules."""

from games.brazillia.game import Brazillia
from games.brazillia.melds import Meld, read_meld

__all__ = ["GAME", "Meld", "read_meld"]

GAME = Brazillia()
