"""El-Shayeb's house rules."""

from typing import Literal

from games.game import HouseRules


class Rules(HouseRules):
    rounds: Literal[3, 5, 7] = 5
    shayeb: Literal["KH", "QS", "random"] = "KH"
    mix: bool = True
