"""What the shared property test needs to know of El-Shayeb's state."""


def cards(state):
    return [card for place in (*state.hands, state.down) for card in place]


def disguise(state, viewer, rng):
    """Swap hidden cards at random, wherever that leaves no pair in a hand."""
    hands = [list(hand) for hand in state.hands]
    hidden = [
        (hand, place)
        for seat, hand in enumerate(hands)
        if seat != viewer
        for place in range(len(hand))
    ]
    for one, here in hidden:
        other, there = rng.choice(hidden)
        one[here], other[there] = other[there], one[here]
        if any(len({card.rank for card in hand}) < len(hand) for hand in (one, other)):
            one[here], other[there] = other[there], one[here]
    holder = next(seat for seat, hand in enumerate(hands) if state.shayeb in hand)
    return state._replace(seed=rng.randbytes(32), hands=tuple(map(tuple, hands)), journey=(holder,))
