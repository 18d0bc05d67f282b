"""The expert of every trick game: try each move in imagined deals, and play them out.

Every move is tried in the same deals, so luck cancels, and one that is clearly behind is dropped.
The search is bounded by work, never by time.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import islice
from math import sqrt
from operator import sub
from random import Random
from types import MappingProxyType
from typing import Any

from games.game import Computer, Events, Level
from games.tricks.card_play import CardPlay, Tricks
from games.tricks.deals import imagined_deals
from games.tricks.judgement import Chooser, Judgement
from games.tricks.masks import SUIT_OF, highest, singles
from games.tricks.memory import recalled
from games.tricks.model import PLAY, AnyView, Move
from games.tricks.rules import AnyState

WORK = 40_000  # cards played out for one move
DEAL_WORK = 60  # imagining a deal costs about as much as playing so many cards
PLAYOUT_WORK = 10  # and beginning and scoring a playout, so many
FIRST_DEALS, MORE_DEALS, MOST_DEALS = 24, 12, 240
CLEARLY = 2.0  # standard errors behind the best, at which a move is dropped


def computers_of(judgement: Judgement[Any]) -> Mapping[Level, Computer[AnyView, Move]]:
    return MappingProxyType(
        {"easy": judgement.easy, "normal": judgement.normal, "expert": partial(expert, judgement)}
    )


def expert(judgement: Judgement[Any], view: AnyView, events: Events, rng: Random) -> Move:
    state = recalled(judgement.game, view, events)
    # The club player's move comes first, and so wins a tie.
    worths: dict[Move, list[float]] = {move: [] for move in _candidates(judgement, state)}
    deals = imagined_deals(judgement, state, view, events, rng)
    playout_work = PLAYOUT_WORK + (state.cards.order.pack ^ state.cards.gone).bit_count()
    work, dealt, batch = 0, 0, FIRST_DEALS
    while len(worths) > 1 and work < WORK * judgement.effort(state) and dealt < MOST_DEALS:
        for deal in islice(deals, batch):
            for move, found in worths.items():
                found.append(judgement.worth(deal, played_out(judgement, deal, move), view.seat))
        work += batch * (DEAL_WORK + len(worths) * playout_work)
        dealt, batch = dealt + batch, MORE_DEALS
        best = max(worths.values(), key=sum)
        worths = {
            move: found
            for move, found in worths.items()
            if found is best or _may_be_better(found, best)
        }
    return max(worths, key=lambda move: sum(worths[move]))


def played_out(judgement: Judgement[Any], state: AnyState, move: Move) -> AnyState:
    """Make a move, and finish the round as four club players would."""
    if state.calls.speaker is None:
        cards = state.cards.copy()
        cards.play(cards.order.bits[move.cards[0]])
    else:
        state, _ = judgement.game.apply(state, move)
        while state.calls.speaker is not None:
            state, _ = judgement.game.apply(state, judgement.call(state))
        cards = state.cards
    if cards.turn is not None:
        _play_cards(cards, judgement.chooser(state))
    return state._replace(cards=cards)


def _play_cards(cards: CardPlay, choose: Chooser) -> None:
    hands, legal_from, play = cards.hands, cards.legal, cards.play
    while (seat := cards.turn) is not None:
        hand = hands[seat]
        legal = legal_from(hand)
        play(choose(cards, hand, legal) if legal & legal - 1 else legal)


def _candidates(judgement: Judgement[Any], state: AnyState) -> Sequence[Move]:
    """The club player's move, and each other that could turn out differently."""
    usual, cards = judgement.by_rule(state), state.cards
    if state.calls.speaker is not None:
        return [usual, *judgement.candidates(state)]
    legal = cards.legal(state.hand)
    groups = singles(legal)
    if isinstance(cards, Tricks):
        # Cards are alike if no card that is still in play lies between them.
        live = cards.order.pack & ~cards.gone | sum(cards.trick)
        plain, groups = legal & ~judgement.distinct(state), []
        for card in singles(legal):
            if card & plain and highest(live & SUIT_OF[card.bit_length()] & card - 1) & plain:
                groups[-1] |= card
            else:
                groups.append(card)
    chosen = cards.order.bits[usual.cards[0]]
    others = [cards.order.card(highest(group)) for group in groups if not group & chosen]
    return [usual, *map(PLAY.__getitem__, others)]


def _may_be_better(worths: Sequence[float], best: Sequence[float]) -> bool:
    gaps = [*map(sub, best, worths)]
    mean = sum(gaps) / len(gaps)
    spread = sqrt(sum([(gap - mean) ** 2 for gap in gaps])) / len(gaps)
    return mean < CLEARLY * spread
