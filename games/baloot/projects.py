"""Projects: which ones a hand declares, and whose count."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from games.baloot.pack import adder
from games.cards import ACE, Card, Cards
from games.tricks.masks import PLAIN, SUITS, Mask, Order, lowest, singles
from games.tricks.model import seats_from

Kind = Literal["sira", "fifty", "hundred", "four-hundred"]
IN_HOKUM: dict[Kind, int] = {"sira": 2, "fifty": 5, "hundred": 10, "four-hundred": 20}
_SEQUENCES: dict[int, Kind] = {3: "sira", 4: "fifty", 5: "hundred"}
_TWOS = sum(map(lowest, SUITS))
_TEN_TO_ACE = 0b11111 << 8


class Project(NamedTuple):
    """The better of two projects is the greater in its first three fields."""

    points: int
    in_sequence: bool
    top: int  # the height of its top card, in sequence order
    kind: Kind
    cards: Cards


Projects = tuple[Project, ...]  # one seat's, best first


def projects_in(order: Order, hand: Mask) -> Projects:
    """The projects that the table declares for a hand."""
    cards = adder(order, _in_sequence_order)(hand)
    alike = cards & cards >> 13 & cards >> 26 & cards >> 39 & _TEN_TO_ACE
    threes = cards & cards >> 1 & cards >> 2
    if not (threes or alike):
        return ()
    return _best_of(threes | threes << 1 | threes << 2, alike, sun=not order.trumps)


def counted(declared: Sequence[Projects], first_seat: int) -> tuple[Projects, ...]:
    """Keep, by seat, only the projects of the team that has the best one."""
    best = max(
        seats_from(first_seat), key=lambda seat: declared[seat][0][:3] if declared[seat] else ()
    )
    return tuple([own if seat % 2 == best % 2 else () for seat, own in enumerate(declared)])


def _in_sequence_order(order: Order, card: Card) -> Mask:
    return PLAIN.bits[card]


@lru_cache(maxsize=4096)
def _best_of(in_sequences: Mask, alike: Mask, *, sun: bool) -> Projects:
    def project(kind: Kind, cards: Mask, *, in_sequence: bool) -> Project:
        top = (cards.bit_length() - 1) % 13
        return Project(IN_HOKUM[kind] * (1 + sun), in_sequence, top, kind, PLAIN.cards(cards))

    found = [
        project(kind, cards, in_sequence=True)
        for length, kind in _SEQUENCES.items()
        for low in singles(in_sequences)
        if not (cards := (low << length) - low) & ~in_sequences
    ]
    for rank in singles(alike):
        kind: Kind = "four-hundred" if sun and PLAIN.card(rank).rank == ACE else "hundred"
        found.append(project(kind, rank * _TWOS, in_sequence=False))
    found.sort(reverse=True)
    # Eight cards hold two projects at most.
    pairs = [pair for pair in combinations(found, 2) if not {*pair[0].cards} & {*pair[1].cards}]
    choices: list[Projects] = [(found[0],), *pairs]
    return max(choices, key=lambda each: (sum([it.points for it in each]), each))
