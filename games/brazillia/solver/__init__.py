"""Finding what a hand can lay. The rules, the computers and the panel all ask here."""

from games.brazillia.solver.parts import likely_parts, longest_addition, smallest_parts
from games.brazillia.solver.plans import LARGEST_TO_EMPTY, emptying_lay, wanted_lay, wanted_parts
from games.brazillia.solver.search import find_lay, find_way_out

__all__ = [
    "LARGEST_TO_EMPTY",
    "emptying_lay",
    "find_lay",
    "find_way_out",
    "likely_parts",
    "longest_addition",
    "smallest_parts",
    "wanted_lay",
    "wanted_parts",
]
