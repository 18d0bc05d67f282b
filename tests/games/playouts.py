"""Seeded games for tests that hold for every game."""

from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import cycle, product
from random import Random

from games.catalog import GAME_NAMES, game_named
from games.history import History, Secret
from games.house_rules import choices_of
from games.play import Play
from games.record import RecordSeat, record_of
from games.seed import seed_from


@dataclass
class Setup:
    name: str
    seats: int
    changed: dict = field(default_factory=dict)
    number: int = 0

    def __str__(self):
        rules = [f"{rule}={value}" for rule, value in self.changed.items()]
        return "-".join([self.name, str(self.seats), *rules, str(self.number)])

    @property
    def game(self):
        return game_named(self.name)

    @property
    def rules(self):
        return self.game.house_rules(**self.changed)

    def start(self, seed=None):
        seed = seed or Random(str(self)).randbytes(32)
        return Play.start(self.game, self.rules, self.seats, seed)


def changes_of(name):
    """Each house-rule value that is not the default, alone."""
    game = game_named(name)
    defaults = game.house_rules().model_dump()
    return [
        {rule: value}
        for rule, values in choices_of(game).items()
        for value in values
        if value != defaults[rule]
    ]


def seat_counts_of(name):
    game = game_named(name)
    return game.seat_counts(game.house_rules())


def small_setup(name):
    """A table of three, or else the smallest that can play."""
    return Setup(name, max(3, seat_counts_of(name)[0]))


def quick_setups():
    """Each table size and each house-rule value, once."""
    for name in GAME_NAMES:
        sizes = seat_counts_of(name)
        changes = [{}, *changes_of(name)]
        changes += [{}] * (len(sizes) - len(changes))
        yield from (Setup(name, *pair) for pair in zip(cycle(sizes), changes))


def all_setups():
    """Each house-rule value at each table size, with other seeds."""
    for name in GAME_NAMES:
        choices = product(seat_counts_of(name), [{}, *changes_of(name)], (1, 2))
        yield from (Setup(name, *choice) for choice in choices)


def probe_of(game):
    return import_module(f"tests.games.{game.name}.probe")


def at_random(play, rng):
    return play.random_move(rng)


def sensibly(play, rng):
    """Well enough to finish rounds, and oddly enough to reach their corners."""
    if rng.random() < 0.05:
        return play.random_move(rng)
    return play.choice_of(play.game.computers["normal"], rng)


def playout(play, choose, rng, rounds=None):
    """Each position with the move made from it, which is None once a round is over."""
    for _ in range(100_000):
        move = None if play.turn is None else choose(play, rng)
        yield play, move
        if move is not None:
            play = play.after(move)
        elif play.result.over or play.rounds_over == rounds:
            return
        else:
            play = play.dealt()
    raise AssertionError("the game does not end")


def played(setup, stop_after=None, cuts=("cut by Sara", "قَطْع 🂡")):
    """A game's history, and the position in which it ended or was stopped."""
    rng = Random(str(setup))
    secret = rng.randbytes(32).hex()
    history = History(
        game=setup.name,
        version=setup.game.version,
        rules=setup.rules,
        seats=setup.seats,
        secrets=(Secret(secret),),
        cuts=tuple(cuts),
    )
    return played_on(history, setup.start(seed_from(secret, cuts)), rng, stop_after)


def played_on(history, start, rng, stop_after=None):
    moves = []
    for play, move in playout(start, sensibly, rng):
        if len(moves) == stop_after or play.result.over:
            break
        if move is not None:
            moves.append(str(move))
    moves = (*history.moves, *moves)
    return replace(history, moves=moves, deals=play.deals, totals=play.round_totals), play


def record_for(history, end):
    seats = [RecordSeat("سارة", None), *[RecordSeat("", "normal")] * (history.seats - 1)]
    return record_of(history, end, "aB3dE6gH9k", seats)


def recorded(setup, *args, **options):
    """A game's record, and the position in which it ended or was stopped."""
    history, end = played(setup, *args, **options)
    return record_for(history, end), end
