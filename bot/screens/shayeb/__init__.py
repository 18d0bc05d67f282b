"""El-Shayeb's screens."""

from bot.screens.shayeb.presenter import ShayebPresenter

PRESENTER = ShayebPresenter()
