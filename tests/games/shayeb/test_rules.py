from collections import Counter
from random import Random
from statistics import fmean, stdev

import pytest

from games.cards import format_cards, parse_card, parse_cards
from games.game import Dealt, IllegalMove
from games.play import Play
from games.shayeb import GAME, rules
from games.shayeb.model import Draw, Drew, Kept, Opened, Outcome, Safe
from games.shayeb.options import Rules
from tests.games.playouts import at_random, playout
from tests.games.shayeb.tables import position, taking

KH = parse_card("KH")


def start(seats=4, seed=0, **changed):
    return Play.start(GAME, Rules(**changed), seats, str(seed).encode())


def hands(play):
    return [format_cards(play.view(seat).hand) for seat in range(len(play.public().counts))]


def dealt_to(play, seat):
    return next(event.cards for event in play.events(seat) if isinstance(event, Dealt))


def deals(play):
    positions = playout(play, at_random, Random(0))
    return [play, *(end.dealt() for end, move in positions if not (move or end.result.over))]


@pytest.mark.parametrize("shayeb", ["KH", "QS", "random"])
def test_49_cards_are_dealt_and_the_shayeb_is_alone_in_its_rank(shayeb):
    play = start(shayeb=shayeb)
    cards, old_man = [c for seat in range(4) for c in dealt_to(play, seat)], play.public().shayeb
    assert len(cards) == len(set(cards)) == 49
    assert [card for card in cards if card.rank == old_man.rank] == [old_man]
    assert shayeb in ("random", str(old_man))


def test_a_random_shayeb_is_never_the_same_card_twice_in_a_game():
    for seed in range(20):
        rounds = deals(start(3, seed, shayeb="random", rounds=7))
        assert len({play.public().shayeb for play in rounds}) == 7


def test_the_seat_that_is_dealt_to_first_plays_first_and_the_deal_moves_on():
    firsts = []
    for play in deals(start()):
        assert len(dealt_to(play, play.turn)) == 13
        assert play.public().giver == (play.turn - 1) % 4
        firsts.append(play.turn)
    assert firsts == [(firsts[0] + later) % 4 for later in range(5)]
    assert {start(seed=seed).turn for seed in range(30)} == {0, 1, 2, 3}


def test_pairs_go_down_after_the_deal_and_of_three_alike_the_last_dealt_stays():
    for seed in range(20):
        play = start(3, seed, mix=False)
        for opened in (event for event in play.events(None) if isinstance(event, Opened)):
            dealt = dealt_to(play, opened.seat)
            alike = Counter(card.rank for card in dealt)
            last = {card.rank: card for card in dealt}
            kept = tuple(card for card in dealt if alike[card.rank] % 2 and last[card.rank] == card)
            assert play.view(opened.seat).hand == kept
            assert sorted(opened.pairs + kept) == sorted(dealt)


def stack_the_deck(monkeypatch, hands):
    """Seat 0 deals, so seat 1 gets the first card, and 17 in all."""
    first, second, third = (list(parse_cards(hand)) for hand in hands)
    deck = [card for cards in zip(second, third, first, strict=False) for card in cards]
    monkeypatch.setattr("games.match.number_below", lambda *_: 0)
    monkeypatch.setattr(rules, "shuffled", lambda *_: [*deck, second[-1]])


def fours(ranks):
    return " ".join(rank + suit for rank in ranks.split() for suit in "SHDC")


def test_a_seat_emptied_by_the_deal_is_safe_and_is_not_drawn_from(monkeypatch):
    second, third = fours("5 6 7") + " 8S 8H 8D 9S KH", fours("10 J Q") + " 8C 9H 9D 9C"
    stack_the_deck(monkeypatch, [fours("A 2 3 4"), second, third])
    play = start(3, mix=False)
    assert Safe(0) in play.events(None)
    assert (play.turn, play.public().giver) == (1, 2)


def test_a_round_can_end_with_its_deal(monkeypatch):
    stack_the_deck(monkeypatch, [fours("A 2 3 4"), fours("5 6 7 8") + " KH", fours("9 10 J Q")])
    play = start(3, mix=False)
    assert play.turn is None
    assert play.result.totals == (0, 1, 0)


def test_a_card_that_does_not_pair_goes_to_the_end_and_the_rest_close_up():
    play = taking(position("2S 3S 4S", "5S 2H KH", "3H 4H 5H"), "3S")
    assert hands(play) == ["2S 4S", "5S 2H KH 3S", "3H 4H 5H"]
    assert (play.turn, play.public().giver) == (2, 1)


def test_a_card_that_does_not_pair_is_known_only_to_the_two_concerned():
    before = position("2S 3S 4S", "5S 2H KH", "3H 4H 5H")
    play, drew = taking(before, "3S"), Drew(1, giver=0, place=1)
    for viewer in (0, 1):
        assert play.events(viewer, since=before) == (drew, Kept(1, 0, parse_card("3S")))
    for viewer in (2, None):
        assert play.events(viewer, since=before) == (drew,)


@pytest.mark.parametrize(("mix", "mate_place"), [(False, 1), (True, None)])
def test_a_pair_goes_down_in_public_with_its_places_if_they_matter(mix, mate_place):
    before = position("2S 3S 4S", "5S 2H KH", "3H 4H 5H", mix=mix)
    play, pair = taking(before, "2S"), parse_cards("2S 2H")
    assert play.events(None, since=before) == (Drew(1, 0, 0, pair, mate_place),)
    assert (play.public().down, play.public().counts) == (pair, (2, 2, 3))


def test_mixing_loses_track_of_a_card_in_both_hands():
    before = position("2S 3S 4S 6S", "5S KH", "2H 3H 4H 5H 6H", mix=True)._state
    seeds = (before._replace(seed=bytes([seed])) for seed in range(100))
    mixed = [GAME.apply(state, Draw(0))[0].hands for state in seeds]
    assert len({hands[0] for hands in mixed}) == len({hands[1] for hands in mixed}) == 6
    assert len({hands[2] for hands in mixed}) == 1


def test_losing_or_pairing_the_last_card_is_safety_and_safe_seats_are_skipped():
    before = position("2S", "2H", "3S KH", "3H 4S", "4H")
    play = taking(before, "2S")
    assert play.events(None, since=before)[1:] == (Safe(0), Safe(1))
    assert (play.turn, play.public().giver) == (2, 4)


def test_the_round_ends_when_one_seat_alone_has_cards():
    play = taking(position("KH 2S", "2H", ""), "KH", "2H")
    assert play.turn is None
    assert [each.outcome for each in play.match.finished] == [Outcome(KH, journey=(0, 1))]
    assert (play.result.totals, play.result.round_winners) == ((0, 1, 0), ((0, 2),))
    assert not play.result.over
    with pytest.raises(IllegalMove, match="round over"):
        play.after(Draw(0))


def test_the_fewest_points_win_and_a_tie_shares_the_win():
    earlier = (Outcome(KH, (0,)), Outcome(KH, (2, 3)))
    play = taking(position("KH 2S", "2H", "", "", outcomes=earlier, rounds=3), "2S")
    assert play.result.over
    assert play.result.totals == play.result.feats == (2, 0, 0, 1)
    assert (play.result.places, play.result.winners) == ((4, 1, 1, 3), (1, 2))
    with pytest.raises(IllegalMove, match="no deal"):
        play.dealt()


@pytest.mark.parametrize("place", [-1, 2])
def test_a_card_that_is_not_there_cannot_be_drawn(place):
    with pytest.raises(IllegalMove, match="no such card"):
        position("KH 2S", "2H 3H", "3S").after(Draw(place))


@pytest.mark.parametrize("seats", [2, 7])
def test_the_table_seats_three_to_six(seats):
    with pytest.raises(ValueError, match="3 to 6"):
        start(seats)


@pytest.mark.parametrize("games", [40, pytest.param(4000, marks=pytest.mark.long)])
@pytest.mark.parametrize(("seats", "draws"), [(3, 17.9), (4, 29.4), (5, 38.4), (6, 53.1)])
def test_a_round_of_random_play_lasts_as_long_as_it_should(seats, draws, games):
    rng, lengths = Random(seats), []
    for seed in range(games):
        *_, (end, _) = playout(start(seats, seed), at_random, rng)
        lengths.append(end.turns_played / 5)
    assert fmean(lengths) == pytest.approx(draws, abs=0.15 + 3 * stdev(lengths) / games**0.5)
