"""The expert of release 1.0.0, where the last card may be thrown.

Such a round is a race to empty the hand, too short for building long clean melds. The expert
tries the likely ways to play its turn, and picks the one that leaves it best placed.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations
from math import inf, log

from games.brazillia.computers import connection, forced_lay
from games.brazillia.lays import Holding
from games.brazillia.melds import SEVEN, TWOS, meld_or_none, points_of
from games.brazillia.model import View, throwable
from games.brazillia.moves import Move
from games.brazillia.solver import emptying_lay, find_way_out, likely_parts, wanted_lay
from games.cards import DECK, Card, Cards
from games.melds import THROWS, Lay, Part, without

# Worths are in points of the round's score, fitted to rounds played against `normal`.
HAND_SIZE = -90  # times the logarithm of the plain cards held: the last few matter most
HELD_POINT = 0.8  # most of a hand goes down in the end
TWO, TWO_NEAR_THE_END = 52, 30
PAIR_FOR_A_TWO = 26
FITTING_CARD = 15  # held, and taken by a meld
THIRD = 22  # an unseen card that makes a meld of a held pair, shared over the hand
ADDITION = 3  # an unseen card that a meld takes
PARTNERS_ADDITION = 7  # the same again, shared over a partner's hand
SIX = 30  # a meld one short of its bonus
FEEDING = -20  # a throw that brings the next player's meld to six or seven
DRAW_ALONE, DRAW_IN_A_TEAM = 100, 75
PILE_CARD, MOST_PILE_CARDS = 10, 11  # for keeping it from the next player
STACK_AT_ONCE = 50  # rather than on the next turn

PARTS_TRIED, THROWS_TRIED = 10, 6


class Race:
    """One seat's judgement of the table as it stands."""

    def __init__(self, view: View, may_end_soon: bool) -> None:
        self.view, public = view, view.public
        melded = [card for melds in public.melds for meld in melds for card in meld.cards]
        self.seen = Counter((*view.holding.hand, *public.pile, *melded))
        self.in_team = public.match.in_teams
        self.two = TWO_NEAR_THE_END if may_end_soon else TWO
        self.addition: float = ADDITION
        if self.in_team:
            self.addition += PARTNERS_ADDITION / public.hand_sizes[view.seat - 2]
        self.feeding = {
            card
            for meld in public.melds[public.match.side_of(view.seat + 1)]
            if SEVEN - 2 <= len(meld.cards) < SEVEN
            for card in meld.takes
        }

    def wants_pile(self) -> bool:
        holding, pile = self.view.holding, self.view.public.pile
        taken = holding.taking(pile)
        if emptying_lay(taken):
            return True
        worth, move = self._best(taken, may_throw=self.in_team)
        while isinstance(move, Lay):
            taken = taken.after(move)
            worth, move = self._best(taken, may_throw=True)
        draw = DRAW_IN_A_TEAM if self.in_team else DRAW_ALONE
        return worth + PILE_CARD * min(len(pile), MOST_PILE_CARDS) > self._worth(holding) + draw

    def way_out(self) -> Lay | None:
        """The lay that scores best of those that empty the hand, with a throw or without."""
        holding = self.view.holding

        def worth(lay: Lay) -> float:
            after = holding.after(lay)
            at_once = self.view.public.side_stacks and not after.hand
            return _scored(after) + STACK_AT_ONCE * at_once

        best = max(filter(holding.allows, _ways_out(holding)), key=worth, default=None)
        if best and len(holding.hand) == 1 and self.view.may_throw:
            return best if worth(best) > _scored(holding) else None
        return best

    def move(self) -> Move:
        """The next lay or the throw, in a turn that does not empty the hand by laying."""
        holding = self.view.holding
        return self._best(holding, self.view.may_throw)[1] or forced_lay(holding)

    def _best(self, holding: Holding, may_throw: bool) -> tuple[float, Move | None]:
        options: list[tuple[float, Move | None]] = [self._best_throw(holding)] if may_throw else []
        options += [
            (self._best_throw(holding.after(lay))[0], lay)
            for lay in _likely_lays(holding)
            if len(holding.hand) - len(lay.cards) > 1 and holding.allows(lay)
        ]
        return max(options, key=lambda option: option[0], default=(-inf, None))

    def _best_throw(self, holding: Holding) -> tuple[float, Move]:
        hand = holding.hand
        loosest = sorted(
            set(throwable(hand, self.view.barred)),
            key=lambda card: (card in TWOS, connection(card, hand), card),
        )
        worths = {
            card: self._worth(holding._replace(hand=without(hand, (card,))))
            + FEEDING * (card in self.feeding)
            for card in loosest[:THROWS_TRIED]
        }
        card = max(worths, key=worths.__getitem__)
        return worths[card], THROWS[card]

    def _worth(self, holding: Holding) -> float:
        """Of ending the turn with this hand and these melds."""
        plain = [card for card in holding.hand if card not in TWOS]
        twos = len(holding.hand) - len(plain)
        additions = {card for meld in holding.melds for card in meld.takes} - TWOS
        pairs = [pair for pair in combinations(plain, 2) if _thirds(pair)]
        thirds = {card for pair in pairs for card in _thirds(pair)} - additions
        return (
            _scored(holding)
            + HAND_SIZE * log(max(len(plain), 1))
            + HELD_POINT * points_of(holding.hand)
            + self.two * twos
            + PAIR_FOR_A_TWO * min(twos, len({card for pair in pairs for card in pair}) // 2)
            + FITTING_CARD * sum([card in additions for card in plain])
            + THIRD * self._unseen(thirds) / max(len(plain), 3)
            + self.addition * self._unseen(additions)
            + SIX * sum([len(meld.cards) == SEVEN - 1 for meld in holding.melds])
        )

    def _unseen(self, cards: set[Card]) -> int:
        return sum([2 - self.seen.get(card, 0) for card in cards])


@cache
def _thirds(pair: Cards) -> Cards:
    return tuple(card for card in DECK if card not in TWOS and meld_or_none((*pair, card)))


def _scored(holding: Holding) -> int:
    return sum([meld.points + meld.bonus for meld in holding.melds])


def _likely_lays(holding: Holding) -> list[Lay]:
    """All that goes down without a wild, in two orders; and each part by itself."""
    parts = likely_parts(holding)[:PARTS_TRIED]
    whole = [wanted_lay(holding, worth) for worth in (_additions_first, _melds_first) if parts]
    return list(dict.fromkeys([*filter(None, whole), *(Lay((part,)) for part in parts)]))


def _additions_first(holding: Holding, part: Part) -> float:
    return len(part.cards) + 100 * (part.onto is not None) if TWOS.isdisjoint(part.cards) else 0


def _melds_first(holding: Holding, part: Part) -> float:
    return 0 if holding.needs_wild(part) else len(part.cards) + 100 * (part.onto is None)


def _ways_out(holding: Holding) -> Iterator[Lay]:
    """Each last card and each likely first part is tried, so that a 2 need not spoil a bonus."""
    if not (lay := emptying_lay(holding)):
        return
    yield lay
    for last in dict.fromkeys(holding.hand):
        rest = holding._replace(hand=without(holding.hand, (last,)))
        if not (lay := find_way_out(rest, needs_seven=False)):
            continue
        yield lay
        for first in likely_parts(rest)[:PARTS_TRIED]:
            left = rest.placed((first,))
            if not left.hand:
                yield Lay((first,))
            elif lay := find_way_out(left, needs_seven=False):
                yield Lay(reduce(holding.joined, lay.parts, (first,)))
