"""The expert computer: it tries the likely ways to play a turn, and picks the one worth most."""

from games.brazillia.expert.turn import expert

__all__ = ["expert"]
