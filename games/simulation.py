"""Whole games among computers, and their tally."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from operator import add
from random import Random

from games.catalog import game_named
from games.game import HouseRules, Player
from games.history import History, Secret
from games.play import Play
from games.record import Record, RecordSeat, record_of
from games.seed import seed_from


@dataclass(frozen=True, slots=True)
class Series:
    """Who plays what. A game depends on this and on its own number, and on no other game."""

    game: str
    rules: HouseRules
    players: tuple[Player, ...]
    seed: int
    rotate: bool = False  # every player moves one seat on for each game

    def id_of(self, number: int) -> str:
        """What a game's record calls its table."""
        return f"{self.seed}-{number + 1:06}"


@dataclass(frozen=True, slots=True)
class Score:
    """One player's sums over many games."""

    wins: int  # shared ones too
    round_wins: int
    points: int
    points_squared: int

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.wins + other.wins,
            self.round_wins + other.round_wins,
            self.points + other.points,
            self.points_squared + other.points_squared,
        )


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    rounds: int
    decided: int  # rounds that someone won
    turns: int
    scores: tuple[Score, ...]  # by the series' players, wherever they sat

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.rounds + other.rounds,
            self.decided + other.decided,
            self.turns + other.turns,
            tuple(map(add, self.scores, other.scores)),
        )


@dataclass(frozen=True, slots=True)
class PlayedGame:
    series: Series
    number: int
    secret: str
    seats: tuple[int, ...]  # where each of the series' players sat
    moves: Sequence[object]
    end: Play

    @property
    def tally(self) -> Tally:
        result = self.end.result
        scores = [
            Score(
                int(seat in result.winners),
                sum(seat in winners for winners in result.round_winners),
                result.totals[seat],
                result.totals[seat] ** 2,
            )
            for seat in self.seats
        ]
        decided = sum(map(bool, result.round_winners))
        return Tally(1, result.rounds, decided, self.end.turns_played, tuple(scores))

    @property
    def record(self) -> Record:
        history = History(
            game=self.series.game,
            version=self.end.version,
            rules=self.series.rules,
            seats=len(self.seats),
            secrets=(Secret(self.secret),),
            moves=tuple(map(str, self.moves)),
            totals=self.end.round_totals,
        )
        seated = sorted(zip(self.seats, self.series.players, strict=True))
        seats = [RecordSeat("", player) for _, player in seated]
        return record_of(history, self.end, self.series.id_of(self.number), seats)


def play_game(series: Series, number: int) -> PlayedGame:
    """Play one game of a series, counted from 0."""
    game, count = game_named(series.game), len(series.players)
    shift = number if series.rotate else 0
    seats = tuple([(player + shift) % count for player in range(count)])
    computers = {
        seat: game.computers[player]
        for seat, player in zip(seats, series.players, strict=True)
        if player != "random"
    }
    secret = sha256(f"majlis simulate {series.seed} {number}".encode()).hexdigest()
    seed = seed_from(secret, ())
    play, rng, moves = Play.start(game, series.rules, count, seed), Random(seed), []
    while True:
        while (seat := play.turn) is not None:
            computer = computers.get(seat)
            moves.append(play.choice_of(computer, rng) if computer else play.random_move(rng))
            play = play.after(moves[-1])
        if play.result.over:
            return PlayedGame(series, number, secret, seats, moves, play)
        play = play.dealt()
