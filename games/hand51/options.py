"""Hand 51's house rules."""

from typing import Literal

from games.game import HouseRules


class Rules(HouseRules):
    rounds: Literal[3, 5, 7] = 5
    saudi: bool = False  # each opening must be worth more than the round's previous one
    take_to_add: bool = False
    low_ace: Literal[1, 11] = 1
    teams: bool = False  # at a table of 4
