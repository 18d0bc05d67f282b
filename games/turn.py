"""A turn as its player has it, with the moves that the others have not yet been shown."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

from games.play import Play


@dataclass(frozen=True, slots=True)
class Turn:
    play: Play  # after the held moves, so for the mover alone
    held: tuple[str, ...] = ()
    may_undo: bool = False  # the last of them

    @classmethod
    def of(cls, play: Play, held: Iterable[str] = ()) -> Self:
        """Play the held moves or, if there are none, the move that a new turn is forced to."""
        turn, game, moves = cls(play), play.game, list(map(play.game.parse_move, held))
        if not moves and play.turn is not None and not play.step:
            forced = game.forced(play.view(play.turn))
            moves = [] if forced is None else [forced]
        for move in moves:
            turn, _ = turn.after(move)
        return turn

    def after(self, move: Any) -> tuple[Self, bool]:
        """Play a move, and say whether it makes itself and all before it final."""
        before, play = self.play, self.play.after(move)
        is_open = play.turn is not None and play.turn_number == before.turn_number
        hold = play.game.hold(move, play.events(before.turn, since=before)) if is_open else None
        return type(self)(play, (*self.held, str(move)), hold == "undoable"), hold is None
