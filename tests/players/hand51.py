"""A sensible Hand 51 player, who goes by the signs on the buttons, in either language."""

from tests.players.brazillia import least_connected


def choose(text, labels, rng):
    def marked(sign):
        return [place for place, label in enumerate(labels) if sign in label]

    if back := marked("↩") * bool(marked("✓") or "➕" in text):
        return back[0]  # on the picking page, which this player has no use for
    for sign in ("🏁", "✋", "🎴", "❗", "⬇"):
        if places := marked(sign):
            return places[0]
    throws = marked("🗑")
    naturals = [place for place in throws if "🃏" not in labels[place]]
    return least_connected(labels, naturals, rng) if naturals else next(iter(throws), None)
