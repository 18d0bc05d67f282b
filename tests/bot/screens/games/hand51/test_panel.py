"""Hand 51's panel, tapped as a player taps it."""

from collections import Counter
from random import Random

import pytest

from bot.model.chat import LANGUAGES
from bot.screens.games.hand51 import PRESENTER
from bot.screens.text import PHONE_LABEL, width
from games.game import IllegalMove
from games.hand51 import GAME
from games.hand51.expert import threatened
from games.play import Play
from games.turn import Turn
from tests.bot.screens.games.melds.sitting import Sitting
from tests.bot.screens.phone import as_seen
from tests.games.hand51.tables import JUNK, changed, played, stacked
from tests.games.secrecy import stage_of
from tests.players.hand51 import choose


def opened(hand, melds, **facts):
    return Sitting(stacked(hand, "4C 9H KD JD 2C", melds=melds, opened=(0, 1), **facts))


def test_it_says_how_far_short_the_hand_is_and_then_offers_the_opening():
    hand = "10S JS QS 7H 7D 2C 5D 9C"
    assert "Your melds: 30 of 51, 21 short." in Sitting(stacked(hand, JUNK)).caption
    sitting = Sitting(Turn.of(stacked(hand, JUNK, stock="7C", phase="draw")).play)
    assert "7♥ 7♦ 7♣ + 10♠ J♠ Q♠" in sitting.caption
    assert sitting.tap("⬇ Open with 51").moves == ["lay 7H 7D 7C, 10S JS QS"]


@pytest.mark.parametrize(
    ("discard", "facts", "held"),
    [
        ("2S", {}, ("draw",)),
        ("2S", {"stock": ()}, ("draw",)),
        ("7C", {}, ()),
        ("2S", {"stock": (), "reshuffles": 2}, ()),
    ],
)
def test_the_table_draws_unless_there_is_a_choice_or_that_ends_the_round(discard, facts, held):
    play = stacked("10S JS QS 7H 7D 2C 5D", JUNK, discard=f"9D {discard}", phase="draw")
    turn = Turn.of(changed(play, **facts))
    assert (turn.held, turn.may_undo) == (held, False)


def test_a_player_who_was_drawn_for_reads_of_the_last_turn():
    play = Turn.of(played(stacked("4H 9C KD", JUNK), "throw 9C")).play
    assert Sitting(play).caption.startswith("🔴 Sara: threw 9♣")


def test_the_discard_is_taken_and_laid_in_one_tap():
    sitting = Sitting(stacked("10S JS QS 7H 7D 2C 5D", JUNK, discard="7C", phase="draw"))
    assert sitting.tap("✋ Open with 51").moves == ["take and lay 7H 7D 7C, 10S JS QS"]


def test_a_whole_hand_goes_down_in_one_tap():
    sitting = Sitting(stacked("2H 3H 4H 2D 3D 4D 2C 3C 4C 5C 3S 4S 5S 6S KC", JUNK))
    assert sitting.tap("🏁 Hand! ×2", "🗑K♣").play.match.totals == (-60, 200)
    sheet = as_seen(
        "\n".join(PRESENTER.round_result(sitting.stage, sitting.play.public(), 0).lines)
    )
    assert "a hand by 🔴 Sara" in sheet
    assert sheet.endswith("+200 · total 200\n• not opened")


def test_it_offers_jokers_and_additions_to_anybodys_melds():
    sitting = opened("6H 9S 2D QC KS", "5H JK=6H 7H, 9C 9D 9H")
    assert sitting.labels[:2] == ["⬇ Win 🃏: 6♥ onto 5♥–7♥", "⬇ 9♠ onto 9s"]


def test_it_says_why_a_last_meld_cannot_be_laid():
    assert "would leave no card to throw" in opened("4S 4H 4C", "9C 9D 9H").caption
    assert "would leave" not in opened("4S 4H 5C", "9C 9D 9H").caption


def test_throwing_a_joker_or_a_card_that_could_be_added_asks_once():
    sitting = opened("9S 2D QC JK", "9C 9D 9H")
    assert "stands for any card" in sitting.tap("🗑🃏").caption
    assert "You could lay 9♠" in sitting.tap("↩ No", "🗑9♠").caption
    assert sitting.tap("❗ Yes, throw 9♠").moves == ["throw 9S"]
    assert opened("9S 2D QC", "9C 9D 9H").tap("🗑2♦").moves == ["throw 2D"]


def test_a_player_who_picks_cards_says_which_card_the_joker_is():
    sitting = opened("5S 6S JK 2D QC", "9C 9D 9H").tap("☝ Pick", "5♠", "6♠", "🃏")
    assert {"⬇ 🃏=4 5♠ 6♠", "⬇ 5♠ 6♠ 🃏=7"} <= set(sitting.labels)
    assert sitting.tap("⬇ 🃏=4 5♠ 6♠").moves == ["lay 5S 6S JK=4S"]


def test_a_smaller_opening_can_be_picked_with_the_discard():
    hand = "10S JS QS 7H 7D KH KD KC 2C 5D"
    sitting = Sitting(stacked(hand, JUNK, discard="7C", phase="draw"))
    sitting.tap("☝ Pick", "7♥", "7♦", "7♣", "➕ 7♥ 7♦ 7♣")
    assert "Opening: 21 of 51" in sitting.caption
    with pytest.raises(IllegalMove, match="opening"):
        sitting.tap("⬇ Lay all · 21 pts")
    sitting.tap("➕ K♥ K♦ K♣", "⬇ Lay all · 51 pts")
    assert sitting.moves == ["take and lay 7H 7D 7C, KH KD KC"]


def test_the_last_draw_says_that_it_ends_the_round():
    play = changed(stacked(JUNK, "4C", phase="draw"), stock=(), reshuffles=2)
    end = Sitting(play).tap("🎴 End the round").play
    assert "no score" in PRESENTER.round_result(stage_of(2), end.public(), 0).caption[0]


def test_the_others_are_told_of_a_whole_turn():
    play = stacked("10S JS QS 7H 7D 4H 2C 5D", JUNK, melds="JK=4H 5H 6H", discard="7C")
    play = changed(play, phase="draw")
    play = played(play, "take and lay 7H 7D 7C, 10S JS QS", "lay 4H on 1", "throw 2C")
    assert Sitting(play).caption.startswith(
        "🔴 Sara: took 7♣, opened with 51, laid 7♥ 7♦ 7♣ 10♠ J♠ Q♠ 4♥, won a joker, threw 2♣"
    )


@pytest.mark.parametrize("payload", ["", "l", "lab", "k", "l_=_", "labc9", "t", "t??", "y", "p"])
def test_a_payload_that_no_button_has_is_refused(payload):
    with pytest.raises(IllegalMove):
        opened("5S 6S JK 2D QC", "9C 9D 9H").press(f"M{payload}")


def taps_and_turns(rounds, language):
    rng, taps, turns = Random(0), 0, 0
    for number in range(rounds):
        play = Play.start(GAME, GAME.house_rules(), 2 + number % 4, rng.randbytes(32))
        sitting = Sitting(play, language)
        while sitting.play.turn is not None:
            sitting.play = Turn.of(sitting.play).play
            choices = sitting.choices
            assert all(width(each.label) <= PHONE_LABEL for each in choices)
            sitting.press(choices[choose("", [each.label for each in choices], rng)].data)
            taps += 1
        turns += sitting.play.turns_played
    return taps, turns


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rounds", [8, pytest.param(200, marks=pytest.mark.long)])
def test_a_turn_averages_at_most_two_taps(rounds, language):
    taps, turns = taps_and_turns(rounds, language)
    print(f"{taps / turns:.2f} taps in each of {turns} turns")
    assert taps <= 2 * turns


def test_a_hints_reason_is_true():
    rng, stage, seen = Random(1), stage_of(3), Counter()
    for _ in range(25):
        play, promised = Play.start(GAME, GAME.house_rules(), 3, rng.randbytes(32)), False
        while (seat := play.turn) is not None:
            play = Turn.of(play).play
            move = play.choice_of(GAME.computers["expert"], rng)
            view, before = play.view(seat), play
            hint = PRESENTER.hint(stage, view, play.events(seat), move)
            play, sizes = play.after(move), view.public.hand_sizes
            done = {type(event).__name__ for event in play.events(seat, since=before)}
            promised = promised or "you can finish" in hint
            facts = {
                "you can finish": len(play.view(seat).holding.hand) < sizes[seat] + 1,
                "that is a hand": len(play.view(seat).holding.hand) == 1,
                "that wins a joker": "WonJoker" in done,
                "once open": any(meld.joker_price for meld in view.public.melds),
                "close to finishing": threatened(view),
                "not opening": "Opened" in done,
                "adds too little": len(GAME.moves(before._state)) > 1,
                "Keep your melds": any("lay" in str(each) for each in GAME.moves(before._state)),
            }
            seen.update(words for words in facts if words in hint)
            assert all(fact for words, fact in facts.items() if words in hint), hint
            assert not promised or play.turn in (seat, None)
    assert len(seen) >= 8
