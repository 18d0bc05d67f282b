"""The league: plain ways to play Brazillia, each of which somebody might hit upon."""

from functools import partial
from random import Random

from benchmarks.league import first_expert
from games.brazillia.computers import caretaker, forced_lay, normal
from games.brazillia.lays import Holding
from games.brazillia.model import View
from games.brazillia.moves import TAKE, Move
from games.brazillia.solver import emptying_lay, wanted_lay
from games.game import Computer, Events
from games.melds import DRAW, THROWS, Lay, Part

Style = Computer[View, Move]


def _taking(least: int, style: Style, view: View, events: Events, rng: Random) -> Move:
    """Take every pile of at least so many cards and no other, and play on in the given style."""
    if view.may_lay:
        return style(view, events, rng)
    return TAKE if view.may_take and len(view.public.pile) >= least else DRAW


def _saver(view: View, events: Events, rng: Random) -> Move:
    """The first expert, but it pays for a pile with its smallest lay and keeps the others back."""
    move, holding = first_expert.expert(view, events, rng), view.holding
    if not isinstance(move, Lay) or holding.opening or first_expert.may_end_soon(view):
        return move
    if len(holding.hand) - len(move.cards) <= first_expert.NEARLY_EMPTY:
        return move
    if view.may_throw:
        return THROWS[first_expert.discard(view, events, rng)]
    return forced_lay(holding)


def _blocker(view: View, events: Events, rng: Random) -> Move:
    """Lay as `normal` does, and throw what the next player can least use."""
    move = normal(view, events, rng)
    return move if isinstance(move, Lay) else THROWS[first_expert.discard(view, events, rng)]


def _sprinter(view: View, events: Events, rng: Random) -> Move:
    """Race for the side stacks: lay everything at once, and spend 2s on any new meld."""
    lay = emptying_lay(view.holding) or wanted_lay(view.holding, _worth_at_once)
    return lay or caretaker(view, events, rng)


def _worth_at_once(holding: Holding, part: Part) -> float:
    gain = holding.bonus_gain(part)
    if holding.needs_wild(part):
        return len(part.cards) / 100 if part.onto is None or gain > 0 else 0
    return len(part.cards) + 100 * (part.onto is not None)


STYLES: dict[str, Style] = {
    "the first expert": first_expert.expert,
    "the saver": _saver,
    "normal": normal,
    "the taker": partial(_taking, 1, normal),
    "the greedy expert": partial(_taking, 1, first_expert.expert),
    "the patient saver": partial(_taking, 3, _saver),
    "the blocker": partial(_taking, 1, _blocker),
    "the sprinter": partial(_taking, 2, _sprinter),
}
