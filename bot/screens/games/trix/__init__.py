"""The screens of Trix."""

from bot.screens.games.trix.presenter import TrixPresenter

PRESENTER = TrixPresenter()
