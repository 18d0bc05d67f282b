"""What the shared property test needs to know about Tarneeb's state."""

from tests.games.tricks.probe import cards
from tests.games.tricks.probe import reshuffled as disguise

__all__ = ["cards", "disguise"]
