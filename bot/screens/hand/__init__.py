"""Hand's screens."""

from bot.screens.hand.presenter import HandPresenter

PRESENTER = HandPresenter()
