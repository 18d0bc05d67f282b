"""The rules beside a literal referee, in seeded games under seeded house rules."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from games.baloot import GAME
from games.baloot.card_play import Announced
from games.baloot.pack import ORDERS, PACK
from games.baloot.projects import projects_in
from games.cards import Suit
from games.game import IllegalMove
from games.house_rules import choices_of
from games.play import Play
from tests.games.baloot import referee
from tests.games.independent_checker import BALOOT_PACK, shuffle


def check_game(number):
    """Compare every offer, announcement and total, and the winners. Returns what came up."""
    rng, deals, log, told, seen = Random(number), count(1), [], [], Counter()
    rules = {rule: rng.choice(values) for rule, values in choices_of(GAME).items()}
    seed, passing = rng.randbytes(32), rng.choice([0, 0.7, 0.85, 0.98])
    play, said = Play.start(GAME, GAME.house_rules(**rules), 4, seed), None
    asking = referee.game(
        rules, play.match.dealer, lambda: shuffle(BALOOT_PACK, seed, f"deal {next(deals)}"), log
    )
    while True:
        try:
            seat, offers = asking.send(said)
        except StopIteration as end:
            winners = end.value
            break
        play = play.dealt() if play.turn is None else play
        assert (play.turn, sorted(map(str, GAME.moves(play._state)))) == (seat, sorted(offers))
        wrong = str(rng.choice([rng.choice(GAME.every_call), f"play {rng.choice(PACK)}"]))
        if wrong not in offers:
            with pytest.raises(IllegalMove):
                play.after(GAME.parse_move(wrong))
        said = "pass" if "pass" in offers and rng.random() < passing else rng.choice(offers)
        before, play = play, play.after(GAME.parse_move(said))
        events = play.events(None, since=before)
        told += [(each.seat, each.word) for each in events if isinstance(each, Announced)]
        seen[said.split()[0]] += 1
        seen["forced"] += "hokum" in offers and "pass" not in offers
        if play.turn is None:
            told.append(("totals", *play.match.totals))
            seen["kaboot"] += play.match.finished[-1].outcome.sheet.taken.kaboot is not None
    assert (told, play.result.over) == (log, True)
    assert [seat for seat in play.result.winners if seat < 2] == winners
    return seen + Counter(each[1] for each in log if each[0] != "totals")


def test_a_few_games_agree():
    seen = sum(map(check_game, range(20)), Counter())
    assert {"ashkal", "qahwa", "ekka", "baloot", "fifty", "forced"} <= set(seen)


@pytest.mark.long
def test_thousands_of_games_agree():
    seen = sum(map(check_game, range(20, 2020)), Counter())
    assert {"kawesh", "kaboot", "hundred", "four-hundred"} <= set(seen)


@pytest.mark.parametrize("hands", [300, pytest.param(10_000, marks=pytest.mark.long)])
def test_hands_rich_in_projects_are_declared_alike(hands):
    rng = Random(hands)
    for _ in range(hands):
        suit, ranks = rng.choice(list(Suit)), rng.sample([1, 9, 10, 11, 12, 13], 2)
        cards = rng.sample([it for it in PACK if it.suit == suit or it.rank in ranks], 8)
        trumps = rng.choice([None, *Suit])
        found = projects_in(ORDERS[trumps], ORDERS[trumps].mask(cards))
        literal = referee.declared([*map(str, cards)], None if trumps is None else trumps.name[0])
        assert [(it.points, it.kind, {*map(str, it.cards)}) for it in found] == [
            (it[0], *it[3:]) for it in literal
        ]
