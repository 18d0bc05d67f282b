"""A game in progress: its state, sealed in, and the events of the current round."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from games.game import AnyGame, Computer, Events, HouseRules, Result


@dataclass(frozen=True, slots=True)
class Play:
    game: AnyGame
    _state: Any
    _events: Events
    step: int = 0  # moves made so far in this turn; private to the seat to move
    deals: int = 1

    @classmethod
    def start(cls, game: AnyGame, rules: HouseRules, seats: int, seed: bytes) -> Self:
        return cls(game, *game.start(rules, seats, seed))

    @property
    def turn(self) -> int | None:
        return self.game.turn(self._state)

    @property
    def turns_played(self) -> int:
        return self.game.turns_played(self._state)

    @property
    def rounds_over(self) -> int:
        return self.deals - (self.turn is not None)

    @property
    def result(self) -> Result:
        return self.game.result(self._state)

    def public(self) -> Any:
        return self.game.public(self._state)

    def view(self, seat: int) -> Any:
        return self.game.view(self._state, seat)

    def events(self, viewer: int | None, since: "Play | None" = None) -> Events:
        """This round's events as a seat, or the whole chat, saw them."""
        first = len(since._events) if since else 0
        return tuple([event for event in self._events[first:] if event.seen_by(viewer)])

    def after(self, move: Any) -> "Play":
        state, events = self.game.apply(self._state, move)
        same_turn = self.game.turns_played(state) == self.turns_played
        step = self.step + 1 if same_turn else 0
        return Play(self.game, state, self._events + events, step, self.deals)

    def dealt(self) -> "Play":
        return Play(self.game, *self.game.deal(self._state), 0, self.deals + 1)

    def choice_of(self, computer: Computer[Any, Any], rng: Random) -> Any:
        seat = self.turn
        assert seat is not None
        return computer(self.view(seat), self.events(seat), rng)

    def random_move(self, rng: Random) -> Any:
        return rng.choice(self.game.moves(self._state))

    def replayed(self, moves: Iterable[str]) -> "Play":
        """Play logged moves, dealing each new round as its first move comes."""
        play = self
        for text in moves:
            while play.turn is None and not play.result.over:
                play = play.dealt()
            play = play.after(self.game.parse_move(text))
        return play
