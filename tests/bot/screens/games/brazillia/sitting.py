"""A person at a Brazillia panel, at a table that a test has set."""

from games.brazillia import GAME
from games.play import Play
from tests.bot.screens.games.melds.sitting import Sitting


def sitting_at(state, events=(), language="en"):
    return Sitting(Play(GAME, state, events), language)
