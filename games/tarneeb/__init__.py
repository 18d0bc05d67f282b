"""Tarneeb. docs/games/tarneeb.md has the rules."""

from games.tarneeb.computers import TarneebJudgement
from games.tarneeb.rules import Tarneeb
from games.tricks.search import computers_of

GAME = Tarneeb()
GAME.computers = computers_of(TarneebJudgement(GAME))
