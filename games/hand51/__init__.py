"""Hand 51, with Saudi Hand. docs/games/hand51.md has the rules."""

from games.hand51.rules import Hand51

GAME = Hand51()
