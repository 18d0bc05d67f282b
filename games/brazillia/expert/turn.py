"""The expert's choices: the pile or the stock, what to lay, when to go out, and what to throw."""

from functools import reduce
from math import inf
from random import Random

from games.brazillia.computers import connection, forced_lay
from games.brazillia.expert.judge import Judge, cards_to_draw
from games.brazillia.expert.layout import lay_out
from games.brazillia.expert.memory import Memory
from games.brazillia.expert.ways_out import ways_out
from games.brazillia.lays import Holding
from games.brazillia.melds import SEVEN, TWOS, points_of
from games.brazillia.model import View, throwable
from games.brazillia.moves import TAKE, Move
from games.brazillia.scoring import score_side
from games.brazillia.solver import find_lay, likely_parts, smallest_parts
from games.cards import Card, Cards
from games.game import Events
from games.melds import DRAW, THROWS, Lay, Part, without

# Points.
WORTH_A_SWAP = 10  # the least that a lone card must add, so that none goes round and round
THROWN_TWO = -300
STACK_NEXT_TURN = -50  # rather than at once
PARTNERS_CARD = -12  # at the finish
HIDDEN_POINTS = 9  # a card's mean value
WHOLE_GAME = 10_000

PROSPECTS_KEPT = 0.75  # by a side whose player begins a new hand
LEAST_DANGER, SOME_DANGER, MOST_DANGER = 0.07, 0.2, 0.9
MOST_THROWS_BACK = 3  # of one card in a round, by a side
THROWS_TRIED = 8  # for what they give away

NO_LAY = Lay(())


def expert(view: View, events: Events, rng: Random) -> Move:
    if not view.may_lay and not view.may_take:
        return DRAW
    turn = Turn(view, Memory(view, events))
    if not view.may_lay:
        return TAKE if turn.wants_pile() else DRAW
    holding, owes = view.holding, not view.may_throw
    lay = turn.best_lay(holding, owes)
    if way_out := turn.way_out(holding):
        worth, emptying = way_out
        if worth > turn.worth_of_playing(holding, lay):
            lay = emptying
    return lay if lay.parts else THROWS[turn.best_throw()]


class Turn:
    """Weighs the moves of the seat to move."""

    def __init__(self, view: View, memory: Memory) -> None:
        self.view, self.memory, self.match = view, memory, view.public.match
        self.follower = (view.seat + 1) % self.match.seats
        self.ours = Judge(view, memory, view.seat)
        self.theirs = Judge(view, memory, self.follower)
        self.weights = self.ours.weights
        self.danger = self._danger()
        self._their_worth = self.theirs.worth(self.theirs.holding)

    def _danger(self) -> float:
        """The chance that the round ends before the seat's next turn."""
        view = self.view
        if cards_to_draw(view.public) < self.match.seats:
            return 1
        if view.public.side_stacks:
            return 0
        seats = [seat for seat in range(self.match.seats) if seat != view.seat]
        others = [Judge(view, self.memory, seat) for seat in seats]
        near = sum([other.nearness(lay_out(other.holding)) for other in others])
        return min(LEAST_DANGER + self.weights.danger * near, MOST_DANGER)

    def _worth(self, holding: Holding) -> float:
        later = self.ours.worth(holding)
        if not self.danger:
            return later
        return (1 - self.danger) * later + self.danger * self._score(holding)

    def _score(self, holding: Holding) -> int:
        """What the cards would score if the round ended now."""
        rules = self.match.rules
        return sum(
            score_side(rules, holding.melds, holding.hand, finished=False, took_side_stack=True)
        )

    def _gift(self, cards: Cards) -> float:
        """How much the next player would gain by these cards."""
        return self.theirs.worth(self.theirs.holding.taking(cards)) - self._their_worth

    def wants_pile(self) -> bool:
        """Compare the best turn with the pile, the lay that it may cost included, with a draw."""
        holding, pile, weights = self.view.holding, self.view.public.pile, self.weights
        taken = holding.taking(pile)
        worth = self.worth_of_playing(taken, self.best_lay(taken, owes=not self.match.in_teams))
        if way_out := self.way_out(taken):
            worth = max(worth, way_out[0])
        if len(pile) == 1:
            if worth < self._worth(holding) + WORTH_A_SWAP:
                return False
            worth += weights.lone_card
        denied = weights.denied * self._gift(pile) + weights.denied_card * len(pile)
        worth += denied * self.memory.takes_piles(self.follower) * (1 - self.danger)
        worth += weights.pile_card * (len(pile) - 1) * self.ours.time
        if self.danger > SOME_DANGER:
            holding = holding.placed(self.best_lay(holding, owes=False).parts)
        return worth > self._worth(holding) + weights.draw + weights.draw_early * self.ours.time

    def worth_of_playing(self, holding: Holding, lay: Lay) -> float:
        """Judge this lay and the best throw of a loose card, unless they empty the hand."""
        after = _after(holding, lay)
        if len(after.hand) < 2:
            return -inf
        cards = self._throws(after)
        loose = set(lay_out(after).loose).intersection(cards)
        worth = max([self._worth(_less(after, card)) for card in loose or cards])
        return worth - self._waste(holding, lay.parts) + THROWN_TWO * (cards[0] in TWOS)

    def best_lay(self, holding: Holding, owes: bool) -> Lay:
        """The lay worth most of those that leave cards to play on with. It may have no parts."""
        parts = self._improving(holding, owes or holding.opening > 0)
        while parts and points_of(Lay(parts).cards) < holding.opening:
            more = self._improving(holding.placed(parts), owes=True)
            parts = reduce(holding.joined, more, parts) if more else ()
        lays = [Lay(parts)] if parts else []
        if holding.opening and (opening := find_lay(holding)):
            lays.append(opening)
        if not owes:
            lays.append(NO_LAY)

        def worth(lay: Lay) -> float:
            return self._worth(_after(holding, lay)) - self._waste(holding, lay.parts)

        return max(lays, key=worth) if lays else forced_lay(holding)

    def _improving(self, holding: Holding, owes: bool) -> tuple[Part, ...]:
        """Rate each part by itself, and from the best down keep those that still add something."""
        small = [part for part in smallest_parts(holding) if owes or part.onto is not None]
        rated = [
            (self._worth(holding.placed((part,))) - self._waste(holding, (part,)), part)
            for part in dict.fromkeys((*likely_parts(holding), *small))
            if _leaves_a_throw(holding, part)
        ]
        chosen: list[Part] = []
        now = holding._replace(opening=0)
        at_first = worth = self._worth(now)
        for rating, part in sorted(rated, key=lambda pair: -pair[0]):
            must = owes and not chosen
            if rating <= at_first and not must:
                break
            grown = part.onto is not None and any(part.onto == each.onto for each in chosen)
            if not grown and _leaves_a_throw(now, part):
                after = now.placed((part,))
                if must or self._worth(after) - self._waste(now, (part,)) > worth:
                    now, worth = after, self._worth(after)
                    chosen.append(part)
        return tuple(chosen)

    def _waste(self, holding: Holding, parts: tuple[Part, ...]) -> float:
        """The price, beyond their worth, of wilds put on short melds and of lowered bonuses."""
        wasted = [
            holding.bonus_gain(part) < 0
            or (holding.needs_wild(part) and not holding.meld_of(part).is_seven)
            for part in parts
        ]
        return self.weights.wasted_two * (1 - self.danger) * any(wasted)

    def way_out(self, holding: Holding) -> tuple[float, Lay] | None:
        """The best lay that empties the hand, or leaves one card to throw, and its worth."""
        rated = [
            (self._worth_of_going_out(holding.placed(lay.parts)), lay) for lay in ways_out(holding)
        ]
        return max(rated, key=lambda pair: pair[0], default=None)

    def _worth_of_going_out(self, after: Holding) -> float:
        public, side = self.view.public, self.view.side
        worth = self.ours.table(after.melds)
        if public.side_stacks:
            worth += PROSPECTS_KEPT * self.ours.prospects(lay_out(after._replace(hand=())))
            return worth + self.ours.stack + STACK_NEXT_TURN * len(after.hand)
        caught = self.weights.caught_card / (len(self.match.sides) - 1)
        for seat, size in enumerate(public.hand_sizes):
            if seat != self.view.seat:
                worth += size * (PARTNERS_CARD if self.match.side_of(seat) == side else caught)
        return worth + self.weights.finish + WHOLE_GAME * self._game_won_by_finishing(after)

    def _game_won_by_finishing(self, after: Holding) -> int:
        """1 if that is likely to win the game, -1 if to lose it, and 0 if the game would go on."""
        view, public, known = self.view, self.view.public, self.memory.known
        totals = list(self.match.totals)
        for side, seats in enumerate(self.match.sides):
            others = [seat for seat in seats if seat != view.seat]
            held = [card for seat in others for card in known[seat]]
            score = score_side(
                self.match.rules,
                after.melds if side == view.side else public.melds[side],
                held,
                finished=side == view.side,
                took_side_stack=public.stacks_taken[side] > 0,
            )
            hidden = sum([public.hand_sizes[seat] for seat in others]) - len(held)
            totals[side] += sum(score) - HIDDEN_POINTS * hidden
        if max(totals) < self.match.rules.target:
            return 0
        return 1 if totals[view.side] == max(totals) else -1

    def _throws(self, holding: Holding) -> list[Card]:
        """The cards to choose from. Each kind that is kept back goes only for want of another."""
        view = self.view
        taken = self.memory.taken if view.may_lay else view.public.pile
        lone = taken if len(taken) == 1 else ()  # even at a table that lets it go back
        barred = lone[0] if lone and not view.may_lay else view.barred
        sixes = [meld for meld in self.theirs.holding.melds if len(meld.cards) == SEVEN - 1]
        sevenths = [card for meld in sixes for card in meld.takes]
        stale = [card for card in taken if self.memory.thrown_back[card] >= MOST_THROWS_BACK]
        cards = list(dict.fromkeys(throwable(holding.hand, barred)))
        for kept in (TWOS, sevenths, lone, stale):
            cards = [card for card in cards if card not in kept] or cards
        return cards

    def best_throw(self) -> Card:
        holding, their_cards = self.view.holding, self.theirs.holding.hand
        cards = self._throws(holding)
        worths = {card: self._worth(_less(holding, card)) for card in cards}
        return max(
            sorted(cards, key=lambda card: -worths[card])[:THROWS_TRIED],
            key=lambda card: (
                worths[card]
                - self.weights.gift * self._gift((card,))
                - connection(card, (card, *their_cards))
            ),
        )


def _after(holding: Holding, lay: Lay) -> Holding:
    """An empty lay leaves the opening still to be made."""
    return holding.placed(lay.parts) if lay.parts else holding


def _less(holding: Holding, card: Card) -> Holding:
    return holding._replace(hand=without(holding.hand, (card,)))


def _leaves_a_throw(holding: Holding, part: Part) -> bool:
    """Whether the hand has these cards, and besides them one to keep and one that is no 2."""
    hand = holding.hand
    if any(hand.count(card) < part.cards.count(card) for card in part.cards):
        return False
    left = without(hand, part.cards)
    return len(left) >= 2 and not TWOS.issuperset(left)
