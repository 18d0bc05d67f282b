"""El-Shayeb's screens."""

from bot.screens.games.shayeb.presenter import ShayebPresenter

PRESENTER = ShayebPresenter()
