"""A person playing Tarneeb from the panel alone."""

from tests.players.tricks import any_card, seen

PASS, LOWEST_BID = ("Pass", "باس"), ("Bid 7", "طلب 7")


def choose(text, labels, rng):
    """Open the bidding half the time, never raise, and name any suit."""
    names = [seen(label) for label in labels]
    calls = [at for at, name in enumerate(names) if name in PASS + LOWEST_BID or name[0] in "♠♥♦♣"]
    return rng.choice(calls) if calls else any_card(text, labels, rng)
