"""The expert of release 1.0.0, kept as a yardstick. Do not improve it.

Bonuses come from long clean melds, and those need many cards, which only the pile gives. So the
expert takes the pile readily, builds runs before sets, keeps its 2s, and lays the rest only when
its hand is nearly empty or the round may be about to end.

Where the last card may be thrown there is no time for that, and it plays as in first_race.py.
"""

from functools import partial
from random import Random

from benchmarks.league.first_race import Race
from games.brazillia.computers import connection, forced_lay
from games.brazillia.lays import Holding, Melds
from games.brazillia.melds import SEVEN, TWOS, VALUES, points_of
from games.brazillia.model import SIDE_STACK_SIZE, TookPile, View
from games.brazillia.moves import TAKE, Move
from games.brazillia.scoring import score_side
from games.brazillia.solver import emptying_lay, wanted_lay
from games.cards import Card, Cards
from games.game import Events
from games.melds import DRAW, THROWS, Laid, Lay, Part, Threw

NEARLY_EMPTY = 4  # a hand this small plays for the side stack, or for the finish
BIG_PILE = 4  # worth taking even then
SHORTEST_SET = 4  # fewer cards of a rank are of more use in runs
UNSEEN_CARD = 9  # the mean value of a card


def expert(view: View, events: Events, rng: Random) -> Move:
    if view.public.match.rules.discard_last:
        return _racing(view)
    if not view.may_lay:
        return TAKE if view.may_take and _wants_pile(view) else DRAW
    if lay := _lay(view):
        return lay
    if not view.may_throw:
        return forced_lay(view.holding)
    return THROWS[discard(view, events, rng)]


def _racing(view: View) -> Move:
    race = Race(view, may_end_soon(view))
    if not view.may_lay:
        return TAKE if view.may_take and race.wants_pile() else DRAW
    if (lay := race.way_out()) and not _loses_the_game(view, lay):
        return lay
    return race.move()


def may_end_soon(view: View) -> bool:
    """Whether this may be the seat's last turn of the round."""
    public = view.public
    if public.stock + SIDE_STACK_SIZE * public.side_stacks < public.match.seats:
        return True
    others = [size for seat, size in enumerate(public.hand_sizes) if seat != view.seat]
    return not public.side_stacks and min(others) <= NEARLY_EMPTY


def _wants_pile(view: View) -> bool:
    holding, pile = view.holding, view.public.pile
    if may_end_soon(view):
        return _cash_value(holding.taking(pile)) > _cash_value(holding)
    if len(pile) >= (2 if len(holding.hand) > NEARLY_EMPTY else BIG_PILE):
        return True
    return any(card in TWOS or _fits(card, holding.melds) for card in pile)


def _fits(card: Card, melds: Melds) -> bool:
    return any(card in meld.takes for meld in melds)


def _cash_value(holding: Holding) -> int:
    """What the side's melds and this hand would score once all that can be laid is down."""
    if lay := wanted_lay(holding, _worth_now):
        holding = holding.after(lay)
    return sum(meld.points + meld.bonus for meld in holding.melds) - points_of(holding.hand)


def _lay(view: View) -> Lay | None:
    holding = view.holding
    if (lay := emptying_lay(holding)) and not _loses_the_game(view, lay):
        return lay
    if may_end_soon(view):
        return wanted_lay(holding, _worth_now)
    hurried = len(holding.hand) <= NEARLY_EMPTY or holding.opening > 0
    return wanted_lay(holding, partial(_worth_later, hurried))


def _loses_the_game(view: View, lay: Lay) -> bool:
    """Whether going out would end the game with another side ahead, by the cards on show."""
    public, match = view.public, view.public.match
    if public.side_stacks:
        return False
    totals = list(match.totals)
    for side, melds in enumerate(public.melds):
        ours = side == view.side
        score = score_side(
            match.rules,
            view.holding.after(lay).melds if ours else melds,
            (),
            finished=ours,
            took_side_stack=public.stacks_taken[side] > 0,
        )
        unseen = sum(public.hand_sizes[seat] for seat in match.sides[side] if seat != view.seat)
        totals[side] += sum(score) - UNSEEN_CARD * unseen
    return max(totals) >= match.rules.target and max(totals) > totals[view.side]


def _worth_now(holding: Holding, part: Part) -> float:
    """For what may be the last turn: bonuses, then plain cards, and wilds where they earn most."""
    gain, wild = holding.bonus_gain(part), holding.spends_wild(part)
    points = gain + 2 * points_of(part.cards)  # laid for, and no longer against
    if points <= 0:
        return 0
    if gain > 0:
        return 10 * points - 500 * wild
    return points / 100 if wild else points + 50 * (part.onto is not None)


def _worth_later(hurried: bool, holding: Holding, part: Part) -> float:
    """While there is time: keep melds clean, and keep cards free for runs."""
    meld, gain = holding.meld_of(part), holding.bonus_gain(part)
    if gain < 0:
        return 0
    if holding.needs_wild(part):
        return gain / 100 if hurried else 0
    if part.onto is None:
        if meld.suit is None and len(meld.cards) < SHORTEST_SET and not hurried:
            return 0
    elif holding.melds[part.onto].is_seven:
        return 2 + gain
    return gain + 10 * min(len(meld.cards), SEVEN) + 5 * (meld.suit is not None)


def discard(view: View, events: Events, rng: Random) -> Card:
    holding, public = view.holding, view.public
    follower = (view.seat + 1) % public.match.seats
    their_melds = public.melds[public.match.side_of(follower)]
    their_cards = _known_cards(events, follower)
    our_runs = tuple(card for meld in holding.melds if meld.suit is not None for card in meld.cards)
    ending = may_end_soon(view)

    def use_to_us(card: Card) -> float:
        if ending:
            return -VALUES[card] / 5
        return (
            20 * (card in TWOS)
            + 6 * _fits(card, holding.melds)
            + 0.5 * min(connection(card, holding.hand), 6)
            + 0.3 * connection(card, (card, *our_runs))
            - VALUES[card] / 50
        )

    def use_to_them(card: Card) -> float:
        fed = [len(meld.cards) for meld in their_melds if card in meld.takes]
        return 3 * bool(fed) + 3 * (SEVEN - 1 in fed) + 0.5 * connection(card, (card, *their_cards))

    return min(view.throwable, key=lambda card: (use_to_us(card) + use_to_them(card), rng.random()))


def _known_cards(events: Events, seat: int) -> Cards:
    """What the seat has taken from the pile and not played since."""
    known: list[Card] = []
    for event in events:
        if event.seat != seat:
            continue
        if isinstance(event, TookPile):
            known += event.cards
        elif isinstance(event, Laid | Threw):
            for card in event.cards if isinstance(event, Laid) else (event.card,):
                if card in known:
                    known.remove(card)
    return tuple(known)
