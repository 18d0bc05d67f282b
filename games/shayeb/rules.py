"""How El-Shayeb is dealt, played and scored."""

from collections.abc import Sequence
from random import Random

from games.cards import DECK, Card, Cards, parse_card
from games.game import Dealt, Events, Game, IllegalMove
from games.match import RoundScore
from games.shayeb import computers
from games.shayeb.model import (
    Draw,
    Drew,
    Kept,
    Opened,
    Outcome,
    Public,
    Safe,
    ShayebMatch,
    State,
    View,
)
from games.shayeb.options import Rules
from games.shuffle import shuffled

# A hand holds no pair, so at most one card of each rank.
_DRAWS = tuple(Draw(place) for place in range(13))
_DRAWS_BY_TEXT = {str(draw): draw for draw in _DRAWS}


class Shayeb(Game[Rules, State, Draw, Public, View]):
    name = "shayeb"
    house_rules = Rules
    lowest_wins = True
    fill_to = 4
    computers = computers.BY_LEVEL

    def seat_counts(self, rules: Rules) -> range:
        return range(3, 7)

    def deal(self, match: ShayebMatch, seed: bytes) -> tuple[State, Events]:
        rules, seats, dealer, number = match.rules, match.seats, match.dealer, match.deal
        if rules.shayeb == "random":
            shayeb = shuffled(DECK, seed, "shayeb")[number - 1]
        else:
            shayeb = parse_card(rules.shayeb)
        deck = [card for card in DECK if card.rank != shayeb.rank or card == shayeb]
        deck = shuffled(deck, seed, f"deal {number}")

        hands: tuple[Cards, ...] = ()
        down: Cards = ()
        events: Events = ()
        shown: Events = ()
        for seat in range(seats):
            dealt = tuple(deck[(seat - dealer - 1) % seats :: seats])
            kept, pairs = _paired_off(dealt)
            # The last of three alike tends to lie near the end, so dealt order is not pure chance.
            hands += (_mixed(kept, seed, f"mix {number} {seat}") if rules.mix else kept,)
            down += pairs
            events += (Dealt(seat, dealt),)
            shown += (Opened(seat, pairs, len(kept)),)
        events += shown + tuple([Safe(seat) for seat in range(seats) if not hands[seat]])

        journey = tuple([seat for seat in range(seats) if shayeb in hands[seat]])
        turn, giver = _next_draw(hands, dealer)
        return State(match, seed, shayeb, hands, down, turn, giver, 0, journey), events

    def moves(self, state: State) -> Sequence[Draw]:
        return () if state.turn is None else _DRAWS[: len(state.hands[state.giver])]

    def apply(self, state: State, move: Draw) -> tuple[State, Events]:
        match, seed, shayeb, hands, down, seat, giver, turns, journey = state
        assert seat is not None
        place, offered, held = move.place, hands[giver], hands[seat]
        if not 0 <= place < len(offered):
            raise IllegalMove("no-such-card", number=len(offered))

        card, offered = offered[place], offered[:place] + offered[place + 1 :]
        mate = _place_of_rank(held, card.rank)
        events: Events
        if mate is None:
            held += (card,)
            events = (Drew(seat, giver, place), Kept(seat, giver, card))
            if card == shayeb:
                journey += (seat,)
        else:
            pair, held = (card, held[mate]), held[:mate] + held[mate + 1 :]
            down += pair
            events = (Drew(seat, giver, place, pair, None if match.rules.mix else mate),)
        if not offered:
            events += (Safe(giver),)
        if not held:
            events += (Safe(seat),)

        if match.rules.mix:
            draws = match.earlier_turns + turns + 1
            offered = _mixed(offered, seed, f"giver {draws}")
            held = _mixed(held, seed, f"drawer {draws}")
        changed = list(hands)
        changed[giver], changed[seat] = offered, held
        hands = tuple(changed)
        turn, giver = _next_draw(hands, seat)
        return State(match, seed, shayeb, hands, down, turn, giver, turns + 1, journey), events

    def parse_move(self, text: str) -> Draw:
        if text not in _DRAWS_BY_TEXT:
            raise IllegalMove("unreadable")
        return _DRAWS_BY_TEXT[text]

    def public(self, state: State) -> Public:
        counts = tuple(map(len, state.hands))
        return Public(state.match, state.shayeb, counts, state.down, state.turn, state.giver)

    def view(self, state: State, seat: int) -> View:
        return View(self.public(state), seat, state.hands[seat])

    def score(self, state: State) -> RoundScore[Outcome]:
        outcome = Outcome(state.shayeb, state.journey)
        penalties = tuple([int(seat == outcome.loser) for seat in range(state.match.seats)])
        return RoundScore(penalties, outcome)

    def is_over(self, match: ShayebMatch) -> bool:
        return len(match.finished) == match.rules.rounds

    def feat(self, match: ShayebMatch, side: int) -> int:
        """How often the seat was left with the Shayeb."""
        return match.totals[side]

    def caretaker(self, view: View, events: Events, rng: Random) -> Draw:
        return computers.easy(view, events, rng)


def _paired_off(dealt: Cards) -> tuple[Cards, Cards]:
    """The cards kept, in dealt order, and the pairs, by rank so as to hide that order."""
    single: dict[int, Card] = {}
    paired: list[Card] = []
    for card in dealt:
        if card.rank in single:
            paired += single.pop(card.rank), card
        else:
            single[card.rank] = card
    return tuple(single.values()), tuple(sorted(paired, key=lambda card: (card.rank, card)))


def _place_of_rank(hand: Cards, rank: int) -> int | None:
    for place, card in enumerate(hand):
        if card.rank == rank:
            return place
    return None


def _mixed(hand: Cards, seed: bytes, label: str) -> Cards:
    return tuple(shuffled(hand, seed, label)) if len(hand) > 1 else hand


def _next_draw(hands: tuple[Cards, ...], last: int) -> tuple[int | None, int]:
    """Who draws after seat `last`, and from whom. Nobody does, once one seat alone has cards."""
    seats = len(hands)
    turn, giver = (last + 1) % seats, last
    while not hands[turn]:
        turn = (turn + 1) % seats
    while not hands[giver]:
        giver = (giver - 1) % seats
    return None if turn == giver else turn, giver
