"""The pictures that a real round asks for."""

from random import Random

from bot.model.draft import Draft, Gesture
from bot.screens.presenter import Player, Stage, presenter_of
from bot.screens.words import words_in
from games.catalog import game_named
from games.play import Play

NAMES = ("Sara", "عبدالرحمن الكواري", "", "Mohammed Al-Thani", "نورة 99", "🔥Omar🔥")


def stage_of(seats, language="en", gestures=None):
    words = words_in(language)
    computer = Player(words("name-computer", number=3), computer=True)
    players = [Player(name) if name else computer for name in NAMES]
    gestures = gestures or [Gesture()] * seats
    return Stage(words, "ABCDEF"[:seats], gestures, "m", "p", "a", players)


def positions(name, seats, seed=0, **rules):
    """Every position of a first round between normal computers, its end included."""
    game, rng = game_named(name), Random(seed)
    play = Play.start(game, game.house_rules(**rules), seats, rng.randbytes(32))
    while play.turn is not None:
        yield play
        play = play.after(play.choice_of(game.computers["normal"], rng))
    yield play


def picture_of(play, stage, seat):
    """A seat's panel, or the board for None, or the result once the round is over."""
    presenter = presenter_of(play.game.name)
    if play.turn is None:
        return presenter.round_result(stage, play.public(), 0).picture
    if seat is None:
        return presenter.board(stage, play.public(), play.events(None)).picture
    arrangement = next(iter(presenter.arrangements), "")
    return presenter.panel(stage, play.view(seat), play.events(seat), Draft(), arrangement).picture


def pictures_of_a_round(name, seats, seed=0):
    """The lesson, the board and the mover's panel at each move, and the result."""
    stage = stage_of(seats)
    pictures = [presenter_of(name).lesson(stage.words).picture]
    for play in positions(name, seats, seed):
        pictures += [picture_of(play, stage, seat) for seat in dict.fromkeys((None, play.turn))]
    return pictures
