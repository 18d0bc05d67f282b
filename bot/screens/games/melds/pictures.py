"""Melds in pictures."""

from bot.screens.games.melds.model import Meld
from bot.screens.picture import Badge, Fan


def meld_fan(meld: Meld, badge: Badge | None = None) -> Fan:
    return Fan(meld.cards, "meld", wild=meld.wild, badge=badge)
