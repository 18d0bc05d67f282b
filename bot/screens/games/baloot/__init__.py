"""Baloot's screens."""

from bot.screens.games.baloot.presenter import BalootPresenter

PRESENTER = BalootPresenter()
