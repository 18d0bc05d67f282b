"""What the shared property test needs to know about the state of a trick game."""

from games.tricks.masks import singles


def cards(state):
    play = state.cards
    return [*play.order.cards(sum(play.hands) + play.gone), *state.stock]


def reshuffled(state, viewer, rng, shown=0):
    """Share out again the cards in the other hands, but for those that are `shown`."""
    play = state.cards.copy()
    hidden = {seat: hand & ~shown for seat, hand in enumerate(play.hands) if seat != viewer}
    unseen = singles(sum(hidden.values()))
    rng.shuffle(unseen)
    for seat, hand in hidden.items():
        play.hands[seat] ^= hand ^ sum(unseen.pop() for _ in range(hand.bit_count()))
    return state._replace(seed=rng.randbytes(32), cards=play)
