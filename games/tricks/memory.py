"""What one seat can work out from its view and the events that it saw."""

from collections.abc import Iterator

from games.game import Events
from games.tricks.card_play import CardPlay
from games.tricks.masks import Mask
from games.tricks.model import SEATS, AnyView, Played
from games.tricks.rules import AnyState, AnyTrickGame, State

# Stands for all that is left of a hand that the seat cannot see. It is no card of any pack.
UNSEEN: Mask = 1 << 52


def recalled(game: AnyTrickGame, view: AnyView, events: Events) -> AnyState:
    """The round as it stands, with UNSEEN for the other hands."""
    public = view.public
    *_, (cards, _) = positions(game, view, events)
    return State(public.match, b"", public.calls, cards)


def positions(game: AnyTrickGame, view: AnyView, events: Events) -> Iterator[tuple[CardPlay, Mask]]:
    """Play the round's cards again: yield each position with its card, and the present with 0.

    It is one CardPlay, changed in place. A hand holds the cards that it was later seen to play.
    """
    public = view.public
    calling = public.calls.speaker is not None
    order = game.order if calling else game.order_after(public.calls)
    played = [(each.seat, order.bits[each.card]) for each in events if isinstance(each, Played)]
    hands = [UNSEEN if public.held[seat] else 0 for seat in range(SEATS)]
    hands[view.seat] = order.mask(view.cards)
    for seat, card in played:
        hands[seat] |= card
    cards = CardPlay(order, hands) if calling else game.card_play(public.match, public.calls, hands)
    for _, card in played:
        yield cards, card
        cards.play(card)
    yield cards, 0
