"""Baloot. docs/games/baloot.md has the rules."""

from games.baloot.computers import BalootJudgement
from games.baloot.rules import Baloot
from games.tricks.search import computers_of

GAME = Baloot()
GAME.computers = computers_of(BalootJudgement(GAME))
