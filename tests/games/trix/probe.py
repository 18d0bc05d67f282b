"""What the shared property test needs to know about Trix's state."""

from games.trix.rows import JACKS, next_cards
from games.trix.scoring import DOUBLES
from tests.games.tricks.probe import cards, reshuffled

__all__ = ["cards", "disguise"]


def disguise(state, viewer, rng):
    """Doubles are hidden until all four have answered, and then their cards stay put.

    So do the cards that fit the rows now or after one more move, since the table passes in public
    a seat that has none of them.
    """
    calls, play = state.calls, state.cards
    if calls.contract is None:
        return reshuffled(state, viewer, rng, JACKS)
    if calls.contract == "trix":
        return reshuffled(state, viewer, rng, play.wanted | next_cards(play.gone | play.wanted))
    if not calls.doubling:
        return reshuffled(state, viewer, rng, sum(calls.doubled))
    state = reshuffled(state, viewer, rng)
    doubled = list(calls.doubled)
    for step in range((calls.speaker - calls.owner) % 4):
        if (seat := (calls.owner + step) % 4) != viewer:
            doubled[seat] = state.cards.hands[seat] & DOUBLES[calls.contract] & rng.getrandbits(52)
    return state._replace(calls=calls._replace(doubled=tuple(doubled)))
