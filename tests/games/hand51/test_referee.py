"""Seeded games beside the literal referee, with many near misses tried on both."""

from collections import Counter
from random import Random

import pytest

from games.game import IllegalMove
from games.hand51 import GAME
from games.hand51.model import Take
from games.house_rules import choices_of
from games.melds import Lay
from games.play import Play
from tests.games.hand51.referee import Refused, Round
from tests.games.independent_checker import PACK


def guessed_part(judge, rng):
    """A few held cards, likely to belong together or to the meld that they are put on."""
    held = judge.hands[judge.seat] + judge.pile[-1:] * (not judge.has_drawn)
    index = rng.randrange(len(judge.table)) if judge.table and rng.random() < 0.7 else None
    like = rng.choice(held if index is None else sorted(judge.table[index]))
    alike = rng.choice([lambda card: card[-1] == like[-1], lambda card: card[:-1] == like[:-1]])
    near = [card for card in held if alike(card) or card == "JK"] or held
    cards = rng.sample(near, min(len(near), rng.randint(1, 2) + 2 * (index is None)))
    named = "JK=" + rng.choice([card for card in PACK if alike(card)] or PACK)
    text = " ".join(rng.choice([card, named, named]) if card == "JK" else card for card in cards)
    return text if index is None else f"{text} on {index + 1 + (rng.random() < 0.05)}"


def guessed_move(judge, planned, rng):
    """Something near the planned move, or near a legal lay."""
    parts = planned.partition("lay ")[2].split(", ") if "lay " in planned else []
    if parts and rng.random() < 0.5:
        parts.pop(rng.randrange(len(parts)))
    if not parts or rng.random() < 0.5:
        parts.append(guessed_part(judge, rng))
    verbs = ["lay ", "take and lay "] if judge.has_drawn else ["take and lay ", "lay "]
    if rng.random() < 0.1:
        return rng.choice(["draw", f"throw {rng.choice(PACK)}"])
    return verbs[rng.random() < 0.05] + ", ".join(parts)


def tried_on_both(play, judge, text):
    """The next position, or the reason for which both refuse."""
    try:
        following = play.after(GAME.parse_move(text))
    except IllegalMove as refusal:
        with pytest.raises(Refused):
            judge.play(text)
        return refusal.reason
    judge.play(text)
    return following


def check_game(number, seen):
    rng = Random(number)
    rules = {rule: rng.choice(values) for rule, values in choices_of(GAME).items()}
    seats, seed = rng.choice([2, 3, 4, 4, 5]), rng.randbytes(32)
    play = Play.start(GAME, GAME.house_rules(**rules), seats, seed)
    dealer, totals = play.match.dealer, [0] * seats
    for deal in range(1, rules["rounds"] + 1):
        play = play.dealt() if deal > 1 else play
        judge = Round(rules, seats, (dealer + deal - 1) % seats, seed, deal)
        idle = seats == 5 and rng.random() < 0.15  # so that some rounds use up the stock
        while judge.scores is None:
            assert play.turn == judge.seat
            view = play.view(judge.seat)
            assert sorted(map(str, view.holding.hand)) == sorted(judge.hands[judge.seat])
            planned = (GAME.caretaker if idle else GAME.computers["normal"])(view, (), rng)
            guesses = 0 if idle else 3 if isinstance(planned, Lay | Take) else 1
            texts = [guessed_move(judge, str(planned), rng) for _ in range(guesses)]
            for text in (*texts, str(planned)):
                following = tried_on_both(play, judge, text)
                if isinstance(following, Play):
                    break
                seen[following] += 1
            seen.update(type(event).__name__ for event in following.events(None, since=play))
            play = following
        totals = [total + points for total, points in zip(totals, judge.points(), strict=True)]
        assert (play.turn, list(play.result.totals)) == (None, totals)
        seen["unscored"] += not any(judge.scores)
        seen["hand"] += -60 in judge.scores
    assert play.result.over
    assert play.result.winners == tuple(s for s in range(seats) if totals[s] == min(totals))


def test_a_literal_referee_agrees():
    seen = Counter()
    for number in range(5):
        check_game(number, seen)
    assert {"Took", "WonJoker", "opening", "use-discard", "no-meld", "open-first"} <= set(seen)


@pytest.mark.long
@pytest.mark.parametrize("first", range(5, 2005, 250))
def test_it_agrees_on_two_thousand_games(first):
    seen = Counter()
    for number in range(first, first + 250):
        check_game(number, seen)
    assert all(seen[each] for each in ("Restocked", "unscored", "hand", "keep-one", "two-jokers"))
