"""A sensible person playing Hand from the panel alone."""

from bot.screens.words import CARD_FACES, END_ISOLATE, LEFT_TO_RIGHT, words_in
from games.cards import JOKER
from games.hand.solver import unfitted_cards

CARDS = {face: card for card, face in CARD_FACES.items()}
DECLINES = {
    words_in(language)(key)
    for language in ("en", "ar")
    for key in ("hand-label-draw", "hand-label-pass")
}


def choose(text, labels, rng):
    """Finish if possible, never take the first discard, and throw a card that fits nowhere."""
    places, hand = {}, []
    for place, label in enumerate(labels):
        if label.startswith("🏁") or label in DECLINES:
            return place
        card = CARDS.get(label.strip(LEFT_TO_RIGHT + END_ISOLATE))
        if card is not None:
            places[card] = place
            hand.append(card)
    naturals = tuple(card for card in hand if card != JOKER)
    if not naturals:
        return None
    # Jokers are kept, as throwing one asks first. With both, 13 other cards may all have a place.
    spare = unfitted_cards(naturals) or sorted(naturals)
    return places[rng.choice(spare)]
