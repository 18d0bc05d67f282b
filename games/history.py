"""A game as it is stored, and replaying it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple, Self

from games.catalog import game_named
from games.game import HouseRules, IllegalMove
from games.play import Play
from games.seed import seed_from


class BadHistory(Exception):
    """Says, on one line, where a stored game does not replay."""


class Secret(NamedTuple):
    text: str
    from_deal: int = 1  # the deal at which it takes over


@dataclass(frozen=True, slots=True, kw_only=True)
class History:
    """All that it takes to play a game again."""

    game: str
    version: int  # of the game's rules
    rules: HouseRules
    seats: int
    secrets: tuple[Secret, ...]  # in the order drawn
    cuts: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    # The first release stored neither of these, and its games have None.
    deals: int | None = None  # with None, as many as the moves and secrets need
    totals: tuple[tuple[int, ...], ...] | None = None  # by seat, after each finished round

    def replay(self) -> Iterator[Play]:
        """Yield the game after each deal and each move. Raises BadHistory at the first fault.

        A deal is a step whose `moves_since_deal` is 0; a move that throws a deal in and the next
        deal are one step. The last checks follow the last step.
        """
        self._check_secrets()
        play, made = self._first_deal(), 0
        while True:
            yield play
            while play.turn is not None and made < len(self.moves):
                play = self._moved(play, made)
                made += 1
                if not play.moves_since_deal:
                    play = _dealt_again(play, self._seeds_at(play.deals))
                yield play
            self._check_totals(play)
            if not self._has_deal_after(play, made):
                break
            play = self._next_deal(play)
        if made < len(self.moves):
            raise BadHistory(f"move {made + 1} comes after the end of the last round dealt")
        if self.deals is not None and play.deals > self.deals:
            raise BadHistory(f"it claims fewer deals, but the game had {play.deals}")
        if self.totals is not None and len(self.totals) > play.rounds_over:
            raise self.cut_short(play)

    def replayed(self) -> Play:
        """Replay the whole game in one go, and give its last step."""
        return deque(self.replay(), maxlen=1)[0]

    def with_new_secret(self, secret: str, end: Play) -> tuple[Self, Play]:
        """Deal from a new secret at once, keeping the scores. `end` is the replay's last step.

        An unfinished round loses its moves and is dealt again; after a finished one, the next
        is dealt. Raises IllegalMove if the game is over.
        """
        play = end.dealt(seed_from(secret, self.cuts))
        dropped = 0 if end.turn is None else end.moves_since_deal
        history = replace(
            self,
            secrets=(*self.secrets, Secret(secret, play.deals)),
            moves=self.moves[: len(self.moves) - dropped],
            deals=play.deals,
            totals=play.round_totals,
        )
        return history, play

    def cut_short(self, end: Play) -> BadHistory:
        """The error for moves that run out too soon."""
        where = f"move {len(self.moves)}, in round {end.match.round}"
        return BadHistory(f"it is cut short: play ends at {where}")

    def _check_secrets(self) -> None:
        deals = [secret.from_deal for secret in self.secrets]
        if deals[:1] != [1] or any(one > later for one, later in pairwise(deals)):
            raise BadHistory("its secrets do not take over in order, starting at deal 1")
        if self.deals is not None and deals[-1] > self.deals:
            raise BadHistory("its last secret takes over after the last deal")

    def _seeds_at(self, deal: int) -> list[bytes]:
        return [seed_from(text, self.cuts) for text, start in self.secrets if start == deal]

    def _first_deal(self) -> Play:
        seed, *later = self._seeds_at(1)
        try:
            play = Play.start(game_named(self.game), self.rules, self.seats, seed, self.version)
        except ValueError as error:
            raise BadHistory(str(error)) from None
        return _dealt_again(play, later)

    def _has_deal_after(self, play: Play, made: int) -> bool:
        if self.deals is not None:
            return play.deals < self.deals
        more_moves = made < len(self.moves) and not play.result.over
        return more_moves or play.deals < self.secrets[-1].from_deal

    def _next_deal(self, play: Play) -> Play:
        if play.turn is not None:
            raise self.cut_short(play)
        if play.result.over:
            raise BadHistory(f"it claims more deals, but the game had {play.deals}")
        seeds = self._seeds_at(play.deals + 1)
        return _dealt_again(play.dealt(seeds[0] if seeds else None), seeds[1:])

    def _moved(self, play: Play, place: int) -> Play:
        text = self.moves[place]
        try:
            return play.after(play.game.parse_move(text))
        except IllegalMove as error:
            where = f"move {place + 1} ({text!r:.80}, in round {play.match.round})"
            raise BadHistory(f"{where} breaks the rules: {error}") from None

    def _check_totals(self, play: Play) -> None:
        """Compare the last finished round's totals with those that were stored."""
        number = play.rounds_over
        if self.totals is None or not number:
            return
        if number > len(self.totals):
            raise BadHistory(f"it has no totals for round {number}")
        stored, played = self.totals[number - 1], play.round_totals[-1]
        if stored != played:
            raise BadHistory(
                f"its totals after round {number} are {list(stored)!s:.60},"
                f" but the rules give {list(played)}"
            )


def _dealt_again(play: Play, seeds: list[bytes]) -> Play:
    for seed in seeds:
        if play.turn is None:
            raise BadHistory(f"a secret takes over at deal {play.deals}, which was already scored")
        play = play.dealt(seed)
    return play
