"""The pictures that a real round asks for."""

from random import Random

from bot.model.draft import Draft, Gesture
from bot.screens.presenter import Stage, presenter_of
from bot.screens.words import words_in
from games.catalog import game_named
from games.play import Play


def pictures_of_a_round(name, seats, seed=0):
    game, presenter, rng = game_named(name), presenter_of(name), Random(seed)
    stage = Stage(words_in("en"), "ABCDEF"[:seats], [Gesture()] * seats, "m", "p", "a")
    arrangement = next(iter(presenter.arrangements), "")
    play = Play.start(game, game.house_rules(), seats, rng.randbytes(32))
    bodies = [presenter.lesson(stage.words)]
    while (seat := play.turn) is not None:
        bodies += [
            presenter.board(stage, play.public(), play.events(None)),
            presenter.panel(stage, play.view(seat), play.events(seat), Draft(), arrangement),
        ]
        play = play.after(play.choice_of(game.computers["normal"], rng))
    bodies.append(presenter.round_result(stage, play.public(), 0))
    return [body.picture for body in bodies if body.picture]
