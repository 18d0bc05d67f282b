"""What the shared property test needs to know about Trix's state."""

from games.trix.scoring import DOUBLES
from tests.games.tricks.probe import cards, reshuffled

__all__ = ["cards", "disguise"]


def disguise(state, viewer, rng):
    """Doubles are hidden until all four have answered, and then their cards stay put."""
    calls = state.calls
    if not calls.doubling:
        # In the Trix contract the mover has been seen to hold a card that fits.
        fitting = getattr(state.cards, "wanted", 0)
        return reshuffled(state, viewer, rng, sum(calls.doubled) | fitting)
    state = reshuffled(state, viewer, rng)
    doubled = list(calls.doubled)
    for step in range((calls.speaker - calls.owner) % 4):
        if (seat := (calls.owner + step) % 4) != viewer:
            doubled[seat] = state.cards.hands[seat] & DOUBLES[calls.contract] & rng.getrandbits(52)
    return state._replace(calls=calls._replace(doubled=tuple(doubled)))
