"""Trix, classic and Complex. docs/games/trix.md has the rules."""

from games.tricks.search import computers_of
from games.trix.computers import TrixJudgement
from games.trix.rules import Trix

GAME = Trix()
GAME.computers = computers_of(TrixJudgement(GAME))
