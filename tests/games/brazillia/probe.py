"""What the shared property test needs to know of Brazillia's state."""

from itertools import chain, islice

from games.brazillia import GAME


def cards(state):
    melds = [meld.cards for side in state.melds for meld in side]
    return list(chain(*state.hands, *state.side_stacks, *melds, state.stock, state.pile))


def disguise(state, viewer, rng):
    others = [hand for seat, hand in enumerate(state.hands) if seat != viewer]
    hidden = list(chain(*others, *state.side_stacks, state.stock))
    for _ in range(50):
        rng.shuffle(hidden)
        disguised = _redealt(state, viewer, iter(hidden))._replace(seed=rng.randbytes(32))
        if state.turn is None or GAME.moves(disguised):
            return disguised
    # The player to move must lay, which hardly any other cards allow: that hand stays.
    mover = state.hands[state.turn]
    blanked = state._replace(hands=_with(state.hands, state.turn, ()), turn=None)
    disguised = disguise(blanked, viewer, rng)
    return disguised._replace(hands=_with(disguised.hands, state.turn, mover), turn=state.turn)


def _with(hands, seat, hand):
    return (*hands[:seat], hand, *hands[seat + 1 :])


def _redealt(state, viewer, supply):
    def like(cards):
        return tuple(islice(supply, len(cards)))

    return state._replace(
        hands=tuple(
            hand if seat == viewer else tuple(sorted(like(hand)))
            for seat, hand in enumerate(state.hands)
        ),
        side_stacks=tuple(map(like, state.side_stacks)),
        stock=like(state.stock),
    )
