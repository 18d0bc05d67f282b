from random import Random

import pytest

from benchmarks.league.matches import play_match
from benchmarks.league.styles import STYLES
from games.brazillia import GAME
from games.brazillia.expert.layout import lay_out
from games.brazillia.expert.memory import Memory
from games.brazillia.expert.prospects import run_prospects
from games.brazillia.model import Phase, TookPile
from games.brazillia.options import Rules
from games.brazillia.rules import TWO_DECKS
from games.cards import format_cards, parse_card, parse_cards
from games.melds import Drew, Laid, Threw
from games.play import Play
from tests.games.brazillia.tables import (
    after,
    first_deal,
    holding,
    melds_of,
    table,
    under_opening,
)

EXPERT = GAME.computers["expert"]
SIX = "3C 4C 5C 6C 7C 8C"
SEVEN = SIX + " 9C"


def choice(state, events=()):
    return str(EXPERT(GAME.view(state, 0), events, Random(0)))


def whole_turn(state, events=()):
    """The state once seat 0 has played its turn, and its moves."""
    play, moves = Play(GAME, state, events), []
    while play.turn == 0:
        moves.append(play.choice_of(EXPERT, Random(0)))
        play = play.after(moves[-1])
    return play.public(), list(map(str, moves))


@pytest.mark.parametrize("seats", [2, 3])
def test_it_does_not_spoil_a_clean_seven_to_pay_for_a_poor_pile(seats):
    melds = "8H 9H 10H JH QH KH AH, 5S 5H 5D 5C"
    state = table("2H KD KC", melds, seats=seats, pile="3D 7S 8C 4C", phase=Phase.DRAW)
    assert choice(state) == "draw"
    # For somebody who took it all the same, the hint leaves the run clean.
    assert whole_turn(after(state, "take"))[0].melds[0][0].bonus == 200


def test_alone_it_takes_a_small_pile_only_if_it_can_pay_without_a_wild():
    def with_hand(hand):
        return table(hand + " 4D 7S JS 9H 3H", "QD KD AD", pile="6C 10C 8D", phase=Phase.DRAW)

    assert choice(with_hand("2H KS")) == "draw"
    assert choice(with_hand("2H JD")) == "take"


def test_alone_it_keeps_lays_back_to_pay_for_piles_and_in_a_team_it_lays_for_its_partner():
    hand, melds = "JD 4S 9H KC 6C 7S 3H QH", "8D 9D 10D"
    assert choice(table(hand, melds)).startswith("throw")
    assert choice(table(hand, melds, seats=4)) == "lay JD on 1"


def test_it_keeps_the_card_that_will_let_it_go_out():
    public, moves = whole_turn(table("10C KS 4H", SEVEN + ", KH KD KC", seats=4))
    assert moves[-1] == "throw 4H"
    assert len(public.melds[0][0].cards) == 7


def test_it_empties_a_hand_too_large_for_an_exact_search():
    hand = "3H 4H 5H 6H 7H 8H 9H 5S 6S 7S 8S KS KH KD 4D 4S 2C"
    public, _ = whole_turn(table(hand))
    assert public.stacks_taken == (1, 0)
    assert public.melds[0][0].bonus == 200


def test_it_goes_out_without_spoiling_a_clean_seven_if_it_can():
    public, _ = whole_turn(table("10C 2D", SEVEN + ", KH KD KC", side_stacks=()))
    assert (public.turn, public.melds[0][0].bonus) == (None, 200)


def test_it_opens_with_several_melds():
    state = under_opening(table("KS KH KD AS AH AD 4D 9H 7C 3S JC"))
    assert whole_turn(state)[0].openings == (0, 0)


def test_it_breaks_up_its_own_cards_before_it_throws_a_two_or_a_seventh_card():
    state = table("9H 2S 2D QS KS")._replace(melds=((), melds_of("3H 4H 5H 6H 7H 8H")))
    assert choice(state) in ("throw QS", "throw KS")


def test_it_does_not_swap_for_a_lone_card_that_it_cannot_use():
    state = table("4S 5S 9H 9D JD QD", seats=4, pile="7C", phase=Phase.DRAW)
    assert choice(state) == "draw"


@pytest.mark.parametrize("seat", [0, 2])
def test_its_side_stops_throwing_back_one_card(seat):
    state, pile = table("KC 4S 5S 9H 9D JD QD", seats=4), parse_cards("KC 9D")
    again = (TookPile(seat, pile), Threw(seat, parse_card("KC")))
    assert choice(state, (*again, TookPile(0, pile))) == "throw KC"
    assert choice(state, (*again * 3, TookPile(0, pile))) != "throw KC"


def test_it_remembers_what_was_taken_and_not_yet_played():
    pile = parse_cards("KC 9D 4H")
    events = (
        *[Threw(0, card) for card in pile],
        Drew(1),
        TookPile(1, pile),
        Laid(1, parse_cards("9S 9H 9D")),
        Threw(1, pile[0]),
    )
    memory = Memory(GAME.view(table("4H 5S", pile="KC"), 0), events)
    assert format_cards(memory.known[1]) == "4H"
    assert [memory.unseen[card] for card in parse_cards("4H KC AS")] == [0, 1, 2]
    assert memory.takes_piles(1) == 0.5


def test_a_layout_leaves_loose_what_no_run_or_set_takes():
    layout = lay_out(holding("9C 4H 5H 6H KS KH KD 2S 8D 9D 3S", SIX))
    assert (format_cards(layout.loose), layout.pairs, layout.twos) == ("3S 8D 9D", 1, 1)
    assert (format_cards(sorted(layout.thirds)), layout.touches_seven) == ("7D 10D", True)


def test_a_run_is_worth_more_when_it_is_longer_and_clean_and_its_cards_are_to_be_had():
    def prospects(run, chance=0.4):
        return run_prospects(melds_of(run), (), (chance,) * 13, 0.5, 50)

    assert prospects("5C 6C 7C") < prospects("5C 6C 7C 8C 9C 10C") < 250
    assert prospects("5C 6C 2H 8C 9C 10C") < prospects("5C 6C 7C 8C 9C 10C")
    assert prospects("5C 6C 7C 8C 9C", chance=0) == 0


@pytest.mark.parametrize("rules", [{}, {"discard_last": True}, {"throw_back": True}])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_its_move_is_legal_wherever_careless_play_has_led(seats, rules):
    rng = Random(seats)
    state, events = first_deal(Rules(**rules, short_melds=seats != 3), seats, rng.randbytes(32))
    play = Play(GAME, under_opening(state), events)
    while play.turn is not None:
        advised = play.after(play.choice_of(EXPERT, rng))
        play = advised if rng.random() < 0.5 else play.after(play.random_move(rng))
    assert play.rounds_over == 1


@pytest.mark.parametrize("size", [30, 70])
def test_it_plays_a_huge_hand(size):
    hand = format_cards(Random(size).sample(TWO_DECKS, size))
    public, _ = whole_turn(under_opening(table(hand, phase=Phase.OWES_LAY)))
    assert public.melds[0]


@pytest.mark.parametrize(("style", "seats"), [("the saver", 2), ("the taker", 4)])
def test_it_beats_the_styles_that_beat_the_first_expert_without_its_habits(style, seats):
    rules = Rules(target=1000, throw_back=True)
    new = play_match(EXPERT, STYLES[style], rules, seats, deals=3, seed=0)
    old = play_match(STYLES["the first expert"], STYLES[style], rules, seats, deals=3, seed=0)
    assert new.margin > 0 > old.margin
    assert new.habits.total() < old.habits.total()
