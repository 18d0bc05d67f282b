"""What the shared property test needs to know of Hand 51's state."""

from itertools import chain, islice


def cards(state):
    melds = [meld.cards for meld in state.melds]
    return list(chain(*state.hands, *melds, state.stock, state.pile))


def disguise(state, viewer, rng):
    """The top discard stays put, and so do the cards counted at the end of a round."""
    counted = state.outcome.held if state.outcome else ()
    shown = {viewer, *(seat for seat, held in enumerate(counted) if held)}
    top = state.pile[-1:] if state.phase != "taken" else ()
    under = state.pile[: len(state.pile) - len(top)]
    hands = [hand for seat, hand in enumerate(state.hands) if seat not in shown]
    hidden = list(chain(*hands, state.stock, under))
    rng.shuffle(hidden)
    supply = iter(hidden)

    def like(cards):
        return tuple(islice(supply, len(cards)))

    return state._replace(
        seed=rng.randbytes(32),
        hands=tuple(
            hand if seat in shown else tuple(sorted(like(hand)))
            for seat, hand in enumerate(state.hands)
        ),
        stock=like(state.stock),
        pile=like(under) + top,
    )
