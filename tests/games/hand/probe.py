"""What the shared property test needs to know about Hand's state."""


def cards(state):
    return [*(card for hand in state.hands for card in hand), *state.stock, *state.pile]


def disguise(state, viewer, rng):
    """Discards stay put, since everyone saw them thrown, and so do the hands at a round's end."""
    moving = viewer == state.seat
    shown = range(len(state.hands)) if state.phase == "idle" else {viewer}
    drawn = state.stock[:1] if moving and state.phase == "drawn" else ()

    unseen = [card for seat, hand in enumerate(state.hands) if seat not in shown for card in hand]
    unseen += state.stock[len(drawn) :]
    rng.shuffle(unseen)
    hands = tuple(
        hand if seat in shown else tuple(unseen.pop() for _ in hand)
        for seat, hand in enumerate(state.hands)
    )
    state = state._replace(
        seed=rng.randbytes(32),
        hands=hands,
        stock=(*drawn, *unseen),
    )
    if moving or state.phase not in ("offered", "drawn", "taken"):
        return state
    # How far the mover has got is hidden too, and must suit the cards that it now holds.
    phases = ["drawn"]
    if state.first_discard:
        phases += ["offered", "taken"]
    elif state._replace(phase="offered").finish():
        phases.append("offered")
    return state._replace(phase=rng.choice(phases))
