"""El-Shayeb's computer players. With mixing on the game is pure chance, and all play alike.

Each picks at random among equally good places: players with fixed habits can go round for ever.
"""

from collections.abc import Mapping, Sequence
from random import Random

from games.game import Computer, Events, Level
from games.shayeb.memory import follow, prospects
from games.shayeb.model import Draw, View

_SHAYEB_COST = 3  # in pairs


def easy(view: View, events: Events, rng: Random) -> Draw:
    """Any card."""
    return Draw(rng.randrange(view.public.offered))


def normal(view: View, events: Events, rng: Random) -> Draw:
    """Any card but the Shayeb, which it follows once it has held it."""
    if view.public.match.rules.mix:
        return easy(view, events, rng)
    offered = follow(events)[view.public.giver]
    return _best([trace.card != view.public.shayeb for trace in offered], rng)


def expert(view: View, events: Events, rng: Random) -> Draw:
    """Follows every card, takes one that pairs, and shuns those that keep failing to."""
    if view.public.match.rules.mix:
        return easy(view, events, rng)
    return _best([card.pairs - _SHAYEB_COST * card.shayeb for card in prospects(view, events)], rng)


def _best(worths: Sequence[float], rng: Random) -> Draw:
    most = max(worths)
    return Draw(rng.choice([place for place, worth in enumerate(worths) if worth == most]))


BY_LEVEL: Mapping[Level, Computer[View, Draw]] = {"easy": easy, "normal": normal, "expert": expert}
