from contextlib import suppress
from random import Random

import pytest

from bot.model.draft import Draft, Gesture
from bot.screens.games.brazillia import PRESENTER
from bot.screens.picture import Label
from bot.screens.words import CARD_FACES, RIGHT_TO_LEFT_MARK, words_in
from games.brazillia import GAME
from games.brazillia.model import Phase
from games.cards import parse_cards
from games.game import IllegalMove
from tests.bot.screens.games.brazillia.sitting import sitting_at
from tests.bot.screens.games.melds.sitting import as_read, stage
from tests.games.brazillia.tables import after, table, under_opening

SIX = "3C 4C 5C 6C 7C 8C"
PICK = "☝ Pick"


def lays(sitting):
    return [label for label in sitting.labels if label[0] in "⬇🏁"]


def refusal(sitting, label):
    with pytest.raises(IllegalMove) as refused:
        sitting.tap(label)
    return as_read(PRESENTER.refusal(words_in("en"), refused.value))


def test_a_turn_with_two_lays_is_three_taps():
    state = table("7D 8D JS 4H 4C", "9S 10S 2H QS KS", pile="9D", phase=Phase.DRAW)
    sitting = sitting_at(state)
    sitting.tap("✋ Take pile (1)", "⬇ J♠ onto 9♠–K♠ + 7♦ 8♦ 9♦", "🗑4♥")
    assert sitting.moves == ["take", "lay JS on 1, 7D 8D 9D", "throw 4H"]


def test_lays_come_best_first_and_show_each_wild():
    sitting = sitting_at(table("2H KS KH KD 9S JS 4D", SIX))
    assert lays(sitting) == ["⬇ 2♥=9 onto 3♣–8♣ ⭐+100", "⬇ K♠ K♥ K♦", "⬇ 9♠ 2♥=10 J♠"]


def test_twin_runs_are_offered_together_and_singly():
    assert lays(sitting_at(table("7D 7D 8D 8D 9D 9D KS 4H"))) == [
        "⬇ 7♦ 8♦ 9♦ + 7♦ 8♦ 9♦",
        "⬇ 7♦ 8♦ 9♦",
    ]


def test_an_arabic_lay_reads_from_the_right_though_it_starts_with_a_letter():
    label = sitting_at(table("JS 4H 7D", "JH JD JC"), language="ar").choices[0].label
    assert label.startswith("⬇️ " + RIGHT_TO_LEFT_MARK)


def test_a_lay_too_long_for_its_button_is_named_in_the_text():
    sitting = sitting_at(table("KS KH KD 9C 10C 4D 5D 6D 7D JH QS", SIX))
    assert lays(sitting)[0] == "⬇ Lay 9 cards ⭐+200"
    assert sitting.caption.startswith("⬇ 9♣ 10♣ onto 3♣–8♣ + 4♦ 5♦ 6♦ 7♦ + K♠ K♥ K♦\n")


def test_a_lay_that_empties_the_hand_comes_first():
    assert lays(sitting_at(table("KS KH KD 9C", SIX)))[0].startswith("🏁 Go for the side stack")
    assert lays(sitting_at(table("9C 10C", SIX, side_stacks=())))[0].startswith(
        "🏁 Finish the round"
    )


def test_a_lay_that_leaves_only_a_card_to_throw_is_offered_where_that_empties_the_hand():
    sitting = sitting_at(table("KS KH 2D 4H 5H 6H 9C", rules={"discard_last": True}))
    sitting.tap(next(label for label in lays(sitting) if "🏁" in label), "🗑9♣")
    assert sitting.play.public().stacks_taken == (1, 0)


def test_picked_cards_can_be_unpicked_and_then_laid():
    sitting = sitting_at(table("KS KS KH 9C 10C 4D", SIX))
    sitting.tap(PICK, "K♠", "K♠", "4♦", "✓4♦", "K♥", "⬇ New meld")
    sitting.tap(PICK, "4♦", "Clear", "9♣", "⬇ Onto 3♣–8♣")
    assert sitting.moves == ["lay KS KS KH", "lay 9C on 1"]


def test_a_pick_made_twice_is_made_once():
    sitting = sitting_at(table("KS KS KH 4D 5D"))
    sitting.tap(PICK)
    king = sitting.button("K♠")
    sitting.press(king)
    sitting.press(king)
    assert sitting.labels[:2] == ["✓K♠", "K♠"]


def test_a_discard_button_tapped_after_asking_to_pick_only_picks():
    sitting = sitting_at(table("KS KH KD 4D 5D"))
    old_button = sitting.button("🗑K♠")
    sitting.tap(PICK)
    sitting.press(old_button)
    assert (sitting.moves, sitting.labels[0]) == ([], "✓K♠")
    assert not any("🗑" in label for label in sitting.labels)


def test_a_lay_button_that_is_behind_the_picks_lays_nothing():
    sitting = sitting_at(table("KS KH KD KC 4D 5D"))
    sitting.tap(PICK, "K♠", "K♥", "K♦")
    three_kings = sitting.button("⬇ New meld")
    sitting.tap("K♣")
    with pytest.raises(IllegalMove, match="picks changed"):
        sitting.press(three_kings)


def test_a_refused_lay_says_why_and_keeps_the_selection():
    sitting = sitting_at(table("KS KH KD 4D"))
    sitting.tap(PICK, "K♠", "K♥", "K♦")
    why = refusal(sitting, "⬇ New meld")
    assert why == "That would leave you one card that you cannot play: 4♦."
    assert "Picked: K♠ K♥ K♦" in sitting.text


def test_an_opening_is_gathered_with_a_running_total():
    sitting = sitting_at(under_opening(table("AS AH AD KS KH KD KC 4D 7H")))
    sitting.tap(PICK, "➕ A♠ A♥ A♦")
    assert "Opening: 45 of 75" in sitting.text
    assert "this is 45" in refusal(sitting, "⬇ Lay all · 45 pts")
    sitting.tap("➕ K♠ K♥ K♦ K♣", "Put the last back", "K♠", "K♥", "K♦", "➕ New meld")
    sitting.tap("K♣", "➕ Onto kings", "⬇ Lay all · 85 pts")
    assert sitting.moves == ["lay AS AH AD, KS KH KD KC"]


def test_parts_that_are_legal_only_together_can_be_laid_together():
    sitting = sitting_at(table("KS KH KD 10C", SIX + " 9C"))
    sitting.tap(PICK, "Several melds", "10♣", "➕ Onto 3♣–9♣", "➕ K♠ K♥ K♦")
    sitting.tap("⬇ Lay all · 40 pts")
    assert sitting.view.public.stacks_taken == (1, 0)


@pytest.mark.parametrize(
    ("card", "question"), [("2♥", "2♥ is wild"), ("9♣", "could lay 9♣"), ("K♥", "could lay K♥")]
)
def test_a_doubtful_discard_is_asked_about_and_a_double_tap_is_no_answer(card, question):
    sitting = sitting_at(table("2H 9C KS KH KD 4D", SIX))
    throw = sitting.button(f"🗑{card}")
    sitting.press(throw)
    sitting.press(throw)
    assert question in sitting.text
    yes = sitting.button(f"❗ Yes, throw {card}")
    sitting.tap("↩ No")
    sitting.press(yes)
    assert sitting.moves == []
    sitting.press(yes)
    assert len(sitting.moves) == 1


@pytest.mark.parametrize("card", ["4♥", "9♥"])
def test_a_card_is_asked_about_at_whichever_end_the_melds_wild_would_reach_it(card):
    sitting = sitting_at(table("4H 9H KS 7C", "6H 7H 2S"))
    sitting.tap(f"🗑{card}")
    assert f"could lay {card}" in sitting.text


@pytest.mark.parametrize("hand", ["9C 4D", "9C 9H 2D 4D 7S"])
def test_no_question_about_a_card_that_cannot_be_laid_or_would_cost_a_wild(hand):
    sitting = sitting_at(table(hand, "10C JC QC" if len(hand) < 6 else ""))
    sitting.tap("🗑9♣")
    assert sitting.moves == ["throw 9C"]


def test_an_addition_that_lowers_a_bonus_is_not_offered_and_is_asked_about():
    sitting = sitting_at(table("2H 4D 9S", SIX + " 9C"))
    assert lays(sitting) == []
    sitting.tap(PICK, "2♥", "⬇ Onto 3♣–9♣")
    assert "lowers that meld's bonus by 100" in sitting.text
    sitting.tap("↩ No", "⬇ Onto 3♣–9♣", "❗ Yes, lay it")
    assert sitting.moves == ["lay 2H on 1"]


def test_a_player_who_must_lay_is_offered_a_lay_and_no_discard():
    sitting = sitting_at(table("2H 4D 9S", SIX + " 9C", phase=Phase.OWES_LAY))
    assert sitting.labels == ["⬇ 2♥=10 onto 3♣–9♣ ⭐−100", PICK]


def test_the_board_and_the_panel_both_show_the_whole_table():
    state = table("4D 9S", f"9S 10S 2H QS KS, {SIX} 9C", seats=4, pile="5H KD")
    state = state._replace(openings=(0, 75))
    board = PRESENTER.board(stage(), GAME.public(state), ())
    for text in (as_read("\n".join(board.lines)), sitting_at(state).text):
        assert "Team score 0 · +295 this round" in text
        assert "• 9♠ 10♠ 2♥ Q♠ K♠ (2♥ stands for J)\n• 3♣ 4♣ 5♣ 6♣ 7♣ 8♣ 9♣ ⭐ bonus 200" in text
        assert "Pile (2): 5♥ K♦" in text
        assert "Stock 38 · Side stacks 2" in text
        assert "Sara · 2 cards" in text
        assert text.count("needs 75 to open") == 1
    assert Label("+295") in board.picture.rows[-1].parts


def test_a_panel_recounts_the_turns_since_its_own_but_not_the_cards_drawn():
    sitting = sitting_at(table("4D 9S", seats=3))
    sitting.tap("🗑4♦")
    for _ in range(2):
        sitting.play = sitting.play.after(GAME.parse_move("draw"))
        sitting.play = sitting.play.after(GAME.caretaker(sitting.view, (), Random(0)))
    *_, second, third = sitting.view.public.pile
    told = [line for line in sitting.text.split("\n") if "threw" in line]
    assert told == [
        as_read(f"🔵 Omar: threw {CARD_FACES[second]}"),
        as_read(f"🟢 Computer 🤖: threw {CARD_FACES[third]}"),
    ]
    assert sitting.caption.split("\n")[:2] == told
    sitting.tap("🎴 Draw")  # as the table does where that is the only choice
    assert sitting.caption.split("\n")[:2] == told


def test_every_card_that_was_laid_is_named():
    sitting = sitting_at(table("KS KH KD 4D 5D 6D 7D JH QS 9C"))
    sitting.tap(lays(sitting)[0], "🗑J♥")
    assert "Sara: laid 4♦ 5♦ 6♦ 7♦ K♠ K♥ K♦, threw J♥" in sitting.caption


def test_the_score_sheet_itemises_the_round():
    melds = "2S 3S 4S 5S 6S 7S, KS KS KH KH KD KC 2D"
    hands = (parse_cards("8S"), parse_cards("AH 9C"))
    state = after(table("8S", melds, side_stacks=(), hands=hands), "lay 8S on 1")
    sheet = PRESENTER.round_result(stage(), GAME.public(state), 0)
    assert as_read("\n".join(sheet.caption)).split("\n") == [
        "Round 1: 🔴 Sara finished",
        "🔴 Sara: +465 · total 465",
        "Melds of 7 +200 · With no wild +100 · Natural 2 +50 · Finishing +100"
        " · No side stack −100 · Cards laid +115",
        "🔵 Omar: −125 · total −125",
        "No side stack −100 · Cards in hand −25",
    ]
    assert "• 2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ ⭐ bonus 250" in as_read("\n".join(sheet.lines))


def test_the_first_releases_buttons_mean_what_they_did():
    sitting = sitting_at(table("KS KH KD 9C 10C 4D 2H 7S 8H", SIX, phase=Phase.DRAW))
    for data in ("Md", "MlmzM.V0", "Pmpick", "Pp96", "MkW0", "Mto", "Myto"):
        sitting.press(data)
    assert sitting.moves == ["draw", "lay KS KH KD, 9C on 1", "lay 10C on 1", "throw 2H"]


def test_data_that_no_button_holds_is_refused_or_harmless():
    rng, state = Random(0), table("KS KH KD 4D 2H", SIX)
    view, draft = GAME.view(state, 0), Draft()
    for _ in range(3000):
        payload = "".join(rng.choices("mpugtlkydMZz.-0129²", k=rng.randint(0, 5)))
        with suppress(IllegalMove):
            draft = PRESENTER.pick(view, draft, Gesture(), payload)
        with suppress(IllegalMove):
            meant = PRESENTER.decide(view, draft, payload)
            draft = meant if isinstance(meant, Draft) else draft
        assert PRESENTER.panel(stage(), view, (), draft, "suit").groups


def test_a_lone_card_just_taken_has_no_throw_button():
    sitting = sitting_at(after(table("4S 9H", seats=4, pile="KC", phase=Phase.DRAW), "take"))
    assert [label for label in sitting.labels if "🗑" in label] == ["🗑4♠", "🗑9♥"]
