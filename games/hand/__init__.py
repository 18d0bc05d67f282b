"""Hand, as played in Qatar. docs/games/hand.md has the rules."""

from games.hand.rules import Hand
from games.hand.scoring import Finish
from games.hand.solver import best_finish, distance

GAME = Hand()

__all__ = ["GAME", "Finish", "best_finish", "distance"]
