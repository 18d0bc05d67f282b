"""Hand's solver. Its functions take and give cards; the packed integers stay inside."""

from games.hand.solver.finish import best_finish, finish_of
from games.hand.solver.fit import distance, spare_cards, unfitted_cards
from games.hand.solver.layout import Layout, groups_of, layout_of
from games.hand.solver.prospects import Prospect, prospects
from games.hand.solver.tally import WAITS

__all__ = [
    "WAITS",
    "Layout",
    "Prospect",
    "best_finish",
    "distance",
    "finish_of",
    "groups_of",
    "layout_of",
    "prospects",
    "spare_cards",
    "unfitted_cards",
]
