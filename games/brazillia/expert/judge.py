"""What a hand and its side's melds are worth at the end of a turn, in points of the round."""

from math import log1p

from games.brazillia.expert.layout import Layout, lay_out
from games.brazillia.expert.memory import Memory
from games.brazillia.expert.prospects import RANKS, run_prospects, set_prospects
from games.brazillia.expert.weights import weights_for
from games.brazillia.lays import Holding, Melds
from games.brazillia.melds import SEVEN, TWOS, points_of
from games.brazillia.model import SIDE_STACK_SIZE, Public, View
from games.cards import Suit
from games.melds import SHORTEST

# The chance of getting a copy of a card, by where it is. See `_chances`.
UNSEEN = 0.05  # and more while the stock lasts
IN_OUR_HIDDEN_CARDS = 0.5  # times their share of all the unseen ones
IN_THE_PILE, WITH_A_RIVAL, WITH_THE_PARTNER = 0.25, 0.1, 0.85
WILD_TO_SPARE = (0.3, 0.5, 0.7, 0.9)  # for a seven with a gap, by the 2s now held
LONG_ROUND = 60  # cards still to draw

# Points.
LAYABLE_POINT, LOOSE_POINT = 0.9, 0.5  # for each point of such a card in the hand
THIRD = 12  # an unseen card that makes a meld of two loose ones, shared over the loose cards
MORE_TWOS = -3  # times the square of their number
PARTNERS_ADDITION = 24  # a card that the partner is known to hold, and a meld takes
FIRST_STACK = 150  # more than a second one
UNOPENED = -120

# How near a hand is to empty. See `nearness`.
PAIR_WITH_A_TWO, PAIR_ALONE, SPARE_TWO, HIDDEN_CARD = -1.75, -0.3, -0.2, 0.6  # as loose cards
EACH_LOOSE_CARD = 0.65
WHATEVER_FITS = 0.3
WITH_A_SEVEN, WITH_A_SIX, WITH_NEITHER = 0.7, 0.55, 0.1  # and no card kept that touches a seven


def cards_to_draw(public: Public) -> int:
    return public.stock + SIDE_STACK_SIZE * public.side_stacks


class Judge:
    """Judges for one seat, from what the viewer knows. Of another seat that is only some cards."""

    def __init__(self, view: View, memory: Memory, seat: int) -> None:
        public, match = view.public, view.public.match
        side = match.side_of(seat)
        self.rules, self.weights, self.unseen = match.rules, weights_for(match), memory.unseen
        self.holding = Holding(memory.known[seat], public.melds[side])
        self.hidden = public.hand_sizes[seat] - len(memory.known[seat])
        self.all_unseen = max(sum(memory.unseen), 1)
        self.partners = [c for one in match.sides[side] if one != seat for c in memory.known[one]]
        self.time = min(cards_to_draw(public) / LONG_ROUND, 1)  # falls from 1 to 0
        self.stack = self.weights.stack + FIRST_STACK * (not public.stacks_taken[side])
        self.stake = (
            self.weights.near_stack * self.stack if public.side_stacks else self.weights.near_finish
        )
        chances = self._chances(public, memory, side)
        self._by_suit = [tuple(chances[RANKS * suit :][:RANKS]) for suit in Suit]
        self._by_rank = [sum(chances[rank::RANKS]) / len(Suit) for rank in range(RANKS)]
        twos = sum([card in TWOS for card in self.holding.hand])
        self._wild = WILD_TO_SPARE[min(twos, len(WILD_TO_SPARE) - 1)]
        self._tables: dict[Melds, float] = {}

    def _chances(self, public: Public, memory: Memory, side: int) -> list[float]:
        """For each card, the chance that the side gets a copy other than those in this hand."""
        ours = public.match.sides[side]
        hidden = sum([public.hand_sizes[seat] - len(memory.known[seat]) for seat in ours])
        each = (
            UNSEEN + self.weights.drawn * self.time + IN_OUR_HIDDEN_CARDS * hidden / self.all_unseen
        )
        missed = [(1 - min(each, 0.9)) ** copies for copies in memory.unseen]
        rivals = [c for seat, cards in enumerate(memory.known) if seat not in ours for c in cards]
        for cards, chance in (
            (public.pile, IN_THE_PILE),
            (rivals, WITH_A_RIVAL * self.time),
            (self.partners, WITH_THE_PARTNER),
        ):
            for card in cards:
                missed[card] *= 1 - chance
        return [1 - chance for chance in missed]

    def worth(self, holding: Holding) -> float:
        """What a hand and its melds are worth if the round goes on."""
        weights, time, layout = self.weights, self.time, lay_out(holding)
        loose, twos = len(layout.loose), layout.twos
        plain = [card for card in holding.hand if card not in TWOS]
        loose_points = points_of(layout.loose)
        return (
            self.table(holding.melds)
            + weights.prospects * self.prospects(layout)
            + LAYABLE_POINT * (points_of(plain) - loose_points)
            + weights.lays_in_hand * time * log1p(len(plain) - loose)
            + LOOSE_POINT * loose_points
            + (weights.loose + weights.loose_early * time) * loose
            + weights.first_loose * log1p(loose)
            + THIRD * sum([self.unseen[card] for card in layout.thirds]) / max(loose, SHORTEST)
            + (weights.two + weights.two_early * time + MORE_TWOS * twos) * twos
            + self.stake * self.nearness(layout)
            + UNOPENED * bool(holding.opening)
        )

    def table(self, melds: Melds) -> float:
        """What the melds score, and what they offer to cards that are yet to come."""
        if (worth := self._tables.get(melds)) is None:
            fitting = {card for meld in melds for card in meld.takes} - TWOS
            worth = self._tables[melds] = (
                sum([meld.points + meld.bonus_with(self.rules.natural_two) for meld in melds])
                + self.weights.laid * sum([len(meld.cards) for meld in melds])
                + self.weights.addition * sum([self.unseen[card] for card in fitting])
                + PARTNERS_ADDITION * sum([card in fitting for card in self.partners])
            )
        return worth

    def prospects(self, layout: Layout) -> float:
        """The bonuses that are still to be expected."""
        natural_two, total = self.rules.natural_two, 0.0
        for (runs, held), chances in zip(layout.suits, self._by_suit, strict=True):
            total += run_prospects(runs, held, chances, self._wild, natural_two)
        for rank, length, has_wild in layout.short_sets:
            total += set_prospects(length, has_wild, self._by_rank[rank - 1], self._wild)
        return total

    def nearness(self, layout: Layout) -> float:
        """About 1 for a hand that the next card may well empty, and 0 for one far from it."""
        melded = min(layout.twos, layout.pairs)
        in_the_way = HIDDEN_CARD * self.hidden + max(
            len(layout.loose)
            + PAIR_WITH_A_TWO * melded
            + PAIR_ALONE * (layout.pairs - melded)
            + SPARE_TWO * (layout.twos - melded),
            0,
        )
        if layout.touches_seven or self.rules.discard_last:
            ready = 1.0
        elif layout.longest >= SEVEN:
            ready = WITH_A_SEVEN
        else:
            ready = WITH_A_SIX if layout.longest == SEVEN - 1 else WITH_NEITHER
        fits = sum([self.unseen[card] for card in layout.fitting]) / self.all_unseen
        return ready * (WHATEVER_FITS + fits) * float(EACH_LOOSE_CARD**in_the_way)
