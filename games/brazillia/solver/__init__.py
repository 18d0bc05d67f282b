"""Finding what a hand can lay. The rules, the computers and the panel all ask here."""

from games.brazillia.solver.parts import likely_parts, smallest_parts
from games.brazillia.solver.plans import emptying_lay, wanted_lay
from games.brazillia.solver.search import find_lay, find_way_out

__all__ = [
    "emptying_lay",
    "find_lay",
    "find_way_out",
    "likely_parts",
    "smallest_parts",
    "wanted_lay",
]
