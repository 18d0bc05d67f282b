"""True things to say for the expert's calls and cards."""

from bot.screens.games.tricks.hints import CardFacts, reason_to_win
from bot.screens.words import Words
from games.baloot.calls import ASHKAL, HOKUM, KAWESH, SUIT_CONFIRMED, Calls
from games.baloot.club_player import to_spare
from games.baloot.pack import ORDERS, SUN, points_of
from games.cards import ACE, Card
from games.tricks.model import PASS, AnyView, Move


def call_reason(words: Words, view: AnyView, move: Move) -> str:
    """Name the cards that matter, with the up-card if the call would bring it."""
    calls: Calls = view.public.calls
    if move == KAWESH:
        return words("baloot-why-kawesh")
    if move == PASS and not calls.bought:
        return words("baloot-why-pass")
    cards = view.cards if calls.bought or move == ASHKAL else (*view.cards, calls.up)
    trumps = SUIT_CONFIRMED.get(move, calls.trumps)
    if move == HOKUM:
        *_, trumps = to_spare(view.public.match, calls, view.seat, SUN.mask(view.cards))
    order = ORDERS[trumps]
    if trumps is None:
        kind, held = "high", order.mask(card for card in cards if card.rank in (ACE, 10))
    else:
        kind, held = "trumps", order.mask(cards) & order.trumps
    holding = words(
        f"baloot-holds-{kind}", count=held.bit_count(), cards=words.cards(order.cards(held)[::-1])
    )
    why = "ashkal" if move == ASHKAL else "buy"
    if calls.bought:
        why = "stay" if move == PASS else "raise"
    return words(f"baloot-why-{why}", holding=holding)


def card_reason(words: Words, view: AnyView, facts: CardFacts, card: Card) -> str:
    order = ORDERS[view.public.calls.trumps]
    points, reason = points_of(order, card), reason_to_win(facts)
    least = min(points_of(order, each) for each in view.playable)
    if reason == "partner-wins" and points > least:
        return words("baloot-why-feed", points=points)
    if reason == "cannot-win" and points == least:
        return words("baloot-why-cheapest")
    return words(f"tricks-why-{reason}")
