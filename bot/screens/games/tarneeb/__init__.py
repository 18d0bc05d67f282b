"""The screens of Tarneeb."""

from bot.screens.games.tarneeb.presenter import TarneebPresenter

PRESENTER = TarneebPresenter()
