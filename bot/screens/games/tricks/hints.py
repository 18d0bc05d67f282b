"""What is true of a card that the expert advises. A game turns these facts into a reason."""

from typing import NamedTuple

from games.cards import Card
from games.game import Events
from games.tricks.card_play import Tricks
from games.tricks.masks import SUIT_OF
from games.tricks.memory import recalled
from games.tricks.model import SEATS, AnyView, partner_of
from games.tricks.rules import AnyTrickGame


class CardFacts(NamedTuple):
    leads: bool
    last: bool  # it ends the trick
    wins: bool  # so far
    could_win: bool  # some legal card would
    could_lose: bool
    partner_wins: bool  # before this card
    follows: bool
    trump: bool
    higher_out: bool  # another hand holds a higher card of its suit
    lower_out: bool


def card_facts(game: AnyTrickGame, view: AnyView, events: Events, card: Card) -> CardFacts:
    tricks = recalled(game, view, events).cards
    assert isinstance(tricks, Tricks)
    order, hand, led = tricks.order, tricks.hands[view.seat], tricks.led
    bit, legal, better = order.bits[card], tricks.legal(hand), tricks.better if led else 0
    out = order.pack & ~tricks.gone & ~hand & SUIT_OF[bit.bit_length()]
    in_teams = view.public.match.in_teams
    return CardFacts(
        leads=not led,
        last=len(tricks.trick) == SEATS - 1,
        wins=bool(bit & better),
        could_win=bool(legal & better),
        could_lose=bool(legal & ~better),
        partner_wins=bool(led) and in_teams and tricks.winner == partner_of(view.seat),
        follows=bool(bit & led),
        trump=bool(bit & order.trumps),
        higher_out=out > bit,
        lower_out=bool(out & bit - 1),
    )


def reason_to_win(facts: CardFacts) -> str:
    """The reason for a card, where tricks are wanted, as the end of a key in tricks.ftl."""
    if facts.leads:
        if facts.trump and (facts.higher_out or facts.lower_out):
            return "draws-trumps"
        return "search" if facts.higher_out else "top"
    if facts.partner_wins:
        return "search" if facts.wins else "partner-wins"
    if not facts.wins:
        return "search" if facts.could_win else "cannot-win"
    if facts.last:
        return "takes"
    if not facts.follows:
        return "trumps"
    return "beats" if facts.higher_out else "top"
