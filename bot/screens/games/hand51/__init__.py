"""Hand 51's screens."""

from bot.screens.games.hand51.presenter import Hand51Presenter

PRESENTER = Hand51Presenter()
