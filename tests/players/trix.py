"""A person playing Trix from the panel alone."""

from bot.screens.words import words_in
from games.trix.rules import CONTRACT
from tests.players.tricks import any_card, seen

KEYS = ("trix-no-double", *(f"trix-contract-{contract}" for contract in CONTRACT))
CALLS = {words_in(language)(key) for language in ("en", "ar") for key in KEYS}


def choose(text, labels, rng):
    """Name any contract, and double at whim."""
    calls = [at for at, label in enumerate(labels) if label in CALLS or seen(label)[0] == "×"]
    return rng.choice(calls) if calls else any_card(text, labels, rng)
