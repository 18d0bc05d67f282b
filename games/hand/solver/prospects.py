"""How good a hand's chances are, for each card that it might throw.

Every way to finish is weighed by the chance of getting the cards that it lacks. Unlike the
distance, the sum of these weights sees dead cards, and hands that have many ways out.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from games.cards import JOKER, Card, Cards
from games.hand.solver.tally import BIT, EVERY_BIT, MELDS, SHAPES, cards_in, held_in, tally_of

# The weight of lacking a card: for each unseen copy, and for a card with none left.
_LIVE, _DEAD = 0.015, 0.0003
_NEGLIGIBLE = 0.03  # a way that weighs less than this share of the best is not followed
_MAX_BRANCHES = 600  # for each shape: it bounds the work, and the heaviest ways come first


@dataclass(frozen=True, slots=True)
class Prospect:
    """A hand's chances of finishing."""

    weight: float  # the higher the better
    lacking: int  # cards that the nearest ways to finish lack
    outs: Cards  # those that bring one of the nearest nearer


@dataclass(slots=True)
class _Ways:
    """Ways to finish, or to make one meld, taken together."""

    weight: float = 0
    lacking: int = 99  # cards that the nearest of them lack
    outs: int = 0  # the mask of the cards that bring one of the nearest nearer

    def add(self, weight: float, lacking: int, outs: int) -> None:
        self.weight += weight
        if lacking < self.lacking:
            self.lacking, self.outs = lacking, outs
        elif lacking == self.lacking:
            self.outs |= outs


# Held cards that might go into one meld: weight, the cards' mask, how many they lack, and which.
_Piece = tuple[float, int, int, int]


def prospects(cards: Cards, unseen: Mapping[Card, int]) -> dict[Card, Prospect]:
    """For each of 15 cards that a good way to finish leaves over, the prospects without it."""
    # A second joker can only be the last throw, so it is no part of any way.
    tally = tally_of(cards) - (BIT[JOKER] if cards.count(JOKER) == 2 else 0)
    without: dict[Card, _Ways] = defaultdict(_Ways)
    for left, ways in _ways(tally, _pieces(tally, unseen)).items():
        for card in cards_in(held_in(left)):
            without[card].add(ways.weight, ways.lacking, ways.outs)
    return {
        card: Prospect(ways.weight, ways.lacking, cards_in(ways.outs))
        for card, ways in without.items()
    }


def _pieces(tally: int, unseen: Mapping[Card, int]) -> dict[int, list[_Piece]]:
    """By meld size, heaviest first."""
    held, has_joker = held_in(tally), tally >= BIT[JOKER]
    chance = {card: _LIVE * copies + _DEAD for card, copies in unseen.items()}
    found: dict[int, dict[int, _Ways]] = {size: defaultdict(_Ways) for size in (3, 4, 5)}
    for mask, meld in MELDS:
        by_piece = found[len(meld)]
        piece = present = mask & held
        while piece:
            gaps = mask - piece
            natural, with_joker = 1.0, 0.0
            lacking = cards_in(gaps)
            for card in lacking:
                with_joker = with_joker * chance[card] + natural
                natural *= chance[card]
            if has_joker and lacking:
                outs = gaps if len(lacking) > 1 else 0
                by_piece[piece + BIT[JOKER]].add(with_joker, len(lacking) - 1, outs)
            by_piece[piece].add(natural, len(lacking), gaps)
            piece = (piece - 1) & present  # the next smaller subset
    return {
        size: sorted(
            [(each.weight, piece, each.lacking, each.outs) for piece, each in by_piece.items()],
            reverse=True,
        )
        for size, by_piece in found.items()
    }


def _ways(tally: int, pieces: dict[int, list[_Piece]]) -> dict[int, _Ways]:
    """The ways to finish, by the cards that they leave over."""
    ways: dict[int, _Ways] = defaultdict(_Ways)
    floor, branches = 0.0, 0

    def fill(slots: list[list[_Piece]], left: int, weight: float, lacking: int, outs: int) -> None:
        """Each slot lists the pieces that are still free for one meld."""
        nonlocal floor, branches
        choices, *later = slots
        alike = sum([slot is choices for slot in later])
        others_at_most = prod([slot[0][0] for slot in later[alike:]])
        for at, (worth, piece, lacks, gaps) in enumerate(choices):
            later_at_most = worth**alike * others_at_most
            worth *= weight
            if worth * later_at_most <= floor or branches > _MAX_BRANCHES:
                return
            rest = left - piece
            if not later:
                ways[rest].add(worth, lacking + lacks, outs | gaps)
                floor = max(floor, worth * _NEGLIGIBLE)
                continue
            branches += 1
            gone = ~((rest | rest >> 1) & EVERY_BIT)
            free: list[list[_Piece]] = []
            for place, slot in enumerate(later):
                # Melds of one size share a list, and take from it in order.
                if place and slot is later[place - 1]:
                    free.append(free[-1])
                else:
                    pool = slot[at:] if slot is choices else slot
                    free.append([each for each in pool if not each[1] & gone])
            if all(free):
                fill(free, rest, worth, lacking + lacks, outs | gaps)

    for shape in SHAPES:
        branches = 0
        fill([pieces[size] for size in shape], tally, 1.0, 0, 0)
    return ways
