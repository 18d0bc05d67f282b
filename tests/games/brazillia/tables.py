"""States set up by hand."""

from games.brazillia import GAME, read_meld
from games.brazillia.lays import Holding
from games.brazillia.model import Phase
from games.brazillia.options import Rules
from games.brazillia.scoring import Sheet
from games.brazillia.solver.parts import smallest_parts
from games.cards import card_of, parse_cards
from games.match import Match, RoundScore
from games.melds import without
from games.play import Play

SEED = bytes(32)


def melds_of(text):
    return tuple(read_meld(parse_cards(meld)) for meld in text.split(",") if meld.strip())


def holding(hand, melds="", opening=0, keep=2):
    return Holding(tuple(sorted(parse_cards(hand))), melds_of(melds), opening, keep)


def first_deal(rules, seats, seed):
    return GAME.deal(Match.begin(GAME, rules, seats, seed, GAME.version), seed)


def with_totals(state, totals, rounds=1):
    """As though so many rounds had been played, and had come to these totals."""
    match = state.match
    for points in (totals, *[(0,) * len(totals)] * (rounds - 1)):
        match = match.scored(GAME, RoundScore(points, Sheet(None, (), ())))
    return state._replace(match=match)


def table(hand, melds="", *, seats=2, pile="", phase=Phase.PLAY, rules=None, **changes):
    """Seat 0 is to move. The other cards are those of a real deal, so some appear too often."""
    state, _ = first_deal(Rules(**rules or {}), seats, SEED)
    return state._replace(
        hands=(tuple(sorted(parse_cards(hand))), *state.hands[1:]),
        melds=(melds_of(melds), *state.melds[1:]),
        pile=parse_cards(pile),
        phase=phase,
        turn=0,
    )._replace(**changes)


def under_opening(state):
    return state._replace(openings=(75, *state.openings[1:]))


def after(state, *moves):
    for move in moves:
        state = Play(GAME, state, ()).after(GAME.parse_move(move))._state
    return state


def sheet_of(state):
    return state.match.finished[0].outcome


def close_cards(rng):
    """Two decks' cards from a few ranks and suits, with some 2s, shuffled: melds abound."""
    low, suits = rng.randint(1, 13), rng.sample(range(4), rng.choice((1, 1, 2, 3)))
    ranks = {(low + step) % 13 + 1 for step in range(rng.randint(9, 13) // len(suits))} - {2}
    cards = [card_of(rank, suit) for rank in ranks for suit in suits] * 2
    cards += rng.sample([card_of(2, suit) for suit in (*suits, (suits[0] + 1) % 4)] * 2, 3)
    rng.shuffle(cards)
    return cards


def small_holding(rng):
    """A few cards, with melds that they may fit, or else under the opening rule."""
    cards, melds = close_cards(rng), []
    opening = rng.choice((0, 0, 75))
    for _ in range(rng.randint(0, 2)):
        seeds = smallest_parts(Holding(tuple(sorted(cards)), ()))
        if not seeds or len(cards) < 11:
            break
        meld = read_meld(rng.choice(seeds).cards)
        cards = list(without(cards, meld.cards))
        for _ in range(rng.randint(0, 4)):
            if fitting := [card for card in cards if card in meld.takes]:
                meld = meld.plus((fitting[0],))
                cards.remove(fitting[0])
        melds.append(meld)
    size = rng.randint(1, 7)
    if opening:
        cards = [card for meld in melds for card in meld.cards] + cards
        laid = sum(len(meld.cards) for meld in melds)
        size, melds = min(max(laid + rng.randint(0, 3), 7), 11), []
    return Holding(tuple(sorted(cards[:size])), tuple(melds), opening, rng.choice((1, 2, 2)))
