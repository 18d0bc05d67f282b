"""Hand's house rules."""

from typing import Literal

from games.game import HouseRules


class HandRules(HouseRules):
    rounds: Literal[3, 5, 7, 9] = 9
    feeding: bool = False
    one_suit: Literal[3, 4, 8] = 4
    discards: Literal["latest", "all"] = "latest"
    empty_stock: Literal["reshuffle", "end"] = "reshuffle"

    @property
    def reshuffles(self) -> int:
        """How often a round's stock is made again before its running out ends the round."""
        return 2 if self.empty_stock == "reshuffle" else 0


DEFAULT_RULES = HandRules()
