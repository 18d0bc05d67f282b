"""Brazillia's house rules."""

from typing import Literal

from games.game import HouseRules


class Rules(HouseRules):
    target: Literal[1000, 2000, 3000] = 2000
    discard_last: bool = False
    short_melds: bool = True  # whether the cards of a meld shorter than 7 count
    natural_two: Literal[0, 50, 100] = 50
    opening: bool = True
    throw_back: bool = False  # whether a lone card taken from the pile may go straight back
    lucky_cut: bool = False
