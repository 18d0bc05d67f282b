"""Deals of Tarneeb for each CPU-second, beside RLCard's bridge and OpenSpiel's spades."""

from collections import Counter
from collections.abc import Callable
from random import Random
from time import process_time

from benchmarks.rig.rows import Row, at_least
from games.match import Match
from games.tarneeb import GAME
from games.tarneeb.computers import TarneebJudgement
from games.tricks.model import SEATS
from games.tricks.search import played_out

ROUNDS, SECONDS, POSITIONS = 10, 0.3, 50
MATCH = Match.begin(GAME, GAME.house_rules(dealer_must_bid=True), SEATS, b"", GAME.version)
Player = Callable[[Random], object]


def _random_deal(rng: Random) -> None:
    state, _ = GAME.deal(MATCH, rng.randbytes(32))
    while moves := GAME.moves(state):
        state, _ = GAME.apply(state, rng.choice(moves))


def _bridge() -> Player:
    """Its game object alone, with no environment to encode states."""
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()
    game.np_random.seed(0)

    def play(rng: Random) -> None:
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))

    return play


def _playout(rng: Random) -> Player:
    """All 52 cards from the first lead, each chosen by a club player's rules, and the score."""
    judgement, leads = TarneebJudgement(GAME), []
    for _ in range(POSITIONS):
        state, _ = GAME.deal(MATCH, rng.randbytes(32))
        while state.calls.speaker is not None:
            state, _ = GAME.apply(state, judgement.call(state))
        leads.append((state, judgement.by_rule(state)))

    def play(rng: Random) -> float:
        state, lead = rng.choice(leads)
        return judgement.worth(state, played_out(judgement, state, lead), 0)

    return play


def _spades(rng: Random) -> Player:
    """All 52 cards from the first lead, each chosen at random, and the score."""
    import pyspiel

    game, leads = pyspiel.load_game("spades"), []
    for _ in range(POSITIONS):
        state = game.new_initial_state()
        for _ in range(52 + SEATS):  # the deal and the bids
            state.apply_action(rng.choice(state.legal_actions()))
        leads.append(state)

    def play(rng: Random) -> object:
        state = rng.choice(leads).clone()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return state.returns()

    return play


async def measure(scale: float) -> list[Row]:
    rng = Random(0)
    players = (_random_deal, _bridge(), _playout(rng), _spades(rng))
    deals, seconds = Counter[Player](), dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for play in players:
            began = process_time()
            while (spent := process_time() - began) < SECONDS * scale:
                play(rng)
                deals[play] += 1
            seconds[play] += spent
    ours, bridge, playouts, spades = (deals[play] / seconds[play] for play in players)
    return [
        at_least(
            "Random tarneeb: deals per CPU-second",
            f"{ours:,.0f}",
            f"RLCard's bridge: {bridge:,.0f}",
            ours / bridge,
            2,
        ),
        Row(
            "The trick search: playouts per CPU-second",
            f"{playouts:,.0f}",
            f"OpenSpiel's spades: {spades:,.0f}",
            f"{playouts / spades:.2f}×",
        ),
    ]
