"""Games that computers have played, to be stored at any point of their course."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from random import Random

from games.catalog import game_named
from games.play import Play
from games.seed import seed_from

SEATS = 4
GAMES_OF_EACH = 12
SEARCHING = ("brazillia", "tarneeb", "trix", "baloot")  # whose experts may think for 200 ms


@dataclass(frozen=True, slots=True)
class Moment:
    game: str
    secret: str
    moves: tuple[str, ...]
    deals: int


@dataclass(frozen=True, slots=True)
class History:
    game: str
    secret: str
    moves: tuple[str, ...]
    deals: tuple[int, ...]  # the round in which each move was made

    def before(self, move: int) -> Moment:
        return Moment(self.game, self.secret, self.moves[:move], self.deals[move])

    def last_moves_of_rounds(self) -> list[int]:
        following = (*self.deals[1:], None)
        return [move for move, deal in enumerate(self.deals) if deal != following[move]]


@cache
def history(name: str, number: int = 0, *, dragging: bool = False) -> History:
    """When `dragging`, nobody tries to win, so the game is as long as its rules allow."""
    game, rng = game_named(name), Random(number)
    secret = sha256(f"benchmark {name} {number}".encode()).hexdigest()
    computer = game.caretaker if dragging else game.computers["normal"]
    play = Play.start(game, game.house_rules(), SEATS, seed_from(secret, []))
    moves, deals = [], []
    while not play.result.over:
        while play.turn is not None:
            move = play.choice_of(computer, rng)
            moves.append(str(move))
            deals.append(play.deals)
            play = play.after(move)
        play = play if play.result.over else play.dealt()
    return History(name, secret, tuple(moves), tuple(deals))


def any_moment(game: str, rng: Random) -> Moment:
    played = history(game, rng.randrange(GAMES_OF_EACH))
    return played.before(rng.randrange(len(played.moves)))


def late_in_a_round(game: str, rng: Random) -> Moment:
    played = history(game, rng.randrange(GAMES_OF_EACH))
    return played.before(rng.choice(played.last_moves_of_rounds()))
