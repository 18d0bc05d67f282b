"""Whole games among computers, and their tally."""

from dataclasses import dataclass
from hashlib import sha256
from operator import add
from random import Random

from games.catalog import game_named
from games.game import HouseRules
from games.play import Play

RANDOM = "random"  # a player that picks any offered move


@dataclass(frozen=True, slots=True)
class Match:
    """Who plays what. A game depends on this and on its own number, and on no other game."""

    game: str
    rules: HouseRules
    players: tuple[str, ...]  # each a level, or RANDOM
    seed: int
    rotate: bool = False  # every player moves one seat on for each game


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
    scores: tuple[Score, ...]  # by the match's players, wherever they sat

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.rounds + other.rounds,
            self.decided + other.decided,
            self.turns + other.turns,
            tuple(map(add, self.scores, other.scores)),
        )


def play_game(match: Match, number: int) -> Tally:
    count = len(match.players)
    shift = number if match.rotate else 0
    seats = [(player + shift) % count for player in range(count)]
    seed = sha256(f"majlis simulate {match.seed} {number}".encode()).digest()
    play = Play.start(game_named(match.game), match.rules, count, seed)
    play = _played_out(play, dict(zip(seats, match.players, strict=True)), Random(seed))

    result = play.result
    scores = [
        Score(
            int(seat in result.winners),
            sum(seat in winners for winners in result.round_winners),
            result.totals[seat],
            result.totals[seat] ** 2,
        )
        for seat in seats
    ]
    decided = sum(map(bool, result.round_winners))
    return Tally(1, result.rounds, decided, play.turns_played, tuple(scores))


def _played_out(play: Play, players: dict[int, str], rng: Random) -> Play:
    computers = {str(level): computer for level, computer in play.game.computers.items()}
    while True:
        while (seat := play.turn) is not None:
            if players[seat] == RANDOM:
                play = play.after(play.random_move(rng))
            else:
                play = play.after(play.choice_of(computers[players[seat]], rng))
        if play.result.over:
            return play
        play = play.dealt()
