"""Which ready-made lays a panel offers."""

from games.brazillia.lays import Holding
from games.brazillia.melds import points_of
from games.brazillia.model import View
from games.brazillia.solver import emptying_lay, find_lay, likely_parts, smallest_parts, wanted_lay
from games.cards import Card
from games.melds import Lay, Part

MOST_OFFERS = 5
MOST_WILD_OFFERS = 2


def spends_wild(holding: Holding, lay: Lay) -> bool:
    return any(map(holding.spends_wild, lay.parts))


def bonus_change(view: View, part: Part) -> int:
    return view.holding.bonus_gain(part, view.public.match.rules.natural_two)


def offers(view: View) -> list[Lay]:
    """Legal lays, best first. There is one at least whenever the player must lay."""
    holding = view.holding
    lays = [wanted_lay(holding, _worth_without_wilds), *_lays_of_one_part(holding)]
    if not any(lays) and (holding.opening or not view.may_throw):
        lays = [find_lay(holding)]
    rated = {lay: _rating(view, lay) for lay in lays if lay}
    best = sorted(rated, key=rated.__getitem__, reverse=True)
    if view.may_throw:
        best = [lay for lay in best if rated[lay][0] >= 0]
    if emptying := emptying_lay(holding):
        best.insert(0, emptying)
    distinct = list({_effect(lay): lay for lay in best}.values())
    wild = [lay for lay in distinct if spends_wild(holding, lay)]
    return [lay for lay in distinct if lay not in wild[MOST_WILD_OFFERS:]][:MOST_OFFERS]


def likely_gatherings(holding: Holding) -> list[Part]:
    """Parts worth setting aside for a lay of several, best first."""
    parts = likely_parts(holding)
    parts.sort(key=lambda part: (holding.spends_wild(part), -points_of(part.cards)))
    return parts[: MOST_OFFERS - 1]


def could_lay(holding: Holding, card: Card) -> bool:
    """Whether the card could go down now without a wild being spent on it."""
    lays = [wanted_lay(holding, _worth_without_wilds), *_lays_of_one_part(holding)]
    singles = [Lay((part,)) for part in smallest_parts(holding) if card in part.cards]
    lays += [lay for lay in singles if holding.allows(lay)]
    return any(lay and card in lay.cards and not spends_wild(holding, lay) for lay in lays)


def _lays_of_one_part(holding: Holding) -> list[Lay]:
    likely = [Lay((part,)) for part in likely_parts(holding)]
    legal = list(filter(holding.allows, likely))
    if len(legal) < len(likely) and not holding.opening:
        # Near the last card, a part may have to be cut short.
        legal += filter(holding.allows, [Lay((part,)) for part in smallest_parts(holding)])
    return legal


def _worth_without_wilds(holding: Holding, part: Part) -> float:
    """Additions first, then long melds before short ones and runs before sets."""
    meld = holding.meld_of(part)
    if holding.needs_wild(part) or holding.bonus_gain(part) < 0:
        return 0
    return 100 * (part.onto is not None) + 2 * len(meld.cards) + (meld.suit is not None)


def _rating(view: View, lay: Lay) -> tuple[int, bool, int]:
    bonus = sum(bonus_change(view, part) for part in lay.parts)
    return bonus, not spends_wild(view.holding, lay), points_of(lay.cards)


def _effect(lay: Lay) -> tuple[str, ...]:
    """Equal for lays that differ only in their order."""
    return tuple(sorted(str(Part(tuple(sorted(cards)), onto)) for cards, onto, _ in lay.parts))
