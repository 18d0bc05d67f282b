"""Playing a card in a trick game, from the panel alone."""

import re

from bot.screens.text import unmarked

_UNSEEN = dict.fromkeys(map(ord, "\u200e\u200f\u2066\u2068\u2069\ufe0e\ufe0f"))
_CARD = r"(?:10|[2-9JQKA])?[♠♥♦♣]"


def seen(text):
    return unmarked(text).translate(_UNSEEN)


def any_card(text, labels, rng):
    """Tap a card that the prompt allows: it names some cards, a suit, or nothing for any."""
    cards = {seen(label): at for at, label in enumerate(labels) if re.fullmatch(_CARD, seen(label))}
    if not cards:
        return None
    (prompt,) = [line for line in seen(text).splitlines() if line.startswith(("▶", "◀"))]
    allowed = tuple(re.findall(_CARD, prompt)) or ""
    return rng.choice([place for card, place in cards.items() if card.endswith(allowed)])
