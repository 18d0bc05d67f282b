"""Brazillia's screens."""

from bot.screens.brazillia.presenter import BrazilliaPresenter

PRESENTER = BrazilliaPresenter()
