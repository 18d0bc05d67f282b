"""Turns of random play for each CPU-second, beside RLCard's gin rummy."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time

from benchmarks.rig.histories import SEATS
from benchmarks.rig.rows import Row, at_least
from games.catalog import game_named
from games.play import Play

TARGETS = {"shayeb": 2, "hand": 2, "brazillia": 0.5}
ROUNDS, SECONDS = 5, 0.3


def _our_game(name: str, rng: Random) -> int:
    game = game_named(name)
    play = Play.start(game, game.house_rules(), SEATS, rng.randbytes(32))
    while True:
        while play.turn is not None:
            play = play.after(play.random_move(rng))
        if play.result.over:
            return play.turns_played
        play = play.dealt()


def _gin_rummy() -> Callable[[Random], int]:
    """Its game object alone, with no environment to encode states. A turn is a player's go."""
    from rlcard.games.gin_rummy.game import GinRummyGame
    from rlcard.games.gin_rummy.utils.action_event import DrawCardAction, PickUpDiscardAction

    game = GinRummyGame()
    game.np_random.seed(0)

    def play(rng: Random) -> int:
        game.init_game()
        turns = 1  # the first has a throw and no draw
        while not game.is_over():
            action = rng.choice(game.judge.get_legal_actions())
            turns += isinstance(action, DrawCardAction | PickUpDiscardAction)
            game.step(action)
        return turns

    return play


async def measure(scale: float) -> list[Row]:
    players = {"gin rummy": _gin_rummy()} | {name: partial(_our_game, name) for name in TARGETS}
    rng, turns, seconds = Random(0), Counter[str](), dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for name, play in players.items():
            began = process_time()
            while (spent := process_time() - began) < SECONDS * scale:
                turns[name] += play(rng)
            seconds[name] += spent
    rates = {name: turns[name] / seconds[name] for name in players}
    theirs = rates["gin rummy"]
    return [
        at_least(
            f"Random {name}: turns per CPU-second",
            f"{rates[name]:,.0f}",
            f"RLCard's gin rummy: {theirs:,.0f}",
            rates[name] / theirs,
            least,
        )
        for name, least in TARGETS.items()
    ]
