"""What a seat keeps outside the game. Stored with its table."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AliasChoices, Field


@dataclass(frozen=True, slots=True)
class Draft:
    """A seat's half-made move: private, stored, outside the game, and cleared when it moves."""

    picked: tuple[int, ...] = ()  # the presenter's own numbers for cards, so that twins differ
    gathered: tuple[str, ...] = ()  # parts of a move, set aside to be played together
    asking: str = ""  # a move that waits for a yes
    mode: str = ""  # which page of the panel is open
    standing: str = ""  # an answer given ahead of its question; it outlasts the table's moves


@dataclass(frozen=True, slots=True)
class Gesture:
    """What a seat shows the others, outside the game."""

    face: str = ""
    # The presenter's own number, which any move clears. Schema 1 stored it as "pushed".
    mark: Annotated[int | None, Field(validation_alias=AliasChoices("mark", "pushed"))] = None
