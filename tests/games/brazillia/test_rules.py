from dataclasses import replace
from random import Random

import pytest

from games.brazillia import GAME
from games.brazillia.model import Phase
from games.brazillia.moves import TAKE
from games.brazillia.options import Rules
from games.brazillia.rules import TWO_DECKS
from games.cards import format_cards, parse_cards
from games.game import IllegalMove
from games.melds import DRAW, THROWS, Restocked
from games.shuffle import number_below, shuffled
from tests.games.brazillia import literal
from tests.games.brazillia.tables import (
    SEED,
    after,
    first_deal,
    sheet_of,
    table,
    under_opening,
)

SIX = "3C 4C 5C 6C 7C 8C"
LAST_CARD_MAY_GO = {"discard_last": True}
THROW_BACK = {"throw_back": True}


def refusal(state, *moves):
    state = after(state, *moves[:-1])
    with pytest.raises(IllegalMove) as refused:
        after(state, moves[-1])
    return refused.value.reason


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_cards_go_out_one_at_a_time_and_then_to_the_side_stacks(seats):
    state, dealt = first_deal(Rules(), seats, SEED)
    deck, first = shuffled(TWO_DECKS, SEED, "deal 1"), number_below(seats, SEED, "dealer") + 1
    assert state.turn == first % seats
    for place in range(11 * seats):
        assert dealt[(first + place) % seats].cards[place // seats] == deck[place]
    assert [*state.side_stacks[0], *state.side_stacks[1], *state.stock] == deck[11 * seats :]
    assert (list(map(len, state.side_stacks)), state.pile) == ([11, 11], ())


def test_a_turn_is_one_draw_then_lays_then_one_discard():
    state = table("7D 8D 9D KS KH KC 4S", phase=Phase.DRAW)
    assert refusal(state, "throw 4S") == refusal(state, "lay 7D 8D 9D") == "draw-first"
    assert refusal(state, "take") == "pile-empty"
    assert refusal(state, "draw", "draw") == refusal(state, "draw", "take") == "drawn-already"
    state = after(state, "draw", "lay 7D 8D 9D", "lay KS KH KC", "throw 4S")
    assert (state.turn, state.turns, format_cards(state.pile)) == (1, 1, "4S")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("throw 3H", "not-held"),
        ("throw JK", "not-held"),
        ("lay KS KS KH", "not-held"),
        ("lay 7D 8D 9D, 9D on 1", "not-held"),
        ("lay 9D on 2", "no-such-meld"),
        ("lay 7D 8D 9D, KS on 2", "no-such-meld"),
        ("lay KS on 1", "no-meld"),
        ("lay 7D 8D", "too-short"),
    ],
)
def test_a_wrong_move_is_refused(move, reason):
    assert refusal(table("7D 8D 9D KS KH 4S", "9S 9H 9C"), move) == reason


@pytest.mark.parametrize("text", ["", "lay", "lay on 1", "lay 7D on 0", "lay 7D,", "throw 7D 8D"])
def test_other_text_is_no_move(text):
    with pytest.raises(IllegalMove, match="unreadable"):
        GAME.parse_move(text)


def test_additions_to_one_meld_are_judged_together():
    state = after(table("9C 10C KS KH", SIX), "lay 10C on 1, 9C on 1")
    assert len(state.melds[0][0].cards) == 8


def test_the_pile_is_free_in_teams_and_partners_share_their_melds():
    state = table("4S 9H", "8D 9D 10D", seats=4, pile="KC 5H", phase=Phase.DRAW)
    assert format_cards(after(state, "take", "throw KC").hands[0]) == "4S 5H 9H"
    assert GAME.view(state, 2).holding.melds == state.melds[0]


@pytest.mark.parametrize("seats", [2, 3])
def test_alone_the_taker_must_lay_with_any_cards(seats):
    state = table("4S 4H 4D 9H", seats=seats, pile="KC", phase=Phase.DRAW)
    assert refusal(state, "take", "throw KC") == "lay-owed"
    assert after(state, "take", "lay 4S 4H 4D", "throw 9H").turn == 1


def test_a_lone_card_just_taken_cannot_be_thrown_back_nor_can_its_twin():
    state = table("KC 4S 9H", "KS KH KD", seats=4, pile="KC", phase=Phase.DRAW)
    assert refusal(state, "take", "throw KC") == "throw-back"
    assert refusal(state, "take", "lay KC on 1", "throw KC") == "throw-back"
    later = after(state, "take", "throw 4S")._replace(turn=0)
    assert after(later, "draw", "throw KC").turn == 1


def test_the_twin_stays_barred_when_it_comes_with_a_side_stack():
    stacks = (parse_cards("9C 4S KH"),)
    state = table("10C JC", SIX, pile="9C", phase=Phase.DRAW, side_stacks=stacks)
    assert refusal(state, "take", "lay 9C 10C JC on 1", "throw 9C") == "throw-back"


@pytest.mark.parametrize(("hand", "rules"), [("KC 4S 4H 4D", {}), ("4S 4H 4D", LAST_CARD_MAY_GO)])
def test_a_lone_card_may_go_back_from_a_hand_that_holds_nothing_else(hand, rules):
    state = table(hand, pile="KC", phase=Phase.DRAW, rules=rules)
    assert after(state, "take", "lay 4S 4H 4D", "throw KC").turn == 1


def test_a_lone_card_may_go_back_under_the_house_rule_and_under_version_1():
    state = table("4S 9H", seats=4, pile="KC", phase=Phase.DRAW)
    for change in ({"rules": Rules(**THROW_BACK)}, {"version": 1}):
        allowed = state._replace(match=replace(state.match, **change))
        assert after(allowed, "take", "throw KC").turn == 1


@pytest.mark.parametrize("rules", [{}, LAST_CARD_MAY_GO, THROW_BACK])
@pytest.mark.parametrize("seats", [2, 4])
def test_throws_are_judged_and_offered_as_the_rule_book_says(seats, rules):
    rng, refused = Random(seats), 0
    state, _ = first_deal(Rules(**rules), seats, rng.randbytes(32))
    while state.turn is not None:
        view, moves = GAME.view(state, state.turn), GAME.moves(state)
        if not view.may_lay:
            move = TAKE if view.may_take and rng.random() < 0.7 else DRAW
            taken = state.pile if move == TAKE else ()
        else:
            move = rng.choice(moves)
        for card in view.holding.hand if view.may_throw else ():
            legal = literal.may_throw(card, view.holding.hand, taken, rules is THROW_BACK)
            assert (THROWS[card] in moves) == (card in view.throwable) == legal
            if legal:
                GAME.apply(state, THROWS[card])
            else:
                assert refusal(state, f"throw {card}") == "throw-back"
                refused += 1
        state, _ = GAME.apply(state, move)
    assert bool(refused) != (rules is THROW_BACK)


@pytest.mark.parametrize("rules", [{}, LAST_CARD_MAY_GO])
def test_no_computer_throws_a_lone_card_back(rules):
    state = table("4S 4H 9D 9C", seats=4, pile="KC", phase=Phase.DRAW, rules=rules)
    view = GAME.view(after(state, "take"), 0)
    for computer in (GAME.caretaker, *GAME.computers.values()):
        assert "throw KC" not in {str(computer(view, (), Random(seed))) for seed in range(30)}


def test_the_pile_is_refused_when_the_only_lay_would_strand_a_card():
    state = table("9C", "8D 9D 10D", pile="JD", phase=Phase.DRAW)
    assert (refusal(state, "take"), GAME.moves(state)) == ("pile-no-lay", [DRAW])
    state = table("9C", "8D 9D 10D", pile="JD", phase=Phase.DRAW, rules=LAST_CARD_MAY_GO)
    assert TAKE in GAME.moves(state)


def test_the_pile_is_refused_when_it_cannot_open():
    state = under_opening(table("KS KH KD 4S 9H", pile="KC", phase=Phase.DRAW))
    assert refusal(state, "take") == "pile-no-opening"


def test_the_opening_counts_card_values_in_one_lay_and_only_once():
    state = under_opening(table(f"{SIX} 9C AS AH AD 4H 4D 4S JS JH"))
    assert refusal(state, f"lay {SIX} 9C") == "opening"
    assert refusal(state, "lay AS AH AD, 3C 4C 5C 6C 7C") == "opening"
    state = after(state, "lay AS AH AD, 3C 4C 5C, 4H 4D 4S", "lay 6C on 2")
    assert GAME.public(state).openings == (0, 0)


def test_a_lay_may_leave_one_card_only_if_it_can_go_out():
    assert refusal(table("KS KH KD 4S", SIX), "lay KS KH KD") == "stuck"
    assert refusal(table("KS KH KD KC", SIX), "lay KS KH KD") == "stuck"
    state = after(table("KS KH KD 9C", SIX), "lay KS KH KD")
    assert refusal(state, "throw 9C") == "last-card"
    assert list(map(str, GAME.moves(state))) == ["lay 9C on 1"]


@pytest.mark.parametrize("rules", [{}, LAST_CARD_MAY_GO])
def test_a_hand_empties_only_by_touching_a_meld_of_seven(rules):
    state = table("KS KH KD 10C", SIX + " 9C", rules=rules)
    assert refusal(table("KS KH KD", SIX + " 9C", rules=rules), "lay KS KH KD") == "no-seven"
    assert after(state, "lay KS KH KD, 10C on 1").stacks_taken == (1, 0)


def test_an_empty_hand_takes_a_side_stack_and_plays_on():
    state = table("9C", SIX)
    taken = after(state, "lay 9C on 1")
    assert taken.hands[0] == tuple(sorted(state.side_stacks[0]))
    assert taken.turn == 0
    assert THROWS[taken.hands[0][0]] in GAME.moves(taken)


def test_a_side_may_take_both_side_stacks_and_then_finish():
    stacks = (parse_cards("10C"), parse_cards("JC"))
    state = after(table("9C", SIX, side_stacks=stacks), "lay 9C on 1", "lay 10C on 1")
    assert (state.stacks_taken, state.turn) == ((2, 0), 0)
    state = after(state, "lay JC on 1")
    assert (state.turn, sheet_of(state).finisher, GAME.moves(state)) == (None, 0, [])
    assert refusal(state, "draw") == "round-over"


def test_a_discarded_last_card_brings_a_side_stack_for_the_next_turn():
    state = after(table("KS KH KD 4S", rules=LAST_CARD_MAY_GO), "lay KS KH KD", "throw 4S")
    assert (len(state.hands[0]), state.turn, state.stacks_taken) == (11, 1, (1, 0))
    state = after(table("4S", rules=LAST_CARD_MAY_GO, side_stacks=()), "throw 4S")
    assert (sheet_of(state).scores[0].finish, sheet_of(state).scores[0].no_side_stack) == (
        100,
        -100,
    )


def test_a_side_stack_replaces_an_empty_stock_and_with_none_the_round_ends():
    state = table("4S 9H", stock=())
    restocked, events = GAME.apply(state, GAME.parse_move("throw 4S"))
    assert (restocked.stock, *restocked.side_stacks) == state.side_stacks
    assert (events[-1], restocked.stacks_taken) == (Restocked(1), (0, 0))
    ended = after(table("4S 9H", stock=(), side_stacks=()), "throw 4S")
    assert (ended.turn, sheet_of(ended).finisher) == (None, None)
    assert sheet_of(ended).scores[0].in_hand == -10


def test_twelve_idle_turns_close_the_pile_until_someone_draws():
    state = table("4S 4H 4D 9H JC", seats=4, pile="KC", phase=Phase.DRAW, rules=THROW_BACK)
    idle = ["take", "throw KC"]
    assert refusal(state, *idle * 12, "take") == "stalled"
    assert TAKE in GAME.moves(after(state, *idle * 12, "draw", "throw 9H"))
    laid = after(state, *idle * 8, "take", "lay 4S 4H 4D", "throw KC")
    assert refusal(laid, *idle * 12, "take") == "stalled"


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rules", [{}, LAST_CARD_MAY_GO])
def test_the_player_to_move_always_has_a_move_and_so_has_the_caretaker(seats, rules):
    rng, laid = Random(seats), 0
    for game in range(4):
        state, _ = first_deal(Rules(**rules), seats, rng.randbytes(32))
        state = under_opening(state) if game % 2 else state
        while state.turn is not None:
            view = GAME.view(state, state.turn)
            least = GAME.caretaker(view, (), rng)
            GAME.apply(state, least)
            assert str(least).startswith("lay") == (view.may_lay and not view.may_throw)
            laid += str(least).startswith("lay")
            move = rng.choice(GAME.moves(state))
            assert GAME.parse_move(str(move)) == move
            state, _ = GAME.apply(state, move)
    assert laid or seats == 4
