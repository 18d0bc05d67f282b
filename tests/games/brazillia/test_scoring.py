import pytest

from games.brazillia import GAME
from games.brazillia.options import Rules
from games.brazillia.scoring import Score, openings, score_side
from games.cards import parse_cards
from games.game import IllegalMove
from games.play import Play
from tests.games.brazillia.tables import after, first_deal, melds_of, sheet_of, table, with_totals

MELDS = "2S 3S 4S 5S 6S 7S 8S, KS KS KH KH KD KC 2D, 4D 5D 6D"


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        ({}, 555),
        ({"short_melds": False}, 540),
        ({"natural_two": 0}, 505),
        ({"natural_two": 100}, 605),
    ],
)
def test_the_worked_score(rules, total):
    score = score_side(
        Rules(**rules), melds_of(MELDS), parse_cards("AH 9C"), finished=True, took_side_stack=True
    )
    assert sum(score) == total


def test_a_team_is_scored_as_one_with_the_partners_cards_against_it():
    hands = (parse_cards("6D"), parse_cards("3H"), parse_cards("AH 9C"), parse_cards("QH"))
    melds = MELDS.replace("4D 5D 6D", "7D 8D 9D 10D JD QD")
    state = table("6D", melds, seats=4, hands=hands, side_stacks=(), stacks_taken=(1, 1))
    state = after(state, "lay 6D on 3")
    assert sheet_of(state).scores[0] == Score(300, 200, 50, 100, 0, 0, 175, -25)
    play = Play(GAME, state, ())
    result = play.result
    assert (result.totals, result.feats) == ((800, -15, 800, -15),) * 2
    assert (result.places, result.round_winners) == ((1, 2, 1, 2), ((0, 2),))
    assert play.dealt().match.dealer == (state.match.dealer + 1) % 4


def test_a_cut_of_22_earns_the_dealers_side_100():
    cuts = set()
    for seed in range(120):
        state, _ = first_deal(Rules(lucky_cut=True), 4, bytes([seed]))
        state = after(state._replace(stock=state.stock[:1], side_stacks=()), "draw")
        state = after(state, f"throw {state.hands[state.turn][0]}")
        expected = [100 * (state.cut == 22 and state.match.dealer % 2 == side) for side in (0, 1)]
        assert [score.lucky_cut for score in sheet_of(state).scores] == expected
        cuts.add(state.cut)
    assert cuts == set(range(17, 28))


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((1005, 995), (75, 0)),
        ((1000, 995), (0, 0)),
        ((1005, 1000), (0, 0)),
        ((1500, 1200, -40), (75, 75, 0)),
    ],
)
def test_the_opening_binds_a_side_above_1000_while_another_is_below(totals, expected):
    assert openings(Rules(), totals) == expected
    assert not any(openings(Rules(opening=False), totals))


def standing(totals, rounds):
    return Play(GAME, with_totals(table("", seats=len(totals), turn=None), totals, rounds), ())


@pytest.mark.parametrize(
    ("totals", "rounds", "over", "winners"),
    [
        ((2000, 1995), 3, True, (0,)),
        ((1995, 100), 19, False, (0,)),
        ((2100, 2100, 0), 3, False, (0, 1)),
        ((900, 900, 0), 20, True, (0, 1)),
    ],
)
def test_the_game_ends_with_a_lone_leader_at_the_target_or_after_20_rounds(
    totals, rounds, over, winners
):
    result = standing(totals, rounds).result
    assert (result.over, result.winners) == (over, winners)


def test_the_next_round_is_dealt_under_the_opening_rule_but_not_after_the_game():
    assert standing((1200, 300), 1).dealt().public().openings == (75, 0)
    with pytest.raises(IllegalMove):
        standing((2200, 300), 1).dealt()
