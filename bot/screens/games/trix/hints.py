"""The reasons that Trix's hints give. Each is a fact about the player's own cards or the table."""

from bot.screens.games.tricks.hints import card_facts
from bot.screens.words import Words
from games.cards import JACK, Card
from games.game import Events
from games.tricks.masks import ACES_HIGH, PLAIN
from games.tricks.model import Move, View
from games.trix import GAME
from games.trix.rules import Calls, FaceUp
from games.trix.scoring import PENALTIES


def call_reason(words: Words, view: View[Calls, FaceUp], move: Move) -> str:
    if move.kind == "contract":
        return words("trix-why-contract")
    if move.cards:
        return words("trix-why-double")
    return words("trix-why-no-double" if len(view.moves) > 1 else "trix-why-nothing")


def card_reason(words: Words, view: View[Calls, FaceUp], events: Events, card: Card) -> str:
    contract = view.public.calls.contract
    assert contract is not None
    if contract == "trix":
        waiting = [own for own in view.cards if _lies_beyond(own, card)]
        if waiting:
            return words("trix-why-opens", cards=words.cards(waiting))
        return words("tricks-why-search")
    facts = card_facts(GAME, view, events, card)
    if facts.leads:
        safe = facts.higher_out and not facts.lower_out
        return words("trix-why-lowest" if safe else "tricks-why-search")
    if facts.wins:
        return words("tricks-why-search" if facts.could_lose else "trix-why-no-duck")
    if PLAIN.bits[card] & PENALTIES[contract] and not facts.partner_wins:
        return words("trix-why-gives")
    return words("trix-why-ducks" if facts.follows else "trix-why-throws")


def _lies_beyond(own: Card, card: Card) -> bool:
    """Whether `own` cannot go down in the rows before `card` has."""
    far, near, jack = map(ACES_HIGH.index, (own.rank, card.rank, JACK))
    return own.suit == card.suit and (far < near <= jack or jack <= near < far)
