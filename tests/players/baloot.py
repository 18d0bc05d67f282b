"""A person playing Baloot from the panel alone."""

from bot.screens.words import words_in
from tests.players.tricks import any_card, seen


def in_both(*keys):
    return [words_in(language)(f"baloot-{key}") for language in ("en", "ar") for key in keys]


PASSES = in_both("pass-throughout", "call-pass", "call-pass-second")


def choose(text, labels, rng):
    """Buy a Hokum one time in three, and otherwise pass, for the whole buying if possible."""
    names = [seen(label) for label in labels]
    hokums = [at for at, name in enumerate(names) if name[-1] in "♠♥♦♣" and " " in name]
    passes = [names.index(name) for name in PASSES if name in names]
    if passes and names[passes[-1]].startswith("⏩"):  # on offer before the turn has come
        return None
    if hokums and (not passes or rng.random() < 1 / 3):
        return rng.choice(hokums)
    return passes[0] if passes else any_card(text, labels, rng)
