"""A sensible Brazillia player, who goes by the signs on the buttons, in either language."""

import re

from games.cards import RANK_NAMES

CARD = re.compile(r"(10|[2-9AJQK])([♠♥♦♣])")
WORTH_TAKING = 3


def choose(text, labels, rng):
    def marked(sign):
        return [place for place, label in enumerate(labels) if sign in label]

    if draw := marked("🎴"):
        take = marked("✋")
        size = int(re.search(r"\d+", labels[take[0]])[0]) if take else 0
        return take[0] if size >= WORTH_TAKING and rng.random() < 0.6 else draw[0]
    if yes := marked("❗"):
        return yes[0]
    if marked("☝"):
        return _lay_or_throw(labels, marked("🏁"), marked("⬇"), marked("🗑"), rng)
    if (back := marked("↩")) and ("➕" in text or marked("⬇")):
        return back[0]  # on the picking page, which this player has no use for
    return None


def _lay_or_throw(labels, emptying, lays, throws, rng):
    # A wild is worth spending only on a bonus, or on an opening.
    good = [place for place in lays if "=" not in labels[place] or "⭐" in labels[place]]
    if emptying or good or not throws:
        return (emptying or good or lays)[0]
    return least_connected(labels, throws, rng, wild="2")


def least_connected(labels, throws, rng, wild=""):
    """The place of the card that has fewest others of its rank, or near it in its suit."""
    cards = {place: CARD.search(labels[place]).groups() for place in throws}

    def connection(place):
        rank, suit = cards[place]
        near = sum(
            other == rank
            or (other_suit == suit and abs(RANK_NAMES.index(other) - RANK_NAMES.index(rank)) <= 2)
            for other, other_suit in cards.values()
        )
        return rank == wild, near, rng.random()

    return min(throws, key=connection)
