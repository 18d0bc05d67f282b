"""What the shared property test needs to know about Baloot's state."""

from games.baloot.card_play import BalootTricks
from games.tricks.masks import singles
from tests.games.tricks import probe


def cards(state):
    return [*probe.cards(state), *(() if state.calls.bought else [state.calls.up])]


def disguise(state, viewer, rng):
    """Exchange hidden cards, the stock's too, but for what the table has said or is to say next."""
    play, order = state.cards.copy(), state.cards.order
    play.hands.append(order.mask(state.stock))
    holders = [seat for seat, hand in enumerate(play.hands) if hand and seat != viewer]
    told, up = announced(state.cards), order.bits[state.calls.up]
    for _ in range(60 * (len(holders) > 1)):
        pair = rng.sample(holders, 2)
        moved = sum(rng.choice(singles(play.hands[seat])) for seat in pair)
        tried = play.copy()
        for seat in pair:
            tried.hands[seat] ^= moved
        if not moved & up and announced(tried) == told:
            play = tried
    stock = list(order.cards(play.hands.pop()))
    rng.shuffle(stock)
    return state._replace(seed=rng.randbytes(32), cards=play, stock=tuple(stock))


def announced(play):
    """The names of the projects up to the mover's, and the cards of those that count."""
    if not isinstance(play, BalootTricks):
        return None
    declared, counted, _ = play.declarations()
    asked = [seat for seat in range(4) if seat == play.turn or play.hands[seat].bit_count() < 8]
    return [[project.kind for project in declared[seat]] for seat in asked], counted
