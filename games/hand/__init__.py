"""Hand, as played in Qatar. docs/hand.md has the rules."""

from games.hand.finish import Finish, best_finish
from games.hand.fit import distance
from games.hand.rules import Hand

GAME = Hand()

__all__ = ["GAME", "Finish", "best_finish", "distance"]
