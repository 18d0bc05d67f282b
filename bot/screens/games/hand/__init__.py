"""Hand's screens."""

from bot.screens.games.hand.presenter import HandPresenter

PRESENTER = HandPresenter()
