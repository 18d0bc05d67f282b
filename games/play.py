"""A game in progress: its state, sealed in, and the events of the current round."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from games.cards import Cards
from games.game import AnyGame, Computer, Dealt, Events, HouseRules, IllegalMove, ThrownIn
from games.match import AnyMatch, Match, Redeal, Result
from games.shuffle import number_below

# The turn numbers skipped under a new seed: far more than any game takes, in at most seven digits.
_SKIPS = range(1_000_000, 9_000_000)


@dataclass(frozen=True, slots=True)
class Play:
    game: AnyGame
    _state: Any
    _events: Events
    step: int = 0  # moves made so far in this turn; private to the seat to move
    moves_since_deal: int = 0  # private too, since it counts the steps
    skipped: int = 0  # turn numbers, once the seed has changed

    @staticmethod
    def start(
        game: AnyGame, rules: HouseRules, seats: int, seed: bytes, version: int | None = None
    ) -> "Play":
        """Deal the first round, under the latest version of the rules unless one is given."""
        version = game.version if version is None else version
        return _deal(game, Match.begin(game, rules, seats, seed, version), seed, 0)

    @property
    def match(self) -> AnyMatch:
        match: AnyMatch = self._state.match
        return match

    @property
    def version(self) -> int:
        return self.match.version

    @property
    def deals(self) -> int:
        return self.match.deal

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the round is over."""
        turn: int | None = self._state.turn
        return turn

    @property
    def turn_is_secret(self) -> bool:
        """Whether only the seat to move may be shown whose turn it is."""
        return self.game.turn_is_secret(self._state)

    @property
    def turns_played(self) -> int:
        """Turns finished in the whole game. A turn may take several moves."""
        turns: int = self._state.turns
        return self.match.earlier_turns + turns

    @property
    def turn_number(self) -> int:
        """A number that no other turn of the game has, and that tells nothing of the cards."""
        return self.turns_played + self.deals + self.skipped

    @property
    def rounds_over(self) -> int:
        return len(self.match.finished)

    @property
    def round_totals(self) -> tuple[tuple[int, ...], ...]:
        """Each seat's total after each finished round, as a History keeps them."""
        return tuple([self.match.by_seat(each.totals) for each in self.match.finished])

    @property
    def result(self) -> Result:
        return self.match.result(self.game)

    def public(self) -> Any:
        return self.game.public(self._state)

    def view(self, seat: int) -> Any:
        return self.game.view(self._state, seat)

    def events(self, viewer: int | None, since: "Play | None" = None) -> Events:
        """This round's events as a seat, or the whole chat, saw them."""
        first = len(since._events) if since and since.deals == self.deals else 0
        return tuple([event for event in self._events[first:] if event.seen_by(viewer)])

    def starting_hands(self) -> tuple[Cards, ...]:
        """All that each seat has been dealt in this deal. Show it only once the game has ended."""
        hands: list[Cards] = [()] * self.match.seats
        for event in self._events:
            if isinstance(event, Dealt):
                hands[event.seat] += event.cards
        return tuple(hands)

    def after(self, move: Any) -> "Play":
        """Play a move for the seat to move, or raise IllegalMove.

        A move that throws the deal in gives the next deal.
        """
        game, before = self.game, self._state
        if before.turn is None:
            raise IllegalMove("round-over")
        state, events = game.apply(before, move)
        if state.turn is None:
            score = game.score(state)
            if isinstance(score, Redeal):
                match = state.match.redealt(score, state.turns)
                play = _deal(game, match, state.seed, self.skipped)
                told = [event for event in events if isinstance(event, ThrownIn)]
                return replace(play, _events=(*told, *play._events))
            state = state._replace(match=state.match.scored(game, score))
        step = self.step + 1 if state.turns == before.turns else 0
        moves = self.moves_since_deal + 1
        return Play(game, state, self._events + events, step, moves, self.skipped)

    def dealt(self, seed: bytes | None = None) -> "Play":
        """Deal the next round, from a new seed if one is given.

        With a new seed, an unfinished round is dropped and dealt again by the same dealer.
        """
        state, match = self._state, self.match
        if self.game.is_over(match) or (state.turn is not None and seed is None):
            raise IllegalMove("no-deal")
        if state.turn is None:
            match = match.next_deal(state.turns)
        if seed is None:
            return _deal(self.game, match, state.seed, self.skipped)
        # By the seed, so that two restores of one backup do not share their turn numbers.
        skip = _SKIPS[number_below(len(_SKIPS), seed, "turn numbers")]
        return _deal(self.game, match, seed, skip)

    def choice_of(self, computer: Computer[Any, Any], rng: Random) -> Any:
        seat = self.turn
        assert seat is not None
        return computer(self.view(seat), self.events(seat), rng)

    def random_move(self, rng: Random) -> Any:
        return rng.choice(self.game.moves(self._state))


def _deal(game: AnyGame, match: AnyMatch, seed: bytes, skipped: int) -> Play:
    state, events = game.deal(match, seed)
    if state.turn is None:  # the cards as dealt may leave nothing to play
        score = game.score(state)
        assert not isinstance(score, Redeal)
        state = state._replace(match=match.scored(game, score))
    return Play(game, state, events, skipped=skipped)
