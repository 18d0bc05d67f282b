"""What makes a meld, what it is worth, and how it grows."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.cards import ACE, JOKER, Card, Cards, Suit, card_of
from games.game import IllegalMove
from games.melds import LADDERS, SHORTEST, without

FULL_SET, LONGEST = 4, 13
RANK_VALUES = (15, 11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)  # the first is a held joker's


def held_points(cards: Iterable[Card]) -> int:
    """Count what cards cost when they are left in the hand."""
    return sum([RANK_VALUES[card.rank] for card in cards])


@dataclass(frozen=True, slots=True)
class Meld:
    cards: Cards  # a run from low to high; a set with its joker last
    suit: Suit | None  # None for a set
    rank: int  # a set's rank, or the rank of a run's first place

    @property
    def wild(self) -> int | None:
        """The joker's place."""
        return self.cards.index(JOKER) if JOKER in self.cards else None

    @property
    def joker(self) -> Card | None:
        """The card that a run's joker stands for."""
        place = self.wild
        if place is None or self.suit is None:
            return None
        return LADDERS[self.suit][self.rank - 1 + place]

    @property
    def joker_price(self) -> Cards:
        """The cards that win its joker, if it has one."""
        if JOKER not in self.cards:
            return ()
        joker = self.joker
        return (joker,) if joker else self.missing_suits

    @property
    def missing_suits(self) -> Cards:
        alike = [card_of(self.rank, suit) for suit in Suit]
        return tuple([card for card in alike if card not in self.cards])

    @property
    def ends(self) -> tuple[Cards, Cards]:
        """The cards that would continue a run, downwards and upwards, nearest first."""
        assert self.suit is not None
        ladder, low, room = LADDERS[self.suit], self.rank - 1, LONGEST - len(self.cards)
        return ladder[:low][::-1][:room], ladder[low + len(self.cards) :][:room]

    @property
    def takes(self) -> Cards:
        """Each card but a joker that could be added by itself, winning nothing."""
        if self.suit is None:
            return self.missing_suits if len(self.cards) < FULL_SET else ()
        below, above = self.ends
        return below[:1] + above[:1]

    def rank_at(self, place: int) -> int:
        """Return the rank that the card in this place stands for."""
        return self.rank if self.suit is None else LADDERS[0][self.rank - 1 + place].rank

    def points(self, low_ace: int) -> int:
        """Count what it is worth in an opening."""
        points = sum([RANK_VALUES[self.rank_at(place)] for place in range(len(self.cards))])
        if self.suit is not None and self.rank == ACE:
            points += low_ace - RANK_VALUES[ACE]
        return points

    def gives_joker_for(self, cards: Cards) -> bool:
        price = self.joker_price
        return bool(price) and all(card in cards for card in price)

    def plus(self, cards: Cards, joker: Card | None = None) -> "Meld":
        """Add cards, taking the meld's joker out if they win it. Raises IllegalMove."""
        if self.gives_joker_for(cards):
            return read_meld(without(self.cards, (JOKER,)) + cards, joker)
        return read_meld(self.cards + cards, self.joker or joker)


def read_meld(cards: Cards, joker: Card | None = None) -> Meld:
    """Read cards in any order as a meld, or raise IllegalMove.

    `joker` is the card that a run's joker stands for.
    """
    naturals = sorted([card for card in cards if card != JOKER])
    jokers = len(cards) - len(naturals)
    if len(cards) < SHORTEST:
        raise IllegalMove("too-short")
    if jokers > 1:
        raise IllegalMove("two-jokers")
    first = naturals[0]
    if joker is None and all(card.rank == first.rank for card in naturals):
        if len(cards) <= FULL_SET and len(set(naturals)) == len(naturals):
            return Meld((*naturals, *[JOKER] * jokers), None, first.rank)
    elif jokers == (joker is not None) and joker != JOKER:
        run = sorted([*naturals, joker] if joker else naturals)
        # The ace is tried high first, so that it is high in a run of all 13.
        for in_order in ([*run[1:], run[0]], run):
            low = in_order[0].rank
            fits = LADDERS[first.suit][low - 1 : low - 1 + len(run)] == tuple(in_order)
            if fits and len(run) <= LONGEST:
                shown = [JOKER if card == joker else card for card in in_order]
                return Meld(tuple(shown), first.suit, low)
    raise IllegalMove("no-meld", cards)
