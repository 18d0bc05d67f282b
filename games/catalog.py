"""The games on offer. Each is a package here that exports GAME."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the names alone must be quick to import
    from games.game import AnyGame

GAME_NAMES = ("shayeb", "hand", "brazillia", "tarneeb", "trix", "hand51", "baloot")


def game_named(name: str) -> "AnyGame":
    if name not in GAME_NAMES:
        raise ValueError(f"there is no game called {name!r}: choose from {', '.join(GAME_NAMES)}")
    game: AnyGame = import_module(f"games.{name}").GAME
    return game
