"""Brazillia's screens."""

from bot.screens.games.brazillia.presenter import BrazilliaPresenter

PRESENTER = BrazilliaPresenter()
