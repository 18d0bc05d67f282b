"""The caretaker, and the easy and normal computers."""

from random import Random

from games.brazillia.lays import Holding
from games.brazillia.melds import TWOS, VALUES
from games.brazillia.model import View
from games.brazillia.moves import TAKE, Move
from games.brazillia.solver import emptying_lay, find_lay, likely_parts, smallest_parts, wanted_lay
from games.cards import ACE, DECK, Card, Cards
from games.game import Events
from games.melds import DRAW, LADDERS, THROWS, Lay, Part, without

_LINK_BY_DISTANCE = {1: 2, 2: 1}
_LINK_OF_A_PAIR = 2


def _link(card: Card, other: Card) -> int:
    if card.rank == other.rank:
        return _LINK_OF_A_PAIR
    if card.suit != other.suit or other in TWOS:
        return 0
    low, high = sorted((card.rank, other.rank))
    distance = min(high - low, len(LADDERS[0]) - high) if low == ACE else high - low
    return _LINK_BY_DISTANCE.get(distance, 0)


LINKS = tuple(tuple(_link(card, other) for other in DECK) for card in DECK)


def connection(card: Card, hand: Cards) -> int:
    """2 for each other card of its rank or next to it in its suit, 1 for each that is two off."""
    links = LINKS[card]
    return sum([links[other] for other in hand]) - _LINK_OF_A_PAIR


def least_connected(view: View, rng: Random) -> Card:
    """2s and cards that fit a meld go last. Of equals, the dearest goes, and then any."""
    hand = view.holding.hand
    fitting = {card for meld in view.holding.melds for card in meld.takes}
    return min(
        view.throwable,
        key=lambda card: (
            card in TWOS,
            card in fitting,
            connection(card, hand),
            -VALUES[card],
            rng.random(),
        ),
    )


def forced_lay(holding: Holding) -> Lay:
    """Find a lay for a player who may not discard yet. The rules see to it that there is one."""
    lay = find_lay(holding)
    assert lay is not None
    return lay


def caretaker(view: View, events: Events, rng: Random) -> Move:
    if not view.may_lay:
        return DRAW
    if not view.may_throw:
        return forced_lay(view.holding)
    return THROWS[least_connected(view, rng)]


def easy(view: View, events: Events, rng: Random) -> Move:
    """Wastes 2s on short melds, scatters its cards, overlooks the pile and throws carelessly."""
    holding = view.holding
    if not view.may_lay:
        fits = view.may_take and any(view.public.pile[-1] in meld.takes for meld in holding.melds)
        return TAKE if fits or (view.may_take and rng.random() < 0.1) else DRAW
    parts = likely_parts(holding) or smallest_parts(holding)
    rng.shuffle(parts)
    for part in parts:
        if holding.allows(lay := Lay((part,))):
            return lay
    if holding.opening and (opening := find_lay(holding)):
        return opening
    if view.may_throw and rng.random() < 0.3:
        cards = view.throwable
        return THROWS[rng.choice([card for card in cards if card not in TWOS] or cards)]
    return caretaker(view, events, rng)


def normal(view: View, events: Events, rng: Random) -> Move:
    """The yardstick for stronger computers: keep it as docs/games/brazillia.md describes it."""
    if not view.may_lay:
        return TAKE if view.may_take and _lays_top_card(view.holding, view.public.pile) else DRAW
    return _normal_lay(view.holding) or caretaker(view, events, rng)


def _normal_lay(holding: Holding) -> Lay | None:
    return emptying_lay(holding) or wanted_lay(holding, _normal_worth)


def _normal_worth(holding: Holding, part: Part) -> float:
    """Additions, then the longest melds; a 2 goes last, and only to bring a meld to seven."""
    twos = sum(card in TWOS for card in part.cards)
    if not twos:
        return len(part.cards) + (0 if part.onto is None else 100)
    if part.onto is not None and holding.melds[part.onto].is_seven:
        return 0
    return 0.5 if twos == 1 and holding.meld_of(part).is_seven else 0


def _lays_top_card(holding: Holding, pile: Cards) -> bool:
    top, taken = pile[-1], holding.taking(pile)
    if (lay := _normal_lay(taken)) and top in lay.cards:
        return True
    return any(
        top in part.cards
        and TWOS.isdisjoint(without(part.cards, (top,)))
        and taken.allows(Lay((part,)))
        for part in smallest_parts(taken)
    )
