"""The expert computer player."""

from games.hand.computers import normal as expert

__all__ = ["expert"]
